"""An earlier attempt, run again for the board. A scan keeps its figures, but not its path."""

from ...playback.timeline import Timeline
from ...playback.updates import BoardUpdate, Marks
from ...solver.problem.problem import Problem
from ...solver.problem.results import Outcome
from ...solver.scan import Attempt
from ...solver.search.strategy import Strategy
from ...solver.solving import new_search


class Replay:
    """One that failed stops at its first dead end, which says more than where it gave up."""

    def __init__(self, attempt: Attempt, strategy: Strategy) -> None:
        self.attempt = attempt
        self.is_done = False
        self._timeline = Timeline(new_search(Problem(attempt.size, attempt.start), strategy))
        self._failed = attempt.outcome is not Outcome.FOUND and attempt.backtracks > 0
        if self._failed:
            self._jump = self._timeline.to_next_dead_end()
        else:
            self._jump = self._timeline.seek(attempt.moves + attempt.backtracks)

    def advance(self) -> None:
        try:
            next(self._jump)
        except StopIteration:
            self.is_done = True

    def update(self) -> BoardUpdate:
        marks = Marks(stuck=self._failed and self.is_done)
        return self._timeline.tracker.update(self._timeline.search, marks)

    def sentence(self) -> str:
        size = self.attempt.size
        name = f"The start {self.attempt.start} on {size}x{size}"
        if self.attempt.outcome is Outcome.FOUND:
            told = f"{name} led to this tour."
        elif self._failed:
            told = f"{name} found no tour. The board shows its first dead end."
        else:
            told = f"{name} was stopped here, before any backtrack."
        return f"{told} Enter opens it in Explore."
