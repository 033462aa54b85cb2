"""What is to be watched: a problem, and the strategy to try on it."""

from dataclasses import dataclass
from typing import Self

from ..formats.puzzles import problem_in
from ..formats.reading import Judgement
from ..solver.problem.board import SEARCH_LIMIT, Board, require_area
from ..solver.problem.checking import Fault
from ..solver.problem.problem import Problem
from ..solver.problem.results import NO_LIMITS, Limits
from ..solver.search.strategy import AUTO, DELUXE, Strategy
from ..solver.solving import ALGORITHMS, require_suitable, searching

# The exercise's partial tour of 21 squares, as row and column digits.
_WORKED_EXAMPLE = "00 21 02 10 31 50 71 63 75 67 46 27 06 14 26 07 15 03 11 30 51"


@dataclass(frozen=True)
class Setup:
    """`fault` is what stops a file's moves after those given; `remark` is shown on opening."""

    problem: Problem
    strategy: Strategy = DELUXE
    limits: Limits = NO_LIMITS
    fault: Fault | None = None
    remark: str = ""

    def __post_init__(self) -> None:
        require_room(self.problem.board)
        require_suitable(self.problem, self.strategy)

    def with_file(self, judgement: Judgement) -> Self:
        """The same strategy and limits, on a file's board and its legal moves."""
        require_room(judgement.board)
        problem = problem_in(judgement).replace(closed=self.problem.closed)
        strategy = (
            self.strategy._replace(algorithm=AUTO.algorithm)
            if problem.is_puzzle
            else searching(self.strategy)
        )
        return type(self)(
            problem, strategy, self.limits, judgement.verdict.fault, judgement.remark()
        )

    @classmethod
    def worked_example(cls, strategy: Strategy = DELUXE) -> Self:
        given = [(int(row), int(col)) for row, col in map(tuple, _WORKED_EXAMPLE.split())]
        remark = "The exercise's worked example: the knight can go to A, B, C or D."
        return cls(Problem(8, given=given), searching(strategy), remark=remark)


def require_room(board: Board) -> None:
    require_area(board, SEARCH_LIMIT, "a board on screen")


def describe(strategy: Strategy) -> list[str]:
    """A few words for each choice that matters, the most important first."""
    words, heeds = [strategy.algorithm], ALGORITHMS[strategy.algorithm].heeds
    if "ties" in heeds:
        words.append(f"{strategy.ties} ties")
    if strategy.prune and "prune" in heeds:
        words.append("pruned")
    return words
