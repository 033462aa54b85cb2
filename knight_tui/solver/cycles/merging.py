"""Joining the cycles of a cover into one. This finds most tours, but it proves nothing."""

from collections.abc import Callable
from itertools import product
from random import Random

from .cover import Cover
from .graph import Edge

_KICKS = 12
_LONG_CYCLE = 300
"""Longer cycles are not walked to their end. They have so many neighbours that swaps join them."""
_WIDEST_SEARCH = 3_000


def merge(
    cover: Cover, chance: Random, patience: int, on_round: Callable[[int], None]
) -> list[list[int]]:
    """The cycles that are left, once there is one, or `patience` rounds have not helped.

    `on_round` hears the length of the longest, and may raise to stop the work.
    """
    cycles = cover.cycles()
    fewest = len(cycles)
    idle_rounds = 0
    while len(cycles) > 1 and idle_rounds < patience:
        on_round(len(cycles[-1]))
        for cycle in _swap(cover, cycles):
            _kick(cover, cycle[0], max(_LONG_CYCLE, 2 * len(cycle)), chance)
            on_round(len(cycles[-1]))
        cycles = cover.cycles()
        idle_rounds = 0 if len(cycles) < fewest else idle_rounds + 1
        fewest = min(fewest, len(cycles))
    return cycles


def ways_out(cover: Cover, cycle: list[int]) -> list[Edge]:
    inside = set(cycle)
    options = cover.links.options
    return [(vertex, near) for vertex in cycle for near in options[vertex] if near not in inside]


def _swap(cover: Cover, cycles: list[list[int]]) -> list[list[int]]:
    """Where two cycles run side by side, trade an edge of each for the two edges across.

    Returns the cycles that have been joined to no longer one, as they were before.
    """
    mates = cover.mates
    options = cover.links.options
    forced = cover.links.forced
    label = [0] * len(mates)
    for index, cycle in enumerate(cycles):
        for vertex in cycle:
            label[vertex] = index
    joined_to = list(range(len(cycles)))

    def leader(vertex: int) -> int:
        index = label[vertex]
        while joined_to[index] != index:
            joined_to[index] = joined_to[joined_to[index]]  # a short cut for next time
            index = joined_to[index]
        return index

    for cycle in cycles[:-1]:
        for vertex in cycle:
            ours = leader(vertex)
            for near in options[vertex]:
                if label[near] == label[vertex]:
                    continue
                theirs = leader(near)
                if theirs == ours:
                    continue
                for mate, beside in product(mates[vertex], mates[near]):
                    is_loose = mate not in forced[vertex] and beside not in forced[near]
                    if beside in options[mate] and is_loose:
                        cover.flip_along((vertex, mate, beside, near, vertex))
                        joined_to[ours] = joined_to[theirs] = ours = max(ours, theirs)
                        break
    return [cycle for index, cycle in enumerate(cycles[:-1]) if joined_to[index] == index]


def _kick(cover: Cover, vertex: int, longest: int, chance: Random) -> None:
    """Push a way out of the vertex's cycle into the cover. Keep that unless it adds a cycle."""
    cycle = cover.walk(vertex, longest)
    for _ in range(_KICKS):
        if len(cycle) > longest:
            return
        exits = ways_out(cover, cycle)
        if not exits:
            return
        if loop := _alternating_loop(cover, *chance.choice(exits)):
            before = _cycles_through(cover, loop, longest)
            cover.flip_along(loop)
            after = _cycles_through(cover, loop, longest)
            if len(after) < len(before):
                return
            if len(after) == len(before):
                cycle = min(after, key=len)
            else:
                cover.flip_along(loop)


def _alternating_loop(cover: Cover, first: int, second: int) -> list[int] | None:
    """The shortest loop through this edge whose edges are in turn outside and inside the cover.

    Flipping all of them leaves each vertex with two. The list ends where it begins.
    """
    mates = cover.mates
    options = cover.links.options
    forced = cover.links.forced
    came_from = {first: first, second: first}
    queue = [second]
    for vertex in queue:
        for mate in mates[vertex]:
            if mate in came_from or mate in forced[vertex]:
                continue
            came_from[mate] = vertex
            for last in mates[first]:
                if last in options[mate] and last not in mates[mate] and last not in forced[first]:
                    return [first, last, *_path_back(mate, came_from)]
            if len(came_from) > _WIDEST_SEARCH:
                return None
            for near in options[mate]:
                if near not in came_from and near not in mates[mate]:
                    came_from[near] = mate
                    queue.append(near)
    return None


def _path_back(vertex: int, came_from: dict[int, int]) -> list[int]:
    path = [vertex]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path


def _cycles_through(cover: Cover, vertices: list[int], longest: int) -> list[list[int]]:
    """All the long ones count as one."""
    short: list[list[int]] = []
    long: list[list[int]] = []
    seen: set[int] = set()
    for vertex in vertices:
        if vertex not in seen:
            cycle = cover.walk(vertex, longest)
            seen.update(cycle)
            if len(cycle) > longest:
                long.append(cycle)
            else:
                short.append(cycle)
    return short + long[:1]
