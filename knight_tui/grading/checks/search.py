"""The checks on a program's search, which both programs must pass."""

from ...solver.problem.board import Square
from ...solver.problem.words import plural
from ...watching.analysis.findings import Aspect, Mistake
from ...watching.analysis.replay import legal_steps
from ...watching.analysis.search_faults import first_backtrack, first_faults
from ...watching.record.recording import Recording, Walk
from ...watching.record.sources import Role
from ...watching.record.trials import Halt, Trial
from ...watching.survey import SECONDS_ON_A_SMALL_BOARD
from ..evidence.program_runs import RULE, ProgramRuns
from ..results import CheckResult, failed, not_tested, passed
from .tours import order_in

_FEWEST_MOVES_IN_ORDER = 40
_FEWEST_MOVES_TO_COMPARE = 10
_MOVES_TO_COMPARE = 200


def backtracks(runs: ProgramRuns) -> CheckResult:
    if finding := runs.faults.get(Aspect.BACKTRACKING):
        return runs.failed_at(finding)
    if runs.examination is None:
        return runs.unfollowed()
    untested = runs.examination.untested
    if why := untested.get(Aspect.BACKTRACKING) or untested.get(Aspect.THE_REST):
        return runs.excused(not_tested(why)) if Aspect.ORDER in runs.faults else not_tested(why)
    words = "At each dead end it went back, freed the square, and tried every other move."
    if any(walk.emptied for each in runs.untimed for walk in each.walks):
        return passed(f"{words} It also did so in a long retreat.")
    return passed(f"{words} A long retreat could not be forced, so that was not tested.")


def goes_by_degree(runs: ProgramRuns) -> CheckResult:
    if finding := runs.faults.get(Aspect.ORDER):
        return runs.failed_at(finding)
    if not runs.is_followed:
        return _wrong_order_in_its_tours(runs) or runs.unfollowed()
    recordings = [each for each in runs.untimed if each.walks]
    if sum(map(_moves_before_any_backtrack, recordings)) < _FEWEST_MOVES_IN_ORDER:
        why = "Too little of its search was seen for its order to be judged."
        return runs.untested(why, "backtracking")
    boards = ", ".join(map(str, sorted({recording.board for recording in recordings})))
    return passed(f"On {boards}, each move went to a square of lowest degree.")


def obeys_the_queue(runs: ProgramRuns) -> CheckResult:
    if not runs.program.uses_the_courses_queue:
        return failed("It has no IndexMinPQ.")
    if runs.program.has_its_own_queue:
        return not_tested("It has an IndexMinPQ of its own, whose use cannot be seen.")
    if not runs.is_followed:
        return _never_takes_a_move(runs) or runs.unfollowed()
    recordings = [each for each in runs.untimed if _is_fit_to_compare(each)]
    if not recordings:
        return runs.untested("It made too few moves to show what decides them.", "backtracking")
    return _token_use(runs, recordings) or _reversed_queue(runs, recordings[-1])


def _wrong_order_in_its_tours(runs: ProgramRuns) -> CheckResult | None:
    for recording in runs.small_boards if runs.role is Role.DELUXE else []:
        result = order_in(runs.printout_of(recording))
        if result and result.has_failed:
            return runs.shown_by(result, recording)
    return None


def _moves_before_any_backtrack(recording: Recording) -> int:
    walk = recording.walks[0]
    return min(first_backtrack(walk), legal_steps(walk, recording.board))


def _never_takes_a_move(runs: ProgramRuns) -> CheckResult | None:
    answered = [
        each for each in runs.small_boards if each.stop is Halt.EXIT and each.board.rows > 4
    ]
    if runs.has_failed("backtracking") or any(each.queue_takes for each in runs.small_boards):
        return None
    if answered and answered[0].output.strip():
        words = f"On {answered[0].board} it never took a move from an IndexMinPQ."
        return runs.shown_by(failed(words), answered[0])
    return None


def _is_fit_to_compare(recording: Recording) -> bool:
    is_long_enough = recording.walks and recording.walks[0].deepest >= _FEWEST_MOVES_TO_COMPARE
    return bool(is_long_enough) and not recording.retreat.from_depth


def _token_use(runs: ProgramRuns, recordings: list[Recording]) -> CheckResult | None:
    """Find a board on which it made more choices than it took moves from a queue."""
    for recording in recordings:
        choices = sum(_choices_in(walk, recording) for walk in recording.walks)
        if recording.queue_takes < choices:
            words = (
                f"On {recording.board} it chose among moves {plural(choices, 'time')}, "
                f"but took {plural(recording.queue_takes, 'move')} from an IndexMinPQ."
            )
            return runs.shown_by(failed(words), recording)
    return None


def _choices_in(walk: Walk, recording: Recording) -> int:
    """Count the moves that were made from a square with two free moves or more."""
    path: dict[Square, int] = {}
    choices = 0
    for step in range(min(legal_steps(walk, recording.board), _MOVES_TO_COMPARE)):
        if not walk.is_move(step):
            path.popitem()
            continue
        if path and walk.is_move(step - 1):
            moves = recording.board.neighbours(walk.square(step - 1))
            choices += sum(square not in path for square in moves) > 1
        path[walk.square(step)] = step
    return choices


def _reversed_queue(runs: ProgramRuns, usual: Recording) -> CheckResult:
    """Have each queue give its greatest key first. A program that obeys it then breaks the rule."""
    trial = Trial(
        usual.board.rows,
        most_calls=runs.investigator.calls_for(_MOVES_TO_COMPARE),
        seconds=SECONDS_ON_A_SMALL_BOARD,
        reverses_queues=True,
    )
    changed = runs.record(trial)
    steps = zip(usual.walks[0].steps, changed.walks[0].steps if changed.walks else [], strict=False)
    is_the_same = bool(changed.walks) and all(one.square == other.square for one, other in steps)
    is_still_in_order = changed.walks and not any(first_faults([changed], RULE, runs.heartbeat))
    broke_off = changed.stop is not Halt.CALLS and changed.stop is not usual.stop
    if broke_off or not (is_the_same or is_still_in_order):
        return passed("When our IndexMinPQ gave its items in another order, its moves followed.")
    words = (
        f"On {usual.board}, we made each IndexMinPQ give its greatest key first, and its order of "
        "degrees stayed as it was. So the queue does not decide its moves."
    )
    order = runs.faults.get(Aspect.ORDER)
    if order and order.mistake is Mistake.SAME_KEY_FOR_ALL:
        return runs.excused(
            not_tested("Its keys are all alike, so the queue has nothing to decide.")
        )
    return runs.shown_by(failed(words), changed)
