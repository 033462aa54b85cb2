"""Moving the pins of a ring to their positions, by reversing stretches of it.

Say that a ring goes a, b, ..., c, d, where a is a move from c and b is a move from d. Then
a, c, ..., b, d is a ring too, and the vertices from b to c have new positions. Random reversals
stir the ring, until there is one that would put the next pin just where it belongs. From then on,
only what comes after that pin is reversed.
"""

from collections.abc import Callable, Mapping
from random import Random

from .links import Links, Stuck

_FRESH_STARTS = 3
_MOST_LOOKS = 200
_STIRS_BETWEEN_LOOKS = 30


class Reverser:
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
