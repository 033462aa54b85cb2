"""Checking that a program's answers are true: in one run's output, and over all its runs."""

from ...formats.notation import quoted
from ...running.crashes import Crash
from ...solver.problem.errors import InputError
from ...solver.problem.existence import why_wrong_colour
from ...watching.analysis.findings import Aspect
from ...watching.analysis.judging import first_faults
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import MOST_OUTPUT, Halt
from ...watching.reports import as_a_sentence
from ..evidence.printout import Printout, rows_of_numbers
from ..evidence.program_runs import RULE, ProgramRuns
from ..evidence.sentences import lines_of, wording_of
from ..results import (
    CheckResult,
    broke_down,
    failed,
    gravest_result,
    not_tested,
    passed,
    unreadable,
)
from .claims import has_a_tour, true_claim, true_scan
from .tours import whole_tour


def answers_in(printout: Printout) -> CheckResult:
    """Check each tour and sentence that one run printed."""
    if not printout.text.strip():
        return broke_down("Its output is empty.")
    if printout.role is Role.SCAN:
        if not printout.scan_lines:
            return unreadable("It has no line of a scan, such as '5: (0, 0) : ...'.")
        return true_scan(printout.scan_lines, printout.sizes)

    board, claims = printout.board, printout.claims
    results = [true_claim(claim, board) for claim in claims]
    owes_a_tour = printout.wants_the_tour and board and has_a_tour(board)
    # Numbers beside the only sentence that is due may be an empty board, or for debugging.
    is_answered = claims and printout.wants_the_tour is not None and not owes_a_tour
    if not claims or (printout.may_hold_a_tour and not is_answered):
        results += _tours_in(printout)
    elif owes_a_tour:
        results.append(failed(f"It prints no tour of {board}, which has one."))
    return gravest_result(results)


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
    finished = [each for each in recordings if each.stop is Halt.EXIT]
    denials = {_whole_wording(each): each for each in finished if not has_a_tour(each.board)}
    for recording in finished:
        wording = _whole_wording(recording)
        prints_a_tour = bool(runs.printout_of(recording).whole_tours)
        if wording and wording in denials and has_a_tour(recording.board) and not prints_a_tour:
            words = f"It gives one answer for {denials[wording].board}, which has no tour, and for "
            result = runs.shown_by(failed(f"{words}{recording.board}, which has one."), recording)
            if runs.has_failed("backtracking") or _left_out_its_only_start(runs, recording):
                return runs.excused(result)
            return result
    return None


def _whole_wording(recording: Recording) -> str:
    """Give the words that it printed. A sentence that ends in a number may mean either."""
    lines = lines_of(recording.output)
    return wording_of(" ".join(lines)) if lines and not lines[-1][-1].isdigit() else ""


def _tours_in(printout: Printout) -> list[CheckResult]:
    board = printout.board
    if board and not printout.whole_tours and (digits := _run_together(printout.text, board.area)):
        words = f"Its columns run together, as in {quoted(digits)}. Leave a space between numbers."
        return [broke_down(words)]
    if board and printout.wants_the_tour and has_a_tour(board):
        is_too_short = (
            len(printout.text.split()) < board.area and len(printout.text) < 3 * board.area
        )
        if is_too_short and not printout.may_hold_a_tour:
            return [broke_down(f"It prints no tour of {board}, which has one.")]
    return [
        unreadable(as_a_sentence(str(tour)))
        if isinstance(tour, InputError)
        else whole_tour(tour, board)
        for tour in printout.tours
    ]


def _run_together(text: str, last_step: int) -> str | None:
    """Find digits that are too many for one step, in a row of numbers."""
    numbers = (number for row in rows_of_numbers(text) for number in row)
    return next((each for each in numbers if len(each) > len(str(last_step)) + 1), None)


def _hopeless_start(runs: ProgramRuns) -> CheckResult | None:
    """Find a board on which deluxe stakes everything on a square of the wrong colour."""
    for recording in runs.investigator.untimed if runs.role is Role.DELUXE else []:
        board, walks = recording.board, recording.walks
        if not (walks and has_a_tour(board) and board.holds(walks[-1].start)):
            continue
        has_tried_no_better = all(why_wrong_colour(board, walk.start) for walk in walks)
        if has_tried_no_better and (reason := why_wrong_colour(board, walks[-1].start)):
            words = (
                f"On {board} it starts from {walks[-1].start}, where no tour can begin. {reason}"
            )
            return runs.shown_by(failed(words), recording)
    return None
