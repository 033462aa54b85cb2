"""Checking that a program prints what was asked for, and no more."""

from ...formats.notation import quoted
from ...formats.program_output import LINES_OF_AN_ANSWER, lines_of
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt
from ...watching.truth import has_a_tour
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, gravest_result, not_tested, passed
from .answers import answer_of, one_sentence_for_both

SECOND_WORD = "x"

_SIZES = (4, 5)
_LONGEST_QUOTE = 70


def second_mode_in(printout: Printout) -> CheckResult | None:
    if printout.wants_the_tour is False and printout.whole_tours:
        return failed("It prints the tour, but a second word asks for a sentence alone.")
    return None


def has_a_second_mode(runs: ProgramRuns) -> CheckResult:
    answered = [recording.board.rows for recording in _finished(runs)]
    recordings = [runs.run_on(size, SECOND_WORD) for size in answered[:2]]
    results = [_second_mode_on(runs, recording) for recording in recordings]
    results += filter(None, [one_sentence_for_both(runs, recordings)])
    if not any(has_a_tour(recording.board) for recording in recordings):
        why = "It did not answer on a board that has a tour."
        results.append(runs.untested(why, "backtracking", "order", "answers"))
    worst = gravest_result(results)
    if not worst.has_passed:
        return worst
    if not runs.is_followed:
        return not_tested("Its sentences are true, but it could not be seen to search for them.")
    return worst._replace(reason="With a second word it searched, and printed true sentences.")


def prints_only_its_answer(runs: ProgramRuns) -> CheckResult:
    for recording in runs.small_boards:
        if recording.board.rows in _SIZES and has_debugging_lines(runs, recording):
            lines = lines_of(recording.output)
            words = (
                f"On {recording.board} it prints {len(lines):,} lines. They look like debugging "
                f"lines, such as {quoted(lines[1], _LONGEST_QUOTE)}: take those out."
            )
            return runs.shown_by(failed(words), recording)
    if not any(lines_of(recording.output) for recording in _finished(runs)):
        return runs.untested("It printed no answer.", "backtracking", "answers")
    return passed("It prints no debugging lines.")


def has_debugging_lines(runs: ProgramRuns, recording: Recording) -> bool:
    """Count its lines. A tour may take one for each square, and a scan two for each start."""
    most = LINES_OF_AN_ANSWER + 2 * len(recording.walks)
    if runs.role is Role.SCAN and not runs.is_followed:
        most += 2 * recording.board.area
    if has_a_tour(recording.board) or recording.has_a_tour:
        most += recording.board.area + recording.board.rows
    return len(lines_of(recording.output)) > most


def _finished(runs: ProgramRuns) -> list[Recording]:
    searched = [recording for recording in runs.small_boards if recording.board.rows >= min(_SIZES)]
    return [recording for recording in searched if recording.stop is Halt.EXIT]


def _second_mode_on(runs: ProgramRuns, recording: Recording) -> CheckResult:
    board = recording.board
    result = answer_of(runs, recording, wants_the_tour=False)
    if not runs.has_failed("output"):  # debugging lines may well show the tour
        result = second_mode_in(runs.printout_of(recording, wants_the_tour=False)) or result
    if result.has_failed and answer_of(runs, runs.run_on(board.rows)).has_failed:
        return runs.excused(runs.shown_by(result, recording))  # it is as wrong in its first mode
    if result.has_passed and runs.is_followed:
        if has_a_tour(board) and not recording.walks:
            result = failed(f"It says that {board} has a tour, without searching.")
        elif not runs.has_failed("backtracking", "order"):
            for finding in runs.faults_in([recording]).values():
                result = runs.failed_at(finding)._replace(watch_with=None)
    if not result.has_passed:
        result = result._replace(reason=f"With a second word: {result.reason}")
    return runs.shown_by(result, recording)
