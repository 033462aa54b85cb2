"""Boards, squares and the knight's eight moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .errors import InputError

Square = tuple[int, int]
"""(row, column), from (0, 0) at the top left."""

SquareLike = Sequence[int]
BoardLike = Sequence[int] | int

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
"""The exercise's move order. A move is named by its index here; move + 4 is its opposite."""

SEARCH_LIMIT = 4_000_000
PUZZLE_LIMIT = 250_000
CLUES_LIMIT = 10_000  # each square has a bit for each step, so memory is the area squared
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


def jump(square: Square, move: int) -> Square:
    """Where a move lands, on the board or off it."""
    down, across = MOVES[move]
    return square[0] + down, square[1] + across


def targets(square: Square) -> list[Square]:
    """Where each of the eight moves lands, in move order."""
    return [(square[0] + down, square[1] + across) for down, across in MOVES]


def is_knight_move(origin: Square, target: Square) -> bool:
    return (target[0] - origin[0], target[1] - origin[1]) in MOVES


def as_board(size: BoardLike) -> Board:
    """A board, from a pair of sides or from the one side of a square board."""
    sides = whole_pair(size if isinstance(size, Iterable) else (size, size))
    if sides is None:
        raise InputError(f"{size!r:.60} is not a board: use (rows, columns), like (5, 6)")
    board = Board(*sides)
    if min(board) < 1:
        raise InputError(f"a board needs at least one row and one column, not {board}")
    return board


def as_square(pair: SquareLike) -> Square:
    square = whole_pair(pair)
    if square is None:
        raise InputError(f"{pair!r:.60} is not a square: use (row, column), like (0, 2)")
    return square


def require_on_board(board: Board, square: Square) -> None:
    if not board.holds(square):
        raise InputError(
            f"{square} is off the {board} board, whose squares run from (0, 0) to "
            f"{(board.rows - 1, board.cols - 1)}"
        )


def require_area(board: Board, limit: int, purpose: str) -> None:
    if board.area > limit:
        raise InputError(f"{board} is past the limit of {limit:,} squares for {purpose}")


def whole_pair(pair: Any) -> tuple[int, int] | None:
    try:
        first, second = pair[0], pair[1]
        whole = int(first), int(second)
        return whole if len(pair) == 2 and whole == (first, second) else None
    except (TypeError, ValueError, LookupError, OverflowError):
        return None
