"""Checking that a scan keeps to the triangle of starts, and prints each one."""

import re
from collections.abc import Sequence

from ...solver.problem.board import Board, Square
from ...solver.problem.existence import why_wrong_colour
from ...solver.scan import starts
from ...watching.analysis.findings import Aspect
from ...watching.record.recording import Recording
from ...watching.record.trials import Halt, Trial
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, not_tested, passed
from .modes import has_debugging_lines

# With no tour to be found, every start has its turn. One size is odd and one even.
_SIZES_WITH_NO_TOUR = (3, 4)

# On these, the clock is made so fast that every start runs out of time.
_LARGER_SIZES = (11, 12)
_FAST_TICK = 0.2
_MOVES_ON_A_FAST_CLOCK = 20_000

_OTHER_ORDER = "Its starts are not taken row by row."


def triangle_in(printout: Printout) -> CheckResult | None:
    """Check the starts that a scan printed."""
    for line in printout.scan_lines:
        if line.size < 1:
            continue
        has_lost = line.gave_up or (line.claim is not None and not line.claim.has_tour)
        must_be_whole = has_lost or (line.claim is not None and not line.starts)
        if fault := _fault_in(line.starts, Board(line.size, line.size), must_be_whole):
            return failed(fault)
    return None


def keeps_to_the_triangle(runs: ProgramRuns) -> CheckResult:
    """Check the starts that it searched from, and that it printed them."""
    recordings = [each for each in runs.small_boards if each.board.rows in _SIZES_WITH_NO_TOUR]
    if not runs.is_followed:
        return _fault_in_what_it_printed(runs, recordings) or runs.unfollowed()
    recordings = [each for each in recordings if each.walks]  # it may know that these have no tour
    if (
        runs.examination
        and runs.examination.has_a_right_clock
        and not runs.has_failed("backtracking")
    ):
        most_calls = runs.investigator.calls_for(_MOVES_ON_A_FAST_CLOCK)
        for size in _LARGER_SIZES[:1] if len(recordings) == 2 else _LARGER_SIZES:
            recordings.append(runs.record(Trial(size, most_calls=most_calls, tick=_FAST_TICK)))

    remark = ""
    for recording in recordings:
        tried = _starts_of(recording)
        fault = _fault_in(tried, recording.board, _has_tried_them_all(recording))
        if fault := fault or _start_not_printed(runs, tried, recording):
            return runs.shown_by(failed(fault), recording)
        remark = remark if tried == sorted(tried) else _OTHER_ORDER
    boards = sorted(each.board for each in recordings if _has_tried_them_all(each))
    if not any(board.rows % 2 for board in boards):  # only an odd size shows how it halves
        why = "It was not seen to get through its starts."
        if Aspect.THE_REST in runs.faults:
            return runs.excused(not_tested(why))
        return runs.untested(why, "backtracking", "giving_up", "afresh")
    words = f"On {', '.join(map(str, boards))} it tried and printed each start of the triangle."
    return passed(words)._replace(remark=remark)


def _fault_in(tried: Sequence[Square], board: Board, must_be_whole: bool) -> str | None:
    """Find a start that is wrong or missing. One may be left out if its colour rules it out."""
    size = board.rows
    seen = set()
    for start in tried:
        if not 0 <= start[0] <= start[1] < size / 2:
            rule = f"row <= column < {size / 2:g}"
            return f"On {board} it tries {start}, outside the triangle of starts, where {rule}."
        if start in seen:
            return f"On {board} it tries {start} twice."
        seen.add(start)
    for start in starts(size) if must_be_whole else ():
        if start in seen or why_wrong_colour(board, start):
            continue
        words = f"On {board} it never tries the start {start}."
        if size % 2 == 1 and start[1] == size // 2:  # the middle column, which whole division loses
            return f"{words} Half of {size} is {size / 2}, not {size // 2}."
        return words
    return None


def _has_tried_them_all(recording: Recording) -> bool:
    """Say whether it ended with no tour. One that stops short may believe that it has one."""
    is_nearly_full = any(walk.deepest >= recording.board.area - 1 > 8 for walk in recording.walks)
    believes_in_a_tour = recording.has_a_tour or (is_nearly_full and recording.board.rows > 4)
    return recording.stop is Halt.EXIT and not believes_in_a_tour


def _fault_in_what_it_printed(runs: ProgramRuns, recordings: list[Recording]) -> CheckResult | None:
    for recording in recordings:
        printout = runs.printout_of(recording)
        if any(line.starts for line in printout.scan_lines) and (fault := triangle_in(printout)):
            return runs.shown_by(fault, recording)
    return None


def _starts_of(recording: Recording) -> list[Square]:
    """List the starts that it searched from. Its search may take the column first."""
    searched = [walk.start for walk in recording.walks]
    mirrored = [(col, row) for row, col in searched]
    printed = _pairs_in(recording.output)
    is_mirrored = printed.issuperset(mirrored) and not printed.issuperset(searched)
    return mirrored if is_mirrored else searched


def _start_not_printed(runs: ProgramRuns, tried: list[Square], recording: Recording) -> str | None:
    if has_debugging_lines(runs, recording) or recording.stop is not Halt.EXIT:
        return None
    printed = _pairs_in(recording.output)
    for row, col in tried:
        if (row, col) not in printed:
            return f"On {recording.board} it searches from {(row, col)}, but does not print that."
    return None


def _pairs_in(output: str) -> set[Square]:
    """Find each two numbers that follow one another in a line, however they are written."""
    pairs = re.findall(r"(?<![0-9])([0-9]{1,4})(?=[^0-9\n]{1,12}([0-9]{1,4})(?![0-9]))", output)
    return {(int(row), int(col)) for row, col in pairs}
