"""What a program's output cannot show, and how to test that instead."""

_UNTESTED = {
    "plain": "whether it searches, and whether it tries every move when it backtracks",
    "deluxe": "whether it backtracks, whether its order comes from IndexMinPQ, whether it searches "
    "when given a second word, and whether it copes with large boards",
    "scan": "whether it searches at all, whether it backtracks, whether its order comes from "
    "IndexMinPQ, and whether it gives up after a second and starts afresh",
}


def what_was_not_tested(program: str) -> list[str]:
    """Lines to end with, so that nobody takes right answers for a right program."""
    lines = [f"Not tested, since output alone cannot show it: {_UNTESTED[program]}."]
    if program == "plain":
        lines.append("To follow its search: knight-tui --watch FILE --algorithm plain")
    else:
        lines.append("To follow its search: knight-tui --watch FILE")
        lines.append("To check every requirement: knight-tui --grade exercise FOLDER")
    return lines
