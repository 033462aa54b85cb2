"""What the readers give: the ways that a text can be taken as a path."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...solver.problem.board import Board, Square
from ...solver.problem.checking import Fault
from ...solver.problem.errors import InputError

BOARD_LIMIT = 16_000_000
"""More squares than a file within the size limit can tour."""

LONGEST_NUMBER = 18


class SquareList:
    """Squares as two columns of numbers, which take a tenth of the memory of tuples."""

    def __init__(self, rows: Sequence[int], cols: Sequence[int]) -> None:
        self.rows = rows
        self.cols = cols

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Square]:
        return zip(self.rows, self.cols, strict=True)

    def __getitem__(self, index: int) -> Square:
        return self.rows[index], self.cols[index]

    def first(self, count: int) -> Iterator[Square]:
        return islice(self, count)


class Reading(NamedTuple):
    board: Board
    path: SquareList
    assumption: str = ""  # what sets it apart from other readings of the same text
    first_number: int = 1
    fault: Fault | None = None  # in a grid's numbering, just past the end of the path


class Readings(NamedTuple):
    """The likeliest reading comes first."""

    options: list[Reading]
    skipped_lines: Sequence[int] = ()
    board_is_guessed: bool = False


def require_readable(board: Board, source: str) -> Board:
    if board.area > BOARD_LIMIT:
        raise InputError(
            f"{source} needs a {board} board, past the limit of {BOARD_LIMIT:,} squares for a file"
        )
    return board


def require_same(board: Board, size: Board | None) -> None:
    if size not in (None, board):
        raise InputError(f"the board is {board}, but the size given is {size}")
