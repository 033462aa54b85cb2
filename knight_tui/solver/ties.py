"""Warnsdorff's rule with a chosen tie-break, in place of the heap's own.

A rule only ranks the moves. The queue's key is then the degree, refined by that rank.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache

from .board import MOVES
from .choices import Choices
from .degrees import Degrees
from .grid import Grid
from .orderings import CACHED_ORDERS, OFF_BOARD, queue_order

Ranks = bytes
"""Each move's place, 0 to 7, among moves of equal degree. Bytes, since they hash only once."""

TieRule = Callable[[int], Ranks]

_ALL_MOVES = range(8)
_MOVE_ORDER = bytes(_ALL_MOVES)


class TieBroken:
    """Tries first the square with the fewest onward moves, and asks a rule about ties."""

    def __init__(self, degrees: Degrees, rule: TieRule) -> None:
        self._visit = degrees.visit
        self._rule = rule
        self.leave = degrees.unvisit

    def enter(self, cell: int) -> Choices:
        return _ranked_order(self._visit(cell), self._rule(cell))


@lru_cache(CACHED_ORDERS)
def _ranked_order(degrees: tuple[int, ...], ranks: Ranks) -> Choices:
    return queue_order([min(degrees[move], OFF_BOARD) * 8 + ranks[move] for move in _ALL_MOVES])


def _ranked(scores: list[int]) -> Ranks:
    """Least score first, and equal scores in move order."""
    return bytes(map(sorted(_ALL_MOVES, key=scores.__getitem__).index, _ALL_MOVES))


def first(cell: int) -> Ranks:
    """The first in move order."""
    return _MOVE_ORDER


# Two targets are equally far from the centre only along lines through it of these slopes.
_SLOPES = (-3, -2, -1, -1 / 2, -1 / 3, 0, 1 / 3, 1 / 2, 1, 2, 3)


def farthest_from_centre(grid: Grid) -> TieRule:
    """Roth's rule. The ranks depend only on which wedge of the board the knight is in."""
    width, last_row = grid.width, grid.size // grid.width - 1
    by_wedge: dict[int, Ranks] = {}

    def rule(cell: int) -> Ranks:
        down, across = cell // width * 2 - last_row, cell % width * 2 - width + 1
        slope = across / down if down else across * 4
        wedge = bisect_left(_SLOPES, slope) + bisect_right(_SLOPES, slope)
        wedge += 32 if down > 0 else 64 if down else 0
        if wedge not in by_wedge:
            by_wedge[wedge] = _ranked([-(down * dr + across * dc) for dr, dc in MOVES])
        return by_wedge[wedge]

    return rule


def lookahead(grid: Grid, free: list[bool], degrees: Degrees) -> TieRule:
    """Pohl's rule: the least sum of degrees, one move further on."""
    jumps, degree = grid.jumps, degrees.of

    def onward(target: int) -> int:
        return sum([degree[target + jump] for jump in jumps if free[target + jump]])

    def rule(cell: int) -> Ranks:
        return _ranked([onward(cell + jump) if free[cell + jump] else 0 for jump in jumps])

    return rule


def by_chance(seed: int, degrees: Degrees, grid: Grid) -> TieRule:
    """A shuffle drawn from the seed and the position alone, so that it can be rewound."""
    from hashlib import blake2b  # imported late: it would slow every start-up

    def rule(cell: int) -> Ranks:
        position = (seed, cell, [degrees.of[cell + jump] for jump in grid.jumps])
        return _ranked(list(blake2b(repr(position).encode(), digest_size=8).digest()))

    return rule
