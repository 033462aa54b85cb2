"""One search, with every step of it within reach: forwards, backwards or by a jump."""

import time
from collections.abc import Callable, Iterator

from ..solver.search.interface import Search
from ..solver.search.limits import STEPS_IN_A_SLICE, Slices
from .checkpoints import Checkpoint, Checkpoints
from .depth_history import DepthHistory
from .updates import Tracker

Jump = Iterator[float | None]
"""A long move through time, made a slice at each next(). Gives the fraction done, if known."""

FIRST_STEP = 1
"""Time begins with the knight on its start."""

_REWIND_COST = 8
"""At most how many steps forward take as long as one step back."""


class Timeline:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.tracker = Tracker()
        self.history = DepthHistory()
        self._checkpoints = Checkpoints(self.search.board.area)
        self.forward(FIRST_STEP)

    @property
    def finished(self) -> bool:
        return self.search.found or self.search.exhausted

    def forward(self, steps: int, max_backtracks: int | None = None) -> int:
        """Take up to this many steps, and say how many that was."""
        search = self.search
        history = self.history
        began = search.steps
        now = began
        while now < began + steps and not self.finished:
            asked = min(began + steps - now, history.room_after(now))
            change = search.run(asked, max_backtracks)
            self.tracker.forward(change)
            taken = search.steps - now
            now = search.steps
            if taken == 1:
                history.record(now, len(search.path), len(search.path))
            elif taken:
                history.record(now, change.lowest, change.highest)
            if taken < asked:
                break
        self._checkpoints.offer(search, self.tracker.taken_back)
        return now - began

    def backward(self, steps: int, to_depth: int | None = None) -> int:
        """Undo up to this many steps, and say how many that was."""
        began = self.search.steps
        self.tracker.backward(self.search.rewind(min(steps, began - FIRST_STEP), to_depth))
        return began - self.search.steps

    def branch(self, depth: int, cell: int | None = None) -> None:
        """Start a new timeline from the first `depth` squares of the path, and then `cell`."""
        search = self.search
        search.branch(depth, cell)
        self.tracker.jump(depth, {})
        self.history = DepthHistory()
        self.history.record_climb(len(search.path))
        self._checkpoints = Checkpoints(search.board.area)

    def seek(self, step: int, max_backtracks: int | None = None) -> Jump:
        """Go to this step, or to the end if that comes first."""
        step = max(step, FIRST_STEP)
        now = self.search.steps
        point = self._checkpoints.latest_by(step)
        cost_of_rewinding = (now - step) * _REWIND_COST
        cost_of_replaying = step - point.snapshot.steps + len(self.search.path)
        if step < now and cost_of_rewinding <= cost_of_replaying:
            yield from self._rewind_to(step)
            return
        if not point.snapshot.steps <= now <= step:
            self._restore(point)
        yield from self._run_to(step, max_backtracks)

    def to_next_dead_end(self) -> Jump:
        """Ends at the tour instead, if there is no dead end before it."""
        while not self.finished and not self.search.has_move():
            self.forward(1)
            if self.search.steps % STEPS_IN_A_SLICE == 0:
                yield None
        yield from _in_slices(lambda most: self.forward(most, self.search.backtracks))

    def to_previous_dead_end(self) -> Jump:
        """Stays put if there is none."""
        if not self.search.backtracks:
            return
        self.backward(1)
        while not self.search.at_dead_end() and self.backward(1):
            if self.search.steps % (STEPS_IN_A_SLICE // _REWIND_COST) == 0:
                yield None

    def back_to_depth(self, depth: int) -> Jump:
        """Go back to just before the move that follows the path's first `depth` squares."""
        search = self.search
        prefix = list(search.path[: depth + 1])
        for point in self._checkpoints.saved:
            saved = point.snapshot
            if saved.steps < search.steps and list(saved.path[: depth + 1]) == prefix:
                self._restore(point)
                break
        began = len(search.path)
        for _ in _in_slices(lambda most: self.backward(most // _REWIND_COST, depth)):
            yield max(0, (began - len(search.path)) / (began - depth))

    def _rewind_to(self, step: int) -> Jump:
        began = self.search.steps

        def take(most: int) -> int:
            return self.backward(min(self.search.steps - step, most // _REWIND_COST))

        for _ in _in_slices(take):
            yield (began - self.search.steps) / (began - step)

    def _run_to(self, step: int, max_backtracks: int | None) -> Jump:
        began = self.search.steps

        def take(most: int) -> int:
            return self.forward(min(step - self.search.steps, most), max_backtracks)

        for _ in _in_slices(take):
            # Or they would depend on which moments of a long jump happened to be drawn.
            if step - began > STEPS_IN_A_SLICE:
                self.tracker.leave_no_footprints()
            yield (self.search.steps - began) / (step - began)

    def _restore(self, point: Checkpoint) -> None:
        self.tracker.jump(self.search.restore(point.snapshot).lowest, point.taken_back)
        if not self.search.path:
            self.forward(FIRST_STEP)


def _in_slices(take: Callable[[int], int]) -> Iterator[None]:
    """Ask `take` for one slice of steps after another, until it takes none."""
    slices = Slices()
    while True:
        began = time.perf_counter()
        if not take(slices.steps):
            return
        slices.record(time.perf_counter() - began)
        yield None
