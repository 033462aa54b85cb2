"""The squares that a tour must visit, and the piece that visits them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import gcd
from typing import NamedTuple

from .board import (
    MOVES,
    Board,
    BoardLike,
    Square,
    SquareLike,
    as_board,
    as_square,
    require_on_board,
    whole_pair,
)
from .errors import InputError
from .words import plural

Leaper = tuple[int, int]
"""A piece that jumps so many squares one way and so many the other, the smaller number first."""

KNIGHT: Leaper = (1, 2)


class Shape(NamedTuple):
    """A board less its holes. It has the methods of a Board, for these squares and this piece."""

    board: Board
    holes: frozenset[Square] = frozenset()
    leaper: Leaper = KNIGHT

    def __str__(self) -> str:
        words = str(self.board)
        if self.holes:
            words += f" with {plural(len(self.holes), 'hole')}"
        if self.leaper != KNIGHT:
            words += f" for a {self.piece}"
        return words

    @property
    def piece(self) -> str:
        if self.leaper == KNIGHT:
            return "knight"
        short, long = self.leaper
        return f"{short},{long} leaper"

    @property
    def is_plain(self) -> bool:
        """Whether this is a knight on a whole rectangle, as in the exercise."""
        return not self.holes and self.leaper == KNIGHT

    @property
    def area(self) -> int:
        return self.board.area - len(self.holes)

    @property
    def moves(self) -> tuple[tuple[int, int], ...]:
        return _moves_of(self.leaper)

    def holds(self, square: Square) -> bool:
        return self.board.holds(square) and square not in self.holes

    def squares(self) -> Iterator[Square]:
        return (square for square in self.board.squares() if square not in self.holes)

    def targets(self, square: Square) -> list[Square]:
        """Where each of the eight moves lands, in move order, on the shape or off it."""
        return [(square[0] + down, square[1] + across) for down, across in self.moves]

    def neighbours(self, square: Square) -> list[Square]:
        return list(filter(self.holds, self.targets(square)))

    def is_move(self, origin: Square, target: Square) -> bool:
        return (target[0] - origin[0], target[1] - origin[1]) in self.moves

    def colours(self, squares: Iterable[Square]) -> Iterator[int]:
        """0 or 1 for each square, such that every move changes colour.

        For a knight these are the chessboard's. A 1,3 leaper changes between even and odd rows
        instead, and a 2,4 leaper is a knight on every second row and column.
        """
        scale = gcd(*self.leaper)
        if sum(self.leaper) // scale % 2 == 0:
            return (row // scale % 2 for row, _ in squares)
        return ((row // scale + col // scale) % 2 for row, col in squares)

    def degree(self, square: Square, is_free: Callable[[Square], bool]) -> int:
        return sum(map(is_free, self.targets(square)))


@cache
def _moves_of(leaper: Leaper) -> tuple[tuple[int, int], ...]:
    """The knight's moves in the exercise's order, with their 1 and 2 replaced."""
    short, long = leaper
    stretched = {1: short, 2: long, -1: -short, -2: -long}
    return tuple((stretched[down], stretched[across]) for down, across in MOVES)


def as_shape(board: Shape | BoardLike) -> Shape:
    return board if isinstance(board, Shape) else Shape(as_board(board))


def checked_shape(board: Board, holes: Iterable[SquareLike], leaper: Sequence[int]) -> Shape:
    if not isinstance(holes, Iterable):
        raise InputError(f"the holes must be a list of squares, not {holes!r:.60}")
    squares = frozenset(map(as_square, holes))
    for square in squares:
        require_on_board(board, square)
    if len(squares) == board.area:
        raise InputError(f"every square of {board} is a hole")
    return Shape(board, squares, as_leaper(leaper))


def as_leaper(pair: Sequence[int]) -> Leaper:
    leaper = whole_pair(pair)
    if leaper is None or not 0 < leaper[0] < leaper[1]:
        raise InputError(f"{pair!r:.60} is not a leaper: use A,B with 0 < A < B, like 1,4")
    return leaper
