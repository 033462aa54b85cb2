"""The faults of a search that no clock cuts short: of its backtracking, and of its order."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...running.processes import Heartbeat
from ..record.recording import Observations, Recording, Walk
from .findings import Aspect, Finding, Misstep, Mistake, Order, Rule, Symptom, finding_of
from .mistakes import diagnose
from .queue_keys import KeyBook
from .replay import first_misstep, second_tries_that_count

_FEWEST_SECOND_TRIES = 10
_LARGEST_AT_A_GLANCE = 8

# These mistakes put moves out of order too, though the order is not what is wrong.
_SPOIL_THE_ORDER = (
    Mistake.START_NOT_MARKED,
    Mistake.MARKED_TOO_LATE,
    Mistake.EDGE_LEFT_OUT,
    Mistake.TABLE_OF_MOVES,
    Mistake.SKIPS_DEGREE_ZERO,
)
# These are faults whatever the size of the board, and wherever the search began.
_BEYOND_DOUBT = (Symptom.VISITED, Symptom.TRIED_TWICE, Symptom.CRASH, Symptom.ENDLESS_LOOP)


def faults_of_the_search(
    recordings: Sequence[Recording], rule: Rule, keys: KeyBook, heartbeat: Heartbeat
) -> dict[Aspect, Finding]:
    """Find one fault of backtracking and one of order, if there are any, each with its cause."""
    findings = list(first_faults(recordings, rule, heartbeat))
    of_the_order = [each for each in findings if each.misstep.symptom is Symptom.OUT_OF_ORDER]
    if of_the_order:  # a move out of order may hide a later fault of backtracking
        findings = list(first_faults(recordings, rule.in_any_order(), heartbeat))
    faults = {}
    if backtracking := soonest(findings):
        backtracking = diagnose(backtracking, recordings, keys, rule.order)
        if backtracking.mistake is Mistake.STOPS_SHORT and not rule.may_stop_short:
            others = faults_of_the_search(
                recordings, rule._replace(may_stop_short=True), keys, heartbeat
            )
            return {Aspect.ANSWERS: backtracking, **others}
        faults[Aspect.BACKTRACKING] = backtracking
        # After a faulty backtrack, we cannot tell which squares the program takes to be free.
        of_the_order = [each for each in of_the_order if _is_before_any_backtrack(each)]
    if order := soonest(of_the_order):
        follows = backtracking is not None and backtracking.mistake in _SPOIL_THE_ORDER
        order = diagnose(order, recordings, keys, rule.order)
        faults[Aspect.ORDER] = order._replace(follows_another=follows)
    return faults


def first_faults(
    recordings: Iterable[Recording], rule: Rule, heartbeat: Heartbeat
) -> Iterator[Finding]:
    """Yield the first fault of each recording that has one."""
    for recording in recordings:
        for walk in recording.walks:
            if misstep := first_misstep(walk, recording.board, rule, heartbeat):
                yield finding_of(recording, walk, misstep, rule.order)
                break
        else:
            if breakdown := breakdown_in(recording):
                yield breakdown


def soonest(findings: Iterable[Finding]) -> Finding | None:
    """Choose the finding that is easiest to see: one with moves, on a small board, and early."""

    def effort(finding: Finding) -> tuple[bool, bool, int]:
        is_large = max(finding.recording.board) > _LARGEST_AT_A_GLANCE
        return finding.walk is None, is_large, finding.misstep.step

    return min(findings, key=effort, default=None)


def order_kept(recordings: Sequence[Recording], rule: Rule, heartbeat: Heartbeat) -> Order:
    """Return the strictest order that a search with no fault was seen to keep."""
    if rule.order is Order.ANY:
        for order in (Order.DEGREE, Order.FIXED):
            if not any(first_faults(recordings, rule._replace(order=order), heartbeat)):
                return order
    return rule.order


def what_is_untested(recordings: Sequence[Recording], rule: Rule) -> dict[Aspect, str]:
    """Say what these recordings could not show: the program's backtracking, or how it ends."""
    if not _has_backtracked_enough(recordings):
        why = "We saw too few backtracks that could have shown a fault, so those were not tested."
        return {Aspect.BACKTRACKING: why}
    if not (
        rule.may_go_on
        or rule.may_stop_short
        or any(recording.has_a_tour for recording in recordings)
    ):
        why = "It reached no tour before we stopped it, so its way of ending was not tested."
        return {Aspect.THE_REST: why}
    return {}


def doubt_about(finding: Finding | None, observed: Observations, rule: Rule) -> str:
    """Say why no verdict can be given on a program's backtracking, or return "" if one can.

    `finding` is what looks like a fault of backtracking, if anything does.
    """
    if finding and finding.misstep.symptom in _BEYOND_DOUBT:
        return ""
    if observed.doubt_about_its_board:
        return observed.doubt_about_its_board
    has_no_start = any(recording.begins_with_no_square for recording in observed.untimed)
    if has_no_start and (finding or not _has_backtracked_enough(observed.untimed)):
        return "Its first call has no square, so we cannot tell which squares are free."
    if not (finding and finding.walk and rule.may_go_on):
        return ""
    if _may_be_for_a_closed_tour(finding, finding.walk):
        return (
            f"It passes over {finding.misstep.better}, where no tour could come back to its "
            "start. That is right only if it looks for closed tours, which cannot be seen."
        )
    walk, step, area = finding.walk, finding.misstep.step, finding.recording.board.area
    last = walk.last_real_move()
    if step > last and len(walk.path_before(last + 1)) == area:
        return (
            "It passes over a tour, and stops at a later one. That is right if it wants a "
            "certain kind of tour, such as a closed one, which cannot be seen."
        )
    is_a_square_short = len(walk.path_before(step)) == area - 1 == walk.deepest
    if is_a_square_short and walk.goes_deeper_after(step) and rule.order is not Order.DEGREE:
        return (
            "It makes no call for the last square of a tour, and searches on. "
            "Whether it counts that tour cannot be seen."
        )
    return ""


def first_backtrack(walk: Walk) -> int:
    """Return the index of the walk's first backtrack, or the walk's length if it has none."""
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
        return Finding(recording, walk, Misstep(Symptom.CRASH, step, knight), words, crash.line)
    words = f"{subject} went into an endless loop: it made no further call, and did not return."
    misstep = Misstep(Symptom.ENDLESS_LOOP, step, knight)
    return Finding(recording, walk, misstep, words, recording.looping_line)


def _has_backtracked_enough(recordings: Iterable[Recording]) -> bool:
    """Say whether a move has followed a backtrack so often that a fault there would have shown."""
    walks = [(walk, recording.board) for recording in recordings for walk in recording.walks]
    tries = (step for walk, board in walks for step in second_tries_that_count(walk, board))
    return len(list(islice(tries, _FEWEST_SECOND_TRIES))) == _FEWEST_SECOND_TRIES


def _may_be_for_a_closed_tour(finding: Finding, walk: Walk) -> bool:
    """Say whether the program went back just as the last free square next to its start was taken.

    From (0, 0), a closed tour must end on (1, 2) or (2, 1). Once both are on the path, a search
    for closed tours may rightly go back.
    """
    misstep = finding.misstep
    if finding.mistake or misstep.symptom is not Symptom.GAVE_UP_EARLY:
        return False
    path = [*map(walk.square, walk.path_before(misstep.step)), misstep.better]
    ways_back = set(finding.recording.board.neighbours(walk.start))
    return ways_back.issubset(path) and not ways_back.issubset(path[:-3])


def _is_before_any_backtrack(finding: Finding) -> bool:
    return finding.walk is not None and finding.misstep.step < first_backtrack(finding.walk)
