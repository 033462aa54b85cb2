"""Cutting branches that provably hold no tour.

A free square needs two neighbours, one to arrive from and one to leave by, unless it is the last.
So a position is hopeless if some square has no way in or out, or if two squares must both be last.

Invariant: `_free_with[d]` is the number of free cells that have d free neighbours.
"""

from .choices import Choices, Guard, Ordering
from .grid import Grid


class Pruned(Guard):
    """An ordering that offers no move at all from a hopeless position."""

    objection = "a square is stranded, or two must both be last"

    def __init__(self, ordering: Ordering, grid: Grid, free: list[bool]) -> None:
        self.inner = ordering
        self._jumps = grid.jumps
        self._free = free
        self._degree = grid.degrees()
        self._free_with = [self._degree.count(degree) for degree in range(9)]
        self._left = grid.board.area

    def enter(self, cell: int) -> Choices:
        choices = self.inner.enter(cell)
        degree, free, free_with = self._degree, self._free, self._free_with
        self._left -= 1
        free_with[degree[cell]] -= 1
        may_be_next = 0
        for jump in self._jumps:
            target = cell + jump
            degree[target] = exits = degree[target] - 1
            if free[target]:
                free_with[exits + 1] -= 1
                free_with[exits] += 1
                if exits == 1:
                    may_be_next = 1
        stranded = free_with[0] > 0 and self._left > 1
        must_be_last = free_with[1] - may_be_next
        return None if stranded or must_be_last > 1 else choices

    def leave(self, cell: int) -> None:
        degree, free, free_with = self._degree, self._free, self._free_with
        for jump in self._jumps:
            target = cell + jump
            degree[target] = exits = degree[target] + 1
            if free[target]:
                free_with[exits - 1] -= 1
                free_with[exits] += 1
        free_with[degree[cell]] += 1
        self._left += 1
        self.inner.leave(cell)
