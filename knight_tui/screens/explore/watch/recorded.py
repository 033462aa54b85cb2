"""A recorded walk with the methods of a Search, so that Explore can step, rewind and jump in it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from ....solver.exercise import OFF_BOARD
from ....solver.problem.board import Board, targets
from ....solver.search.cells import CellMap
from ....solver.search.interface import Goal, Opening, PathChange, Search, Snapshot
from ....watching.record.recording import STILL_OPEN, Walk

_MOST_MOVES_FROM_A_SQUARE = 64  # a faulty program may try one move for ever


class RecordedSearch(Search):
    def __init__(self, board: Board, walk: Walk, length: int, by_degree: bool) -> None:
        """The search ends after the first `length` steps of the walk, which must all be legal."""
        cell_map = CellMap(board)
        opening = Opening([cell_map.cell(walk.start if length else (0, 0))], False)
        super().__init__(cell_map, opening, Goal(last_cells=None, clues={}))
        self.walk = walk
        self.length = length
        self.open_moves: list[int] = []
        """For each square of the path, the step that landed there."""
        self._by_degree = by_degree
        self._free = self._cell_map.table(lambda _: True, False)
        self._path: list[int] = []

    @property
    def path(self) -> Sequence[int]:
        return self._path

    @property
    def free(self) -> Sequence[bool]:
        return self._free

    @property
    def exhausted(self) -> bool:
        return self.steps == self.length and not self.found

    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        """Return the moves made so far from the path's square at this depth, and those to come.

        Each move is an index into the eight moves, and both lists are in the program's own order.
        """
        call = self.open_moves[depth - 1]
        landings = targets(self.walk.square(call))
        used, to_come = [], []
        for step in islice(self.walk.moves_from(call), _MOST_MOVES_FROM_A_SQUARE):
            if step < self.steps:
                used.append(landings.index(self.walk.square(step)))
            elif self.walk.square(step) in landings:
                to_come.append(landings.index(self.walk.square(step)))
        if (
            self.walk.partner(call) == STILL_OPEN
        ):  # the call never returned, so all other moves wait
            to_come += [move for move in range(len(landings)) if move not in used + to_come]
        return used, [move for move in to_come if move not in used]

    def keys(self) -> Sequence[int] | None:
        """Return the true degree of each of the knight's moves, whatever keys the program used."""
        if not self._by_degree:
            return None
        return [
            self.shape.degree(square, self.is_free) if self.board.holds(square) else OFF_BOARD
            for square in targets(self._cell_map.square(self._path[-1]))
        ]

    def why_cut(self) -> str | None:
        is_leaving = self.steps < len(self.walk) and not self.walk.is_move(self.steps)
        return "the program returns from here" if is_leaving else None

    def run(self, steps: int, max_backtracks: int | None = None) -> PathChange:
        lowest = highest = len(self._path)
        taken_back: Counter[int] = Counter()
        for step in range(self.steps, min(self.steps + steps, self.length)):
            if self.walk.is_move(step):
                self._land(step)
                highest = max(highest, len(self._path))
                if self.is_full:
                    break
            elif max_backtracks is not None and self._backtracks >= max_backtracks:
                break
            else:
                taken_back[self._lift()] += 1
                self._backtracks += 1
                lowest = min(lowest, len(self._path))
        return PathChange(lowest, highest, taken_back)

    def rewind(self, steps: int, to_depth: int | None = None) -> PathChange:
        lowest = highest = len(self._path)
        put_back: Counter[int] = Counter()
        for step in reversed(range(max(self.steps - steps, 0), self.steps)):
            if to_depth is not None and len(self._path) <= to_depth:
                break
            if self.walk.is_move(step):
                self._lift()
                lowest = min(lowest, len(self._path))
            else:
                self._land(self.walk.partner(step))
                self._backtracks -= 1
                put_back[self._path[-1]] += 1
                highest = max(highest, len(self._path))
        return PathChange(lowest, highest, put_back)

    def restore(self, snapshot: Snapshot) -> PathChange:
        wanted = self.walk.path_before(snapshot.steps)
        kept = set(wanted)
        while self.open_moves and self.open_moves[-1] not in kept:
            self._lift()
        shared = len(self._path)
        for step in wanted[shared:]:
            self._land(step)
        self._backtracks = snapshot.backtracks
        return PathChange(shared, len(self._path), {})

    def branch(self, depth: int, cell: int | None = None) -> None:
        raise TypeError("a recording cannot be changed")

    def _land(self, step: int) -> None:
        cell = self._cell_map.cell(self.walk.square(step))
        self._free[cell] = False
        self._path.append(cell)
        self.open_moves.append(step)

    def _lift(self) -> int:
        self.open_moves.pop()
        cell = self._path.pop()
        self._free[cell] = True
        return cell
