"""A tour of any board that has one: a small seed block, grown outwards to the edges.

If the board has a closed tour the seed is a cycle, and the walk may begin anywhere on it.
Otherwise the seed holds the start and both ends of the tour, and growing never moves them.
"""

from functools import cache

from ..problem.board import Board, Square
from ..problem.existence import why_impossible
from ..problem.problem import Problem
from ..problem.tour import Tour
from . import small
from .growth import SHORTEST_PIECE, can_grow, first_length, grown, widened
from .patch import Patch

_SHORTEST_GROWN = 9
_SHORT_SEED = 5
_LONG_SEED = 7
_SHORTEST_NARROW_CYCLE = 10
"""3x10 is the shortest board three wide that has a closed tour."""


def construct(board: Board, start: Square) -> Tour:
    """A tour from a start that has one. It is closed whenever the board allows."""
    closed = why_impossible(Problem(board, closed=True)) is None
    patch = _cycle(board) if closed else _open_route(board, start)
    return Tour(board, board.area, closed, lambda: patch.walk(start))


def _cycle(board: Board) -> Patch:
    if min(board) == 3:
        length = _SHORTEST_NARROW_CYCLE + (max(board) - _SHORTEST_NARROW_CYCLE) % 4
        seed = Board(3, length) if board.rows == 3 else Board(length, 3)
    else:
        seed = Board(*map(first_length, board))
    return _grown_to(board, small.closed_block(seed), top=0, left=0)


def _open_route(board: Board, start: Square) -> Patch:
    top, rows = _seed_span(board.rows, board.cols, start[0])
    left, cols = _seed_span(board.cols, board.rows, start[1])
    growing = (top > 0, top + rows < board.rows, left > 0, left + cols < board.cols)
    seed = open_block(Board(rows, cols), (start[0] - top, start[1] - left), growing)
    return _grown_to(board, seed, top, left)


def _grown_to(board: Board, seed: Patch, top: int, left: int) -> Patch:
    band = widened(seed, left, board.cols - left - seed.cols)
    return grown(band, top, board.rows - top - seed.rows)


def _seed_span(length: int, breadth: int, at: int) -> tuple[int, int]:
    """Where the seed begins along one side, and its length, so that it holds position `at`.

    What is left before and after it must be a sum of the heights that pieces come in.
    """
    if length < _SHORTEST_GROWN:
        return 0, length
    if breadth in (3, 4):
        step, least = (4, 9) if breadth == 3 else (3, 6)  # a piece's length, and the least seed's
        span = least + (length - least) % step
        # Keep the start away from the seed's corners, whose links growing needs.
        return min(max(at - 1, 0) // step * step, length - span), span
    before = min(at - at % 2, length - _SHORT_SEED)
    if before < SHORTEST_PIECE:
        before = 0
    span = _SHORT_SEED if at < before + _SHORT_SEED else _LONG_SEED
    if length - before - span < SHORTEST_PIECE:  # no piece would fit after it
        span = length - before
    return before, span


@cache
def open_block(board: Board, start: Square, growing: tuple[bool, bool, bool, bool]) -> Patch:
    """A tour of the seed that can grow upwards, downwards, left and right, as asked."""
    for route in small.routes(board, start, None):
        patch = Patch.of(*board, route)
        sideways = patch.transposed()
        sides = (patch.turned(), patch, sideways.turned(), sideways)
        if all(can_grow(side) for side, needed in zip(sides, growing, strict=True) if needed):
            return patch
    raise AssertionError("the routes never run out")
