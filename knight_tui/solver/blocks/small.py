"""Routes through small blocks, found by the project's own search and cached by shape.

Only a few hundred shapes and starts can ever be asked for, and the tests try every one.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

from ..problem.board import Board, Square
from ..problem.problem import Problem
from ..search.strategy import DELUXE, assemble_search, deluxe_order
from .patch import Patch

ENTRY: Square = (0, 1)
EXITS: tuple[Square, ...] = ((0, 2), (1, 1))
"""A piece runs from ENTRY to one of EXITS. Both ends are a move from the block above's corner."""

_STEPS_A_SQUARE = 4
_MORE_STEPS_EACH_TIME = 32


def routes(board: Board, start: Square, last: list[Square] | None) -> Iterator[list[Square]]:
    """Tours of a small board that has one, from a fixed series of ever longer searches.

    A fresh tie-break gets out of a bad opening far sooner than backtracking does.
    """
    for seed in count():
        strategy = DELUXE._replace(ties="random", seed=seed, prune=True)
        search = assemble_search(Problem(board, start), strategy, deluxe_order, last_squares=last)
        search.run(_STEPS_A_SQUARE * board.area + _MORE_STEPS_EACH_TIME * seed)
        if search.found:
            yield list(search.tour_so_far())


@cache
def closed_block(board: Board) -> Patch:
    route = next(routes(board, (0, 0), board.neighbours((0, 0))))
    return Patch.of(*board, [*route, route[0]])


@cache
def piece(board: Board) -> Patch:
    """A route through the whole block, from ENTRY to an exit."""
    return Patch.of(*board, next(routes(board, ENTRY, list(EXITS))))


@cache
def double_piece() -> Patch:
    """Three rows of a board four wide: one route from (0, 3) to (1, 1), and its mirror image.

    Moves between an outer and an inner column split this block into two rings, so there is
    nothing to search for. Each route is a ring with one link left out.
    """
    board = Board(3, 4)
    ring: list[Square] = [(1, 1), (0, 3)]
    while len(ring) < 6:
        outer = ring[-1][1] in (0, 3)
        onward = (near for near in board.neighbours(ring[-1]) if (near[1] in (0, 3)) != outer)
        ring.append(next(near for near in onward if near not in ring))
    route = [*ring[1:], ring[0]]
    return Patch.of(*board, route, [(row, 3 - col) for row, col in route])
