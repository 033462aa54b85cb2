"""A board laid out flat, for speed.

Each square is a *cell*: an index into one list. A border as deep as a move surrounds the board. It
is never free, and nor is a hole, so a move is one addition and needs no bounds check.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from ..problem.board import Board, Square
from ..problem.shape import Shape, as_shape

T = TypeVar("T")


class CellMap:
    """Turns squares into cells, and back."""

    def __init__(self, board: Board | Shape) -> None:
        self.shape = as_shape(board)
        self.board = self.shape.board
        rows, cols = self.board
        # A move that is longer than the board is cut short, and still lands in the border.
        reach = self.shape.leaper[1]
        self._above = min(reach, max(rows, 2))
        self._beside = min(reach, max(cols, 2))
        self.width = cols + 2 * self._beside
        self.size = (rows + 2 * self._above) * self.width
        self.jumps = tuple(
            _within(down, self._above) * self.width + _within(across, self._beside)
            for down, across in self.shape.moves
        )

    def cell(self, square: Square) -> int:
        return (square[0] + self._above) * self.width + square[1] + self._beside

    def square(self, cell: int) -> Square:
        row, col = divmod(cell, self.width)
        return row - self._above, col - self._beside

    def places(self, cells: Iterable[int]) -> Iterator[int]:
        """Each cell as a place: row * cols + col."""
        width = self.width
        gap = 2 * self._beside
        first = self.cell((0, 0)) - gap * self._above
        return (cell - first - cell // width * gap for cell in cells)

    def cells(self, places: Iterable[int]) -> Iterator[int]:
        cols = self.board.cols
        first = self.cell((0, 0))
        gap = 2 * self._beside
        return (first + place + place // cols * gap for place in places)

    def squares_as_bytes(self) -> bytes:
        """A byte for each cell: 1 for a square, and 0 for the border or a hole."""
        side = bytes(self._beside)
        top = bytes(self._above * self.width)
        cells = bytearray(top + (side + b"\1" * self.board.cols + side) * self.board.rows + top)
        for hole in self.shape.holes:
            cells[self.cell(hole)] = 0
        return bytes(cells)

    def table(self, value: Callable[[Square], T], border: T) -> list[T]:
        """A value for each cell, which may depend only on the edges and holes a move from it."""
        side = [border] * self._beside
        reach = self.shape.leaper[1]
        cells = [border] * (self._above * self.width)
        for row, height in _alike(self.board.rows, reach):
            line = side.copy()
            for col, length in _alike(self.board.cols, reach):
                line += [value((row, col))] * length
            cells += (line + side) * height
        cells += [border] * (self._above * self.width)
        if self.shape.holes:  # no two squares are known to be alike
            for square in self.board.squares():
                cells[self.cell(square)] = border if square in self.shape.holes else value(square)
        return cells


def _within(distance: int, most: int) -> int:
    return max(-most, min(distance, most))


def _alike(length: int, reach: int) -> list[tuple[int, int]]:
    """Runs of lines that see the same edges, as (first line, how many)."""
    if length <= 2 * reach:
        return [(line, 1) for line in range(length)]
    first = [(line, 1) for line in range(reach)]
    middle = (reach, length - 2 * reach)
    last = [(line, 1) for line in range(length - reach, length)]
    return [*first, middle, *last]
