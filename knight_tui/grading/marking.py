"""Making every check on one Java program, and deciding which results another fault excuses."""

from collections.abc import Collection
from typing import NamedTuple

from ..running.processes import Heartbeat
from ..running.runner import open_runner
from ..solver.problem.errors import InputError
from ..watching.examination import Verdict
from ..watching.record.java_program import JavaProgram
from ..watching.record.jdk import Jdk
from ..watching.record.programs import CannotBuild, CannotFollow
from ..watching.record.safety import Safety
from ..watching.record.sources import Role
from ..watching.reports import as_a_sentence
from .checks.files import compiles, is_there
from .checks.table import CHECKS, Check
from .evidence.program_runs import ProgramRuns
from .hand_ins import Choice
from .results import CheckResult, hidden, not_tested

NEEDS_A_PROGRAM = "The program was not run."


class ProgramResults(NamedTuple):
    results: dict[Check, CheckResult]
    is_worth_keeping: bool = True
    """False if the marking failed because of this machine, so that another try may go better."""


def check_program(
    choice: Choice,
    role: Role,
    jdk: Jdk,
    safety: Safety,
    heartbeat: Heartbeat,
    runs_at_once: int = 1,
) -> ProgramResults:
    """Build and run the program that was chosen from a hand-in, and make each of its checks."""
    by_topic = {"file": is_there(choice, role)}
    if not choice.sources:
        return ProgramResults(_for_each_check(role, by_topic))
    try:
        with open_runner(safety.confinement, heartbeat) as runner:
            program = JavaProgram(choice.sources, role, runner, jdk, safety)
            error = _build(program)
            by_topic["compiles"] = compiles(program, error)
            if error is None:
                by_topic |= _check_the_runs(program, runs_at_once)
    except (InputError, OSError, MemoryError) as error:
        # We keep none of the earlier results either, since a full disk may have spoilt them.
        return not_run(choice, role, as_a_sentence(f"it could not be run here: {error}"))
    if choice.doubt or program.outside_use:
        by_topic = {topic: _left_to_a_person(result) for topic, result in by_topic.items()}
    return ProgramResults(_for_each_check(role, by_topic))


def not_run(choice: Choice, role: Role, why: str) -> ProgramResults:
    """Make the results of a program that could not be marked, through no fault of the student's."""
    by_topic = {"file": is_there(choice, role), "compiles": not_tested(why)}
    return ProgramResults(_for_each_check(role, by_topic), is_worth_keeping=False)


def with_its_excuse(
    check: Check, result: CheckResult, failed_topics: Collection[str], finds_tours: bool
) -> CheckResult:
    """Decide what a check earns when it reports that some other fault has hidden its evidence.

    A program that has a fault and never finds a tour earns nothing for what it could not show.
    Otherwise the check keeps its weight if one of its excuses in the table has failed. With no
    such excuse, a person must decide.
    """
    if not result.follows_another or (failed_topics and not finds_tours):
        return result
    is_excused = any(topic in failed_topics for topic in check.excused_by.split())
    return result._replace(follows_another=is_excused, keeps_its_weight=is_excused)


def _build(program: JavaProgram) -> CannotBuild | CannotFollow | None:
    """Compile the program, and return the reason why it cannot be run, or None if it can."""
    try:
        program.build()
    except (CannotBuild, CannotFollow) as error:
        return error
    return None


def _check_the_runs(program: JavaProgram, runs_at_once: int) -> dict[str, CheckResult]:
    """Run a built program, and return the result of each check on its runs, by topic."""
    tests = {check: check.test for check in CHECKS[program.role] if check.test}
    try:
        runs = ProgramRuns(program, runs_at_once)
    except CannotFollow as why:
        unfollowed = not_tested(f"Its search could not be followed. {why}")
        return {check.topic: unfollowed for check in tests}
    results = {check: test(runs) for check, test in tests.items()}
    failures = [check.topic for check, each in results.items() if each.has_failed]
    return {
        check.topic: with_its_excuse(check, result, failures, runs.finds_tours)
        for check, result in results.items()
    }


def _for_each_check(role: Role, by_topic: dict[str, CheckResult]) -> dict[Check, CheckResult]:
    """Return a result for every check of a program, including the checks that were not made."""
    results = {check: by_topic.get(check.topic, hidden(NEEDS_A_PROGRAM)) for check in CHECKS[role]}
    # A hand-in's results are saved, and the tours that a program printed are too large for that.
    return {check: each._replace(judgement=None, departure=None) for check, each in results.items()}


def _left_to_a_person(result: CheckResult) -> CheckResult:
    """Turn a failed result into an untested one, so that the lecturer must decide it.

    We may have run the wrong version of the program, or our sandbox may have caused the failure.
    """
    if not result.has_failed:
        return result
    reason = f"This may be a fault. {result.reason}"
    return result._replace(verdict=Verdict.UNDECIDED, is_a_breakdown=False, reason=reason)
