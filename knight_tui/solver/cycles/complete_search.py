"""The complete search for a ring: deduce, try to merge, and only then guess."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from .clue_heuristic import Fitter
from .cover import Cover
from .deductions import bottleneck, certain_edges
from .links import Stuck
from .merging import merge, ways_out
from .numbering import Numbering, Saved
from .ring import Ring

_FIRST_PATIENCE = 8
_LATER_PATIENCE = 1
_FAILURES_BEFORE_A_RESTART = 16


class Guess(NamedTuple):
    """Every ring agrees with exactly one of the two."""

    take: Callable[[], None]
    refuse: Callable[[], None]


class Guesser:
    def __init__(
        self,
        ring: Ring,
        cover: Cover,
        numbering: Numbering | None,
        fitter: Fitter,
        on_progress: Callable[[int], None],
    ) -> None:
        """`on_progress` hears how many vertices are joined so far, and may raise to stop."""
        self._ring = ring
        self._cover = cover
        self._links = cover.links
        self._numbering = numbering
        self._fitter = fitter
        self._on_progress = on_progress
        self._chance = Random(0)
        self._patience = _FIRST_PATIENCE

    def find_ring(self) -> list[int] | None:
        """Backtrack over guesses. An early bad guess can cost very long, so it restarts now and
        then. It waits longer each time, which keeps the search complete. Chance has another go at
        fitting the clues at each restart."""
        to_refuse: list[tuple[int, Saved | None, Guess]] = []
        change: Callable[[], None] | None = None
        failures = 0
        most_failures = _FAILURES_BEFORE_A_RESTART
        while True:
            try:
                if change:
                    change()
                found = self._examine()
            except Stuck:
                if not to_refuse:
                    return None
                failures += 1
                restarts = failures >= most_failures and len(to_refuse) > 1
                if restarts:
                    if cycle := self._fitter.find_ring():
                        return cycle
                    failures = 0
                    most_failures += most_failures // 4
                    del to_refuse[1:]
                length, saved, guess = to_refuse.pop()
                self._links.undo(length)
                if self._numbering and saved:
                    self._numbering.restore(saved)
                change = None if restarts else guess.refuse
                continue
            if not isinstance(found, Guess):
                return found
            saved = self._numbering.save() if self._numbering else None
            to_refuse.append((len(self._links.trail), saved, found))
            change = found.take

    def _examine(self) -> list[int] | Guess:
        if numbering := self._numbering:
            self._on_progress(len(numbering.pins))
            numbering.settle()
            self._cover.repair()
            gaps = self._ring.gaps(numbering.pins)
            if len(gaps) > 1:  # else any ring fits the clues
                return self._guess_a_number(numbering, min(gaps, key=len))
        self._links.settle()
        self._cover.repair()
        cycles = merge(self._cover, self._chance, self._patience, self._on_progress)
        self._patience = _LATER_PATIENCE
        if len(cycles) > 1:
            self._deduce()
            cycles = self._cover.cycles()
        return cycles[0] if len(cycles) == 1 else self._guess_an_edge(cycles)

    def _deduce(self) -> None:
        links = self._links
        cover = self._cover
        while certain := certain_edges(cover):
            for one, other in certain:
                if other in cover.mates[one]:
                    links.force(one, other)
                else:
                    links.remove(one, other)
            links.settle()
            cover.repair()
            self._on_progress(0)
        if bottleneck(links.options):
            raise Stuck

    def _guess_an_edge(self, cycles: list[list[int]]) -> Guess:
        """A ring must leave every cycle, so try the one that has the fewest ways out."""
        links = self._links
        exits = min((ways_out(self._cover, cycle) for cycle in cycles[:-1]), key=len)
        self._chance.shuffle(exits)
        edge = min(exits, key=lambda edge: min(len(links.options[vertex]) for vertex in edge))
        return Guess(partial(links.force, *edge), partial(links.remove, *edge))

    def _guess_a_number(self, numbering: Numbering, gap: range) -> Guess:
        """Go on from the more cramped end of the gap, by Warnsdorff's rule."""
        position = min(gap[0], gap[-1], key=lambda end: len(numbering.candidates(end)))
        candidates = numbering.candidates(position)
        self._chance.shuffle(candidates)
        vertex = min(candidates, key=lambda vertex: len(self._links.options[vertex]))
        limit = partial(numbering.limit, vertex)
        return Guess(partial(limit, 1 << position), partial(limit, ~(1 << position)))
