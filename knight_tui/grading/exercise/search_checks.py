"""The checks on a program's search, which both programs must pass."""

from ...solver.problem.words import plural
from ...watching.analysis.findings import Finding, Mistake
from ...watching.analysis.judging import first_fault
from ...watching.analysis.mistakes import diagnose
from ...watching.analysis.replay import Symptom, first_misstep
from ...watching.examination import SMALL_SIZES, has_backtracked_enough
from ...watching.record.java_program import HEAP_MEGABYTES
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt, Trial
from .dossier import Dossier
from .outcomes import Conclusion, failed, failed_at, hidden_by_a_fault, not_tested, passed
from .output_checks import breakdown, unseen
from .outputs import answer_in

_FEWEST_MOVES_IN_ORDER = 40

# The exercise's largest boards, and the processor seconds allowed for one move to each square.
# Its own programs need about a tenth of that.
_LARGE_BOARDS = {Role.DELUXE: (215, 3), Role.SCAN: (490, 8)}

# These put moves out of order too, but the order is not what is wrong.
_NOT_OF_THE_ORDER = (
    Mistake.LEFT_MARKED,
    Mistake.START_NOT_MARKED,
    Mistake.SHARED_QUEUE,
    Mistake.TABLE_OF_MOVES,
)


def goes_by_degree(dossier: Dossier) -> Conclusion:
    if not dossier.is_followed:
        return unfollowed(dossier)
    finding = _fault_of_the_search(dossier)
    if finding and _is_of_the_order(finding):
        return failed_at(finding)
    moves = _moves_in_order(dossier, only_until_a_backtrack=finding is not None)
    if moves < _FEWEST_MOVES_IN_ORDER:
        why = "Too little of its search was seen to be right for its order to be judged."
        return hidden_by_a_fault(why) if finding else not_tested(why)
    return passed(f"Each of {plural(moves, 'move')} went to a square of lowest degree.")


def backtracks(dossier: Dossier) -> Conclusion:
    examination = dossier.examination
    if examination is None:
        return unfollowed(dossier)
    finding = _fault_of_the_search(dossier)
    if finding and _is_of_the_order(finding):
        finding = _fault_in_any_order(dossier, dossier.investigator.untimed)
    if finding:
        return failed_at(finding)
    if not has_backtracked_enough(examination.recordings):
        return not_tested("It hardly had to backtrack on any board that was tried.")
    return passed("At each dead end it went back, freed the square, and tried every other move.")


def uses_the_queue(dossier: Dossier) -> Conclusion:
    recordings = [dossier.run_on(size) for size in SMALL_SIZES[:2]]
    if dossier.program.has_its_own_queue:
        return not_tested("It has an IndexMinPQ of its own, whose use cannot be seen.")
    if not any(recording.queue_takes for recording in recordings):
        if all(recording.stop is not Halt.EXIT for recording in recordings):
            return unseen(dossier, "It never got as far as taking a move from a queue.")
        return failed("On 4x4 and 5x5 it never took a move from an IndexMinPQ.")
    if not dossier.is_followed:
        return unfollowed(dossier)
    takes = sum(recording.queue_takes for recording in recordings)
    choices = sum(map(_choices_made, recordings))
    if takes < choices:
        return failed(
            f"It chose among moves {plural(choices, 'time')}, "
            f"but took only {takes:,} from an IndexMinPQ."
        )
    return passed("It takes its moves from an IndexMinPQ.")


def copes_with_large_boards(dossier: Dossier) -> Conclusion:
    """By the cost of a move. An unlucky tie rule gets stuck here, and that is no fault."""
    size, seconds = _LARGE_BOARDS[dossier.role]
    moves = size * size
    most_calls = dossier.calls_for(moves)
    recording = dossier.record(
        Trial(size, most_calls=most_calls, calls_in_detail=0, seconds=seconds)
    )
    if recording.stop is Halt.MEMORY:
        line = recording.crash.line if recording.crash else None
        return failed(f"On {recording.board} it used up {HEAP_MEGABYTES} MB of memory.", line, size)
    if recording.stop is Halt.TIME and recording.has_used_its_time:
        return failed(f"On {recording.board}, {moves:,} moves took it over {seconds} s.", size=size)
    if trouble := breakdown(recording):
        return trouble
    answer = answer_in(recording.output) if recording.stop is Halt.EXIT else None
    if answer and answer.is_in_the_exercises_words and not answer.has_tour:
        return failed(f"It found no tour of {recording.board}, which has one.", size=size)
    if recording.stop not in (Halt.EXIT, Halt.CALLS):
        return not_tested(f"On {recording.board} it had to be stopped, for a cause not known.")
    return passed(f"On {recording.board} it made {moves:,} moves within {seconds} s.")


def unfollowed(dossier: Dossier) -> Conclusion:
    if dossier.examination:
        return hidden_by_a_fault("It broke down before its search could be followed.")
    return not_tested(f"Its search could not be followed. {dossier.why_unfollowed}")


def _fault_of_the_search(dossier: Dossier) -> Finding | None:
    """A fault of the clock has checks of its own."""
    examination = dossier.examination
    if examination is None or (examination.clock and examination.clock.finding):
        return None
    return examination.finding


def _is_of_the_order(finding: Finding) -> bool:
    is_out_of_order = finding.misstep.symptom is Symptom.OUT_OF_ORDER
    return is_out_of_order and finding.mistake not in _NOT_OF_THE_ORDER


def _fault_in_any_order(dossier: Dossier, recordings: list[Recording]) -> Finding | None:
    """A second fault, behind one of the order."""
    assert dossier.examination is not None
    for recording in recordings:
        finding = first_fault(recording, True, dossier.runner.heartbeat, heeds_order=False)
        if finding:
            return diagnose(finding, recordings, dossier.examination.keys, by_degree=True)
    return None


def _moves_in_order(dossier: Dossier, only_until_a_backtrack: bool) -> int:
    """How many were seen, or 0 if one was out of order. Faulty backtracking spoils the rest."""
    moves = 0
    for recording in dossier.investigator.untimed:
        for walk in recording.walks:
            end = len(walk)
            if only_until_a_backtrack:
                end = next((step for step in range(end) if not walk.is_move(step)), end)
                misstep = first_misstep(walk, recording.board, True, dossier.runner.heartbeat)
                if misstep and misstep.step < end:
                    return 0
            moves += sum(map(walk.is_move, range(1, end)))
    return moves


def _choices_made(recording: Recording) -> int:
    """The calls that went on to make two moves or more. Any other may have had no choice."""
    choices = 0
    for walk in recording.walks:
        for step in range(len(walk)):
            if walk.is_move(step) and len(list(walk.moves_from(step))) > 1:
                choices += 1
    return choices
