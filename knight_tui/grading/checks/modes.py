"""The checks that a program prints what was asked for, and nothing more.

Deluxe has two modes. Given only a size, it prints a tour. Given a second word too, it prints a
sentence that says whether it found a tour.
"""

from ...formats.notation import quoted
from ...formats.program_output import LINES_OF_AN_ANSWER, lines_of
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt
from ...watching.truth import has_a_tour
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, gravest_result, hidden, not_tested, passed
from .answers import answer_of, columns_run_together
from .failures import shown_by

_SIZES_FOR_COUNTING_LINES = (4, 5)
_LONGEST_QUOTE = 70


def second_mode_in(printout: Printout) -> CheckResult | None:
    """Return a failure if a run printed its tour although it was given a second word."""
    if printout.wants_the_tour is False and printout.whole_tours:
        return failed("It prints the tour, but a second word asks for a sentence alone.")
    return None


def has_a_second_mode(runs: ProgramRuns) -> CheckResult:
    """Check that deluxe, given a second word, still searches, and prints only a true sentence."""
    results = [_second_mode_on(runs, recording) for recording in runs.second_mode]
    if not any(has_a_tour(recording.board) for recording in runs.second_mode):
        results.append(hidden("It did not answer on a board that has a tour."))
    worst = gravest_result(results)
    if not worst.has_passed:
        return worst
    if not runs.is_followed:
        return not_tested("Its sentences are true, but it could not be seen to search for them.")
    return worst._replace(reason="With a second word it searched, and printed true sentences.")


def prints_only_its_answer(runs: ProgramRuns) -> CheckResult:
    """Check that a program prints no debugging lines, and keeps the numbers of a tour apart."""
    for recording in runs.small_boards:
        size, lines = recording.board.rows, lines_of(recording.output)
        if size in _SIZES_FOR_COUNTING_LINES and has_debugging_lines(runs, recording):
            words = (
                f"On {recording.board} it prints {len(lines):,} lines. They look like debugging "
                f"lines, such as {quoted(lines[1], _LONGEST_QUOTE)}: take those out."
            )
            return shown_by(failed(words), runs, recording)
        if columns_run_together(runs, recording):
            return answer_of(runs, recording)
    finished = [each for each in runs.small_boards if each.stop is Halt.EXIT]
    if not any(lines_of(each.output) for each in finished if each.board.area > 1):
        return hidden("It printed no answer.")
    return passed("It prints no debugging lines.")


def has_debugging_lines(runs: ProgramRuns, recording: Recording) -> bool:
    """Say whether a run printed more lines than its answer could need.

    We allow a few lines for a sentence and a heading, two for each start, and one for each square
    and each row of a tour. So deluxe may print 8 lines on 4x4, and 38 lines on 5x5.
    """
    most = LINES_OF_AN_ANSWER + 2 * len(recording.walks)
    if runs.role is Role.SCAN and not runs.is_followed:
        most += 2 * recording.board.area
    if has_a_tour(recording.board) or recording.has_a_tour:
        most += recording.board.area + recording.board.rows
    return len(lines_of(recording.output)) > most


def _second_mode_on(runs: ProgramRuns, recording: Recording) -> CheckResult:
    """Check one run of deluxe with a second word, beside the run on that board without one."""
    first_mode = next(each for each in runs.small_boards if each.board == recording.board)
    result = answer_of(runs, recording)
    if result.has_failed and answer_of(runs, first_mode).has_failed:
        return hidden(f"On {recording.board}, its answer is wrong without a second word too.")
    # Debugging lines may well show the tour, and they belong to the check on output.
    if not any(has_debugging_lines(runs, each) for each in runs.small_boards):
        result = second_mode_in(runs.printout_of(recording)) or result
    skips_its_search = first_mode.walks and not recording.walks
    if result.has_passed and skips_its_search and has_a_tour(recording.board):
        result = failed(f"It says that {recording.board} has a tour, without searching.")
    if result.has_passed:
        return result
    return shown_by(result._replace(reason=f"With a second word: {result.reason}"), runs, recording)
