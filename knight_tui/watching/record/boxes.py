"""Measuring the board that a program keeps to: the box round the squares that it moves from.

A square that makes no move does not count, since its call may only have tested it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...solver.problem.board import Board, Square
from .squares import Reading, numbers_in


class Box(NamedTuple):
    corner: Square
    """Its top left, as the program counts."""
    board: Board
    squares: int
    """How many of its squares a move was made from."""

    @property
    def is_a_board(self) -> bool:
        """Whether it is square, and so full that the search did not merely end early."""
        is_square = self.board.rows == self.board.cols and self.corner[0] == self.corner[1]
        return is_square and 2 * self.squares > self.board.area >= 16

    def is_like(self, other: "Box") -> bool:
        return (self.corner, self.board) == (other.corner, other.board)


def boxes_in(log: Iterable[list[str]], reading: Reading) -> Iterator[Box | None]:
    """Give the box of each start, or None for one that made no move."""
    coordinates, size = reading
    path: list[Square | None] = []
    moved_from: set[Square] = set()
    for kind, *words in log:
        if kind not in ("call", "return") or words[0] not in coordinates.methods:
            continue
        if kind == "call":
            square = coordinates.square(numbers_in(words[2:]), size)
            if path and path[-1] and square != path[-1]:
                moved_from.add(path[-1])
            path.append(square)
            continue
        path.pop()
        if not path:
            yield _box_round(moved_from, coordinates.border)
            moved_from = set()
    if path:
        yield _box_round(moved_from, coordinates.border)


def _box_round(squares: set[Square], border: int) -> Box | None:
    if not squares:
        return None
    rows, cols = [row for row, _ in squares], [col for _, col in squares]
    board = Board(max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)
    return Box((min(rows) + border, min(cols) + border), board, len(squares))
