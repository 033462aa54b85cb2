"""Running a search within limits: in short slices, with a look at the clock between them."""

import time
from collections.abc import Callable

from .results import Limits, Outcome
from .rewind import has_move
from .search import Search, Stretch

Clock = Callable[[], float]

SLICE = 1024
"""Steps between looks at the clock: a millisecond or so, and a few with the slowest tie rule."""


class LimitedSearch:
    """Only time spent between resume() and pause() counts. It begins resumed."""

    def __init__(
        self, begin: Callable[[], Search], limits: Limits, clock: Clock = time.monotonic
    ) -> None:
        self._clock = clock
        self._banked = 0.0
        self._earlier_backtracks = 0
        self._resumed_at: float | None = clock()
        self.limits = limits
        self.search = begin()
        self.deepest = 0
        self.outcome: Outcome | None = None
        self.reason: str | None = None
        self.timed_out = False

    @property
    def seconds(self) -> float:
        running = 0 if self._resumed_at is None else self._clock() - self._resumed_at
        return self._banked + running

    def pause(self) -> None:
        self._banked, self._resumed_at = self.seconds, None

    def resume(self) -> None:
        if self._resumed_at is None:
            self._resumed_at = self._clock()

    def charge(self, seconds: float, backtracks: int) -> None:
        """Count what earlier searches spent against the same limits."""
        self._banked += seconds
        self._earlier_backtracks += backtracks

    def advance(self, steps: int = SLICE) -> Stretch:
        """Run one slice, and set `outcome` if that settles it."""
        search, (timeout, max_backtracks) = self.search, self.limits
        allowed = None if max_backtracks is None else max_backtracks - self._earlier_backtracks
        before = search.steps
        if self.outcome is Outcome.FOUND and timeout is not None and self.seconds >= timeout:
            steps = 0  # or a run of quick tours would never let the clock have its say
        stretch = search.run(steps, allowed)
        self.deepest = max(self.deepest, stretch.highest)
        self.outcome = self.reason = None
        if search.exhausted:
            self.outcome, self.reason = Outcome.IMPOSSIBLE, why_exhausted(search)
        elif search.found and search.steps > before:
            self.outcome = Outcome.FOUND
        elif max_backtracks is not None and out_of_backtracks(search, allowed):
            self.outcome, self.reason = Outcome.GAVE_UP, why_out_of_backtracks(max_backtracks)
        elif timeout is not None and self.seconds >= timeout:
            self.outcome, self.reason = Outcome.GAVE_UP, why_timed_out(timeout)
            self.timed_out = True
        return stretch


def out_of_backtracks(search: Search, max_backtracks: int | None) -> bool:
    """Whether the next step would be one backtrack too many."""
    if max_backtracks is None or search.backtracks < max_backtracks:
        return False
    return len(search.path) > search.kept and not has_move(search)


def why_out_of_backtracks(max_backtracks: int) -> str:
    return f"Reached the limit of {max_backtracks:,} backtrack{'s' * (max_backtracks != 1)}."


def why_timed_out(timeout: float) -> str:
    return f"Reached the time limit of {timeout:g} s."


def why_exhausted(search: Search) -> str:
    if search.kept > 1:
        return f"Every way to continue the {search.kept:,} given moves fails."
    return f"Every route from {search.grid.square(search.opening[0])} fails."
