"""An earlier attempt, run again for the board. A scan keeps its figures, but not its path."""

from ...solver.problem.problem import Problem
from ...solver.problem.results import Outcome
from ...solver.scan import Attempt
from ...solver.search.limits import Budget, LimitedSearch
from ...solver.search.strategy import Strategy
from ...solver.solving import new_search
from .shown_attempt import ShownAttempt


class Rerun:
    """It runs until its path is as long as the attempt's deepest."""

    def __init__(self, attempt: Attempt, strategy: Strategy) -> None:
        self.attempt = attempt
        self.is_done = False
        search = new_search(Problem(attempt.size, attempt.start), strategy)
        self.picture = ShownAttempt(LimitedSearch(search, Budget()))

    def advance(self) -> None:
        if self.picture.run.deepest < self.attempt.deepest:
            self.picture.advance()
        if self.picture.run.deepest >= self.attempt.deepest:
            self.picture.end(self.attempt)
            self.is_done = True

    def sentence(self) -> str:
        size = self.attempt.size
        name = f"The start {self.attempt.start} on {size}x{size}"
        if not self.is_done:
            return f"{name} is being run again, as far as it got."
        if not self.attempt.moves:
            return str(self.attempt.reason)  # why it was ruled out
        if self.attempt.outcome is Outcome.FOUND:
            told = f"{name} led to this tour."
        else:
            told = f"{name} found no tour. The board shows the furthest that it got."
        return f"{told} Enter opens it in Explore."
