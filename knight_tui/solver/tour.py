"""A whole or partial tour, which can be read in order or square by square."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import Self

from .board import Board, Square, is_knight_move
from .search import Search

Numbers = Sequence[int]
"""The step number of each square, row by row: from 1, or 0 where unvisited."""

_BETWEEN_REPORTS = 1 << 16


class Tour:
    """Iterating gives its squares in order. They are produced on demand, not stored as tuples."""

    def __init__(
        self, board: Board, length: int, closed: bool, walk: Callable[[], Iterable[int]]
    ) -> None:
        """Each call of `walk` goes through the path, as row * cols + col."""
        self.board = board
        self.closed = closed
        self._length = length
        self._walk = walk

    @classmethod
    def from_squares(cls, board: Board, path: Iterable[Square]) -> Self:
        """Wrap a path that is known to be legal."""
        places = array("I", (row * board.cols + col for row, col in path))
        closed = len(places) == board.area and is_knight_move(
            divmod(places[0], board.cols), divmod(places[-1], board.cols)
        )
        return cls(board, len(places), closed, lambda: places)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Square]:
        return map(divmod, self._walk(), repeat(self.board.cols))

    @property
    def complete(self) -> bool:
        return self._length == self.board.area

    def places(self) -> Iterable[int]:
        """The path, with each square as row * cols + col."""
        return self._walk()

    def numbers(self, report: Callable[[int], None] | None = None) -> Numbers:
        """The step numbers. `report` hears now and then how many squares are done."""
        numbers = array("I", [0]) * self.board.area
        steps = enumerate(self._walk(), 1)
        for done in range(0, self._length, _BETWEEN_REPORTS):
            if report:
                report(done)
            for step, place in islice(steps, _BETWEEN_REPORTS):
                numbers[place] = step
        return numbers


def tour_so_far(search: Search) -> Tour:
    grid, cells = search.grid, search.path.copy()
    return Tour(grid.board, len(cells), search.closed, lambda: grid.places(cells))
