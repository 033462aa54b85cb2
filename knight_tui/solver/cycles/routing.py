"""A random route of just the right length, to fill the gap between two pins."""

from collections.abc import Mapping
from random import Random

from .graph import distances_from
from .links import Links, Stuck

_MOST_SETBACKS = 60
"""A route that is in trouble is seldom saved by going back a few steps. A new one is quicker."""


def route(links: Links, pins: Mapping[int, int], gap: range, chance: Random) -> dict[int, int]:
    """Force the route's edges, and return its vertices by position. Raises Stuck if it fails."""
    size = len(links.options)
    first = pins[gap.start - 1]
    last = pins[gap.stop % size]
    taken = set(pins.values())
    to_last = distances_from(links.options, last, len(gap), without=taken)
    del to_last[last]

    def ways_on(vertex: int, moves_left: int) -> list[int]:
        """Those that keep the end of the route within reach, in a random order."""
        ways = [near for near in links.options[vertex] if to_last.get(near, size) < moves_left]
        chance.shuffle(ways)
        return ways

    path = [first]
    untried = [ways_on(first, len(gap) + 1)]
    trail_lengths = [len(links.trail)]  # when each vertex of the path had just been added
    setbacks = 0
    while setbacks < _MOST_SETBACKS:
        if not untried[-1]:  # a dead end, so go back a step
            if len(path) == 1:
                break
            taken.remove(path.pop())
            untried.pop()
            trail_lengths.pop()
            setbacks += 1
            continue
        vertex = untried[-1].pop()
        if vertex in taken:
            continue
        links.undo(trail_lengths[-1])
        is_the_last_step = len(path) == len(gap)
        try:
            links.force(path[-1], vertex)
            if is_the_last_step:
                links.force(vertex, last)
            links.settle()
        except Stuck:
            setbacks += 1
            continue
        path.append(vertex)
        if is_the_last_step:
            return {position % size: at for position, at in zip(gap, path[1:], strict=True)}
        taken.add(vertex)
        untried.append(ways_on(vertex, len(gap) + 2 - len(path)))
        trail_lengths.append(len(links.trail))
    raise Stuck
