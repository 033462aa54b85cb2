"""Grading a program, by running it on a few sizes that show its faults."""

from collections.abc import Iterator, Sequence
from signal import strsignal
from typing import NamedTuple

from ..formats.notation import quoted
from ..formats.reading import clean_text
from ..running.crashes import LONGEST_QUOTE, crash_in
from ..running.processes import OUTPUT_LIMIT, Execution, run_program
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from .answers import grade_run, unreadable
from .grades import SECONDS, Grade, Mark
from .sessions import Run

# 1 is an edge case, 2 to 4 have no tour, and 12 has numbers of three digits. A second word asks for
# the sentence alone. With the exercise's ties, the scan of 62 has to give up on a start.
ARGUMENTS = {
    "plain": ["1", "2", "3", "4", "5", "6", "7", "8"],
    "deluxe": ["1", "2", "3", "4", "5", "6", "8", "9", "12", "20", "4 no-grid", "50 no-grid"],
    "scan": ["1 5", "6 12", "61 63"],
}
_EXPECTED = {
    "plain": "a grid, or 'Found no tours'",
    "deluxe": "a grid, 'Found no tour', or \"There is a Knight's tour on an NxN board\"",
    "scan": "a line for each size",
}
_SAME_FAILURES = 3


class GradedRun(NamedTuple):
    arguments: str
    grade: Grade
    seconds: float


def try_program(program: str, command: Sequence[str], seconds: float) -> Iterator[GradedRun]:
    """It stops early if the program fails in one way whatever it is asked."""
    grades = []
    for arguments in ARGUMENTS[program]:
        execution = run_program([*command, *arguments.split()], seconds)
        grade = _grade(program, arguments.split(), execution, seconds)
        grades.append(grade)
        yield GradedRun(arguments, grade, execution.seconds)
        if grade.mark is Mark.UNREADABLE and grades == [grade] * _SAME_FAILURES:
            return


def _grade(program: str, arguments: list[str], execution: Execution, seconds: float) -> Grade:
    if execution.flooded:
        reason = f"It printed more than {OUTPUT_LIMIT // 10**6} MB, and was stopped."
        return Grade(Mark.UNREADABLE, reason)
    if execution.status is None:
        reason = f"Stopped after {seconds:g} s."
        if program == "deluxe":
            reason += " That alone is no fault: a correct one stalls on some sizes too."
        return Grade(Mark.SLOW, reason)
    complaints = execution.errors.decode(errors="replace").strip()
    try:
        run = Run(arguments, clean_text(execution.output).split("\n"))
    except InputError as error:
        return unreadable(error)
    grade = grade_run(program, run, size=None, budget=Budget(Limits(max(seconds, SECONDS))))
    if grade.mark is Mark.RIGHT:
        return grade
    if crash := crash_in(complaints):
        return Grade(Mark.UNREADABLE, str(crash))
    if execution.status < 0:
        return Grade(Mark.UNREADABLE, f"It crashed: {strsignal(-execution.status)}.")
    if not execution.output.strip():
        reason = f"It printed nothing, and ended with status {execution.status}."
        if complaints:
            reason += f" It complained: {quoted(complaints, LONGEST_QUOTE)}"
        return Grade(Mark.UNREADABLE, reason)
    if grade.mark is Mark.UNREADABLE:
        return grade._replace(reason=f"{grade.reason} It should print {_EXPECTED[program]}.")
    return grade
