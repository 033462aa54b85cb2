"""Keeping a reason short enough for the caption of a screen."""

from collections.abc import Callable, Sequence

from ...problem.board import Square
from ...problem.words import list_in_words

LONGEST = 150
"""Two lines of 78 characters, less what may be lost where the first line breaks."""

_COMFORTABLE = 130  # this leaves room for the few words that a screen adds
_MOST_NAMED = 4


def named(squares: Sequence[Square], most: int) -> str:
    """A list for a sentence, in `most` parts at most, such as "(0, 1), (2, 2) and 5 more"."""
    if len(squares) <= most:
        names = [str(square) for square in squares]
    else:
        names = [str(square) for square in squares[: most - 1]]
        names.append(f"{len(squares) - len(names):,} more")
    return list_in_words(names)


def fitted(sentences: Callable[[int], list[str]]) -> str:
    """Join the sentences. They are written with as many parts to a list as there is room for."""
    for most in range(_MOST_NAMED, 1, -1):
        words = " ".join(sentences(most))
        if len(words) <= _COMFORTABLE:
            break
    return words
