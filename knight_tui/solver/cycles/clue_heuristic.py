"""Fitting a few clues on a large board, by chance. This finds most tours, but it proves nothing.

1. Where two clues are only a few steps apart, join them by a random route.
2. Find any ring that keeps those routes, whatever numbers it gives to the clues.
3. Reverse stretches of the ring until each clue has its number.

If a step is stuck, begin again.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random

from .cover import Cover
from .graph import distances_from
from .links import Links, Stuck
from .merging import merge
from .ring import Ring

_PATIENCE = 4
_LEAST_MEAN_GAP = 12
"""Clues that are closer than this say so much that the complete search is quicker."""
_SHORT_GAPS_IN_A_RING = 8
"""A gap is short if this many would fit. Reversals would seldom bring its two clues so close."""
_MOST_SETBACKS = 60
"""A route that is in trouble is seldom saved by going back a few steps. A new one is quicker."""
_FRESH_STARTS = 3
_MOST_LOOKS = 200
_STIRS_BETWEEN_LOOKS = 30


class Fitter:
    def __init__(self, ring: Ring, tick: Callable[[], None]) -> None:
        """`tick` is called now and then, and may raise to stop the work."""
        self._ring = ring
        self._tick = tick
        self._chance = Random(0)
        gaps = sorted(ring.gaps(ring.pins), key=len)
        self._has_few_clues = len(gaps) > 1 and sum(map(len, gaps)) >= _LEAST_MEAN_GAP * len(gaps)
        self._short_gaps = [
            gap for gap in gaps[:-1] if len(gap) * _SHORT_GAPS_IN_A_RING < len(ring)
        ]

    def find_ring(self, attempts: int = 1) -> list[int] | None:
        """A cycle that fits the pins. None settles nothing, and the next call tries afresh."""
        if not self._has_few_clues:
            return None
        for _ in range(attempts):
            with suppress(Stuck):
                return self._attempt()
        return None

    def _attempt(self) -> list[int]:
        ring = self._ring
        links = ring.pinned_links()
        links.settle()
        pins = ring.pins.copy()
        for gap in self._short_gaps:
            self._tick()
            pins |= _route(links, pins, gap, self._chance)

        cover = Cover(links, ring.colours, self._tick)
        cover.repair()
        cycles = merge(cover, self._chance, _PATIENCE, lambda _: self._tick())
        if len(cycles) > 1:
            raise Stuck
        return _Reverser(links, pins, ring.gaps(pins), self._chance, self._tick).fit(cycles[0])


def _route(links: Links, pins: Mapping[int, int], gap: range, chance: Random) -> dict[int, int]:
    """Fill the gap between two pins with a random route of just the right length.

    Force the route's edges, and return its vertices by position. Raise Stuck if none is found.
    """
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


class _Reverser:
    """Moves the pins of a ring to their positions, by reversing stretches of it.

    Say that a ring goes a, b, ..., c, d, where a is a move from c and b is a move from d. Then a,
    c, ..., b, d is a ring too, and the vertices from b to c have new positions. Random reversals
    stir the ring, until there is one that would put the next pin just where it belongs. From then
    on, only what comes after that pin is reversed.
    """

    def __init__(
        self,
        links: Links,
        pins: Mapping[int, int],
        gaps: list[range],
        chance: Random,
        tick: Callable[[], None],
    ) -> None:
        """The pins between two gaps must be joined by forced edges, so that they move as one."""
        self._links = links
        self._chance = chance
        self._tick = tick
        self._size = len(links.options)
        # Count from the end of the longest gap. It then comes last, and leaves room to stir.
        origin = max(gaps, key=len).stop
        self._pins = {(at - origin) % self._size: vertex for at, vertex in pins.items()}
        self._after_gaps = sorted((gap.stop - origin) % self._size for gap in gaps)[1:]
        """The positions to fill. The other pins follow these, or the pin at position 0."""
        self._order: list[int] = []

    def fit(self, cycle: list[int]) -> list[int]:
        """The same vertices, as a cycle that fits the pins. Raises Stuck if it finds none."""
        first = cycle.index(self._pins[0])
        self._order = [*cycle[first:], *cycle[: first + 1]]  # it ends where it begins
        if self._order[-2] == self._pins.get(1):
            self._order.reverse()
        for _ in range(_FRESH_STARTS):
            if self._place_every_pin():
                return self._order[:-1]
        raise Stuck

    def _place_every_pin(self) -> bool:
        settled = 0
        for index, position in enumerate(self._after_gaps):
            later_pins = [self._pins[later] for later in self._after_gaps[index + 1 :]]
            if not self._place(position, settled, later_pins):
                return False
            settled = position
        return True

    def _place(self, position: int, settled: int, later_pins: list[int]) -> bool:
        """Bring a pin to its position. Nothing moves up to position `settled`."""
        for _ in range(min(_MOST_LOOKS, self._size // 2)):
            self._tick()
            if self._reverse_into_place(position, settled, later_pins):
                return True
            for _ in range(_STIRS_BETWEEN_LOOKS):
                self._stir(settled)
        return False

    def _reverse_into_place(self, position: int, settled: int, later_pins: list[int]) -> bool:
        """Make a reversal that places the pin and leaves the later pins after it, if one does."""
        order = self._order
        now = order.index(self._pins[position])
        follower = self._pins.get(position + 1)
        if follower is not None and order[now - 1] != follower:  # it would end up back to front
            return False
        others = [order.index(vertex) for vertex in later_pins]
        # Reversing from `first` to `last` takes the pin to `first + last - now`.
        for first in range(settled + 1, min([now, position, *others]) + 1):
            last = position + now - first
            takes_one_past = any(now < other <= last for other in others)
            if last < self._size and not takes_one_past and self._can_reverse(first, last):
                self._reverse(first, last)
                return True
        return False

    def _stir(self, settled: int) -> None:
        """Try one reversal at random."""
        order = self._order
        one = self._chance.randrange(settled, self._size)
        other = order.index(self._chance.choice(list(self._links.options[order[one]])))
        before, last = sorted((one, other))
        if before >= settled and self._can_reverse(before + 1, last):
            self._reverse(before + 1, last)

    def _can_reverse(self, first: int, last: int) -> bool:
        options = self._links.options
        forced = self._links.forced
        before, head = self._order[first - 1 : first + 1]
        tail, after = self._order[last : last + 2]
        can_join = tail in options[before] and after in options[head]
        return can_join and head not in forced[before] and after not in forced[tail]

    def _reverse(self, first: int, last: int) -> None:
        self._order[first : last + 1] = reversed(self._order[first : last + 1])
