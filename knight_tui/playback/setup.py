"""What is to be watched: a board, a strategy, and where to begin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..formats.reading import Report
from ..solver.board import SEARCH_LIMIT, Board, Square, require_area
from ..solver.checking import Fault
from ..solver.results import NO_LIMITS, Limits
from ..solver.solving import require_question
from ..solver.strategy import Strategy

DELUXE = Strategy("deluxe")

# The exercise's partial tour of 21 squares, as row and column digits.
_WORKED_EXAMPLE = "00 21 02 10 31 50 71 63 75 67 46 27 06 14 26 07 15 03 11 30 51"


@dataclass(frozen=True)
class Setup:
    """`fault` is what stops a file's moves after those `given`; `remark` is shown on opening."""

    board: Board
    strategy: Strategy = DELUXE
    start: Square = (0, 0)
    given: Sequence[Square] = ()
    limits: Limits = NO_LIMITS
    fault: Fault | None = None
    remark: str = ""

    def __post_init__(self) -> None:
        require_area(self.board, SEARCH_LIMIT, "a board on screen")
        require_question(self.board, self.strategy, self.start, self.given)

    @classmethod
    def from_report(cls, report: Report, strategy: Strategy, limits: Limits = NO_LIMITS) -> Self:
        require_area(report.board, SEARCH_LIMIT, "a board on screen")
        given = list(report.legal_part())
        remark = ". ".join([report.summary(), *report.doubts]) + "."
        start = given[0] if given else (0, 0)
        return cls(
            report.board, searching(strategy), start, given, limits, report.verdict.fault, remark
        )

    @classmethod
    def worked_example(cls, strategy: Strategy) -> Self:
        given = [(int(row), int(col)) for row, col in map(tuple, _WORKED_EXAMPLE.split())]
        remark = "The exercise's worked example: the knight can go to A, B, C or D."
        return cls(
            Board(8, 8), searching(strategy)._replace(closed=False), given=given, remark=remark
        )


def searching(strategy: Strategy) -> Strategy:
    """The strategy, with deluxe in place of an algorithm that cannot take over from a position."""
    return strategy if strategy.algorithm == "plain" else strategy._replace(algorithm="deluxe")


def describe(strategy: Strategy) -> list[str]:
    """A few words for each choice that matters, the most important first."""
    words = [strategy.algorithm]
    if strategy.algorithm == "deluxe":
        words.append(f"{strategy.ties} ties")
    if strategy.prune and strategy.algorithm != "blocks":
        words.append("pruned")
    return words + ["closed"] * strategy.closed
