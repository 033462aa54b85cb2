"""Reading what a student's program printed: its sentences, its tours, and the lines of a scan.

The wording may differ from the exercise's, and may be Portuguese. This module only reads.
watching/truth.py decides whether what was read is true.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..solver.problem.board import Board, Square
from ..solver.problem.errors import InputError
from .reading import Judgement, SeveralTours, judge_text

LINES_OF_AN_ANSWER = 6
"""A sentence may come with a heading, a time or an empty board. More lines are for debugging."""

_FEWEST_NUMBERS_IN_A_TOUR = 12
"""The smallest tour with any move is of 3x4. A report of times has fewer numbers than that."""

_NUMBER = r"([0-9]{1,9})(?![0-9])"
# This matches 12, but no part of a time such as 0.25, 12:30 or 0m3s.
_WHOLE_NUMBER = re.compile(r"(?<![0-9.:])[0-9]++(?![.:%][0-9]|m[0-9])")
# This matches "There is a Knight's tour on an 8x8", and captures both numbers.
_THERE_IS = re.compile(
    rf"there\s++is\s++a\s++knight.?s\s++tour\s++on\s++an?\s++{_NUMBER}\s*+[x×]\s*+{_NUMBER}",
    re.IGNORECASE,
)
_FOUND_NONE = re.compile(r"found\s++no\s++tour", re.IGNORECASE)
_GAVE_UP = re.compile(r"gave\s++up", re.IGNORECASE)
_SCAN_LINE = re.compile(rf"\s*+{_NUMBER}\s*+:(.*)")  # as in "5: (0, 0) : There is ..."
_START = re.compile(rf"\(\s*+{_NUMBER}\s*+,\s*+{_NUMBER}\s*+\)")  # as in "(0, 2)"

# An accented letter may reach us as any character outside ASCII, or as "_" or "?".
_ACCENTED = r"(?:[^\0-~]|[_?])"
# This matches "Não existe passeio" and "no tour". In Portuguese, "no 5x5" means "on the 5x5".
_DENIES = re.compile(
    rf"\bn(?:a|{_ACCENTED}){{1,2}}o\b|\bnenhum|\bsem\b|imposs|inexist"
    r"|\bno\b(?!\s+(?:tabuleiro|[0-9]))|\bnot\b|n't\b|\bnone\b|\bcannot\b|\bfalse\b|\bfail",
    re.IGNORECASE,
)
# This matches "Há um passeio" and "Tour found!".
_AFFIRMS = re.compile(
    rf"\bexist|\bh(?:a|{_ACCENTED})(?!\w)|\btem\b|possui|encontr|\bach[eoa]|\bsim\b|poss.vel"
    r"|\bthere(?: i|')s\b|\bhas\b|\bfound\b|\byes\b|\btrue\b|possible|success|solved",
    re.IGNORECASE,
)


class Claim(NamedTuple):
    """A printed sentence that says that a board has a tour, or that it has none."""

    has_tour: bool
    line: str
    board: Board | None = None
    """The board that the sentence names. "Found no tour" names none."""
    is_a_guess: bool = False
    """Whether the sentence is in other words than the exercise's, so we may have misread it."""


class ScanLine(NamedTuple):
    """What a scan printed for one size: the starts that it tried, and its answer."""

    size: int
    starts: list[Square]
    claim: Claim | None
    gave_up: bool = False


@dataclass
class ProgramOutput:
    """The text that one run of a program printed, and what that run was asked for."""

    text: str
    board: Board | None = None
    sizes: range | None = None
    """The sizes that a scan was asked for."""
    wants_the_tour: bool | None = None
    """False if a second word asked for a sentence alone, and None if the command is not known."""

    @cached_property
    def claims(self) -> list[Claim]:
        """The sentences in the exercise's words, or else our guess at the program's answer."""
        claims = [claim for claim in map(claim_in, self.text.split("\n")) if claim]
        # If the command is not known, any text with the word "not" would pass for an answer.
        if claims or self.wants_the_tour is None or self.whole_tours:
            return claims
        guess = last_claim_in(self.text)
        return [guess] if guess else []

    @cached_property
    def scan_lines(self) -> list[ScanLine]:
        """The answers of a scan. If only one size was asked for, any layout is accepted."""
        lines = scan_lines_in(self.text.split("\n"))
        has_an_answer = any(line.claim or line.gave_up for line in lines)
        if has_an_answer or self.sizes is None or len(self.sizes) > 1:
            return lines
        claim = last_claim_in(self.text)
        starts = list(dict.fromkeys(starts_in(self.text)))
        return [ScanLine(self.sizes[0], starts, claim)] if claim else lines

    @cached_property
    def tours(self) -> list[Judgement | InputError]:
        """Each path in the text, or the reason why it cannot be read.

        If the text ends with a whole tour, any numbers before it are taken for debugging lines.
        """
        readings = list(_tours_in(self._other_lines, self.board))
        if self.board and self.wants_the_tour and not all(map(is_a_whole_tour, readings)):
            last = list(_tours_in(last_rows(self.text, self.board), self.board))
            if last and is_a_whole_tour(last[0]):
                return last
        return readings

    @property
    def whole_tours(self) -> list[Judgement]:
        """The paths in the text that are legal, and that visit every square."""
        tours = self.tours if self.may_hold_a_tour else []
        return [tour for tour in tours if isinstance(tour, Judgement) and is_a_whole_tour(tour)]

    @cached_property
    def may_hold_a_tour(self) -> bool:
        """Whether the text has enough numbers, outside its sentences, to be a tour."""
        numbers = len(_WHOLE_NUMBER.findall("\n".join(self._other_lines)))
        if self.board == Board(1, 1) and self.wants_the_tour:
            return numbers > 0
        return numbers >= _FEWEST_NUMBERS_IN_A_TOUR

    @cached_property
    def _other_lines(self) -> list[str]:
        """The lines of the text, with each of the exercise's sentences left empty."""
        return ["" if claim_in(line) else line for line in self.text.split("\n")]


