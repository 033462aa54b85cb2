"""Checking that a program's answers are true: in one run's output, and over all its runs."""

from ...running.crashes import Crash
from ...watching import truth
from ...watching.analysis.findings import Aspect
from ...watching.analysis.search_faults import first_faults
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import MOST_OUTPUT, Halt
from ...watching.reports import as_a_sentence
from ...watching.truth import Answer, Truth, check_answer, has_a_tour, hopeless_start
from ..evidence.printout import Printout
from ..evidence.program_runs import RULE, ProgramRuns
from ..results import (
    CheckResult,
    broke_down,
    failed,
    gravest_result,
    not_tested,
    passed,
    unreadable,
)


def answers_in(printout: Printout) -> CheckResult:
    """Check each tour and sentence that one run printed."""
    return result_of(check_answer(printout, printout.role))


def result_of(answer: Answer) -> CheckResult:
    """Turn the outcome of the test of an answer into the result of a check."""
    match answer.truth:
        case Truth.TRUE:
            result = passed(answer.reason)
        case Truth.UNCLEAR:
            result = not_tested(answer.reason)
        case Truth.UNREADABLE:
            result = unreadable(as_a_sentence(answer.reason))
        case Truth.MISSING:
            result = broke_down(answer.reason)
        case Truth.FALSE:
            result = failed(answer.reason)
    return result._replace(remark=answer.remark, judgement=answer.judgement)


def crashed(crash: Crash) -> CheckResult:
    return broke_down(str(crash), crash.line)


def flooded(limit: int) -> CheckResult:
    return broke_down(f"It printed more than {limit // 10**6} MB, and was stopped.")


def are_true(runs: ProgramRuns) -> CheckResult:
    """Check its answers on the small boards, and how it takes its size."""
    if finding := runs.faults.get(Aspect.THE_REST):
        return runs.failed_at(finding)
    if runs.program.launch.typed:
        return failed("It reads its size from standard input. It must take it as an argument.")
    recordings = [each for each in runs.small_boards if each.stop is not Halt.CALLS]
    results = [answer_of(runs, recording) for recording in recordings]
    results += filter(None, [_hopeless_start(runs), one_sentence_for_both(runs, recordings)])
    answered = {has_a_tour(each.board) for each in recordings if each.board.area > 1}
    if len(answered) < 2:
        why = "It gave too few answers within the limits."
        results.append(runs.untested(why, "backtracking", "order"))
    worst = gravest_result(results)
    remark = " ".join(dict.fromkeys(result.remark for result in results if result.remark))
    if worst.has_passed:
        boards = ", ".join(map(str, sorted(each.board for each in recordings)))
        worst = passed(f"Its answers on {boards} are true.")
    return worst._replace(remark=remark)


def answer_of(runs: ProgramRuns, recording: Recording, wants_the_tour: bool = True) -> CheckResult:
    """Check the answer of one run. A wrong step in that run explains a wrong answer."""
    result = breakdown_of(recording) or answers_in(runs.printout_of(recording, wants_the_tour))
    if result.has_passed:
        return result
    if str(recording.board) not in result.reason:
        result = result._replace(reason=f"On {recording.board}: {result.reason}")
    result = runs.shown_by(result, recording)
    if runs.has_failed("backtracking"):
        missteps = first_faults([recording], RULE.in_any_order(), runs.heartbeat)
        if not runs.finds_tours or any(missteps):
            return runs.excused(result)
    return runs.excused(result) if _left_out_its_only_start(runs, recording) else result


def _left_out_its_only_start(runs: ProgramRuns, recording: Recording) -> bool:
    has_searched = recording.walks or recording.crash
    return runs.has_failed("triangle") and runs.is_followed and not has_searched


def breakdown_of(recording: Recording) -> CheckResult | None:
    """Find what kept a run from answering."""
    if recording.crash:
        return crashed(recording.crash)
    if recording.stop is Halt.OUTPUT:
        return flooded(MOST_OUTPUT)
    if recording.stop is Halt.LOOP and recording.failed_in_a_recursion:
        return broke_down("It went into an endless loop.", recording.looping_line)
    if recording.stop is not Halt.EXIT:
        return not_tested("It had not answered when we stopped it.")
    return None


def one_sentence_for_both(runs: ProgramRuns, recordings: list[Recording]) -> CheckResult | None:
    """Find a sentence that is said of a board with a tour and of one without, in any language."""
    found = truth.one_sentence_for_both(recordings)
    if found is None:
        return None
    recording, words = found
    result = runs.shown_by(failed(words), recording)
    if runs.has_failed("backtracking") or _left_out_its_only_start(runs, recording):
        return runs.excused(result)
    return result


def _hopeless_start(runs: ProgramRuns) -> CheckResult | None:
    """Find a board on which deluxe starts only from a square of the wrong colour."""
    found = hopeless_start(runs.untimed) if runs.role is Role.DELUXE else None
    return runs.shown_by(failed(found[1]), found[0]) if found else None
