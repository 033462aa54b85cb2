"""The check that a program's answers are true, in one run's output or in all of its runs.

watching/truth.py has the test of one answer. A false answer fails this check whatever its cause,
and in whichever run it was printed.
"""

import re
from collections.abc import Iterator

from ...formats.program_output import last_claim_in, lines_of, starts_in, wording_of
from ...running.crashes import Crash
from ...watching.analysis.findings import Mistake
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import MOST_OUTPUT, Halt
from ...watching.reports import as_a_sentence
from ...watching.truth import Truth, check_answer, has_a_tour, hopeless_start, one_sentence_for_both
from ..evidence.large_boards import is_stuck
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import (
    CheckResult,
    broke_down,
    failed,
    gravest_result,
    not_tested,
    passed,
    unreadable,
)
from .failures import failed_at, shown_by


def answers_in(printout: Printout) -> CheckResult:
    """Check each tour and each sentence that one run printed."""
    answer = check_answer(printout, printout.role)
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
    """Make the result of a run that crashed."""
    return broke_down(str(crash), crash.line)


def flooded(limit: int) -> CheckResult:
    """Make the result of a run that printed more than this many bytes."""
    return broke_down(f"It printed more than {limit // 10**6} MB, and was stopped.")


def are_true(runs: ProgramRuns) -> CheckResult:
    """Check that the program answers on the small boards, and says nothing false in any run."""
    if finding := runs.faults.get("answers"):
        return failed_at(finding, runs)
    # The check on speed judges a stuck run, and the check on output judges run-together numbers.
    answered = [each for each in runs.small_boards if not is_stuck(each)]
    answered = [each for each in answered if not columns_run_together(runs, each)]
    results = [answer_of(runs, recording) for recording in answered]
    results += _false_answers_elsewhere(runs)
    if len({has_a_tour(each.board) for each in answered if each.board.area > 1}) < 2:
        results.append(_too_few_answers(runs, answered))
    worst = gravest_result(results)
    if worst.has_passed:
        boards = ", ".join(map(str, sorted(each.board for each in answered)))
        worst = _fault_among_several_sizes(runs) or passed(f"Its answers on {boards} are true.")
    remarks = dict.fromkeys(result.remark for result in results if result.remark)
    return worst._replace(remark=" ".join(remarks))


def answer_of(runs: ProgramRuns, recording: Recording) -> CheckResult:
    """Check that one run ended with a true answer. If it did not, the result shows that run."""
    result = breakdown_of(runs, recording) or answers_in(runs.printout_of(recording))
    if not result.has_passed and str(recording.board) not in result.reason:
        result = result._replace(reason=f"On {recording.board}: {result.reason}")
    return shown_by(result, runs, recording)


def breakdown_of(runs: ProgramRuns, recording: Recording) -> CheckResult | None:
    """Say what kept a run from ending by itself, or return None if it did end by itself."""
    if recording.crash:
        return crashed(recording.crash)
    if recording.stop is Halt.OUTPUT:
        return flooded(MOST_OUTPUT)
    # A search that we cannot follow may rightly work for a long time without making a call.
    if recording.stop is Halt.LOOP and (recording.failed_in_a_recursion or runs.is_followed):
        return broke_down("It went into an endless loop.", recording.looping_line)
    if recording.stop is not Halt.EXIT:
        return not_tested("It had not answered when we stopped it.")
    return None


def columns_run_together(runs: ProgramRuns, recording: Recording) -> bool:
    """Say whether a run printed a tour with no space between its numbers, as in "99100101"."""
    return check_answer(runs.printout_of(recording), runs.role).is_untidy


def _false_answers_elsewhere(runs: ProgramRuns) -> Iterator[CheckResult]:
    """Yield a failure for each false answer that no single run on a small board would show."""
    for recording in [*runs.second_mode, *runs.large_boards]:
        if recording.stop is not Halt.EXIT:
            continue
        if check_answer(runs.printout_of(recording), runs.role).truth is Truth.FALSE:
            yield answer_of(runs, recording)
    found = [one_sentence_for_both(runs.small_boards), one_sentence_for_both(runs.second_mode)]
    if runs.role is Role.DELUXE:
        found.append(hopeless_start(runs.untimed))
    for recording, words in filter(None, found):
        yield shown_by(failed(words), runs, recording)
    if any(each.mistake is Mistake.GIVING_UP_IS_A_TOUR for each in runs.faults.values()):
        yield failed("When a start runs out of time, it announces a tour that it has not found.")


def _too_few_answers(runs: ProgramRuns, answered: list[Recording]) -> CheckResult:
    """Make the result of a program that did not answer both with a tour and without one."""
    others = [each for each in runs.small_boards if each not in answered]
    if not (others and runs.is_followed):
        return not_tested("It gave too few answers within the limits.")
    words = f"It gave no answer that could be read on {others[0].board}, or on any board like it."
    return shown_by(failed(words), runs, others[0])


def _fault_among_several_sizes(runs: ProgramRuns) -> CheckResult | None:
    """Find a size that a scan treats differently when it is one of several sizes in a run."""
    together = runs.several_sizes
    if together is None:
        return None
    if breakdown := breakdown_of(runs, together):
        return shown_by(breakdown, runs, together)
    # Each search of these iterators uses up the items before its match, so the order counts too.
    lines = iter(lines_of(together.output))
    starts = iter(starts_in(together.output))
    for alone in sorted(runs.small_boards, key=lambda each: each.board):
        size, claim = alone.board.rows, last_claim_in(alone.output)
        if size > together.board.rows:
            break
        has_its_answer = not claim or any(_is_alike(line, claim.line, size) for line in lines)
        if not (has_its_answer and all(start in starts for start in starts_in(alone.output))):
            given = " ".join(together.arguments)
            words = f"Given {given}, it does not treat size {size} as it does that size alone."
            return shown_by(failed(words), runs, together)
    return None


def _is_alike(line: str, answer: str, size: int) -> bool:
    """Say whether a line gives this answer for this size. Other numbers, such as times, may differ.

    >>> _is_alike("4: no tour, in 0.2 s", "4: no tour, in 0.1 s", 4)
    True
    >>> _is_alike("3: no tour, in 0.1 s", "4: no tour, in 0.1 s", 4)
    False
    """
    mention = re.compile(rf"\b{size}[:x]")
    has_the_size = bool(mention.search(line)) or not mention.search(answer)
    return has_the_size and wording_of(line) == wording_of(answer)
