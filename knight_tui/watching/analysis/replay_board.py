"""A board that knows when it is plain to see that no tour can follow."""

from ...solver.problem.board import Board, Square, is_knight_move
from ...solver.problem.existence import why_wrong_colour
from ...solver.search.cells import CellMap
from ...solver.search.orderings import Degrees, Warnsdorff
from ...solver.search.pruning import Pruned


class ReplayBoard:
    """A board on which a walk's legal steps are made."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.path: list[Square] = []
        self._cell_map = CellMap(board)
        self._free = self._cell_map.table(lambda _: True, False)
        self._degrees = Degrees(self._cell_map)
        self._pruned = Pruned(Warnsdorff(self._degrees), self._cell_map, self._free)
        self._is_lost = [False]  # before the start, and then at each square of the path

    def move(self, square: Square) -> None:
        cell = self._cell_map.cell(square)
        self._free[cell] = False
        is_cut = self._pruned.enter(cell) is None and len(self.path) + 1 < self.board.area
        if not self.path and why_wrong_colour(self.board, square):
            is_cut = True
        self._is_lost.append(is_cut or self._is_lost[-1])
        self.path.append(square)

    def backtrack(self) -> None:
        cell = self._cell_map.cell(self.path.pop())
        self._pruned.leave(cell)
        self._free[cell] = True
        self._is_lost.pop()

    @property
    def is_lost(self) -> bool:
        """Whether it is plain to see that no tour can follow."""
        return self._is_lost[-1]

    def is_free(self, square: Square) -> bool:
        return self.board.holds(square) and self._free[self._cell_map.cell(square)]

    def candidates(self) -> dict[Square, int]:
        """The free squares a move from the knight, in move order, each with its degree."""
        cell_map, free, degree = self._cell_map, self._free, self._degrees.of
        here = cell_map.cell(self.path[-1])
        targets = (here + jump for jump in cell_map.jumps)
        return {cell_map.square(cell): degree[cell] for cell in targets if free[cell]}

    def allows(self, square: Square) -> bool:
        return self.is_free(square) and (not self.path or is_knight_move(self.path[-1], square))

    def may_pass_over(self, square: Square, looks_for_a_split: bool = True) -> bool:
        """Whether --prune would cut this move, or it would split the free squares in two."""
        if self.is_lost:
            return True
        self.move(square)
        is_hopeless = self.is_lost or (looks_for_a_split and self._free_squares_are_split())
        self.backtrack()
        return is_hopeless

    def _free_squares_are_split(self) -> bool:
        left = self.board.area - len(self.path)
        if not left:
            return False
        group = [self._free.index(True)]
        seen = set(group)
        for cell in group:
            for jump in self._cell_map.jumps:
                if self._free[cell + jump] and cell + jump not in seen:
                    seen.add(cell + jump)
                    group.append(cell + jump)
        return len(group) < left