def lines_of(output: str) -> list[str]:
    """List the lines that have a letter or a digit, which leaves out the rules of a table."""
    return [line.strip() for line in output.splitlines() if re.search(r"[^\W_]", line)]


def wording_of(line: str) -> str:
    """Return the words of a line without its numbers, which differ from one size to another.

    >>> wording_of("Size 5: no tour, in 0.2 s")
    'Size no tour in s'
    """
    return " ".join(re.findall(r"[^\W\d_]+", line))


def rows_of_numbers(text: str) -> list[list[str]]:
    """List the numbers of each line that has no words."""
    return [re.findall("[0-9]+", line) for line in lines_of(text) if not wording_of(line)]


def last_rows(text: str, board: Board) -> list[str]:
    """List the last lines that have one number for each column, up to the board's height."""
    rows = [" ".join(row) for row in rows_of_numbers(text) if len(row) == board.cols]
    return rows[-board.rows :]


def without_steps(output: str) -> str:
    """Return the output without its lines such as "move 2 (1, 2)", which --watch reads as steps."""
    return re.sub(r"(?im)^[ \t]*+(?:move|back)[ \t][0-9 \t\r(),-]++$\n?", "", output)


def starts_in(text: str) -> list[Square]:
    """List the squares that are written like (0, 2)."""
    return [(int(row), int(col)) for row, col in _START.findall(text)]


def claim_in(line: str) -> Claim | None:
    """Find a claim in the exercise's own words."""
    if match := _THERE_IS.search(line):
        return Claim(True, line, Board(int(match[1]), int(match[2])))
    return Claim(False, line) if _FOUND_NONE.search(line) else None


def last_claim_in(output: str) -> Claim | None:
    """Find the answer near the end of the output or at its top, in English or Portuguese.

    >>> last_claim_in("Nenhum passeio encontrado").has_tour
    False
    """
    worded = [line for line in lines_of(output) if wording_of(line)]
    latest_first = worded[::-1][:LINES_OF_AN_ANSWER] + worded[:1]
    for line in latest_first:
        if claim := claim_in(line):
            return claim
    for line in latest_first:
        after_the_starts = _START.split(line)[-1]
        words = after_the_starts if wording_of(after_the_starts) else line
        if _DENIES.search(words) or _AFFIRMS.search(words):
            return Claim(not _DENIES.search(words), line, is_a_guess=True)
    return None


def scan_lines_in(lines: Iterable[str]) -> list[ScanLine]:
    """Find the lines of a scan. Lines that follow one another with the same size are joined."""
    found: list[ScanLine] = []
    for line in filter(None, map(_scan_line_in, lines)):
        if found and found[-1].size == line.size:
            line = line._replace(starts=found.pop().starts + line.starts)
        found.append(line)
    return found


def is_a_whole_tour(reading: Judgement | InputError) -> bool:
    """Say whether a path was read that is a knight's tour of a whole board, with no holes."""
    return isinstance(reading, Judgement) and reading.verdict.complete and reading.shape.is_plain


def squares_printed(output: str, board: Board) -> int | None:
    """Count the squares of the path in the output, or return None if no path can be read."""
    with suppress(InputError):
        return judge_text(output, board).verdict.length
    return None


def _scan_line_in(line: str) -> ScanLine | None:
    """Read a line such as "4: (0, 0) : (0, 1) : (1, 1) : Found no tours", or return None."""
    match = _SCAN_LINE.match(line)
    if not match:
        return None
    size, rest = int(match[1]), match[2]
    tried = starts_in(rest)
    # A numbered list of moves, such as "1: (0, 0)", has no colon after its square.
    if not (claim_in(rest) or (tried and ":" in rest)):
        return None
    if _GAVE_UP.search(rest) and not claim_in(rest):
        return ScanLine(size, tried, None, gave_up=True)
    return ScanLine(size, tried, last_claim_in(rest))


def _tours_in(lines: list[str], asked: Board | None) -> Iterator[Judgement | InputError]:
    """Read one tour after another, until the lines end or one cannot be read."""
    begin, end = 0, len(lines)
    while begin < len(lines):
        try:
            # Empty lines stand in for the earlier tours, so that each line keeps its number.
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
    """Read a tour of the board that was asked for, or else of any size, which is then wrong."""
    if asked:
        with suppress(InputError):
            return judge_text(text, asked)
    return judge_text(text)
