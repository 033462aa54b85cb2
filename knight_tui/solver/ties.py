"""Warnsdorff's rule with a chosen tie-break, in place of the heap's own.

A rule only ranks the moves. The queue's key is then the degree, refined by that rank.
"""

from collections.abc import Callable
from functools import cache, lru_cache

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
_SLOPES_IN_SIXTHS = (-18, -12, -6, -3, -2, 0, 2, 3, 6, 12, 18)


def farthest_from_centre(grid: Grid) -> TieRule:
    """Roth's rule, as a table. Along a row, the ranks change only where it crosses a slope."""
    width, last_row = grid.width, grid.size // grid.width - 1

    @cache
    def line(down: int) -> list[Ranks]:
        """Distances from the centre are in half squares, so that they are whole."""
        twelfths = [slope * down + 6 * (width - 1) for slope in _SLOPES_IN_SIXTHS]
        cuts = {(at + nudge) // 12 for at in twelfths for nudge in (11, 12)}
        ranks: list[Ranks] = []
        for end in sorted({cut for cut in cuts if 0 < cut < width} | {width}):
            across = 2 * len(ranks) - width + 1
            scores = [-(down * dr + across * dc) for dr, dc in MOVES]
            ranks += [_ranked(scores)] * (end - len(ranks))
        return ranks

    far = 3 * width  # rows beyond this cross only the middle slope, so they are all alike
    table: list[Ranks] = []
    for row in range(last_row + 1):
        table += line(max(-far, min(2 * row - last_row, far)))
    return table.__getitem__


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
