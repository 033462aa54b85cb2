"""The exercise's two move orders: plain, and Warnsdorff's rule through a priority queue."""

from collections.abc import Sequence
from functools import lru_cache

from .board import Square, targets
from .choices import Choices, linked
from .degrees import Degrees
from .grid import Grid
from .index_min_pq import IndexMinPQ

OFF_BOARD = 9
"""The key of a move that leaves the board: more than any degree."""

CACHED_ORDERS = 1 << 16


class Plain:
    """Tries the moves in the order they are listed."""

    def __init__(self, grid: Grid) -> None:
        def moves_on_board(square: Square) -> Choices:
            landings = enumerate(targets(square))
            return linked([move for move, target in landings if grid.board.holds(target)])

        self.enter = grid.table(moves_on_board, None).__getitem__

    def leave(self, cell: int) -> None:
        """There is nothing to undo."""


class Warnsdorff:
    """Tries first the square with the fewest onward moves. Ties fall as the heap leaves them."""

    def __init__(self, grid: Grid) -> None:
        degrees = Degrees(grid)
        self._visit = degrees.visit
        self.leave = degrees.unvisit

    def enter(self, cell: int) -> Choices:
        return course_order(*self._visit(cell))


def queue_order(keys: Sequence[int]) -> Choices:
    """The eight moves, in the order that a priority queue with these keys gives them up."""
    return linked(IndexMinPQ.of(keys).drain())


@lru_cache(CACHED_ORDERS)
def course_order(*degrees: int) -> Choices:
    return queue_order([degree if degree < OFF_BOARD else OFF_BOARD for degree in degrees])
