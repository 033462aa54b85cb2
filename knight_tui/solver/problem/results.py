"""What the work may spend, and what it came to."""

from collections.abc import Callable, Iterable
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
    DEAD_ENDS = "dead_ends"  # more squares have a single move than a tour has ends
    FORCED_MOVES = "forced_moves"  # moves that must be made cannot all be made
    CLUES = "clues"  # no route of the right length joins them
    NOT_CLOSED = "not_closed"
    EXHAUSTED = "exhausted"  # a search tried every route


class Reason(str):
    """Why there is no tour. It is the sentence itself, with all that its argument rests on."""

    cause: Cause
    squares: tuple[Square, ...]
    """The squares to mark."""
    moves: tuple[tuple[Square, Square], ...]
    """The forced moves in turn, each from the square that has no move to spare."""
    ends: tuple[Square, ...]
    """The squares that are forced to be ends of the tour, since each has only one move left."""
    steps: tuple[tuple[int, Square], ...]
    """The fixed steps that it relies on: pairs of a step number and its square."""
    closed: bool
    """Whether it relies on the tour being closed."""
    by_colour: bool
    """Whether it relies on every move changing colour."""

    def __new__(
        cls,
        sentence: str,
        cause: Cause,
        *squares: Square,
        moves: Iterable[tuple[Square, Square]] = (),
        ends: Iterable[Square] = (),
        steps: Iterable[tuple[int, Square]] = (),
        closed: bool = False,
        by_colour: bool = False,
    ) -> Self:
        reason = super().__new__(cls, sentence)
        reason.cause = cause
        reason.squares = squares
        reason.moves = tuple(moves)
        reason.ends = tuple(ends)
        reason.steps = tuple(steps)
        reason.closed = closed
        reason.by_colour = by_colour
        return reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.cause), vars(self)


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
