"""Making every check on one Java program."""

from typing import NamedTuple

from ..running.processes import Heartbeat
from ..running.runner import open_runner
from ..solver.problem.errors import InputError
from ..watching.examination import Verdict
from ..watching.record.jdk import Jdk
from ..watching.record.programs import CannotFollow
from ..watching.record.safety import Safety
from ..watching.record.sources import Role
from ..watching.reports import as_a_sentence
from .checks.files import presence_of
from .checks.table import CHECKS, Check
from .evidence.program_runs import ProgramRuns
from .hand_ins import Choice
from .results import CheckResult, not_tested

NEEDS_A_PROGRAM = "There was no program to run."
_NOT_MADE = not_tested(NEEDS_A_PROGRAM)._replace(follows_another=True)


class ProgramResults(NamedTuple):
    results: dict[Check, CheckResult]
    is_worth_keeping: bool = True
    """False if this machine got in the way, so that another try may go better."""


def check_program(
    choice: Choice, role: Role, jdk: Jdk, safety: Safety, heartbeat: Heartbeat
) -> ProgramResults:
    results = {}
    try:
        with open_runner(safety.confinement, heartbeat) as runner:
            runs = ProgramRuns(choice, role, runner, jdk, safety)
            for check in CHECKS[role]:
                results[check] = runs.results[check.topic] = _result_of(check, runs)
    except (InputError, OSError, MemoryError) as error:
        # What went before is not kept either, since a full disk may have spoilt it.
        return not_run(choice, role, as_a_sentence(f"it could not be run here: {error}"))
    is_in_doubt = choice.doubt or runs.program.outside_use
    for check, result in results.items():
        result = result._replace(judgement=None, departure=None)  # they are large
        results[check] = _left_to_a_person(result) if is_in_doubt else result
    return ProgramResults(results)


def not_run(choice: Choice, role: Role, why: str) -> ProgramResults:
    """Make the results of a program that could not be marked, through no fault of the student's."""
    known = {"file": presence_of(choice, role), "compiles": not_tested(why)}
    results = {check: known.get(check.topic, _NOT_MADE) for check in CHECKS[role]}
    return ProgramResults(results, is_worth_keeping=False)


def _result_of(check: Check, runs: ProgramRuns) -> CheckResult:
    can_be_made = {"file": True, "compiles": bool(runs.choice.sources)}
    if not can_be_made.get(check.topic, runs.is_ready):
        return _NOT_MADE
    try:
        return check.of_program(runs)
    except CannotFollow as why:
        return not_tested(str(why))


def _left_to_a_person(result: CheckResult) -> CheckResult:
    """Withhold a failure, since it may be of another version, or be the sandbox's doing."""
    if not result.has_failed:
        return result
    reason = f"This may be a fault. {result.reason}"
    return result._replace(verdict=Verdict.UNDECIDED, is_a_breakdown=False, reason=reason)
