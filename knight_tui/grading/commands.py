"""Grading a student's command, by running it on a few sizes and checking what it prints."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..formats.notation import quoted
from ..formats.reading import clean_text
from ..running.crashes import LONGEST_QUOTE, crash_in, crash_of
from ..running.processes import OUTPUT_LIMIT, Execution, run_program
from ..running.statuses import as_the_program_gave_it, cause_of_death
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from ..watching.examination import Verdict
from ..watching.record.sources import Role
from ..watching.reports import as_a_sentence
from .checks.answers import crashed, flooded
from .evidence.printout import Run
from .results import CheckResult, broke_down, unreadable
from .saved_output import SECONDS, grade_run
from .sizes import DEAD_END_ARGUMENTS, may_stall

_EXPECTED = {
    Role.PLAIN: "a grid, or 'Found no tours'",
    Role.DELUXE: "a grid, 'Found no tour', or \"There is a Knight's tour on an NxN board\"",
    Role.SCAN: "a line for each size",
}
_SECONDS_AT_A_DEAD_END = 2.0
_SAME_FAILURES = 3


class GradedRun(NamedTuple):
    """One run of a command: its last arguments, its result, and the time that it took."""

    arguments: str
    result: CheckResult
    seconds: float


def try_command(
    role: Role, command: Sequence[str], all_arguments: Sequence[str], seconds: float
) -> Iterator[GradedRun]:
    """Run a command once with each of these arguments, and yield each graded run.

    We stop early if the command hangs three times, or if its first three runs break in one way.
    """
    results, hangs = [], 0
    for arguments in all_arguments:
        words = arguments.split()
        execution = run_program([*command, *words], seconds)
        if execution.status is None and not execution.flooded:
            results.append(_slow(role, int(words[0]), seconds))
            hangs += not may_stall(role, int(words[0]))
        else:
            results.append(_grade(role, words, execution, seconds))
        yield GradedRun(arguments, results[-1], execution.seconds)
        if hangs == _SAME_FAILURES or _never_starts(results):
            return


def try_a_dead_end(command: Sequence[str], seconds: float) -> GradedRun | None:
    """Run deluxe briefly on a board where it must backtrack. Return the run only if it is wrong.

    A right program may search that board for a very long time, so being slow there is no fault.
    """
    limit = min(seconds, _SECONDS_AT_A_DEAD_END)
    (run,) = try_command(Role.DELUXE, command, [DEAD_END_ARGUMENTS], limit)
    if run.result.verdict is not Verdict.WRONG:
        return None
    advice = "Check that it backtracks, and unmarks each square that it leaves."
    return run._replace(result=run.result._replace(cause_words=advice))


def _never_starts(results: list[CheckResult]) -> bool:
    """Say whether there have been three runs, and all were unreadable for the same reason."""
    is_unreadable = results[0].verdict is Verdict.UNREADABLE
    return is_unreadable and results == [results[0]] * _SAME_FAILURES


def _slow(role: Role, size: int, seconds: float) -> CheckResult:
    """Make the result of a run that we stopped at its time limit, with advice for that size."""
    if may_stall(role, size):
        advice = "That alone is no fault: a correct one is slow on some sizes too."
    elif role is Role.SCAN:
        advice = "Check that it gives up on each start after a second, or raise --timeout."
    else:
        advice = "This size needs little search. Look for an endless loop, or raise --timeout."
    return CheckResult(Verdict.SLOW, f"Stopped after {seconds:g} s. {advice}")


def _grade(role: Role, arguments: list[str], execution: Execution, seconds: float) -> CheckResult:
    """Grade a run of a command by how it ended, and then by what it printed."""
    if execution.flooded:
        return flooded(OUTPUT_LIMIT)
    if crash := crash_of(execution):
        return crashed(crash)
    status = execution.status or 0
    if cause := cause_of_death(status):
        return broke_down(f"It crashed: {cause}.")
    try:
        run = Run(arguments, clean_text(execution.output).split("\n"))
    except InputError as error:
        return unreadable(as_a_sentence(str(error)))
    result = grade_run(role, run, size=None, budget=Budget(Limits(max(seconds, SECONDS))))
    if result.has_passed:
        return result
    complaints = execution.errors.decode(errors="replace").strip()
    if caught := crash_in(complaints):  # the program caught an error, and printed it
        return crashed(caught)
    if not execution.output.strip():
        reason = f"It printed nothing, and ended with status {as_the_program_gave_it(status)}."
        if complaints:
            reason += f" It complained: {quoted(complaints, LONGEST_QUOTE)}"
        return broke_down(reason)
    if result.verdict is Verdict.UNREADABLE:
        return result._replace(cause_words=f"It should print {_EXPECTED[role]}.")
    return result
