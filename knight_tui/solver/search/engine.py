"""A search, built around a loop in Python or in C.

The loop moves and backtracks. This adds the opening, the count of backtracks, and jumps in time.
"""

from collections.abc import Sequence
from itertools import compress, count
from math import ceil
from operator import ne

from .cells import CellMap
from .interface import Goal, Loop, Opening, PathChange, Search, Snapshot


class LoopSearch(Search):
    def __init__(self, cell_map: CellMap, loop: Loop, opening: Opening, goal: Goal) -> None:
        super().__init__(cell_map, opening, goal)
        self._loop = loop
        self._exhausted = False

    @property
    def path(self) -> Sequence[int]:
        return self._loop.path

    @property
    def free(self) -> Sequence[bool]:
        return self._loop.free

    @property
    def exhausted(self) -> bool:
        return self._exhausted

    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        return self._loop.moves_from(depth)

    def keys(self) -> Sequence[int] | None:
        return self._loop.keys()

    def why_cut(self) -> str | None:
        return self._loop.why_cut()

    def run(self, steps: int, max_backtracks: int | None = None) -> PathChange:
        depth = len(self.path)
        if self._exhausted:
            return PathChange(depth, depth, {})
        for cell in self._opening.cells[depth : depth + steps]:
            self._loop.visit(cell)
            steps -= 1
        if steps == 0 or (depth < len(self.path) and self.found):
            return PathChange(depth, len(self.path), {})
        allowed = steps
        if max_backtracks is not None:
            allowed = ceil(min(max_backtracks - self._backtracks, steps))
        change, self._exhausted = self._loop.explore(steps, allowed, self.given_moves)
        self._backtracks += sum(change.tally.values())
        return PathChange(min(depth, change.lowest), change.highest, change.tally)

    def rewind(self, steps: int, to_depth: int | None = None) -> PathChange:
        steps = min(steps, self.steps)
        floor = -1 if to_depth is None else to_depth
        if steps > 0 and len(self.path) > floor:
            self._exhausted = False
        change = self._loop.rewind(steps, floor, self._opening)
        self._backtracks -= sum(change.tally.values())
        return change

    def restore(self, snapshot: Snapshot) -> PathChange:
        # The first depth at which the paths differ. Written so, the loop runs in C.
        differences = compress(count(), map(ne, self.path, snapshot.path))
        shared = next(differences, min(len(self.path), len(snapshot.path)))
        loop = self._loop
        opening_length = len(self._opening.cells)
        loop.cut_back_to(shared)
        for depth, cell in enumerate(snapshot.path[shared:], shared):
            if depth >= opening_length:
                loop.carry_on_after(cell)
            loop.visit(cell)
        if snapshot.last_tried is not None:
            loop.carry_on_after(snapshot.last_tried)
        self._backtracks = snapshot.backtracks
        self._exhausted = False
        return PathChange(shared, len(self.path), {})

    def branch(self, depth: int, cell: int | None = None) -> None:
        self._loop.cut_back_to(depth)
        if cell is not None:
            self._loop.visit(cell)
        self._opening = Opening(list(self.path), given=len(self.path) > 1)
        self._backtracks = 0
        self._exhausted = False
