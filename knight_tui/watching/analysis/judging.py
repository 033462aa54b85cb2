"""The first fault in a recording of a search that no clock cuts short."""

from ...running.processes import Heartbeat
from ..record.recording import Recording
from ..record.trials import Halt
from .findings import Finding, finding_of
from .replay import Misstep, Symptom, first_misstep


def first_fault(
    recording: Recording, by_degree: bool, heartbeat: Heartbeat, heeds_order: bool = True
) -> Finding | None:
    for walk in recording.walks:
        if misstep := first_misstep(walk, recording.board, by_degree, heartbeat, heeds_order):
            return finding_of(recording, walk, misstep, by_degree)
    return breakdown_in(recording)


def without_pruning(finding: Finding, by_degree: bool, heartbeat: Heartbeat) -> Finding:
    """The same fault where it first shows, if no move at all may be passed over."""
    walk, board = finding.walk, finding.recording.board
    if walk is None:
        return finding
    misstep = first_misstep(walk, board, by_degree, heartbeat, allows_pruning=False)
    if misstep is None:
        return finding
    return finding_of(finding.recording, walk, misstep, by_degree).diagnosed(finding.diagnosis)


def breakdown_in(recording: Recording) -> Finding | None:
    """A crash, or an endless loop within the search."""
    walk = recording.walks[-1] if recording.walks else None
    if not (recording.failed_in_a_recursion or (walk and recording.stop is Halt.CRASH)):
        return None
    step = len(walk) if walk else 0
    knight = walk.knight if walk and walk.open_moves else None
    subject = f"On {knight}, your program" if knight else "Your program"
    if crash := recording.crash:
        words = f"{subject} crashed: {crash.short_error}."
        if walk and not recording.is_within_the_search:
            words = f"After its search, your program crashed: {crash.short_error}."
        return Finding(recording, walk, Misstep(Symptom.CRASH, step, knight), words, crash.line)
    words = f"{subject} went into an endless loop: it made no further call, and did not return."
    misstep = Misstep(Symptom.ENDLESS_LOOP, step, knight)
    return Finding(recording, walk, misstep, words, recording.looping_line)
