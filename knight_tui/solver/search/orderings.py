"""The exercise's two move orders: plain, and Warnsdorff's rule through a priority queue."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from ..exercise import OFF_BOARD
from ..index_min_pq import IndexMinPQ
from ..problem.board import Square
from .cells import CellMap

Choices: TypeAlias = "tuple[int, Choices] | None"
"""Moves to try, as a linked list: (first move, the rest), or None when nothing is left.

Taking the first leaves the rest without copying, and squares share their lists, so the search
allocates no container as it goes deeper.
"""

CACHED_ORDERS = 1 << 16

_BORDER_DEGREE = 32
"""Stays above every real degree, however many of a border cell's neighbours are visited."""


class Ordering:
    """Decides which moves to try from a square, and in what order.

    Its answers must depend on the path alone: that is what lets a search be rewound.
    """

    enter: Callable[[int], Choices]
    """The knight has landed on the cell. The search skips any choice whose target is not free."""

    leave: Callable[[int], None]
    """The knight is being taken off the cell, which is not yet free."""

    degrees: "Degrees | None" = None
    """The degree matrix, if this ordering keeps one up to date."""

    def keys(self, cell: int) -> Sequence[int] | None:
        """The key of each move from cell, where the knight stands, if a queue orders them."""
        return None

    def why_cut(self, cell: int) -> str | None:
        """Why it offered no move from cell, where the knight stands, if it saw no hope there."""
        return None


class Degrees:
    """The exercise's degree matrix, kept up to date move by move.

    Invariant: of[cell] is the number of free cells a knight's move from cell, visited or not.
    """

    def __init__(self, cell_map: CellMap) -> None:
        shape = cell_map.shape
        self.of = cell_map.table(lambda square: shape.degree(square, shape.holds), _BORDER_DEGREE)
        self._jumps = cell_map.jumps

    def around(self, cell: int) -> list[int]:
        """The degrees of the cell's eight targets."""
        return [self.of[cell + jump] for jump in self._jumps]

    def visit(self, cell: int) -> list[int]:
        """Count cell as visited, and return the new degrees of its eight targets."""
        of = self.of
        around = []
        for jump in self._jumps:
            degree = of[cell + jump] - 1
            of[cell + jump] = degree
            around.append(degree)
        return around

    def take_back(self, cell: int) -> None:
        of = self.of
        for jump in self._jumps:
            of[cell + jump] += 1


class Plain(Ordering):
    """Tries the moves in the order they are listed."""

    def __init__(self, cell_map: CellMap) -> None:
        def moves_on_board(square: Square) -> Choices:
            landings = enumerate(cell_map.shape.targets(square))
            return linked([move for move, target in landings if cell_map.shape.holds(target)])

        self.enter = cell_map.table(moves_on_board, None).__getitem__

    def leave(self, cell: int) -> None:
        """There is nothing to undo."""


class Warnsdorff(Ordering):
    """Tries first the square with the fewest onward moves. Ties fall as the heap leaves them."""

    def __init__(self, degrees: Degrees) -> None:
        self.degrees: Degrees = degrees
        self.leave = degrees.take_back

    def enter(self, cell: int) -> Choices:
        return _course_order(*self.degrees.visit(cell))

    def keys(self, cell: int) -> Sequence[int]:
        return _course_keys(self.degrees.around(cell))


def queue_order(keys: Sequence[int]) -> Choices:
    """The eight moves, in the order that a priority queue with these keys gives them up."""
    return linked(IndexMinPQ.of(keys).drain())


def linked(moves: Sequence[int]) -> Choices:
    choices: Choices = None
    for move in reversed(moves):
        choices = (move, choices)
    return choices


def listed(choices: Choices) -> list[int]:
    moves = []
    while choices is not None:
        move, choices = choices
        moves.append(move)
    return moves


@lru_cache(CACHED_ORDERS)
def _course_order(*degrees: int) -> Choices:
    return queue_order(_course_keys(degrees))


def _course_keys(degrees: Sequence[int]) -> list[int]:
    return [each if each < OFF_BOARD else OFF_BOARD for each in degrees]
