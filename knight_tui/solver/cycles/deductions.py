"""Two slower arguments, each a pass over the whole graph, for when merging is stuck."""

from collections.abc import Iterator, Sequence

from .cover import Cover
from .graph import Edge, Neighbours


def certain_edges(cover: Cover) -> list[Edge]:
    """The open edges that are in every cover, if they are in this one, or else in none.

    Point the cover's open edges at one colour, and the other open edges at the other colour. An
    edge can be flipped only if it lies on a loop of these arrows.
    """
    links = cover.links
    mates = cover.mates
    colours = cover.colours
    arrows = [
        [near for near in links.open_edges(vertex) if (near in mates[vertex]) == colour]
        for vertex, colour in enumerate(colours)
    ]
    component = _strong_components(arrows)
    return [
        (vertex, near)
        for vertex, targets in enumerate(arrows)
        for near in targets
        if component[vertex] != component[near]
    ]


def bottleneck(neighbours: Neighbours) -> tuple[int | None, list[int]] | None:
    """Some vertices that a ring could not both enter and leave, and their one link to the rest.

    The link is None if they have none. This is Hopcroft and Tarjan's test for a cut vertex.
    """
    order: list[int] = []
    place = [-1] * len(neighbours)
    earliest = [0] * len(neighbours)  # the least place that one edge from its subtree reaches
    for vertex, parent, is_leaving in _depth_first(neighbours, 0, [False] * len(neighbours)):
        if not is_leaving:
            place[vertex] = earliest[vertex] = len(order)
            order.append(vertex)
        elif vertex != parent:
            earliest[vertex] = min(earliest[vertex], *map(place.__getitem__, neighbours[vertex]))
            earliest[parent] = min(earliest[parent], earliest[vertex])
            subtree = len(order) - place[vertex]
            if earliest[vertex] >= place[parent] and subtree + 1 < len(neighbours):
                return parent, order[place[vertex] :]
    return (None, order) if len(order) < len(neighbours) else None


def _strong_components(arrows: Sequence[Sequence[int]]) -> list[int]:
    """Kosaraju's method. Two vertices get the same number if each can reach the other."""
    seen = [False] * len(arrows)
    finished = [
        vertex
        for root in range(len(arrows))
        if not seen[root]
        for vertex, _, is_leaving in _depth_first(arrows, root, seen)
        if is_leaving
    ]
    backwards: list[list[int]] = [[] for _ in arrows]
    for vertex, targets in enumerate(arrows):
        for near in targets:
            backwards[near].append(vertex)
    component = [-1] * len(arrows)
    for root in reversed(finished):
        if component[root] < 0:
            component[root], queue = root, [root]
            for vertex in queue:
                for near in backwards[vertex]:
                    if component[near] < 0:
                        component[near] = root
                        queue.append(near)
    return component


def _depth_first(
    neighbours: Neighbours, root: int, seen: list[bool]
) -> Iterator[tuple[int, int, bool]]:
    """(vertex, its parent, False) on reaching each vertex, and then with True on leaving it."""
    seen[root] = True
    stack = [(root, root, iter(neighbours[root]))]
    yield root, root, False
    while stack:
        vertex, parent, untried = stack[-1]
        for near in untried:
            if not seen[near]:
                seen[near] = True
                stack.append((near, vertex, iter(neighbours[near])))
                yield near, vertex, False
                break
        else:
            stack.pop()
            yield vertex, parent, True
