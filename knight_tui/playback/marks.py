"""What a board points out, apart from the path."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ..solver.problem.board import Square
from ..solver.problem.problem import Problem
from ..solver.problem.results import Reason

END = "END"
_MOST_MARKED = 5_000


@dataclass(frozen=True)
class Marks:
    letters: Mapping[Square, str] = field(default_factory=dict)
    next: Square | None = None
    tried: frozenset[Square] = frozenset()
    pockets: frozenset[Square] = frozenset()
    faults: frozenset[Square] = frozenset()
    stuck: bool = False
    chosen_call: Square | None = None
    clues: Mapping[Square, str] = field(default_factory=dict)
    forced: Sequence[tuple[Square, Square]] = ()  # moves that a reason speaks of
    better: Square | None = None  # a move that is known to lead to a tour
    later: Mapping[Square, int] = field(default_factory=dict)  # numbers of moves not on the path

    def showing(self, reason: Reason) -> Self:
        return replace(
            self,
            faults=frozenset(reason.squares[:_MOST_MARKED]),
            forced=reason.moves[:_MOST_MARKED],
        )


def clue_labels(problem: Problem) -> dict[Square, str]:
    labels = {square: str(step) for step, square in problem.clues}
    if problem.end:
        labels[problem.end] = END
    return labels
