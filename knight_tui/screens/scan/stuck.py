"""The marks of a knight that is stuck: the squares that it keeps trying, and those left behind.

Only a few squares are within its reach, and every other free square is in a pocket. So this is
quick enough for every frame, where `find_pockets` would walk over pockets of half a board.
"""

from collections.abc import Collection
from itertools import compress, count, islice

from ...playback.updates import Marks
from ...solver.search.interface import Search

_MOST_WITHIN_REACH = 100
_MOST_MARKED = 200


def marks_of_being_stuck(search: Search, tried: Collection[int]) -> Marks:
    """`tried` has the cells that have been taken back."""
    reach = _within_reach(search)
    if reach is None:
        return Marks()
    square = search.cell_map.square
    undone = {cell for cell in tried if search.free[cell]}
    in_play = reach | undone
    free = search.shape.area - len(search.path)
    some_free_cells = islice(compress(count(), search.free), 0, None, free // _MOST_MARKED + 1)
    return Marks(
        stuck=not tried,  # among red crosses, a red knight would be lost
        tried=frozenset(map(square, undone)),
        pockets=frozenset(square(cell) for cell in some_free_cells if cell not in in_play),
        in_play=frozenset(map(square, in_play)),
    )


def _within_reach(search: Search) -> set[int] | None:
    """The free cells that the knight could get to, or None if they are many."""
    reach: set[int] = set()
    to_visit = [search.path[-1]]
    while to_visit:
        cell = to_visit.pop()
        for jump in search.cell_map.jumps:
            if search.free[cell + jump] and cell + jump not in reach:
                reach.add(cell + jump)
                to_visit.append(cell + jump)
        if len(reach) > _MOST_WITHIN_REACH:
            return None
    return reach
