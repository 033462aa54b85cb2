"""The exercise's sentences, to the letter: students compare them with its transcripts."""

from typing import TYPE_CHECKING

from ..solver.problem.board import Board, Square
from ..solver.problem.results import Outcome
from ..solver.problem.words import plural

if TYPE_CHECKING:
    from ..solver.scan import Share

GAVE_UP = "Gave up"

LIMIT_TOO_SHORT = (
    "Time ran out before the first backtrack, so the limit is too short for this board on this "
    "machine. Raise it with --timeout."
)

OVERTIME = (
    "Overtime: this machine needs more than a second to fill the board, so each attempt runs on "
    "until its first dead end."
)


def tour_exists(board: Board) -> str:
    return f"There is a Knight's tour on an {board} board"


def no_tour(algorithm: str) -> str:
    return "Found no tours" if algorithm == "plain" else "Found no tour"


def scan_size(size: int) -> str:
    """Return the opening of a size's line."""
    return f"{size}: "


def scan_start(start: Square) -> str:
    return f"{start} : "


def scan_ending(size: int, outcome: Outcome) -> str:
    if outcome is Outcome.FOUND:
        return f"There is a Knight's tour on a {size}x{size} board"
    return "Found no tours" if outcome is Outcome.IMPOSSIBLE else GAVE_UP


def scan_share(share: "Share") -> str:
    """A size's line in a scan of every start, which is not part of the exercise."""
    starts = plural(share.searched, "start")
    parts = [f"{share.size}: {share.won:,} of {starts} found a tour ({percent_won(share)})"]
    if share.gave_up:
        parts.append(f"{share.gave_up:,} gave up")
    if share.ruled_out:
        parts.append(f"{share.ruled_out:,} more ruled out by colour")
    if share.untried:
        parts.append(f"stopped with {share.untried:,} still to try")
    return "; ".join(parts)


def sizes_stuck(start: Square, stuck: int, sizes: int) -> str:
    """Return the result of a scan that tries one start on each size."""
    return f"From {start}, the search got stuck on {stuck:,} of {plural(sizes, 'size')}."


def percent_won(share: "Share") -> str:
    """It says 0% only of none, and 100% only of all."""
    percent = round(100 * share.won / max(share.searched, 1))
    if 0 < share.won < share.searched:
        percent = min(max(percent, 1), 99)
    return f"{percent}%"


def tours(closed: bool) -> str:
    """What follows a count, even of 1."""
    return "closed tours" if closed else "tours"
