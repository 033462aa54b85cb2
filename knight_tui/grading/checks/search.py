"""The checks on a program's search: its backtracking, its order of moves, and its queue."""

from ...solver.problem.board import Square
from ...solver.problem.words import plural
from ...watching.analysis.findings import Aspect, Mistake
from ...watching.analysis.replay import legal_steps
from ...watching.analysis.search_faults import first_backtrack, first_faults
from ...watching.record.recording import Recording, Walk
from ...watching.record.sources import Role
from ...watching.record.trials import Halt
from ..evidence.program_runs import MOVES_TO_COMPARE, RULE, ProgramRuns
from ..results import CheckResult, failed, hidden, not_tested, passed
from .failures import failed_at, not_followed, shown_by
from .tours import order_in

_FEWEST_MOVES_IN_ORDER = 40


def backtracks(runs: ProgramRuns) -> CheckResult:
    """Check that the program goes back from a dead end, and then tries every other free move."""
    if finding := runs.faults.get("backtracking"):
        return failed_at(finding, runs)
    if not runs.is_followed:
        return not_followed(runs)
    if Aspect.BACKTRACKING in runs.examination.faults:  # that fault belongs to another check
        return hidden("Its search ended too soon for its backtracking to be judged.")
    untested = runs.examination.untested
    if why := untested.get(Aspect.BACKTRACKING) or untested.get(Aspect.THE_REST):
        return not_tested(why) if runs.examination.in_doubt else hidden(why)
    words = "At each dead end it went back, freed the square, and tried every other move."
    if any(walk.emptied for each in runs.untimed for walk in each.walks):
        return passed(f"{words} It also did so in a long retreat.")
    return passed(f"{words} A long retreat could not be forced, so that was not tested.")


def goes_by_degree(runs: ProgramRuns) -> CheckResult:
    """Check that each of the program's moves goes to a free square of lowest degree."""
    if finding := runs.faults.get("order"):
        return failed_at(finding, runs)._replace(follows_another=finding.follows_another)
    if not runs.is_followed:
        return _wrong_order_in_its_tours(runs) or not_followed(runs)
    recordings = [each for each in runs.untimed if each.walks]
    if sum(map(_moves_before_any_backtrack, recordings)) < _FEWEST_MOVES_IN_ORDER:
        return hidden("Too little of its search was seen for its order to be judged.")
    boards = ", ".join(map(str, sorted({recording.board for recording in recordings})))
    return passed(f"On {boards}, each move went to a square of lowest degree.")


def obeys_the_queue(runs: ProgramRuns) -> CheckResult:
    """Check that the program takes its moves from an IndexMinPQ, and not only fills one."""
    if not runs.program.uses_the_courses_queue:
        return failed("It has no IndexMinPQ.")
    if runs.program.has_its_own_queue:
        return not_tested("It has an IndexMinPQ of its own, whose use cannot be seen.")
    if not runs.is_followed:
        return _never_takes_a_move(runs) or not_followed(runs)
    if result := _takes_too_few_moves(runs):
        return result
    if runs.with_queues_reversed is None:
        return hidden("It made too few moves to show what decides them.")
    return _follows_a_reversed_queue(runs, runs.long_searches[-1], runs.with_queues_reversed)


def _wrong_order_in_its_tours(runs: ProgramRuns) -> CheckResult | None:
    """Find a tour, printed by deluxe, that a search in order of degree would not have found."""
    for recording in runs.small_boards if runs.role is Role.DELUXE else []:
        result = order_in(runs.printout_of(recording))
        if result and result.has_failed:
            return shown_by(result, runs, recording)
    return None


def _moves_before_any_backtrack(recording: Recording) -> int:
    """Count the legal moves that a run's first start makes before it first goes back."""
    walk = recording.walks[0]
    return min(first_backtrack(walk), legal_steps(walk, recording.board))


def _never_takes_a_move(runs: ProgramRuns) -> CheckResult | None:
    """Return a failure if a program answers for a board above 4x4, but never takes from a queue."""
    if runs.faults or any(each.queue_takes for each in runs.small_boards):
        return None
    for recording in runs.small_boards:
        if recording.stop is Halt.EXIT and recording.board.rows > 4 and recording.output.strip():
            words = f"On {recording.board} it never took a move from an IndexMinPQ."
            return shown_by(failed(words), runs, recording)
    return None


def _takes_too_few_moves(runs: ProgramRuns) -> CheckResult | None:
    """Fail the check if the program chose among moves more often than it asked an IndexMinPQ."""
    for recording in runs.long_searches:
        choices = sum(_choices_in(walk, recording) for walk in recording.walks)
        if recording.queue_takes < choices:
            words = (
                f"On {recording.board} it chose among moves {plural(choices, 'time')}, "
                f"but took {plural(recording.queue_takes, 'move')} from an IndexMinPQ."
            )
            return shown_by(failed(words), runs, recording)
    return None


def _choices_in(walk: Walk, recording: Recording) -> int:
    """Count how often, in its first steps, a walk arrives where it has two free moves or more."""
    path: dict[Square, int] = {}  # a dict keeps its order, and can drop its last item
    choices = 0
    for step in range(min(legal_steps(walk, recording.board), MOVES_TO_COMPARE)):
        if not walk.is_move(step):
            path.popitem()
            continue
        if path and walk.is_move(step - 1):
            moves = recording.board.neighbours(walk.square(step - 1))
            choices += sum(square not in path for square in moves) > 1
        path[walk.square(step)] = step
    return choices


def _follows_a_reversed_queue(
    runs: ProgramRuns, usual: Recording, changed: Recording
) -> CheckResult:
    """Compare a usual run with one in which each queue gave its greatest key first.

    A program that obeys its queue then makes other moves, which are no longer in order of degree.
    A program that fills a queue but picks its moves by hand carries on as before.
    """
    obeys = passed("When our IndexMinPQ gave its items in another order, its moves followed.")
    if not changed.walks or changed.stop not in (Halt.CALLS, usual.stop):
        return obeys  # the program broke off, so it does depend on the queue
    steps = zip(usual.walks[0].steps, changed.walks[0].steps, strict=False)
    is_the_same = all(one.square == other.square for one, other in steps)
    if not is_the_same and any(first_faults([changed], RULE, runs.program.runner.heartbeat)):
        return obeys
    if any(each.mistake is Mistake.SAME_KEY_FOR_ALL for each in runs.faults.values()):
        return hidden("Its keys are all alike, so the queue has nothing to decide.")
    return failed(
        f"On {usual.board}, we made each IndexMinPQ give its greatest key first, and its order of "
        "degrees stayed as it was. So the queue does not decide its moves."
    )
