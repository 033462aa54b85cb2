"""A verdict on one answer, or on a file of them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..formats.reading import Judgement
from .departures import Departure

SECONDS = 10.0
"""For the solver's work on one file, or for one run of a program, unless --timeout says."""


class Mark(StrEnum):
    """From the gravest."""

    WRONG = "wrong"
    UNREADABLE = "unreadable"
    UNDECIDED = "undecided"
    SLOW = "slow"
    RIGHT = "right"


class Grade(NamedTuple):
    mark: Mark
    reason: str
    judgement: Judgement | None = None  # on the tour, if the answer is one
    departure: Departure | None = None  # where that tour is wrong, if it is legal
    mistake: str = ""  # a sentence about the classic mistake that explains it, if one does

    @property
    def step(self) -> int | None:
        """Where a tour goes wrong, numbered as in its file."""
        if self.judgement is None:
            return None
        wrong = self.departure or self.judgement.verdict.fault
        if wrong is None:
            return None
        return self.judgement.number_of(wrong.step)


def gravest(grades: Sequence[Grade]) -> Grade:
    return min(grades, key=lambda grade: list(Mark).index(grade.mark))
