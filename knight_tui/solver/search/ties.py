"""The tie rules: which move deluxe tries first, among moves of equal degree.

The exercise's own rule leaves that to the heap. Every other rule ranks the eight moves, and the
queue's key is then 10 * degree + rank. To add a rule, write its ranking and a row of TIE_RULES.
A new rule runs in Python. The rules below also have twins in _loop.c, which must change with them.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..exercise import OFF_BOARD
from .cells import CellMap
from .orderings import CACHED_ORDERS, Choices, Degrees, Ordering, Warnsdorff, queue_order

Ranks = bytes
"""Each move's rank, 0 to 7, among moves of equal degree. Bytes, since they hash only once."""

Ranking = Callable[[int], Ranks]
"""Ranks the moves from the cell where the knight stands."""

_ALL_MOVES = range(8)
_MOVE_ORDER = bytes(_ALL_MOVES)
_64_BITS = 2**64 - 1


class Surroundings(NamedTuple):
    """What a ranking may look at. The search keeps `free` and `degrees` up to date."""

    cell_map: CellMap
    free: Sequence[bool]
    degrees: Degrees
    seed: int


def ranked(scores: list[int]) -> Ranks:
    """Least score first, and equal scores in move order."""
    return bytes(map(sorted(_ALL_MOVES, key=scores.__getitem__).index, _ALL_MOVES))


def _in_move_order(around: Surroundings) -> Ranking:
    return lambda cell: _MOVE_ORDER


def _farthest_from_centre(around: Surroundings) -> Ranking:
    """Two moves tie along a line through the centre. Such lines cut the board into wedges, like
    the slices of a cake. Every square of a wedge has the same ranking, so it is worked out once."""
    from bisect import bisect  # imported late: it would slow every start-up

    cell_map = around.cell_map
    rows, cols = cell_map.board
    moves = cell_map.shape.moves
    gaps = [(one[0] - other[0], other[1] - one[1]) for one, other in combinations(moves, 2)]
    lines = sorted({dc / dr for dr, dc in gaps if abs(dc) <= rows * abs(dr)})  # as slopes
    known: dict[object, Ranks] = {}

    def ranking(cell: int) -> Ranks:
        row, col = cell_map.square(cell)
        down, across = 2 * row - rows + 1, 2 * col - cols + 1  # in half squares, to be whole
        wedge: object = cell  # the middle column has no slope
        if across:
            slope = down / across
            wedge = across > 0, bisect(lines, slope), slope in lines
        if wedge not in known:
            # The moves are equally long, so the one that points most outwards ends farthest away.
            known[wedge] = ranked([-(down * dr + across * dc) for dr, dc in moves])
        return known[wedge]

    return ranking


def _looking_ahead(around: Surroundings) -> Ranking:
    jumps = around.cell_map.jumps
    free = around.free
    degree = around.degrees.of

    def onward(target: int) -> int:
        return sum([degree[target + jump] for jump in jumps if free[target + jump]])

    def ranking(cell: int) -> Ranks:
        return ranked([onward(cell + jump) if free[cell + jump] else 0 for jump in jumps])

    return ranking


def _by_chance(around: Surroundings) -> Ranking:
    """A shuffle drawn from the seed and the position alone, so that it can be rewound."""
    seed = _scrambled(around.seed)

    def ranking(cell: int) -> Ranks:
        degrees = int.from_bytes(around.degrees.around(cell), "little")
        scores = _scrambled(_scrambled(seed + cell) + degrees)  # a byte for each move
        return ranked(list(scores.to_bytes(8, "little")))

    return ranking


def _scrambled(word: int) -> int:
    """Hash a number to 64 bits that look random. This is SplitMix64."""
    word = (word + 0x9E3779B97F4A7C15) & _64_BITS
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
    word = (word ^ word >> 27) * 0x94D049BB133111EB & _64_BITS
    return word ^ word >> 31


class TieRule(NamedTuple):
    description: str  # for --help and the forms
    why_it_won: str  # ends the sentence "It tied with another, and ..."
    new_ranking: Callable[[Surroundings], Ranking] | None
    uses_seed: bool = False


TIE_RULES = {
    "course": TieRule("left to the heap, as in the exercise", "a tie may go either way", None),
    "first": TieRule("the first in move order", "it is first in move order", _in_move_order),
    "centre": TieRule(
        "the farthest from the centre", "none was farther from the centre", _farthest_from_centre
    ),
    "lookahead": TieRule(
        "the fewest moves one step further", "none had fewer moves beyond", _looking_ahead
    ),
    "random": TieRule("by chance, from the seed", "chance chose it", _by_chance, uses_seed=True),
}


def by_degree(cell_map: CellMap, free: Sequence[bool], ties: str, seed: int) -> Ordering:
    """Warnsdorff's rule, with the tie rule of this name."""
    degrees = Degrees(cell_map)
    new_ranking = TIE_RULES[ties].new_ranking
    if new_ranking is None:
        return Warnsdorff(degrees)
    return _Ranked(degrees, new_ranking(Surroundings(cell_map, free, degrees, seed)))


class _Ranked(Warnsdorff):
    def __init__(self, degrees: Degrees, ranking: Ranking) -> None:
        super().__init__(degrees)
        self._ranking = ranking

    def enter(self, cell: int) -> Choices:
        return _ranked_order(tuple(self.degrees.visit(cell)), self._ranking(cell))

    def keys(self, cell: int) -> Sequence[int]:
        return _ranked_keys(self.degrees.around(cell), self._ranking(cell))


@lru_cache(CACHED_ORDERS)
def _ranked_order(degrees: tuple[int, ...], ranks: Ranks) -> Choices:
    return queue_order(_ranked_keys(degrees, ranks))


def _ranked_keys(degrees: Sequence[int], ranks: Ranks) -> list[int]:
    return [10 * min(degrees[move], OFF_BOARD) + ranks[move] for move in _ALL_MOVES]
