"""What a frame holds of the student's program, for the panels that show it."""

from dataclasses import dataclass
from typing import NamedTuple

from ....solver.problem.board import Square
from ....watching.record.sources import Source
from ....watching.reports import Report


class Listing(NamedTuple):
    """The student's source, as the Code panel shows it."""

    source: Source
    lit: int | None  # the number of the line that is lit up
    note: str  # what that line is about to do
    is_at_fault: bool
    scroll: int  # lines by which the user has moved the view


class KeyRow(NamedTuple):
    """One item of the program's queue, or a free move that the program did not put in it."""

    item: int | None
    key: str
    square: Square | None
    degree: int | None  # the true degree, if the square is free
    letter: str


@dataclass(frozen=True)
class ProgramView:
    """Everything about the student's program that one frame of the screen shows."""

    title: tuple[str, ...]
    verdict: Report | str  # while there is no report, words on what we are doing
    has_steps: bool
    right_steps_to_come: int | None  # negative after the wrong step; None with no wrong step
    listing: Listing | None
    keys: tuple[KeyRow, ...]
    keys_are_in_doubt: bool
    about_keys: str
