"""What is to be watched: a problem, and the strategy to try on it.

The reader and the grader are imported only for a file, since they would delay the first frame.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Self

from ..solver.problem.board import SEARCH_LIMIT, Board, Square, require_area
from ..solver.problem.checking import Fault
from ..solver.problem.errors import InputError
from ..solver.problem.problem import Problem
from ..solver.problem.results import NO_LIMITS, Limits
from ..solver.search.decision import WORKED_EXAMPLE
from ..solver.search.strategy import AUTO, DELUXE, PLAIN, Strategy
from ..solver.solving import Feature, has_feature, require_suitable, searching

if TYPE_CHECKING:
    from ..formats.reading import Judgement
    from ..grading.results import CheckResult

WHY_PLAIN_TRIES_B_FIRST = (
    "Plain tries B, C, D, A here: the exercise's text says C, D, A, B, but no order of moves gives "
    "both that and the exercise's own printed tours."
)


@dataclass(frozen=True)
class Setup:
    """`fault` is what stops a file's moves after those given; `remark` is shown on opening.

    `later` numbers the file's other moves until the search goes its own way, and `better` is the
    move that the file should have made.
    """

    problem: Problem
    strategy: Strategy = DELUXE
    limits: Limits = NO_LIMITS
    fault: Fault | None = None
    remark: str = ""
    later: Mapping[Square, int] = field(default_factory=dict)
    better: Square | None = None

    def __post_init__(self) -> None:
        require_room(self.problem.board)
        require_suitable(self.problem, self.strategy)

    @classmethod
    def of_file(
        cls, judgement: Judgement, problem: Problem, strategy: Strategy, limits: Limits
    ) -> Self:
        """The one way to show a file, for --from and for Open. `problem` has its legal moves."""
        return cls(
            problem=problem,
            strategy=strategy,
            limits=limits,
            fault=judgement.verdict.fault,
            remark=_opening_remark(judgement),
            later=_later_moves(judgement, len(problem.given)),
        )

    def with_file(self, judgement: Judgement) -> Self:
        """The same strategy and limits, on a file's board and its legal moves."""
        from ..formats.puzzles import problem_in

        require_room(judgement.board)
        problem = problem_in(judgement).replace(closed=self.problem.closed or judgement.must_close)
        if problem.is_puzzle:
            strategy = self.strategy._replace(algorithm=AUTO.algorithm)
        else:
            strategy = searching(self.strategy)
        return self.of_file(judgement, problem, strategy, self.limits)

    @classmethod
    def reviewing(cls, program: str, result: CheckResult) -> Self:
        """A graded tour, stopped just before the step at which it goes wrong."""
        from ..solver.departures import why_better

        judgement = result.judgement
        if judgement is None:
            raise InputError(f"there is no tour to show. {result.reason}")
        require_room(judgement.board)
        departure = result.departure
        if departure:
            length = departure.step - 1
            taken = judgement.reading.path[length]
            words = f"Step {result.step} goes to {taken}, but {why_better(program, departure)}."
            fault: Fault | None = Fault(departure.step, (taken,), words)
            remark = f"{words} {result.cause_words}"
        else:
            length = judgement.verdict.length
            fault = judgement.verdict.fault
            remark = f"{result.verdict.capitalize()}. {result.reason}"
        return cls(
            problem=Problem.on(judgement.shape, given=islice(judgement.legal_part(), length)),
            strategy=Strategy(program),
            fault=fault,
            remark=remark,
            later=_later_moves(judgement, length),
            better=departure.better if departure else None,
        )

    @classmethod
    def worked_example(cls, strategy: Strategy = DELUXE) -> Self:
        remark = "The exercise's worked example: the knight can go to A, B, C or D."
        if strategy.algorithm == PLAIN.algorithm:
            remark = WHY_PLAIN_TRIES_B_FIRST
        return cls(Problem(8, given=WORKED_EXAMPLE), searching(strategy), remark=remark)


def _opening_remark(judgement: Judgement) -> str:
    """A puzzle that nobody has begun is not a tour in progress, so only doubts are worth saying."""
    if judgement.verdict.fault or (judgement.verdict.length > 1 and not judgement.clues):
        return judgement.remark()
    return " ".join(f"{doubt}." for doubt in judgement.doubts)


def _later_moves(judgement: Judgement, length: int) -> dict[Square, int]:
    steps = islice(enumerate(judgement.reading.path, 1), length, None)
    return {square: step for step, square in steps}


def require_room(board: Board) -> None:
    require_area(board, SEARCH_LIMIT, "a board on screen")


def describe(strategy: Strategy, in_full: bool = False) -> list[str]:
    """A few words for each choice that matters, the most important first.

    The usual tie rule is named only `in_full`.
    """
    words = [strategy.algorithm]
    if has_feature(strategy, Feature.TIES) and (in_full or strategy.ties != DELUXE.ties):
        words.append(f"{strategy.ties} ties")
    if strategy.prune and has_feature(strategy, Feature.PRUNING):
        words.append("pruned")
    return words
