"""Making a tour end on one of some chosen squares: for a closed tour, next to its start."""

from collections.abc import Iterable

from .choices import Choices, Guard, Ordering


class EndingOn(Guard):
    """An ordering that offers no move once every allowed last square is used up.

    So when one square remains, the knight can only move there if it is an allowed one.
    """

    objection = "no square is left from which to return to the start"

    def __init__(self, ordering: Ordering, last_cells: Iterable[int]) -> None:
        self.inner = ordering
        self._last_cells = frozenset(last_cells)
        self._still_free = len(self._last_cells)

    def enter(self, cell: int) -> Choices:
        choices = self.inner.enter(cell)
        if cell in self._last_cells:
            self._still_free -= 1
        return choices if self._still_free else None

    def leave(self, cell: int) -> None:
        if cell in self._last_cells:
            self._still_free += 1
        self.inner.leave(cell)
