"""What one run of a program printed: its sentences, its tours, or the lines of its scan."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from ...formats.reading import Judgement, SeveralTours, judge_text
from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ...solver.search.limits import Budget
from ...watching.record.sources import Role
from .sentences import (
    Claim,
    ScanLine,
    claim_in,
    last_claim_in,
    lines_of,
    scan_lines_in,
    starts_in,
    wording_of,
)

_WHOLE_NUMBER = re.compile(r"(?<![0-9.:])[0-9]++(?![.:%][0-9]|m[0-9])")
"""Such as 12, but no part of a time such as 0.25, 12:30 or 0m3s."""

_FEWEST_NUMBERS_IN_A_TOUR = 12
"""The smallest tour worth the name is of 3x4. A report of times has fewer numbers."""


@dataclass
class Printout:
    role: Role
    text: str
    budget: Budget
    """For the solver, which decides whether a tour is one that the rule would find."""
    board: Board | None = None
    sizes: range | None = None
    """Those that a scan was asked for."""
    wants_the_tour: bool | None = None
    """False after a second word, and None if the command is not known."""

    @cached_property
    def claims(self) -> list[Claim]:
        claims = [claim for claim in map(claim_in, self.text.split("\n")) if claim]
        # Without its command, any text with the word "not" would pass for an answer.
        if claims or self.wants_the_tour is None or self.whole_tours:
            return claims
        guess = last_claim_in(self.text)
        return [guess] if guess else []

    @cached_property
    def scan_lines(self) -> list[ScanLine]:
        lines = scan_lines_in(self.text.split("\n"))
        has_an_answer = any(line.claim or line.gave_up for line in lines)
        if has_an_answer or self.sizes is None or len(self.sizes) > 1:
            return lines
        claim = last_claim_in(self.text)  # with one size, any layout will do
        starts = list(dict.fromkeys(starts_in(self.text)))
        return [ScanLine(self.sizes[0], starts, claim)] if claim else lines

    @cached_property
    def tours(self) -> list[Judgement | InputError]:
        """What the reader makes of all but its sentences."""
        readings = list(_tours_in(self._other_lines, self.board))
        if self.board and self.wants_the_tour and not all(map(is_a_whole_tour, readings)):
            last = list(_tours_in(_last_rows(self.text, self.board), self.board))
            if last and is_a_whole_tour(last[0]):  # the rest is for debugging
                return last
        return readings

    @property
    def whole_tours(self) -> list[Judgement]:
        tours = self.tours if self.may_hold_a_tour else []
        return [tour for tour in tours if isinstance(tour, Judgement) and is_a_whole_tour(tour)]

    @cached_property
    def may_hold_a_tour(self) -> bool:
        numbers = len(_WHOLE_NUMBER.findall("\n".join(self._other_lines)))
        if self.board == Board(1, 1) and self.wants_the_tour:
            return numbers > 0
        return numbers >= _FEWEST_NUMBERS_IN_A_TOUR

    @cached_property
    def _other_lines(self) -> list[str]:
        return ["" if claim_in(line) else line for line in self.text.split("\n")]


def is_a_whole_tour(reading: Judgement | InputError) -> bool:
    return isinstance(reading, Judgement) and reading.verdict.complete and reading.shape.is_plain


def rows_of_numbers(text: str) -> list[list[str]]:
    return [re.findall("[0-9]+", line) for line in lines_of(text) if not wording_of(line)]


def _last_rows(text: str, board: Board) -> list[str]:
    rows = [" ".join(row) for row in rows_of_numbers(text) if len(row) == board.cols]
    return rows[-board.rows :]


def _tours_in(lines: list[str], asked: Board | None) -> Iterator[Judgement | InputError]:
    """Read one tour after another. Blank lines stand in for the earlier ones, to keep the count."""
    begin, end = 0, len(lines)
    while begin < len(lines):
        try:
            yield _read("\n" * begin + "\n".join(lines[begin:end]), asked)
            begin, end = end, len(lines)
        except SeveralTours as several:
            if several.side_by_side or not begin < several.line - 1 < end:
                yield several
                return
            end = several.line - 1
        except InputError as error:
            yield error
            return


def _read(text: str, asked: Board | None) -> Judgement:
    """Read a tour of any size, so that one of the wrong size can be called wrong."""
    if asked:
        with suppress(InputError):
            return judge_text(text, asked)
    return judge_text(text)
