"""The exercise's four programs, as a textbook would print them. Read this file first.

They define what a search does. The faster search in search/ is tested against them, step for step.

>>> route = Route(Board(3, 4))
>>> plain(route, (0, 0))
True
>>> list(route.visited)[:4]
[(0, 0), (1, 2), (2, 0), (0, 1)]
>>> count(Route(Board(3, 4)), (0, 0))
2

There is one call for each square, so a board past 30x30 needs `sys.setrecursionlimit`.
"""

import time
from collections.abc import Callable
from contextlib import suppress

from .index_min_pq import IndexMinPQ
from .problem.board import Board, Square, jump, targets
from .problem.shape import Shape

OFF_BOARD = 9
"""The key of a move that leaves the board. It is more than any degree."""


class Route:
    """The squares that the knight has visited on its way to where it stands."""

    def __init__(self, board: Board | Shape, seconds: float = float("inf")) -> None:
        self.board = board
        self.visited: dict[Square, int] = {}  # each square's number, in the order visited
        self.deadline = time.perf_counter() + seconds

    def visit(self, square: Square) -> None:
        if time.perf_counter() > self.deadline:
            raise TimeoutError
        self.visited[square] = len(self.visited) + 1

    def take_back(self, square: Square) -> None:
        del self.visited[square]

    def is_free(self, square: Square) -> bool:
        return self.board.holds(square) and square not in self.visited

    def is_tour(self) -> bool:
        return len(self.visited) == self.board.area


def plain(route: Route, square: Square) -> bool:
    """Put the knight on the square, and say whether a tour goes on from there."""
    route.visit(square)
    if route.is_tour():
        return True
    for move in range(8):
        target = jump(square, move)
        if not route.is_free(target):
            continue
        if plain(route, target):
            return True
    route.take_back(square)
    return False


def deluxe(route: Route, square: Square) -> bool:
    """Like plain, but it tries first the target of lowest degree. That is Warnsdorff's rule."""
    route.visit(square)
    if route.is_tour():
        return True
    queue = queue_at(route, square)
    while queue:
        move = queue.delete_min()
        target = jump(square, move)
        if not route.is_free(target):
            continue
        if deluxe(route, target):
            return True
    route.take_back(square)
    return False


def queue_at(route: Route, square: Square) -> IndexMinPQ:
    """All eight moves, each with the degree of its target as its key."""
    queue = IndexMinPQ(8)
    for move, target in enumerate(targets(square)):
        on_board = route.board.holds(target)
        queue.insert(move, degree(target, route.is_free) if on_board else OFF_BOARD)
    return queue


def degree(square: Square, is_free: Callable[[Square], bool]) -> int:
    """How many free squares the knight could reach from this square in one move."""
    return sum(is_free(target) for target in targets(square))


def super_deluxe(size: int, seconds: float = 1) -> Route | None:
    """Give deluxe a second from each start, until one of them leads to a tour."""
    half = (size + 1) // 2
    for row in range(half):
        for col in range(row, half):  # every other start is a mirror image of one of these
            route = Route(Board(size, size), seconds)
            with suppress(TimeoutError):
                if deluxe(route, (row, col)):
                    return route
    return None


def count(route: Route, square: Square) -> int:
    """How many tours go on from the square. Like plain, but it does not stop at the first."""
    route.visit(square)
    tours = 1 if route.is_tour() else 0
    for target in targets(square):
        if route.is_free(target):
            tours += count(route, target)
    route.take_back(square)
    return tours
