"""Grading the exercise's sentences, which must be true, and the lines of its scan."""

import re
from collections.abc import Sequence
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
        return Claim(has_tour=True, board=Board(int(match[1]), int(match[2])))
    return Claim(has_tour=False) if _FOUND_NONE.search(line) else None


def scan_line_in(line: str) -> ScanLine | None:
    """A numbered list of moves, such as "1: (0, 0)", has no colon after its square."""
    match = _SCAN_LINE.match(line)
    if not match:
        return None
    rest = match[2]
    claim = claim_in(rest)
    tried = [(int(row), int(col)) for row, col in _START.findall(rest)]
    if claim or (tried and ":" in rest):
        gave_up = bool(_GAVE_UP.search(rest))
        return ScanLine(size=int(match[1]), starts=tried, claim=claim, gave_up=gave_up)
    return None


def grade_claim(claim: Claim, asked: Board | None) -> Grade:
    board = claim.board or asked
    if board is None:
        reason = "It found no tour, but does not say of what size: give --size."
        return Grade(Mark.UNDECIDED, reason)
    if asked is not None and asked != board:
        return Grade(Mark.WRONG, f"It speaks of {board}, but {asked} was asked for.")
    has_tour = min(board) > 0 and why_impossible(Problem(board)) is None
    if claim.has_tour and has_tour:
        return Grade(Mark.RIGHT, f"It is true that {board} has a tour.")
    if claim.has_tour:
        return Grade(Mark.WRONG, f"It says that there is a tour, but {board} has no tour.")
    if has_tour:
        return Grade(Mark.WRONG, f"It found no tour, but {board} has a tour.")
    return Grade(Mark.RIGHT, f"It is true that {board} has no tour.")


def grade_scan(lines: Sequence[ScanLine], asked: range | None) -> Grade:
    sizes = asked or range(lines[0].size, lines[0].size + len(lines))
    for at, line in enumerate(lines):
        if at == len(sizes):
            return Grade(Mark.WRONG, f"It scans size {line.size} where the scan should be over.")
        if line.size != sizes[at]:
            reason = f"It scans size {line.size} where size {sizes[at]} comes next."
            return Grade(Mark.WRONG, reason)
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
    if line.size < 1:
        return "there is no such board."
    return _fault_in_the_starts(line) or _fault_in_the_answer(line, is_last)


def _fault_in_the_starts(line: ScanLine) -> str | None:
    """Any start may time out, so it is no fault to go on after one that has a tour."""
    size = line.size
    to_try = starts(size)
    for start in line.starts:
        if not start[0] <= start[1] < size / 2:
            return f"{start} is outside the triangle of starts, where row <= column < {size / 2:g}."
        due = next(to_try, None)
        if due is None:
            return f"it tries {start} where no start is left."
        if start != due:
            return f"it tries {start} where {due} comes next."
    missed = next(to_try, None)
    if missed is None or _may_stop_early(line):
        return None
    if size % 2 == 1 and missed[1] == size // 2:  # the middle column, which whole division loses
        return f"it never tries the start {missed}. Half of {size} is {size / 2}, not {size // 2}."
    return f"it never tries the start {missed}."


def _may_stop_early(line: ScanLine) -> bool:
    """Whether the line may leave starts untried: it has won, or it was cut off with no answer."""
    if line.gave_up:
        return False
    if line.claim is None:
        return True
    return line.claim.has_tour and bool(line.starts)


def _fault_in_the_answer(line: ScanLine, is_last: bool) -> str | None:
    if line.claim is None:
        return None if is_last or line.gave_up else "the line has no answer."
    grade = grade_claim(line.claim, Board(line.size, line.size))
    if grade.mark is Mark.WRONG:
        return grade.reason[0].lower() + grade.reason[1:]  # it follows a colon
    if line.claim.has_tour:
        winner = line.starts[-1]
        if reason := why_impossible(Problem(line.size, winner)):
            return f"it wins from {winner}, where no tour can start. {reason}"
    return None
