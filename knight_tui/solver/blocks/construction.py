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
from .growth import can_grow, first_length, grown, widened
from .patch import Patch


def construct(board: Board, start: Square) -> Tour:
    """A tour from a start that has one. It is closed whenever the board allows."""
    closed = why_impossible(Problem(board, closed=True)) is None
    patch = _cycle(board) if closed else _open_route(board, start)
    return Tour(board, board.area, closed, lambda: patch.walk(start))


def _cycle(board: Board) -> Patch:
    if min(board) == 3:
        seed = Board(*(side if side == 3 else 10 + (side - 10) % 4 for side in board))
    else:
        seed = Board(*map(first_length, board))
    return _grown_to(board, small.closed_block(seed), 0, 0)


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
    if length < 9:
        return 0, length
    if breadth in (3, 4):
        step, least = (4, 9) if breadth == 3 else (3, 6)
        span = least + (length - least) % step
        # Keep the start away from the seed's corners, whose links growing needs.
        return min(max(at - 1, 0) // step * step, length - span), span
    before = min(at - at % 2, length - 5)
    before = before if before >= 6 else 0
    span = 5 if at < before + 5 else 7
    return before, span if length - before - span >= 6 else length - before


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
