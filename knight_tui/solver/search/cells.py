"""A board laid out flat, for speed.

Each square is a *cell*: an index into one list. A border two cells deep surrounds the board and
is never free, so a move is one addition and needs no bounds check.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from ..problem.board import MOVES, Board, Square

T = TypeVar("T")

BORDER = 2


class CellMap:
    """Turns squares into cells, and back."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.width = board.cols + 2 * BORDER
        self.size = (board.rows + 2 * BORDER) * self.width
        self.jumps = tuple(down * self.width + across for down, across in MOVES)

    def cell(self, square: Square) -> int:
        return (square[0] + BORDER) * self.width + square[1] + BORDER

    def square(self, cell: int) -> Square:
        row, col = divmod(cell, self.width)
        return row - BORDER, col - BORDER

    def places(self, cells: Iterable[int]) -> Iterator[int]:
        """Each cell as a place: row * cols + col."""
        width, first = self.width, self.cell((0, 0)) - 2 * BORDER * BORDER
        return (cell - first - cell // width * 2 * BORDER for cell in cells)

    def cells(self, places: Iterable[int]) -> Iterator[int]:
        cols, first = self.board.cols, self.cell((0, 0))
        return (first + place + place // cols * 2 * BORDER for place in places)

    def table(self, value: Callable[[Square], T], border: T) -> list[T]:
        """A value for each cell, which may depend only on the edges within a move of it."""
        side = [border] * BORDER
        cells = [border] * (BORDER * self.width)
        for row, height in _alike(self.board.rows):
            line = side.copy()
            for col, length in _alike(self.board.cols):
                line += [value((row, col))] * length
            cells += (line + side) * height
        cells += [border] * (BORDER * self.width)
        return cells


def _alike(length: int) -> list[tuple[int, int]]:
    """Runs of lines that see the same edges, as (first line, how many)."""
    if length <= 4:
        return [(line, 1) for line in range(length)]
    return [(0, 1), (1, 1), (2, length - 4), (length - 2, 1), (length - 1, 1)]
