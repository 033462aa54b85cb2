"""Boards, squares and the knight's eight moves."""

from collections.abc import Iterator
from typing import NamedTuple

from .errors import InputError

Square = tuple[int, int]
"""(row, column), from (0, 0) at the top left."""

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
"""The exercise's move order. A move is named by its index here; move + 4 is its opposite."""

SEARCH_LIMIT = 4_000_000
CONSTRUCTION_LIMIT = 100_000_000
SIDE_LIMIT = 10**18


class Board(NamedTuple):
    """A board of rows by columns."""

    rows: int
    cols: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def squares(self) -> Iterator[Square]:
        """Every square, row by row."""
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def neighbours(self, square: Square) -> list[Square]:
        """The squares a knight's move away, in move order."""
        return [target for target in targets(square) if self.holds(target)]


def targets(square: Square) -> list[Square]:
    """Where each of the eight moves lands, on the board or off it."""
    return [(square[0] + down, square[1] + across) for down, across in MOVES]


def is_knight_move(origin: Square, target: Square) -> bool:
    return (target[0] - origin[0], target[1] - origin[1]) in MOVES


def require_board(board: Board, start: Square | None = None) -> None:
    if min(board) < 1:
        raise InputError(f"a board needs at least one row and one column, not {board}")
    if start is not None and not board.holds(start):
        raise InputError(
            f"{start} is off the {board} board, whose squares run from (0, 0) to "
            f"{(board.rows - 1, board.cols - 1)}"
        )


def require_area(board: Board, limit: int, purpose: str) -> None:
    if board.area > limit:
        raise InputError(f"{board} is past the limit of {limit:,} squares for {purpose}")
