"""Honest advice for someone who moves by hand: each answer is proved, or is said to be unknown."""

from collections.abc import Sequence
from typing import NamedTuple

from ..solver.problem.board import PUZZLE_LIMIT, Square
from ..solver.problem.problem import Problem
from ..solver.problem.results import Limits, Outcome, ProgressListener, Reason
from ..solver.search.limits import Budget, Clock, OutOfTime
from ..solver.search.strategy import Strategy
from ..solver.solving import Task, find_tour

SECONDS = 10


class Loss(NamedTuple):
    """The path's first `length` squares cannot be continued, though any fewer can."""

    length: int
    reason: Reason


class Adviser:
    """Its methods raise OutOfTime when a hint's time is up."""

    def __init__(self, problem: Problem, clock: Clock) -> None:
        self.problem, self._clock = problem, clock
        self._tour: list[Square] = []  # the last that was found

    @property
    def can_advise(self) -> bool:
        return self.problem.board.area <= PUZZLE_LIMIT

    def outlook(self, path: Sequence[Square], listener: ProgressListener) -> list[Square] | Reason:
        """A tour that goes on from the path, or the reason that there is none."""
        return self._solve(path, Budget(Limits(SECONDS), self._clock), listener)

    def loss(self, path: Sequence[Square], reason: Reason, listener: ProgressListener) -> Loss:
        """For a path that is lost for this reason. A binary search finds the move that lost it."""
        budget = Budget(Limits(SECONDS), self._clock)
        won, lost = -1, Loss(len(path), reason)
        while won + 1 < lost.length:
            middle = (won + lost.length) // 2
            if isinstance(answer := self._solve(path[:middle], budget, listener), Reason):
                lost = Loss(middle, answer)
            else:
                won = middle
        return lost

    def _solve(
        self, path: Sequence[Square], budget: Budget, listener: ProgressListener
    ) -> list[Square] | Reason:
        if self._tour and self._tour[: len(path)] == list(path):
            return self._tour
        task = Task(self.problem.replace(given=path), Strategy("cycles"), budget, listener)
        outcome, reason, tour, *_ = find_tour(task)
        if outcome is Outcome.GAVE_UP:
            raise OutOfTime(f"The hint ran out of time after {SECONDS} s, so that is not known.")
        if isinstance(reason, Reason):
            return reason
        self._tour = list(tour or ())
        return self._tour
