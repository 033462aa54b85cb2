"""Cutting branches that provably hold no tour of the kind that is wanted."""

from collections.abc import Iterable, Mapping, Sequence

from .cells import CellMap
from .orderings import Choices, Degrees, Ordering

STRANDED = "a square is stranded, or two must both be last"
NO_WAY_TO_END = "no square is left from which to return to the start"


class _Guard(Ordering):
    """An ordering that passes on another's choices, or offers none where it sees no hope."""

    def __init__(self, inner: Ordering) -> None:
        self._inner = inner

    def keys(self, cell: int) -> Sequence[int] | None:
        return self._inner.keys(cell)


class _WithDegrees(_Guard):
    """Keeps the degrees up to date, for an ordering that has no use for them itself."""

    def __init__(self, inner: Ordering, cell_map: CellMap) -> None:
        super().__init__(inner)
        self.degrees: Degrees = Degrees(cell_map)

    def enter(self, cell: int) -> Choices:
        self.degrees.visit(cell)
        return self._inner.enter(cell)

    def leave(self, cell: int) -> None:
        self._inner.leave(cell)
        self.degrees.take_back(cell)


class Pruned(_Guard):
    """Offers no move if some square has no way in or out, or if two squares must both be last.

    A free square needs two neighbours, one to arrive from and one to leave by, unless it is last.

    Invariant: `_free_with[d]` is the number of free cells of degree d.
    """

    def __init__(self, inner: Ordering, cell_map: CellMap, free: Sequence[bool]) -> None:
        if inner.degrees is None:
            inner = _WithDegrees(inner, cell_map)
        super().__init__(inner)
        assert inner.degrees is not None
        self._jumps = cell_map.jumps
        self._free = free
        self._degree = inner.degrees.of
        self._free_with = [self._degree.count(degree) for degree in range(9)]
        self._left = cell_map.shape.area

    def enter(self, cell: int) -> Choices:
        choices = self._inner.enter(cell)
        free = self._free
        degree = self._degree
        free_with = self._free_with
        self._left -= 1
        free_with[degree[cell]] -= 1
        for jump in self._jumps:
            target = cell + jump
            if free[target]:
                free_with[degree[target] + 1] -= 1
                free_with[degree[target]] += 1
        return None if self._is_hopeless(cell) else choices

    def leave(self, cell: int) -> None:
        free = self._free
        degree = self._degree
        free_with = self._free_with
        for jump in self._jumps:
            target = cell + jump
            if free[target]:
                free_with[degree[target]] -= 1
                free_with[degree[target] + 1] += 1
        free_with[degree[cell]] += 1
        self._left += 1
        self._inner.leave(cell)

    def why_cut(self, cell: int) -> str | None:
        return STRANDED if self._is_hopeless(cell) else self._inner.why_cut(cell)

    def _is_hopeless(self, cell: int) -> bool:
        if self._free_with[0] > 0 and self._left > 1:
            return True
        if self._free_with[1] != 2:
            return self._free_with[1] > 2
        # Of two squares with a single neighbour, one must be next, since only one can be last.
        for jump in self._jumps:
            if self._free[cell + jump] and self._degree[cell + jump] == 1:
                return False
        return True


class EndingOn(_Guard):
    """Offers no move once every allowed last square is used up.

    So when one square remains, the knight can only move there if it is an allowed one. For a
    closed tour, those are the squares a move from the start.
    """

    def __init__(self, inner: Ordering, last_cells: Iterable[int]) -> None:
        super().__init__(inner)
        self._last_cells = frozenset(last_cells)
        self._still_free = len(self._last_cells)

    def enter(self, cell: int) -> Choices:
        choices = self._inner.enter(cell)
        if cell in self._last_cells:
            self._still_free -= 1
        return choices if self._still_free else None

    def leave(self, cell: int) -> None:
        if cell in self._last_cells:
            self._still_free += 1
        self._inner.leave(cell)

    def why_cut(self, cell: int) -> str | None:
        if why := self._inner.why_cut(cell):
            return why
        return None if self._still_free else NO_WAY_TO_END


class KeepingToClues(_Guard):
    """Offers no move from a clue's square at another step, or from another square at its step."""

    def __init__(self, inner: Ordering, cell_map: CellMap, clues: Mapping[int, int]) -> None:
        super().__init__(inner)
        self._cell_map = cell_map
        self._cell_of = clues
        self._step_of = {cell: step for step, cell in clues.items()}
        self._step = 0

    def enter(self, cell: int) -> Choices:
        choices = self._inner.enter(cell)
        self._step += 1
        step = self._step
        is_kept = self._step_of.get(cell, step) == step and self._cell_of.get(step, cell) == cell
        return choices if is_kept else None

    def leave(self, cell: int) -> None:
        self._step -= 1
        self._inner.leave(cell)

    def why_cut(self, cell: int) -> str | None:
        why = why_against_clues(self._cell_map, self._cell_of, self._step, cell)
        return why or self._inner.why_cut(cell)


def why_against_clues(
    cell_map: CellMap, clues: Mapping[int, int], step: int, cell: int
) -> str | None:
    for clue_step, clue_cell in clues.items():
        if clue_cell == cell and clue_step != step:
            return f"this square must be number {clue_step:,}"
    if clues.get(step, cell) != cell:
        return f"number {step:,} must be on {cell_map.square(clues[step])}"
    return None
