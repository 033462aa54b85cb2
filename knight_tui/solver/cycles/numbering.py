"""For scattered clues: the positions round the ring that each vertex could still take.

A set of positions is an int, with one bit for each. Positions count from a pinned vertex, the
*anchor*, which has two bits: one before all the others, and one after.
"""

from collections.abc import Callable
from typing import NamedTuple

from .links import Links, Stuck
from .ring import Ring


class Saved(NamedTuple):
    positions: list[int]
    pins: dict[int, int]
    trail_read: int


class Numbering:
    def __init__(self, ring: Ring, links: Links, tick: Callable[[], None]) -> None:
        """`tick` is called now and then, and may raise to stop the work."""
        self._links = links
        self._length = len(ring)
        self._tick = tick
        offset, self._anchor = max(ring.pins.items())
        self.pins = {(at - offset) % len(ring): vertex for at, vertex in ring.pins.items()}
        evens = int("01" * (len(ring) // 2), 2)
        unpinned = ~sum(1 << position for position in self.pins)
        anchor_colour = ring.colours[self._anchor]
        self.positions = [evens << (colour ^ anchor_colour) & unpinned for colour in ring.colours]
        for position, vertex in self.pins.items():
            self.positions[vertex] = 1 << position
        self.positions[self._anchor] |= 1 << len(ring)
        self._trail_read = 0
        self._stale = dict.fromkeys(range(len(ring)))  # vertices to look at again, in order

    def save(self) -> Saved:
        return Saved(self.positions.copy(), self.pins.copy(), self._trail_read)

    def restore(self, saved: Saved) -> None:
        self.positions, self.pins, self._trail_read = saved
        self._stale.clear()

    def candidates(self, position: int) -> list[int]:
        return [vertex for vertex, bits in enumerate(self.positions) if bits >> position & 1]

    def limit(self, vertex: int, allowed: int) -> None:
        """Keep the vertex to these positions."""
        if self.positions[vertex] & ~allowed:
            self.positions[vertex] &= allowed
            if not self.positions[vertex]:
                raise Stuck
            self._stale.update(self._links.options[vertex])

    def settle(self) -> None:
        """Narrow the positions by the edges, and the edges by the positions, while that helps."""
        links = self._links
        while True:
            links.settle()
            for change in links.trail[self._trail_read :]:
                self._stale.update(dict.fromkeys(change.edge))
            self._trail_read = len(links.trail)
            self._fit_to_neighbours()
            if not self._pin_singles():
                self._remove_unusable_edges()
                if len(links.trail) == self._trail_read:
                    return

    def _fit_to_neighbours(self) -> None:
        """A vertex needs one neighbour just before it, and another just after."""
        positions = self.positions
        options = self._links.options
        forced = self._links.forced
        while self._stale:
            self._tick()
            stale, self._stale = self._stale, {}
            for vertex in stale:
                if vertex == self._anchor:
                    continue
                self._stale.pop(vertex, None)
                fits = follows = precedes = 0
                for near in options[vertex]:
                    after = positions[near] << 1
                    before = positions[near] >> 1
                    fits |= (follows & before) | (precedes & after)
                    follows |= after
                    precedes |= before
                for near in forced[vertex]:
                    fits &= positions[near] << 1 | positions[near] >> 1
                if positions[vertex] & ~fits:
                    self.limit(vertex, fits)

    def _pin_singles(self) -> bool:
        """Pin each vertex with one position left, or a position with one vertex. Say if any was."""
        once = twice = 0
        for bits in self.positions:
            twice |= once & bits
            once |= bits
        missing = ~once & ((1 << self._length) - 1)
        if missing:
            raise Stuck
        pinned = set(self.pins.values())
        taken = 0
        for vertex, bits in enumerate(self.positions):
            if vertex not in pinned and (bits & ~twice or bits.bit_count() == 1):
                self._pin(vertex, (bits & ~twice or bits).bit_length() - 1)
                pinned.add(vertex)
                taken |= self.positions[vertex]
        if not taken:
            return False
        for vertex in range(self._length):
            if vertex not in pinned:
                self.limit(vertex, ~taken)
        return True

    def _pin(self, vertex: int, position: int) -> None:
        if position in self.pins:
            raise Stuck
        self.limit(vertex, 1 << position)
        self.pins[position] = vertex
        for beside in (position - 1, (position + 1) % self._length):
            if beside in self.pins:
                self._links.force(vertex, self.pins[beside])

    def _remove_unusable_edges(self) -> None:
        positions = self.positions
        links = self._links
        for vertex, near in enumerate(links.options):
            beside = positions[vertex] << 1 | positions[vertex] >> 1
            for other in [other for other in near if not positions[other] & beside]:
                links.remove(vertex, other)
