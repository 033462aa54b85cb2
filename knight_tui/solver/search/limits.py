"""Holding work to its limits. A search runs in short slices, with a look at the clock between."""

import time
from collections.abc import Callable

from ..problem.results import NO_LIMITS, Cause, Limits, Outcome, Reason
from ..problem.words import plural
from .interface import PathChange, Search

Clock = Callable[[], float]

STEPS_IN_A_SLICE = 1024
"""The shortest slice. In Python it is a millisecond or so, and a few with the slowest tie rule."""


class Slices:
    """How many steps to take between two looks at the clock and the keys.

    One search can be a thousand times faster than another. So slices are timed, and then made long
    enough to last a millisecond.
    """

    _SECONDS = 0.001
    _TIMED_TOGETHER = 16
    _MOST_STEPS = 1 << 18

    def __init__(self) -> None:
        self.steps = STEPS_IN_A_SLICE
        self._count = 0
        self._seconds = 0.0

    def record(self, seconds: float) -> None:
        """A slice took this long."""
        self._count += 1
        self._seconds += seconds
        if self._count >= self._TIMED_TOGETHER and self._seconds > 0:
            speed = self._count * self.steps / self._seconds
            self.steps = int(min(max(speed * self._SECONDS, STEPS_IN_A_SLICE), self._MOST_STEPS))
            self._count = 0
            self._seconds = 0.0


class OutOfTime(Exception):
    """Stops work that is not a search. Its message names the limit."""


class AwakeClock:
    """A clock that leaves out the time for which the process is suspended, as by Ctrl+Z.

    Work reads its clock many times a second. So a long gap between two readings, in which the
    process hardly ran, was a suspension. Unlike a signal, this shows in every thread at once.
    """

    _SHORTEST_SUSPENSION = 0.3
    _MOST_RUNNING = 0.05

    def __init__(self) -> None:
        # One tuple, so that a thread never sees half of another's update.
        self._last = time.perf_counter(), time.process_time(), 0.0

    def __call__(self) -> float:
        then, running_then, suspended = self._last
        now = time.perf_counter()
        running = time.process_time()
        gap = now - then
        if gap > self._SHORTEST_SUSPENSION and running - running_then < gap * self._MOST_RUNNING:
            suspended += gap
        self._last = now, running, suspended
        return now - suspended


class Budget:
    """Limits, and what has been spent against them. Its stopwatch begins running.

    With `allows_overtime`, the time limit waits for the search's first dead end. That comes within
    one move a square, and until then a slow machine cannot tell a good start from a bad one.
    """

    def __init__(
        self, limits: Limits = NO_LIMITS, clock: Clock | None = None, allows_overtime: bool = False
    ) -> None:
        self.limits = limits
        self.timed_out = False
        self.used_overtime = False
        self.seconds_when_checked = 0.0
        self._allows_overtime = allows_overtime
        self._clock = clock or AwakeClock()
        self._earlier_seconds = 0.0
        self._earlier_backtracks = 0
        self._running_since: float | None = self._clock()

    @property
    def seconds(self) -> float:
        running = 0 if self._running_since is None else self._clock() - self._running_since
        return self._earlier_seconds + running

    @property
    def max_backtracks(self) -> int | None:
        """How many the present search may make in all."""
        most = self.limits.max_backtracks
        return None if most is None else most - self._earlier_backtracks

    def set_running(self, running: bool) -> None:
        """Time counts only while the stopwatch runs."""
        if not running:
            self._earlier_seconds = self.seconds
            self._running_since = None
        elif self._running_since is None:
            self._running_since = self._clock()

    def restart(self) -> None:
        self._earlier_seconds = 0.0
        self._running_since = self._clock()
        self.seconds_when_checked = 0.0

    def allow_at_most(self, backtracks: int) -> None:
        if self.limits.max_backtracks is None or self.limits.max_backtracks > backtracks:
            self.limits = self.limits._replace(max_backtracks=backtracks)

    def carry_over(self, search: Search) -> None:
        """Count a finished search's backtracks against the searches that follow it."""
        self._earlier_backtracks += search.backtracks

    def why_out_of_time(self) -> str | None:
        timeout = self.limits.timeout
        self.seconds_when_checked = self.seconds
        self.timed_out = timeout is not None and self.seconds_when_checked >= timeout
        return f"Reached the time limit of {timeout:g} s." if self.timed_out else None

    def require_time(self) -> None:
        if reason := self.why_out_of_time():
            raise OutOfTime(reason)

    def why_spent(self, search: Search) -> str | None:
        """The limit that forbids the search's next step, if one does."""
        most = self.limits.max_backtracks
        if most is not None and self._earlier_backtracks + search.backtracks >= most:
            must_backtrack = len(search.path) > search.given_moves and not search.has_move()
            if must_backtrack:
                return f"Reached the limit of {plural(most, 'backtrack')}."
        reason = self.why_out_of_time()
        if self.timed_out and self._allows_overtime and not search.backtracks:
            self.used_overtime = True
        if self.awaits_dead_end(search):
            self.timed_out = False
            return None
        return reason

    def awaits_dead_end(self, search: Search) -> bool:
        return self._allows_overtime and not search.backtracks and search.has_move()


class LimitedSearch:
    """A search, run on a budget until it has an outcome."""

    def __init__(self, search: Search, budget: Budget) -> None:
        self.search = search
        self.budget = budget
        self.deepest = 0
        self.outcome: Outcome | None = None
        self.reason: str | None = None
        self._slices = Slices()

    def advance(self) -> PathChange:
        """Run one slice, and set `outcome` if that settles it."""
        search = self.search
        budget = self.budget
        before = search.steps
        # Without this look at the clock, a run of quick tours would never be stopped by it.
        is_late = self.outcome is Outcome.FOUND and budget.why_out_of_time()
        max_backtracks = 0 if budget.awaits_dead_end(search) else budget.max_backtracks
        began = budget.seconds_when_checked
        change = search.run(0 if is_late else self._slices.steps, max_backtracks)
        self.deepest = max(self.deepest, change.highest)
        if search.exhausted:
            self.outcome = Outcome.IMPOSSIBLE
            self.reason = why_exhausted(search)
        elif search.found and search.steps > before:
            self.outcome = Outcome.FOUND
            self.reason = None
        else:
            self.reason = budget.why_spent(search)
            self.outcome = Outcome.GAVE_UP if self.reason else None
            self._slices.record(budget.seconds_when_checked - began)
        return change


def why_exhausted(search: Search) -> Reason:
    if search.is_full and not search.keeps_to_clues:
        words = "Every square is visited, but the tour misses a clue or its end."
        return Reason(words, Cause.CLUES, search.cell_map.square(search.path[-1]))
    if search.is_full and not search.ends_well:
        words = "Every square is visited, but the tour does not end a move from its start."
        last = search.cell_map.square(search.path[-1])
        steps = [(1, search.start), (len(search.path), last)]
        return Reason(words, Cause.NOT_CLOSED, search.start, last, steps=steps, closed=True)
    if search.given_moves > 1:
        words = f"Every way to continue the {search.given_moves:,} given moves fails."
        return Reason(words, Cause.EXHAUSTED, search.cell_map.square(search.path[-1]))
    return Reason(f"Every route from {search.start} fails.", Cause.EXHAUSTED, search.start)
