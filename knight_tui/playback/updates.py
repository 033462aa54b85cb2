"""What a worker sends to a board: moves, backtracks, and the squares to point out."""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ..solver.problem.board import Square
from ..solver.problem.problem import Problem
from ..solver.problem.results import Reason
from ..solver.problem.shape import Shape
from ..solver.search.interface import PathChange, Search

END = "END"
_MOST_MARKED = 5_000


@dataclass(frozen=True)
class Marks:
    """What a board points out, apart from the path."""

    letters: Mapping[Square, str] = field(default_factory=dict)
    next: Square | None = None
    shows_degrees: bool = False  # beside the letters
    close_up: bool = False  # the squares around the knight are worth zooming in on
    tried: frozenset[Square] = frozenset()
    pockets: frozenset[Square] = frozenset()
    in_play: frozenset[Square] | None = None  # if given, every other free square is in a pocket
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


@dataclass(frozen=True)
class BoardUpdate:
    """Backtrack to depth `backtrack_to`, then make `moves`, which are cells of the board's CellMap.

    At a watchable speed that is one move or one backtrack. Faster, it is the net effect of many.
    """

    shape: Shape
    backtrack_to: int
    moves: Sequence[int]
    backtracked: bool  # false when squares were lifted by a rewind or a jump
    taken_back: Mapping[int, int]  # how often each cell has been, in the whole run
    marks: Marks


class Tracker:
    """Follows a search, to say what has changed since it was last asked."""

    def __init__(self) -> None:
        self.taken_back: Counter[int] = Counter()
        self._backtracked = False
        self._lowest = 0

    def forward(self, change: PathChange) -> None:
        self._lowest = min(self._lowest, change.lowest)
        if change.tally:
            self.taken_back.update(change.tally)
            self._backtracked = True

    def backward(self, change: PathChange) -> None:
        self.jump(change.lowest, self.taken_back)
        self.taken_back -= Counter(change.tally)

    def jump(self, shared_depth: int, taken_back: Mapping[int, int]) -> None:
        self._lowest = min(self._lowest, shared_depth)
        self.taken_back = Counter(taken_back)
        self._backtracked = False

    def leave_no_footprints(self) -> None:
        self._backtracked = False

    def update(self, search: Search, marks: Marks) -> BoardUpdate:
        update = BoardUpdate(
            shape=search.shape,
            backtrack_to=self._lowest,
            moves=array("I", search.path[self._lowest :]),
            backtracked=self._backtracked,
            taken_back=dict(self.taken_back),
            marks=marks,
        )
        self._lowest += len(update.moves)
        self._backtracked = False
        return update
