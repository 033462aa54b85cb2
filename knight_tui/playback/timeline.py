"""One search, with every step of it within reach: forwards, backwards or by a jump."""

from collections.abc import Callable, Iterator
from itertools import compress, count
from operator import ne

from ..solver import rewind
from ..solver.search import Search
from .checkpoints import Checkpoint, Checkpoints
from .depth_history import DepthHistory
from .pace import SLICE
from .updates import Tracker

Jump = Iterator[float | None]
"""A long move through time, made a slice at each next(). Gives the fraction done, if known."""

FIRST_STEP = 1
"""Time begins with the knight on its start."""

_REWIND_COST = 8
"""About how many steps forward take as long as one step back."""


class Timeline:
    def __init__(self, begin: Callable[[], Search]) -> None:
        self._begin = begin
        self.search = begin()
        self.tracker = Tracker()
        self.history = DepthHistory()
        self._checkpoints = Checkpoints(self.search.grid.board.area)
        self.forward(FIRST_STEP)

    @property
    def finished(self) -> bool:
        return self.search.found or self.search.exhausted

    def forward(self, steps: int, max_backtracks: int | None = None) -> int:
        """Take up to this many steps, and say how many that was."""
        search, history = self.search, self.history
        began = now = search.steps
        while now < began + steps and not self.finished:
            asked = min(began + steps - now, history.room_after(now))
            stretch = search.run(asked, max_backtracks)
            self.tracker.forward(stretch)
            taken, now = search.steps - now, search.steps
            if taken == 1:
                history.record(now, len(search.path), len(search.path))
            elif taken:
                history.record(now, stretch.lowest, stretch.highest)
            if taken < asked:
                break
        self._checkpoints.offer(search, self.tracker.taken_back)
        return now - began

    def backward(self, steps: int) -> int:
        steps = min(steps, self.search.steps - FIRST_STEP)
        self.tracker.backward(rewind.rewind(self.search, steps))
        return steps

    def branch(self, depth: int, cell: int | None = None) -> None:
        """Start a new timeline from the first `depth` squares of the path, and then `cell`."""
        search = self.search
        while len(search.path) > depth:
            search.lift()
        if cell is not None:
            search.place(cell)
        rewind.branch(search)
        self.tracker.jump(depth, {})
        self.history = DepthHistory()
        self.history.record_climb(len(search.path))
        self._checkpoints = Checkpoints(search.grid.board.area)

    def seek(self, step: int, max_backtracks: int | None = None) -> Jump:
        """Go to this step, or to the end if that comes first."""
        step, now = max(step, FIRST_STEP), self.search.steps
        point = self._checkpoints.latest_by(step)
        base = point.steps if point else 0
        if step < now and (now - step) * _REWIND_COST <= step - base + len(self.search.path):
            while self.backward(min(self.search.steps - step, SLICE // _REWIND_COST)):
                yield (now - self.search.steps) / (now - step)
            return
        if not base <= now <= step:
            self._restore(point)
        now = self.search.steps
        while self.forward(min(step - self.search.steps, SLICE), max_backtracks):
            yield (self.search.steps - now) / (step - now)

    def to_next_dead_end(self) -> Jump:
        """Ends at the tour instead, if there is no dead end before it."""
        while not self.finished and not rewind.has_move(self.search):
            self.forward(1)
            if self.search.steps % SLICE == 0:
                yield None
        while self.forward(SLICE, self.search.backtracks):
            yield None

    def to_previous_dead_end(self) -> Jump:
        """Stays put if there is none."""
        if not self.search.backtracks:
            return
        self.backward(1)
        while not rewind.at_dead_end(self.search) and self.backward(1):
            if self.search.steps % (SLICE // _REWIND_COST) == 0:
                yield None

    def back_to_depth(self, depth: int) -> Jump:
        """Go back to just before the move that follows the path's first `depth` squares."""
        search, prefix = self.search, self.search.path[: depth + 1]
        for point in self._checkpoints.saved:
            if point.steps < search.steps and list(point.path[: depth + 1]) == prefix:
                self._restore(point)
                break
        began = len(search.path)
        while self.backward(min(len(search.path) - depth, SLICE // _REWIND_COST)):
            yield max(0, (began - len(search.path)) / (began - depth))

    def _restore(self, point: Checkpoint | None) -> None:
        search = self.search
        if point is None:
            self.search = self._begin()
            self.search.opening, self.search.kept = search.opening, search.kept
            self.tracker.jump(0, {})
            self.forward(FIRST_STEP)
            return
        differences = compress(count(), map(ne, search.path, point.path))
        shared = next(differences, min(len(search.path), len(point.path)))
        rewind.restore(search, point.path, point.untried, shared)
        search.backtracks = point.backtracks
        self.tracker.jump(shared, point.taken_back)
