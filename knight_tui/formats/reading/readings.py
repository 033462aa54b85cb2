"""What the readers are told, and what they give: the ways that a text can be taken as a path."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...solver.problem.board import Board, Square
from ...solver.problem.checking import Fault
from ...solver.problem.errors import InputError
from ...solver.problem.shape import KNIGHT, Leaper, Shape, checked_shape

BOARD_LIMIT = 16_000_000
"""More squares than a file within the size limit can tour."""


class SeveralTours(InputError):
    """The text holds more than one tour, and the second begins on `line`, counted from 1."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def second_tour(line: int, noun: str = "tour") -> SeveralTours:
    return SeveralTours(f"line {line} begins a second {noun}: give one tour at a time", line)


class SquareList:
    """Squares as two columns of numbers, which take a tenth of the memory of tuples."""

    def __init__(self, rows: Sequence[int], cols: Sequence[int]) -> None:
        self.rows, self.cols = rows, cols

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Square]:
        return zip(self.rows, self.cols, strict=True)

    def __getitem__(self, index: int) -> Square:
        return self.rows[index], self.cols[index]


class Reading(NamedTuple):
    shape: Shape
    path: SquareList
    lines: Sequence[int]  # in order; a list has the line of each square
    assumption: str = ""  # what sets it apart from other readings of the same text
    doubts: tuple[str, ...] = ()
    is_list: bool = False  # of squares alone, which does not state its board
    first_number: int = 1
    fault: Fault | None = None  # in a grid's numbering, just past the end of the path
    clues: Mapping[int, Square] = {}


class Known(NamedTuple):
    """What the user has said, apart from the file."""

    size: Board | None
    leaper: Leaper | None
    holes: frozenset[Square]
    as_puzzle: bool
    size_source: str = "the size given is"

    def shape(self, board: Board, holes: Iterable[Square] = (), source: str = "it") -> Shape:
        if board.area > BOARD_LIMIT:
            limit = f"the limit of {BOARD_LIMIT:,} squares for a file"
            raise InputError(f"{source} needs a {board} board, past {limit}")
        if self.size not in (None, board):
            raise InputError(f"the board is {board}, but {self.size_source} {self.size}")
        return checked_shape(board, [*holes, *self.holes], self.leaper or KNIGHT)
