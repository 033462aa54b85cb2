"""Grading the exercise's sentences, which must be true, and the lines of its scan."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..solver.problem.board import Board, Square
from ..solver.problem.existence import why_impossible
from ..solver.problem.problem import Problem
from ..solver.scan import starts
from .grades import Grade, Mark

_NUMBER = r"([0-9]{1,9})(?![0-9])"
_THERE_IS = re.compile(
    rf"there\s++is\s++a\s++knight.?s\s++tour\s++on\s++an?\s++{_NUMBER}\s*+[x×]\s*+{_NUMBER}",
    re.IGNORECASE,
)
_FOUND_NONE = re.compile(r"found\s++no\s++tour", re.IGNORECASE)
_GAVE_UP = re.compile(r"gave\s++up", re.IGNORECASE)
_SCAN_LINE = re.compile(rf"\s*+{_NUMBER}\s*+:(.*)")
_START = re.compile(rf"\(\s*+{_NUMBER}\s*+,\s*+{_NUMBER}\s*+\)")


class Claim(NamedTuple):
    """That a board has a tour, or has none. "Found no tour" does not name its board."""

    has_tour: bool
    board: Board | None = None


class ScanLine(NamedTuple):
    size: int
    starts: list[Square]
    claim: Claim | None
    gave_up: bool


def claim_in(line: str) -> Claim | None:
    if match := _THERE_IS.search(line):
        return Claim(True, Board(int(match[1]), int(match[2])))
    return Claim(False) if _FOUND_NONE.search(line) else None


def scan_line_in(line: str) -> ScanLine | None:
    """A numbered list of moves, such as "1: (0, 0)", has no colon after its square."""
    if not (match := _SCAN_LINE.match(line)):
        return None
    claim, squares = claim_in(match[2]), _START.findall(match[2])
    if not (claim or (squares and ":" in match[2])):
        return None
    tried = [(int(row), int(col)) for row, col in squares]
    return ScanLine(int(match[1]), tried, claim, bool(_GAVE_UP.search(match[2])))


def grade_claim(claim: Claim, asked: Board | None) -> Grade:
    if (board := claim.board or asked) is None:
        return Grade(
            Mark.UNDECIDED, "It found no tour, but does not say of what size: give --size."
        )
    if asked not in (None, board):
        return Grade(Mark.WRONG, f"It speaks of {board}, but {asked} was asked for.")
    has_tour = min(board) > 0 and why_impossible(Problem(board)) is None
    truth = f"{board} has {'a tour' if has_tour else 'no tour'}"
    if claim.has_tour == has_tour:
        return Grade(Mark.RIGHT, f"It is true that {truth}.")
    said = "It says that there is a tour" if claim.has_tour else "It found no tour"
    return Grade(Mark.WRONG, f"{said}, but {truth}.")


def grade_scan(lines: Sequence[ScanLine], asked: range | None) -> Grade:
    sizes = asked or range(lines[0].size, lines[0].size + len(lines))
    for at, line in enumerate(lines):
        if at == len(sizes) or line.size != sizes[at]:
            due = f"size {sizes[at]} comes next" if at < len(sizes) else "the scan should be over"
            return Grade(Mark.WRONG, f"It scans size {line.size} where {due}.")
        if fault := _fault_in(line, is_last=at == len(lines) - 1):
            return Grade(Mark.WRONG, f"Size {line.size}: {fault}")
    last = lines[-1]
    if not (last.claim or last.gave_up):
        return Grade(Mark.UNDECIDED, f"It is right so far, but breaks off in size {last.size}.")
    if len(lines) < len(sizes):
        return Grade(Mark.WRONG, f"It stops after size {last.size}, but {sizes[-1]} was asked for.")
    which = f"Sizes {sizes[0]} to {last.size}" if len(lines) > 1 else f"Size {last.size}"
    return Grade(Mark.RIGHT, f"{which}: the starts are in order, and each answer is possible.")


def _fault_in(line: ScanLine, is_last: bool) -> str | None:
    """Any start may time out, so it is no fault to go on after one that has a tour."""
    size, tried, claim, gave_up = line
    if size < 1:
        return "there is no such board."
    for start, due in zip_longest(tried, starts(size)):
        if start is None:
            if gave_up or (claim and not (claim.has_tour and tried)):
                is_middle = size % 2 and due[1] == size // 2
                why = f" Half of {size} is {size / 2}, not {size // 2}." * is_middle
                return f"it never tries the start {due}.{why}"
            break
        if not start[0] <= start[1] < size / 2:
            return f"{start} is outside the triangle of starts, where row <= column < {size / 2:g}."
        if start != due:
            return f"it tries {start} where {f'{due} comes next' if due else 'no start is left'}."
    if claim is None:
        return None if is_last or gave_up else "the line has no answer."
    if (grade := grade_claim(claim, Board(size, size))).mark is Mark.WRONG:
        return grade.reason[0].lower() + grade.reason[1:]
    if claim.has_tour and (reason := why_impossible(Problem(size, tried[-1]))):
        return f"it wins from {tried[-1]}, where no tour can start. {reason}"
    return None
