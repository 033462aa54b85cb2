"""Fitting a few clues on a large board, by chance. This finds most tours, but it proves nothing.

1. Where two clues are only a few steps apart, join them by a random route (routing.py).
2. Find any ring that keeps those routes, whatever numbers it gives to the clues.
3. Reverse stretches of the ring until each clue has its number (reversing.py).

If a step is stuck, begin again.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from .cover import Cover
from .links import Stuck
from .merging import merge
from .reversing import Reverser
from .ring import Ring
from .routing import route

_PATIENCE = 4
_LEAST_MEAN_GAP = 12
"""Clues that are closer than this say so much that the complete search is quicker."""
_SHORT_GAPS_IN_A_RING = 8
"""A gap is short if this many would fit. Reversals would seldom bring its two clues so close."""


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
            pins |= route(links, pins, gap, self._chance)

        cover = Cover(links, ring.colours, self._tick)
        cover.repair()
        cycles = merge(cover, self._chance, _PATIENCE, lambda _: self._tick())
        if len(cycles) > 1:
            raise Stuck
        return Reverser(links, pins, ring.gaps(pins), self._chance, self._tick).fit(cycles[0])
