"""The one way to make a plural, for every sentence in the program."""


def plural(number: int, noun: str) -> str:
    """The number with its noun, such as "1 move" or "1,024 moves"."""
    return f"{number:,} {noun_for(number, noun)}"


def noun_for(number: int, noun: str) -> str:
    """The noun alone: "move" for 1, and "moves" for any other number."""
    if number == 1:
        return noun
    return f"{noun}s"
