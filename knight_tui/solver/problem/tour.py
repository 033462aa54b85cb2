"""A whole or partial tour, which can be read in order or square by square."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, repeat
from operator import eq
from typing import Self

from .board import Board, BoardLike, Square, SquareLike
from .shape import Shape, as_shape

Numbers = Sequence[int]
"""The step number of each square, row by row: from 1, or 0 where unvisited."""

_BETWEEN_REPORTS = 1 << 16
_CLEARED_BETWEEN_REPORTS = 1 << 20


class Tour:
    """Iterating gives its squares in order. They are produced on demand, not stored as tuples."""

    def __init__(
        self, board: Board | Shape, length: int, closed: bool, walk: Callable[[], Iterable[int]]
    ) -> None:
        """Each call of `walk` goes through the path, as row * cols + col."""
        self.shape = as_shape(board)
        self.board = self.shape.board
        self.closed = closed
        self._length = length
        self._walk = walk

    @classmethod
    def from_squares(cls, board: BoardLike | Shape, path: Iterable[SquareLike]) -> Self:
        """Wrap a path that is known to be legal."""
        shape = as_shape(board)
        cols = shape.board.cols
        places = array("I", (row * cols + col for row, col in path))
        closed = len(places) == shape.area and shape.is_move(
            divmod(places[0], cols), divmod(places[-1], cols)
        )
        return cls(shape, len(places), closed, places.__iter__)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Square]:
        return map(divmod, self._walk(), repeat(self.board.cols))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tour):
            return NotImplemented
        alike = (self.shape, len(self)) == (other.shape, len(other))
        return alike and all(map(eq, self.places(), other.places()))

    def __hash__(self) -> int:
        return hash((self.shape, *self.places()))

    def __repr__(self) -> str:
        return f"<Tour of {self._length} squares on {self.shape}>"

    def __reduce__(self) -> tuple[object, ...]:
        """For pickle, which cannot store most functions, `walk` among them."""
        places = array("I", self.places())
        return type(self), (self.shape, self._length, self.closed, places.__iter__)

    @property
    def complete(self) -> bool:
        return self._length == self.shape.area

    def places(self) -> Iterable[int]:
        """The path, with each square as row * cols + col."""
        return self._walk()

    def numbers(self, report: Callable[[int], None] | None = None) -> Numbers:
        """The step numbers. `report` hears now and then how many squares are done."""
        numbers = array("I")
        while len(numbers) < self.board.area:  # on a huge board, even this is slow
            missing = self.board.area - len(numbers)
            if report:
                report(0)
            numbers.frombytes(bytes(numbers.itemsize * min(missing, _CLEARED_BETWEEN_REPORTS)))
        steps = enumerate(self._walk(), 1)
        for done in range(0, self._length, _BETWEEN_REPORTS):
            if report:
                report(done)
            for step, place in islice(steps, _BETWEEN_REPORTS):
                numbers[place] = step
        return numbers
