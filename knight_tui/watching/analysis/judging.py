"""The faults of a search that no clock cuts short: of its backtracking, and of its order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...running.processes import Heartbeat
from ..record.recording import Recording, Walk
from ..record.trials import Halt
from .findings import Aspect, Finding, Mistake, finding_of
from .keys import KeyBook
from .mistakes import diagnose
from .replay import Misstep, Symptom, first_misstep, second_tries_that_count
from .rules import Order, Rule

_FEWEST_SECOND_TRIES = 10
_LARGEST_AT_A_GLANCE = 8

# These put moves out of order too, though the order is not what is wrong.
_SPOIL_THE_ORDER = (
    Mistake.START_NOT_MARKED,
    Mistake.MARKED_TOO_LATE,
    Mistake.EDGE_LEFT_OUT,
    Mistake.TABLE_OF_MOVES,
    Mistake.SKIPS_DEGREE_ZERO,
)


def faults_of_the_search(
    recordings: Sequence[Recording], rule: Rule, keys: KeyBook, heartbeat: Heartbeat
) -> dict[Aspect, Finding]:
    findings = list(first_faults(recordings, rule, heartbeat))
    of_the_order = [each for each in findings if each.misstep.symptom is Symptom.OUT_OF_ORDER]
    if of_the_order:  # another fault may lie behind it
        findings = list(first_faults(recordings, rule.in_any_order(), heartbeat))
    faults = {}
    if backtracking := soonest(findings):
        backtracking = diagnose(backtracking, recordings, keys, rule.order)
        faults[Aspect.BACKTRACKING] = backtracking
        # After a faulty backtrack, there is no telling what the program takes to be free.
        of_the_order = [each for each in of_the_order if _is_before_any_backtrack(each)]
    if order := soonest(of_the_order):
        follows = backtracking is not None and backtracking.mistake in _SPOIL_THE_ORDER
        order = diagnose(order, recordings, keys, rule.order)
        faults[Aspect.ORDER] = order._replace(follows_another=follows)
    return faults


def first_faults(
    recordings: Iterable[Recording], rule: Rule, heartbeat: Heartbeat
) -> Iterator[Finding]:
    """Give the first fault of each recording that has one."""
    for recording in recordings:
        for walk in recording.walks:
            if misstep := first_misstep(walk, recording.board, rule, heartbeat):
                yield finding_of(recording, walk, misstep, rule.order)
                break
        else:
            if breakdown := breakdown_in(recording):
                yield breakdown


def soonest(findings: Iterable[Finding]) -> Finding | None:
    """Choose the one that is quickest to see. One with moves to show is better than one without."""

    def effort(finding: Finding) -> tuple[bool, bool, int]:
        is_large = max(finding.recording.board) > _LARGEST_AT_A_GLANCE
        return finding.walk is None, is_large, finding.misstep.step

    return min(findings, key=effort, default=None)


def order_kept(recordings: Sequence[Recording], rule: Rule, heartbeat: Heartbeat) -> Order:
    """Describe the order of a search that has no fault."""
    if rule.order is Order.ANY:
        for order in (Order.DEGREE, Order.FIXED):
            if not any(first_faults(recordings, rule._replace(order=order), heartbeat)):
                return order
    return rule.order


def has_backtracked_enough(recordings: Iterable[Recording]) -> bool:
    """Say whether a move has followed a backtrack so often that a fault there would have shown."""
    walks = [(walk, recording.board) for recording in recordings for walk in recording.walks]
    tries = (step for walk, board in walks for step in second_tries_that_count(walk, board))
    return len(list(islice(tries, _FEWEST_SECOND_TRIES))) == _FEWEST_SECOND_TRIES


def first_backtrack(walk: Walk) -> int:
    return next((step for step in range(len(walk)) if not walk.is_move(step)), len(walk))


def breakdown_in(recording: Recording) -> Finding | None:
    """Find a crash, or an endless loop, within the search."""
    walk = recording.walks[-1] if recording.walks else None
    if not recording.failed_in_a_recursion or (walk and not recording.is_within_the_search):
        return None
    step = len(walk) if walk else 0
    knight = walk.knight if walk and walk.open_moves else None
    subject = f"On {knight}, your program" if knight else "Your program"
    if crash := recording.crash:
        words = f"{subject} crashed: {crash.short_error}."
        misstep = Misstep(Symptom.CRASH, step, knight)
        return Finding(recording, walk, misstep, words, crash.line)
    words = f"{subject} went into an endless loop: it made no further call, and did not return."
    misstep = Misstep(Symptom.ENDLESS_LOOP, step, knight)
    return Finding(recording, walk, misstep, words, recording.looping_line)


def crash_outside_the_search(recording: Recording) -> Finding | None:
    if recording.stop is not Halt.CRASH or not recording.crash or breakdown_in(recording):
        return None
    walk = recording.walks[-1] if recording.walks else None
    when = "After its search" if walk else "Before its search began"
    words = f"{when}, your program crashed: {recording.crash.short_error}."
    misstep = Misstep(Symptom.CRASH, len(walk) if walk else 0)
    return Finding(recording, walk, misstep, words, recording.crash.line)


def may_be_for_a_closed_tour(finding: Finding) -> bool:
    """Say whether it gave up just as the last way back to its start was lost."""
    walk, misstep = finding.walk, finding.misstep
    if walk is None or finding.mistake or misstep.symptom is not Symptom.GAVE_UP_EARLY:
        return False
    path = [*map(walk.square, walk.path_before(misstep.step)), misstep.better]
    ways_back = set(finding.recording.board.neighbours(walk.start))
    return ways_back.issubset(path) and not ways_back.issubset(path[:-3])


def _is_before_any_backtrack(finding: Finding) -> bool:
    return finding.walk is not None and finding.misstep.step < first_backtrack(finding.walk)
