"""What a search may spend, and what it came to."""

from enum import StrEnum
from typing import NamedTuple

from .tour import Tour


class Outcome(StrEnum):
    FOUND = "found"
    IMPOSSIBLE = "impossible"
    GAVE_UP = "gave_up"


class Limits(NamedTuple):
    """Give up after `timeout` seconds, or rather than exceed `max_backtracks`."""

    timeout: float | None = None
    max_backtracks: int | None = None


NO_LIMITS = Limits()


class Progress(NamedTuple):
    moves: int
    backtracks: int
    depth: int


class Result(NamedTuple):
    """`algorithm` is None when the existence rule answered, and the counts when no search did."""

    outcome: Outcome
    reason: str | None = None
    tour: Tour | None = None
    algorithm: str | None = None
    moves: int | None = None
    backtracks: int | None = None
