"""What is said of a student's program at each step of its recording."""

from ....solver.problem.words import plural
from ....solver.search.decision import Decision
from ....watching.examination import Examination
from ....watching.recording import Recording
from ....watching.reports import why_cut
from ....watching.trials import CALLS_WITH_QUEUES, Halt
from .recorded import RecordedSearch
from .view import KeyRow

_A_SECOND = 1.0


def seconds_on_its_clock(search: RecordedSearch, recording: Recording) -> float:
    return search.walk.calls_by(search.steps - 1) * recording.tick if search.steps else 0


def last_step(search: RecordedSearch, recording: Recording, now: Decision) -> str:
    walk, step = search.walk, search.steps - 1
    if search.found:
        moves, backtracks = plural(search.moves, "move"), plural(search.backtracks, "backtrack")
        return f"Your program found a tour, in {moves} and {backtracks}."
    if search.exhausted:
        return _the_end(search, recording)
    square = walk.square(step)
    if step == 0:
        return f"Your program starts on {square}."
    is_late = seconds_on_its_clock(search, recording) >= _A_SECOND
    opening = "Its second is up. It" if is_late else "Your program"
    if not walk.is_move(step):
        return f"{opening} backtracked from {square} to {walk.square(search.open_moves[-1])}."
    if not now.candidates:
        return f"{opening} moved to {square}, which is a dead end."
    return f"{opening} moved to {square}, whose degree is {len(now.candidates)}."


def next_step(search: RecordedSearch) -> str:
    """What the lit line is about to do."""
    walk, step = search.walk, search.steps
    if step >= len(walk):
        return ""
    if walk.is_move(step):
        return f"Next: it calls itself for {walk.square(step)}."
    return f"Next: it returns from {walk.square(step)}."


def key_rows(search: RecordedSearch, examination: Examination, now: Decision) -> list[KeyRow]:
    """The program's own items, and then each candidate that it is known to have left out."""
    if not search.path:
        return []
    candidates = {entry.square: entry for entry in now.candidates}
    queued = examination.keys.queued_at(search.walk, search.open_moves[-1])
    rows = []
    for item, key, square, _ in queued:
        entry = candidates.get(square) if square else None
        degree, letter = (entry.degree, entry.letter) if entry else (None, "")
        rows.append(KeyRow(item, key, square, degree, letter))
    squares = [row.square for row in rows]
    if None not in squares:
        left_out = (entry for entry in now.candidates if entry.square not in squares)
        rows += [KeyRow(None, "", each.square, each.degree, each.letter) for each in left_out]
    return rows


def about_keys(search: RecordedSearch, examination: Examination) -> str:
    if not any(walk.queue_uses for each in examination.recordings for walk in each.walks):
        return "It makes no use of IndexMinPQ that we can see. The degrees are the true ones."
    if search.path and search.open_moves[-1] not in search.walk.queue_uses:
        if search.walk.calls_by(search.open_moves[-1]) > CALLS_WITH_QUEUES:
            return f"Keys are recorded for the first {CALLS_WITH_QUEUES:,} calls only."
        return "This call puts nothing in a queue."
    return "Key: what this call put in its queue. Degree: the true count of free squares."


def _the_end(search: RecordedSearch, recording: Recording) -> str:
    walk = search.walk
    if search.length < len(walk):
        square = walk.square(search.length)
        return f"Its next move, to {square}, is not a legal one, so the board can show no more."
    if walk is not recording.walks[-1]:
        following = recording.walks[recording.walks.index(walk) + 1]
        return f"The search from {walk.start} is over. The next start is {following.start}."
    if recording.stop is Halt.CRASH:
        return "Here it crashed."
    if recording.stop is Halt.LOOP:
        return "Here it went into an endless loop."
    return why_cut(recording) or f"The search from {walk.start} is over, with no tour."
