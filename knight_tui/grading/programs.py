"""Grading a program, by running it on a few sizes that show its faults."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..formats.notation import quoted
from ..formats.reading import clean_text
from ..running.crashes import JAVA_UNCAUGHT, LONGEST_QUOTE, crash_in
from ..running.processes import OUTPUT_LIMIT, Execution, run_program
from ..running.statuses import as_the_program_gave_it, cause_of_death
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from .answers import grade_run, unreadable
from .grades import SECONDS, Grade, Mark
from .sessions import Run
from .sizes import DEAD_END_ARGUMENTS, may_stall

_EXPECTED = {
    "plain": "a grid, or 'Found no tours'",
    "deluxe": "a grid, 'Found no tour', or \"There is a Knight's tour on an NxN board\"",
    "scan": "a line for each size",
}
_SECONDS_AT_A_DEAD_END = 2.0
_SAME_FAILURES = 3
_SMALLEST_REAL_TOUR = 5
"""Every smaller board can be answered with almost no search."""


class GradedRun(NamedTuple):
    arguments: str
    grade: Grade
    seconds: float

    @property
    def size(self) -> int:
        """The first that it was given."""
        return int(self.arguments.split()[0])


def try_program(
    program: str, command: Sequence[str], all_arguments: Sequence[str], seconds: float
) -> Iterator[GradedRun]:
    """It stops early if more runs would only fail in the same way."""
    runs = []
    for arguments in all_arguments:
        execution = run_program([*command, *arguments.split()], seconds)
        if execution.status is None and not execution.flooded:
            grade = _slow(program, int(arguments.split()[0]), seconds)
        else:
            grade = _grade(program, arguments.split(), execution, seconds)
        runs.append(GradedRun(arguments, grade, execution.seconds))
        yield runs[-1]
        if _never_starts(runs) or _keeps_hanging(program, runs):
            return


def try_a_dead_end(command: Sequence[str], seconds: float) -> GradedRun | None:
    """One short run of deluxe, which counts only if it gives a wrong answer."""
    limit = min(seconds, _SECONDS_AT_A_DEAD_END)
    (run,) = try_program("deluxe", command, [DEAD_END_ARGUMENTS], limit)
    if run.grade.mark is not Mark.WRONG:
        return None
    reason = f"{run.grade.reason} Check that it backtracks, and unmarks each square that it leaves."
    return run._replace(grade=run.grade._replace(reason=reason))


def is_too_slow_to_tell(program: str, runs: Sequence[GradedRun]) -> bool:
    """Whether the slow runs leave a doubt.

    They leave none if a correct program may stall on their sizes, and another run found a tour.
    """
    if not any(run.grade.mark is Mark.SLOW for run in runs):
        return False
    if any(_seems_to_hang(program, run) for run in runs):
        return True
    return not any(run.grade.mark is Mark.RIGHT and run.size >= _SMALLEST_REAL_TOUR for run in runs)


def _never_starts(runs: list[GradedRun]) -> bool:
    first = runs[0].grade
    if len(runs) != _SAME_FAILURES or first.mark is not Mark.UNREADABLE:
        return False
    return all(run.grade == first for run in runs)


def _keeps_hanging(program: str, runs: list[GradedRun]) -> bool:
    hung = [run for run in runs if _seems_to_hang(program, run)]
    return len(hung) >= _SAME_FAILURES


def _seems_to_hang(program: str, run: GradedRun) -> bool:
    return run.grade.mark is Mark.SLOW and not may_stall(program, run.size)


def _slow(program: str, size: int, seconds: float) -> Grade:
    if may_stall(program, size):
        advice = "That alone is no fault: a correct one is slow on some sizes too."
    elif program == "scan":
        advice = "Check that it gives up on each start after a second, or raise --timeout."
    else:
        advice = "This size needs little search. Look for an endless loop, or raise --timeout."
    return Grade(Mark.SLOW, f"Stopped after {seconds:g} s. {advice}")


def _grade(program: str, arguments: list[str], execution: Execution, seconds: float) -> Grade:
    if execution.flooded:
        reason = f"It printed more than {OUTPUT_LIMIT // 10**6} MB, and was stopped."
        return Grade(Mark.UNREADABLE, reason)
    complaints = execution.errors.decode(errors="replace").strip()
    crash = crash_in(complaints)
    # A program may print an exception that it has caught, or end with a status of its choice.
    # Java ends with status 0 if the crash was in another thread.
    if crash and (execution.status or JAVA_UNCAUGHT in complaints):
        return Grade(Mark.UNREADABLE, str(crash))
    status = execution.status or 0
    if cause := cause_of_death(status):
        return Grade(Mark.UNREADABLE, f"It crashed: {cause}.")
    try:
        run = Run(arguments, clean_text(execution.output).split("\n"))
    except InputError as error:
        return unreadable(error)
    grade = grade_run(program, run, size=None, budget=Budget(Limits(max(seconds, SECONDS))))
    if grade.mark is Mark.RIGHT:
        return grade
    if crash:  # it was caught, but it is the likely cause
        return Grade(Mark.UNREADABLE, str(crash))
    if not execution.output.strip():
        reason = f"It printed nothing, and ended with status {as_the_program_gave_it(status)}."
        if complaints:
            reason += f" It complained: {quoted(complaints, LONGEST_QUOTE)}"
        return Grade(Mark.UNREADABLE, reason)
    if grade.mark is Mark.UNREADABLE:
        return grade._replace(reason=f"{grade.reason} It should print {_EXPECTED[program]}.")
    return grade
