"""What a frame holds of the student's program, for the panels that show it."""

from dataclasses import dataclass
from typing import NamedTuple

from ....solver.problem.board import Square
from ....watching.record.sources import Source
from ....watching.reports import Report


class Listing(NamedTuple):
    source: Source
    lit: int | None  # the number of a line
    note: str  # what that line is about to do
    is_at_fault: bool
    scroll: int  # lines by which the user has moved the view


class KeyRow(NamedTuple):
    """One item of the program's queue, or a candidate that it left out."""

    item: int | None
    key: str
    square: Square | None
    degree: int | None  # the true one, if the square is free
    letter: str


@dataclass(frozen=True)
class ProgramView:
    title: tuple[str, ...]
    verdict: Report | str  # or what is being done, while there is none
    has_steps: bool
    right_steps_to_come: int | None  # negative past the wrong step, and None if there is none
    listing: Listing | None
    keys: tuple[KeyRow, ...]
    keys_are_in_doubt: bool
    about_keys: str
