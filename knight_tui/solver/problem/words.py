"""Plurals and lists in English, for every sentence in the program."""

from collections.abc import Iterable


def plural(number: int, noun: str) -> str:
    """The number with its noun, such as "1 move" or "1,024 moves"."""
    return f"{number:,} {noun_for(number, noun)}"


def noun_for(number: int, noun: str) -> str:
    """The noun alone: "move" for 1, and "moves" for any other number."""
    if number == 1:
        return noun
    return f"{noun}s"


def list_in_words(items: Iterable[object], last_word: str = "and") -> str:
    """Join one item or more as a sentence would.

    >>> list_in_words([4, 5, 8], "or")
    '4, 5 or 8'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_word} {last}" if others else last
