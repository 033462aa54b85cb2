"""Which edges the ring may use, which it must, and what follows from that.

Three rules are applied until nothing changes:

1. A vertex with only two edges left must use both.
2. A vertex with two forced edges loses the rest.
3. A chain of forced edges loses the edge that would close it, unless it passes every vertex.

Every change is noted on a trail, so that it can be undone, or explained.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .graph import Edge, Neighbours


class EdgeRule(Enum):
    """Why an edge was forced or removed. The rule is about the edge's first vertex."""

    TOLD = auto()
    NONE_TO_SPARE = auto()
    ALREADY_HAS_TWO = auto()
    WOULD_CLOSE_EARLY = auto()


class Change(NamedTuple):
    edge: Edge
    rule: EdgeRule
    chain_ends: Edge | None  # of the chain that a forced edge made; None if the edge was removed


class Stuck(Exception):
    """No ring is possible from here."""


class Clash(Stuck):
    """A forced edge would be a vertex's third, or would close a chain early."""

    def __init__(self, edge: Edge, crowded: int | None = None) -> None:
        self.edge = edge
        self.crowded = crowded


class Links:
    def __init__(self, neighbours: Neighbours) -> None:
        self.options = [dict.fromkeys(near) for near in neighbours]
        """The edges that each vertex has left, forced or not. A dict is a set in less memory."""
        self.forced: list[Sequence[int]] = [()] * len(neighbours)
        self.trail: list[Change] = []
        self.news: list[Edge] = []
        """The edges that have changed. Whoever reads this empties it."""
        self._far_end = list(range(len(neighbours)))  # of the chain that ends at each vertex
        self._unforced = len(neighbours)
        self._needy = [vertex for vertex, near in enumerate(neighbours) if len(near) <= 2]
        self._newly_forced: list[int] = []

    def force(self, one: int, other: int, rule: EdgeRule = EdgeRule.TOLD) -> None:
        forced = self.forced
        far_end = self._far_end
        edge = (one, other)
        if other in forced[one]:
            return
        if other not in self.options[one]:
            raise Stuck
        for vertex in edge:
            if len(forced[vertex]) == 2:
                raise Clash(edge, vertex)
        first, last = ends = far_end[one], far_end[other]
        if first == other and self._unforced > 1:
            raise Clash(edge)
        forced[one], forced[other] = (*forced[one], other), (*forced[other], one)
        far_end[first], far_end[last] = last, first
        self._unforced -= 1
        self._newly_forced += one, other, first
        self.trail.append(Change(edge, rule, ends))
        self.news.append(edge)

    def remove(self, one: int, other: int, rule: EdgeRule = EdgeRule.TOLD) -> None:
        options = self.options
        edge = (one, other)
        if other in self.forced[one]:
            raise Stuck
        if other in options[one]:
            del options[one][other], options[other][one]
            self._needy += [vertex for vertex in edge if len(options[vertex]) <= 2]
            self.trail.append(Change(edge, rule, None))
            self.news.append(edge)

    def settle(self) -> None:
        """Apply the rules. Rule 1 goes first, since its clashes are the easiest to explain."""
        options = self.options
        forced = self.forced
        while self._needy or self._newly_forced:
            if self._needy:
                vertex = self._needy.pop()
                if len(options[vertex]) < 2:
                    raise Stuck
                for near in options[vertex]:
                    self.force(vertex, near, EdgeRule.NONE_TO_SPARE)
                continue
            vertex = self._newly_forced.pop()
            if len(forced[vertex]) == 2:
                for near in self.open_edges(vertex):
                    self.remove(vertex, near, EdgeRule.ALREADY_HAS_TWO)
            elif self._unforced > 1 and self._far_end[vertex] not in forced[vertex]:
                self.remove(vertex, self._far_end[vertex], EdgeRule.WOULD_CLOSE_EARLY)

    def open_edges(self, vertex: int) -> list[int]:
        """Where the edges lead that are neither forced nor removed."""
        forced = self.forced[vertex]
        return [near for near in self.options[vertex] if near not in forced]

    def undo(self, length: int) -> None:
        """Go back to when the trail had this length. The rules must have been settled then."""
        options = self.options
        forced = self.forced
        far_end = self._far_end
        while len(self.trail) > length:
            (one, other), _, ends = self.trail.pop()
            if ends:
                forced[one], forced[other] = forced[one][:-1], forced[other][:-1]
                far_end[ends[0]], far_end[ends[1]] = one, other
                self._unforced += 1
            else:
                options[one][other] = options[other][one] = None
        for pending in (self._needy, self._newly_forced, self.news):
            pending.clear()
