"""The checks on a scan's starts: which it tries, when it gives one up, and how it begins the next.

The triangle of starts on NxN is each square (row, column) with row <= column < N/2.
"""

import re
from collections.abc import Sequence

from ...formats.program_output import last_claim_in
from ...solver.problem.board import Board, Square
from ...solver.problem.existence import why_wrong_colour
from ...solver.scan import starts
from ...watching.analysis.findings import Aspect
from ...watching.record.recording import Recording
from ...watching.record.trials import Halt
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, hidden, passed
from .failures import failed_at, not_followed, shown_by
from .modes import has_debugging_lines

# These boards have no tour, so a scan must try every start. One size is odd and the other even.
_SIZES_WITH_NO_TOUR = (3, 4)


def gives_up(runs: ProgramRuns) -> CheckResult:
    """Check that a scan gives up a start that has lasted for one second."""
    evidence = "A start that had no tour was given up after a second."
    return _result_on_the_clock(runs, Aspect.GIVING_UP, evidence)


def starts_afresh(runs: ProgramRuns) -> CheckResult:
    """Check that, when a scan has given up a start, nothing of it is left to spoil the next."""
    evidence = "After giving up, the next start had an empty board and a whole second."
    return _result_on_the_clock(runs, Aspect.AFRESH, evidence)


def triangle_in(printout: Printout) -> CheckResult | None:
    """Return a failure if the starts that a scan printed are not those of the triangle."""
    for line in printout.scan_lines:
        if line.size < 1:
            continue
        has_lost = line.gave_up or (line.claim is not None and not line.claim.has_tour)
        must_be_whole = has_lost or (line.claim is not None and not line.starts)
        if fault := _fault_in(line.starts, Board(line.size, line.size), must_be_whole):
            return failed(fault)
    return None


def keeps_to_the_triangle(runs: ProgramRuns) -> CheckResult:
    """Check that a scan searches from each start of the triangle and no other, and prints each."""
    if finding := runs.faults.get("triangle"):
        return failed_at(finding, runs)
    recordings = [each for each in runs.small_boards if each.board.rows in _SIZES_WITH_NO_TOUR]
    if not runs.is_followed:
        return _fault_in_what_it_printed(runs, recordings) or not_followed(runs)
    # A scan may know that those boards have no tour, and not search them at all.
    recordings = [each for each in recordings if each.walks] + runs.on_a_fast_clock

    remark = ""
    for recording in recordings:
        tried = _starts_of(recording)
        fault = _fault_in(tried, recording.board, _ends_with_no_tour(recording))
        if fault := fault or _start_not_printed(runs, tried, recording):
            return shown_by(failed(fault), runs, recording)
        if tried != sorted(tried):
            remark = "Its starts are not taken row by row."
    boards = sorted(each.board for each in recordings if _ends_with_no_tour(each))
    if not any(board.rows % 2 for board in boards):  # only an odd size shows how a scan halves it
        return hidden("It was not seen to get through its starts.")
    words = f"On {', '.join(map(str, boards))} it tried and printed each start of the triangle."
    return passed(words)._replace(remark=remark)


def _result_on_the_clock(runs: ProgramRuns, aspect: Aspect, evidence: str) -> CheckResult:
    """Turn what --watch found about one aspect of a scan's clock into the result of a check."""
    if not runs.is_followed:
        return not_followed(runs)
    if finding := runs.faults.get(aspect.value):
        return failed_at(finding, runs)
    if not runs.takes_a_size:
        return hidden("It takes no size, so its clock could not be tested.")
    why_untested = runs.examination.untested.get(aspect)
    return hidden(why_untested) if why_untested else passed(evidence)


def _fault_in(tried: Sequence[Square], board: Board, must_be_whole: bool) -> str | None:
    """Describe a start that is outside the triangle, repeated or missing, or return None.

    A start counts as missing only if `must_be_whole`, and only if a tour can begin on its colour.

    >>> _fault_in([(0, 0), (0, 1)], Board(4, 4), must_be_whole=True)
    'On 4x4 it never tries the start (1, 1).'
    """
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
        if size % 2 == 1 and start[1] == size // 2:  # dividing whole numbers loses this column
            return f"{words} Half of {size} is {size / 2}, not {size // 2}."
        return words
    return None


def _ends_with_no_tour(recording: Recording) -> bool:
    """Say whether a scan ended without a tour, and so should have tried every start.

    A scan that announces a tour is right to stop there, even if what it announces is false.
    """
    claim = last_claim_in(recording.output)
    announces_a_tour = recording.has_a_tour or (claim is not None and claim.has_tour)
    return recording.stop is Halt.EXIT and not announces_a_tour


def _fault_in_what_it_printed(runs: ProgramRuns, recordings: list[Recording]) -> CheckResult | None:
    """Look for a wrong start in a scan's output alone, for a scan whose search we cannot follow."""
    for recording in recordings:
        printout = runs.printout_of(recording)
        if any(line.starts for line in printout.scan_lines) and (fault := triangle_in(printout)):
            return shown_by(fault, runs, recording)
    return None


def _starts_of(recording: Recording) -> list[Square]:
    """List the starts that a scan searched from, as (row, column).

    Some searches take the column first. We swap the two numbers if the output shows them swapped.
    """
    searched = [walk.start for walk in recording.walks]
    swapped = [(col, row) for row, col in searched]
    printed = _pairs_in(recording.output)
    is_swapped = printed.issuperset(swapped) and not printed.issuperset(searched)
    return swapped if is_swapped else searched


def _start_not_printed(runs: ProgramRuns, tried: list[Square], recording: Recording) -> str | None:
    """Describe a start that a scan searched from but did not print, or return None."""
    if has_debugging_lines(runs, recording) or recording.stop is not Halt.EXIT:
        return None
    printed = _pairs_in(recording.output)
    for row, col in tried:
        if (row, col) not in printed:
            return f"On {recording.board} it searches from {(row, col)}, but does not print that."
    return None


def _pairs_in(output: str) -> set[Square]:
    """Find each two numbers that follow one another in a line, however they are written.

    >>> sorted(_pairs_in("4: row 0, column 1"))
    [(0, 1), (4, 0)]
    """
    pairs = re.findall(r"(?<![0-9])([0-9]{1,4})(?=[^0-9\n]{1,12}([0-9]{1,4})(?![0-9]))", output)
    return {(int(row), int(col)) for row, col in pairs}
