"""What the work may spend, and what it came to."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Self

from .board import Square
from .tour import Tour


class Outcome(StrEnum):
    FOUND = "found"
    IMPOSSIBLE = "impossible"
    GAVE_UP = "gave_up"


class Cause(StrEnum):
    """The kind of argument that shows that there is no tour."""

    NO_MOVE = "no_move"
    CUT_OFF = "cut_off"  # the squares cannot be reached
    BOTTLENECK = "bottleneck"  # too many parts of the board are linked only by the squares
    COLOURS = "colours"
    NOT_CLOSED = "not_closed"
    EXHAUSTED = "exhausted"  # a search tried every route


class Reason(str):
    """Why there is no tour. It is the sentence itself, with its cause and the squares to mark."""

    cause: Cause
    squares: tuple[Square, ...]

    def __new__(cls, sentence: str, cause: Cause, *squares: Square) -> Self:
        reason = super().__new__(cls, sentence)
        reason.cause, reason.squares = cause, squares
        return reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.cause, *self.squares)


class Limits(NamedTuple):
    """Give up after `timeout` seconds, or rather than exceed `max_backtracks`."""

    timeout: float | None = None
    max_backtracks: int | None = None


NO_LIMITS = Limits()


class Progress(NamedTuple):
    moves: int
    backtracks: int
    depth: int


ProgressListener = Callable[[Progress], None]

ShareListener = Callable[[int, int], None]
"""Hears how many parts of a job are done, and of how many. It may raise to stop the job."""


class Result(NamedTuple):
    """`algorithm` is None when the existence rule answered, and the counts when no search did.

    The reason for IMPOSSIBLE is a Reason. The reason for GAVE_UP names the limit.
    """

    outcome: Outcome
    reason: str | None = None
    tour: Tour | None = None
    algorithm: str | None = None
    moves: int | None = None
    backtracks: int | None = None
