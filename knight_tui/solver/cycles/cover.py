"""A *cover*: two edges for every vertex, so that cycles cover the board. A ring is one cycle.

Finding a ring is hard, but finding a cover is not: it is a matching between the two colours. A
vertex that lacks an edge takes one to a neighbour. If that gives the neighbour three, it drops
another, and the lack moves on, towards a vertex that has room. This is the push-relabel method.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from .links import Links, Stuck

_FAR = 1 << 29


class Shortage(Stuck):
    """There is no cover: some vertices need more edges than their neighbours can offer."""


class Cover:
    def __init__(self, links: Links, colours: Sequence[int], tick: Callable[[], None]) -> None:
        """`tick` is called now and then, and may raise to stop the work."""
        self.links = links
        self.colours = colours
        self._tick = tick
        self.mates: list[list[int]] = [[] for _ in colours]
        """Where each vertex's edges in the cover lead."""
        links.news = [change.edge for change in links.trail]  # to a new cover, it is all news
        self._take_in_news()
        for vertex, mates in enumerate(self.mates):
            for near in links.options[vertex]:
                if len(mates) == 2:
                    break
                if len(self.mates[near]) < 2 and near not in mates:
                    self.flip(vertex, near)

    def repair(self) -> None:
        """Make it whole again, with every forced edge and no removed one."""
        self._take_in_news()
        while wanting := self._wanting(0):
            self._tick()
            distance = self._distances(self._wanting(1))
            if any(distance[vertex] == _FAR for vertex in wanting):
                raise Shortage
            self._push(deque(wanting), distance)

    def squeezed(self) -> list[list[int]]:
        """After a Shortage: groups of one colour with too few neighbours, from the smallest."""
        found = []
        for colour in (0, 1):
            to_room = self._distances(self._wanting(1 - colour))
            stuck = [each for each in self._wanting(colour) if to_room[each] == _FAR]
            if stuck:
                reach = enumerate(self._distances([stuck[0]]))
                found.append([each for each, far in reach if far < _FAR and far % 2 == 0])
        return sorted(found, key=len)

    def flip(self, one: int, other: int) -> None:
        """Put the edge in the cover, or take it out."""
        if other in self.mates[one]:
            self.mates[one].remove(other)
            self.mates[other].remove(one)
        else:
            self.mates[one].append(other)
            self.mates[other].append(one)

    def flip_along(self, path: Iterable[int]) -> None:
        for one, other in pairwise(path):
            self.flip(one, other)

    def walk(self, first: int, longest: int) -> list[int]:
        """The cycle through a vertex, cut short if it has more vertices than `longest`."""
        mates = self.mates
        cycle = [first]
        behind = first
        here = mates[first][0]
        for _ in range(longest):
            if here == first:
                break
            cycle.append(here)
            one, other = mates[here]
            behind, here = here, other if one == behind else one
        return cycle

    def cycles(self) -> list[list[int]]:
        """From the shortest."""
        unseen = set(range(len(self.mates)))
        found = []
        while unseen:
            found.append(self.walk(unseen.pop(), len(self.mates)))
            unseen.difference_update(found[-1])
        return sorted(found, key=len)

    def _take_in_news(self) -> None:
        mates = self.mates
        forced = self.links.forced
        news = self.links.news
        for one, other in news:
            is_forced = other in forced[one]
            if is_forced == (other in mates[one]):
                continue
            if is_forced:
                for vertex in (one, other):
                    if len(mates[vertex]) == 2:  # it must make room
                        ousted = next(mate for mate in mates[vertex] if mate not in forced[vertex])
                        self.flip(vertex, ousted)
            self.flip(one, other)
        news.clear()

    def _wanting(self, colour: int) -> list[int]:
        short = (vertex for vertex, mates in enumerate(self.mates) if len(mates) < 2)
        return [vertex for vertex in short if self.colours[vertex] == colour]

    def _distances(self, roots: list[int]) -> list[int]:
        """From the nearest root, along edges that are in turn outside and inside the cover."""
        mates = self.mates
        options = self.links.options
        forced = self.links.forced
        distance = [_FAR] * len(mates)
        queue = roots.copy()
        for root in roots:
            distance[root] = 0
        for vertex in queue:
            for near in options[vertex]:
                if distance[near] == _FAR and near not in mates[vertex]:
                    distance[near] = distance[vertex] + 1
                    for mate in mates[near]:
                        if distance[mate] == _FAR and mate not in forced[near]:
                            distance[mate] = distance[near] + 1
                            queue.append(mate)
        return distance

    def _push(self, wanting: deque[int], distance: list[int]) -> None:
        """Move each lack downhill. The distances go stale, so this stops after a while."""
        mates = self.mates
        options = self.links.options
        forced = self.links.forced
        height = distance.__getitem__
        for _ in range(1 + len(mates) // 4):
            if not wanting:
                return
            vertex = wanting.popleft()
            taken = min([near for near in options[vertex] if near not in mates[vertex]], key=height)
            distance[vertex] = distance[taken] + 1
            self.flip(vertex, taken)
            if len(mates[taken]) > 2:
                ousted = min(
                    [mate for mate in mates[taken] if mate not in forced[taken]], key=height
                )
                distance[taken] = distance[ousted] + 1
                self.flip(taken, ousted)
                wanting.append(ousted)
