"""An attempt as the board shows it: where it is now, or once it is over, as far as it got."""

from typing import NamedTuple

from ...playback.updates import BoardUpdate, Marks, Tracker
from ...solver.scan import Attempt, attempt_so_far
from ...solver.search.interface import Snapshot
from ...solver.search.limits import LimitedSearch
from .stuck import marks_of_being_stuck


class _Slice(NamedTuple):
    """Some steps of a search, which can be taken again by rewinding from their end."""

    end: Snapshot
    steps: int
    deepest: int


class ShownAttempt:
    def __init__(self, run: LimitedSearch) -> None:
        self.run = run
        self._tracker = Tracker()
        self._tried: set[int] = set()  # the cells taken back since it last got any deeper
        self._result: Attempt | None = None
        self._deepest_slice = _Slice(Snapshot(), steps=0, deepest=0)

    @property
    def attempt(self) -> Attempt:
        """The figures that go with the board."""
        return self._result or attempt_so_far(self.run)

    def advance(self) -> None:
        """Run one slice of the search, and remember it if it went deeper than any before."""
        search = self.run.search
        steps_before = search.steps
        change = self.run.advance()
        self._tracker.forward(change)
        self._tried.update(change.tally)
        # Until its first backtrack a search is at its deepest, so there is nothing to remember.
        if search.backtracks and self.run.deepest > self._deepest_slice.deepest:
            steps = search.steps - steps_before
            self._deepest_slice = _Slice(search.snapshot(), steps, self.run.deepest)
            self._tried.clear()

    def end(self, result: Attempt) -> None:
        """From now on, show these figures and the deepest path that they speak of."""
        self._result = result
        self._tried.clear()

    def draw_afresh(self) -> None:
        """Put the whole path in the next update, since the board has been showing another."""
        self._tracker.jump(0, self._tracker.taken_back)

    def update(self) -> BoardUpdate:
        if self._result and len(self.run.search.path) != self._result.deepest:
            self._go_back_to(self._result.deepest)
        self._tracker.leave_no_footprints()  # the marks say which squares were tried
        return self._tracker.update(self.run.search, self._marks())

    def _go_back_to(self, depth: int) -> None:
        """Go to the first moment at which the path was this long."""
        search = self.run.search
        if search.backtracks:
            restored = search.restore(self._deepest_slice.end)
            lowest = min(restored.lowest, search.rewind(self._deepest_slice.steps).lowest)
        else:
            lowest = depth
        search.rewind(max(len(search.path) - depth, 0))  # a replay may have run on too far
        while len(search.path) < depth:
            # So few steps cannot take it past that depth.
            lowest = min(lowest, search.run(depth - len(search.path)).lowest)
        self._tracker.jump(lowest, self._tracker.taken_back)

    def _marks(self) -> Marks:
        search = self.run.search
        is_making_headway = not search.backtracks and search.has_move()
        if search.found or is_making_headway or not search.path:
            return Marks()
        return marks_of_being_stuck(search, self._tried)
