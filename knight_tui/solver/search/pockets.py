"""Why the knight is stuck: the pockets of unvisited squares, and when each was lost.

A pocket is a group of free squares joined by knight's moves. The knight could last have entered
one from the latest square of its path that touches it, so no backtrack short of that can help.

Cost: one pass over the board, and O(1) for each free square.
"""

from typing import NamedTuple

from ..problem.board import Square
from .interface import Search


class Pocket(NamedTuple):
    """`last_in_reach` is a move number along the path, or 0 if the path never came near."""

    squares: tuple[Square, ...]
    last_in_reach: int


def find_pockets(search: Search) -> list[Pocket]:
    """The pockets that the knight cannot reach from where it stands, earliest lost first."""
    groups = _free_groups(search)
    touching: dict[int, list[int]] = {}
    for index, group in enumerate(groups):
        for cell in {cell + jump for cell in group for jump in search.cell_map.jumps} - group:
            touching.setdefault(cell, []).append(index)
    last_in_reach = [0] * len(groups)
    for number, cell in enumerate(search.path, 1):
        if cell in touching:
            for index in touching[cell]:
                last_in_reach[index] = number
    pockets = [
        Pocket(tuple(map(search.cell_map.square, sorted(group))), number)
        for group, number in zip(groups, last_in_reach, strict=True)
        if number < len(search.path)
    ]
    return sorted(pockets, key=lambda pocket: pocket.last_in_reach)


def _free_groups(search: Search) -> list[set[int]]:
    unseen = list(search.free)
    jumps = search.cell_map.jumps
    left = search.shape.area - len(search.path)
    groups = []
    seed = 0
    while left:
        seed = unseen.index(True, seed)
        unseen[seed] = False
        group = [seed]
        for cell in group:
            for jump in jumps:
                if unseen[cell + jump]:
                    unseen[cell + jump] = False
                    group.append(cell + jump)
        groups.append(set(group))
        left -= len(group)
    return groups
