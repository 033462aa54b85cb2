"""The choice that a search faces where the knight stands, laid out for a person to read."""

from enum import Enum, auto
from typing import NamedTuple

from .board import Square
from .choices import Guard, listed
from .orderings import OFF_BOARD, Plain
from .rewind import tried_cells
from .search import Search


class Standing(Enum):
    UNTRIED = auto()
    TRIED = auto()
    VISITED = auto()
    OFF_BOARD = auto()


class Entry(NamedTuple):
    """One of the eight moves. Only those to free squares have a letter, or can be tied."""

    square: Square
    degree: int
    standing: Standing
    letter: str = ""
    tied: bool = False


class Decision(NamedTuple):
    """`entries` are in the order tried. `objection` is why none will be, if the branch is cut."""

    entries: tuple[Entry, ...] = ()
    objection: str | None = None

    def with_standing(self, standing: Standing) -> list[Entry]:
        return [entry for entry in self.entries if entry.standing is standing]

    @property
    def next(self) -> Entry | None:
        untried = self.with_standing(Standing.UNTRIED)
        return untried[0] if untried and not self.objection else None


def decision(search: Search) -> Decision:
    if not search.path:
        return Decision()
    grid, free, here = search.grid, search.free, search.path[-1]
    order, objection = _order_and_objection(search)
    tried = tried_cells(search)
    cells = [here + jump for jump in grid.jumps]
    degree = {
        cell: sum(free[cell + jump] for jump in grid.jumps)
        for cell in cells
        if grid.board.holds(grid.square(cell))
    }
    # Letters go by degree and then move order, as in the exercise, whatever the ordering.
    candidates = sorted((cell for cell in cells if free[cell]), key=degree.__getitem__)

    def entry(cell: int) -> Entry:
        if cell not in degree:
            return Entry(grid.square(cell), OFF_BOARD, Standing.OFF_BOARD)
        if not free[cell]:
            return Entry(grid.square(cell), degree[cell], Standing.VISITED)
        standing = Standing.TRIED if cell in tried else Standing.UNTRIED
        tied = sum(degree[other] == degree[cell] for other in candidates) > 1
        return Entry(
            grid.square(cell), degree[cell], standing, "ABCDEFGH"[candidates.index(cell)], tied
        )

    return Decision(tuple(entry(cells[move]) for move in order), objection if candidates else None)


def _order_and_objection(search: Search) -> tuple[list[int], str | None]:
    here, ordering, objection = search.path[-1], search.ordering, None
    while True:
        ordering.leave(here)
        choices = ordering.enter(here)
        if not isinstance(ordering, Guard):
            return list(range(8)) if isinstance(ordering, Plain) else listed(choices), objection
        if choices is None:
            objection = ordering.objection
        ordering = ordering.inner
