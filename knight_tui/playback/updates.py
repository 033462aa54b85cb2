"""The moves and backtracks that a worker sends to a board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..solver.problem.shape import Shape
from ..solver.search.interface import PathChange, Search
from .marks import Marks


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

    def update(self, search: Search, marks: Marks, most_depth: int | None = None) -> BoardUpdate:
        """Moves beyond `most_depth` are kept for a later update."""
        lowest, backtracked = self._lowest, self._backtracked
        moves = search.path[lowest:most_depth]
        self._lowest, self._backtracked = lowest + len(moves), False
        return BoardUpdate(search.shape, lowest, moves, backtracked, dict(self.taken_back), marks)
