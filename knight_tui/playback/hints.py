"""Honest advice for someone who moves by hand: each answer is proved, or is said to be unknown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..solver.problem.board import PUZZLE_LIMIT, Square
from ..solver.problem.problem import Problem
from ..solver.problem.results import Limits, Outcome, ProgressListener, Reason
from ..solver.search.limits import Budget, Clock, OutOfTime
from ..solver.search.strategy import Strategy
from ..solver.solving import Task, find_tour
from .threads import Waiting, on_a_thread

SECONDS = 10


class Hint(NamedTuple):
    words: str
    length: int  # it is about the position after this many squares of the path
    then: "Callable[[], Waiting[Hint]] | None" = None  # works out the next hint
    reason: Reason | None = None  # to mark on the board
    winning_move: Square | None = None
    back_to: int | None = None  # the last position that could be won
    is_known: bool = True


class Loss(NamedTuple):
    """The path's first `length` squares cannot be continued, though any fewer can."""

    length: int
    reason: Reason


class Adviser:
    """It solves on another thread, and raises OutOfTime when a hint's time is up."""

    def __init__(self, problem: Problem, clock: Clock) -> None:
        self.problem = problem
        self._clock = clock
        self._tour: list[Square] = []  # the last that was found

    @property
    def can_advise(self) -> bool:
        return self.problem.board.area <= PUZZLE_LIMIT

    def outlook(self, path: Sequence[Square]) -> Waiting[list[Square] | Reason]:
        """A tour that goes on from the path, or the reason that there is none."""
        work = partial(self._solve, path, self._new_budget())
        return on_a_thread(work, self.problem.shape.area)

    def loss(self, path: Sequence[Square], reason: Reason) -> Waiting[Loss]:
        """The move that lost it, for a path that is lost for this reason."""
        work = partial(self._find_loss, path, reason, self._new_budget())
        return on_a_thread(work, self.problem.shape.area)

    def _new_budget(self) -> Budget:
        return Budget(Limits(timeout=SECONDS), self._clock)

    def _find_loss(
        self, path: Sequence[Square], reason: Reason, budget: Budget, listener: ProgressListener
    ) -> Loss:
        """A binary search, between a length that can be won and one that cannot."""
        won = -1
        lost = Loss(len(path), reason)
        while won + 1 < lost.length:
            middle = (won + lost.length) // 2
            answer = self._solve(path[:middle], budget, listener)
            if isinstance(answer, Reason):
                lost = Loss(middle, answer)
            else:
                won = middle
        return lost

    def _solve(
        self, path: Sequence[Square], budget: Budget, listener: ProgressListener
    ) -> list[Square] | Reason:
        if self._tour and self._tour[: len(path)] == list(path):
            return self._tour
        problem = self.problem.replace(given=path)
        result = find_tour(Task(problem, Strategy("cycles"), budget, listener))
        if result.outcome is Outcome.GAVE_UP:
            raise OutOfTime(f"The hint ran out of time after {SECONDS} s, so that is not known.")
        if isinstance(result.reason, Reason):
            return result.reason
        self._tour = list(result.tour or ())
        return self._tour


class Hinter:
    """The hint on show, and the one being worked out. A screen adds only the words.

    Both belong to one position, so whoever changes the position must call `forget`.
    """

    def __init__(self, clock: Clock) -> None:
        self.hint: Hint | None = None
        self._clock = clock
        self._adviser: Adviser | None = None
        self._thinking: Waiting[Hint] | None = None

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None

    def adviser_for(self, problem: Problem) -> Adviser:
        """An adviser remembers its last tour, which is of no use in another puzzle."""
        if self._adviser is None or self._adviser.problem != problem:
            self._adviser = Adviser(problem, self._clock)
        return self._adviser

    def ask(self, thinking: Waiting[Hint]) -> None:
        self._thinking = thinking

    def think(self) -> float | None:
        """Wait a moment for the hint. Gives the fraction done, if that is known."""
        if self._thinking is None:
            return None
        try:
            return next(self._thinking)
        except StopIteration as done:
            self.hint = done.value
            self._thinking = None
            return None

    def until_answered(self) -> Iterator[float | None]:
        while self.is_thinking:
            yield self.think()

    def forget(self) -> None:
        self.hint = None
        self._thinking = None  # dropping it stops its thread
