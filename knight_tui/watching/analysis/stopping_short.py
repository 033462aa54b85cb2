"""A search that takes less than a tour for a tour.

Its returns look like backtracks that skip their moves. What tells them apart is the program's
answer: it is the one that the program gives on a board that does have a tour.
"""

from collections.abc import Sequence

from ..record.recording import Recording, Walk
from ..record.trials import Halt
from .findings import Diagnosis, Finding, Mistake
from .replay import Misstep, Symptom


def stopping_short(finding: Finding, walk: Walk, recordings: Sequence[Recording]) -> Finding | None:
    recording, last = finding.recording, walk.last_real_move()
    is_unwinding = finding.misstep.symptom is Symptom.GAVE_UP_EARLY and finding.misstep.step > last
    if walk is not recording.walks[-1]:
        return None  # it went on to another start, so the answer is not about this one
    if not (is_unwinding and walk.has_ended and _answers_as_for_a_tour(recording, recordings)):
        return None
    area, depth = recording.board.area, len(walk.path_before(last + 1))
    words = (
        f"On {walk.square(last)}, your program stopped as if it had a tour, "
        f"with only {depth:,} of the {area:,} squares visited."
    )
    misstep = Misstep(Symptom.STOPPED, last + 1, walk.square(last))
    stop = Finding(recording, walk, misstep, words, walk.line(last + 1))

    moves = sum(map(walk.is_move, range(last + 1)))
    ever_fills_a_board = any(_depth_reached(each) >= each.board.area for each in recordings)
    if depth == area - 1 and not ever_fills_a_board:
        advice = "Check the test for a full board, and where its count begins."
        return stop.diagnosed(Diagnosis(Mistake.STOPS_SHORT, advice))
    if moves == area:
        advice = (
            f"It had made {moves:,} moves, with those that it took back. "
            "Does its count go down again at a backtrack?"
        )
        return stop.diagnosed(Diagnosis(Mistake.COUNT_NOT_LOWERED, advice))
    return stop


def _answers_as_for_a_tour(recording: Recording, recordings: Sequence[Recording]) -> bool:
    finished = [each for each in recordings if each.stop is Halt.EXIT and each.output.strip()]
    answers = {each.last_words for each in finished if _has_all_but_a_tour(each)}
    return bool(recording.output.strip()) and recording.last_words in answers


def _has_all_but_a_tour(recording: Recording) -> bool:
    """It came within a move of one, on a board that has one, and went no other way."""
    if recording.has_a_tour:
        return True
    for walk in recording.walks[-1:]:
        path = [walk.square(move) for move in walk.path_before(walk.last_real_move() + 1)]
        unvisited = set(recording.board.squares()).difference(path)
        return len(unvisited) == 1 and not unvisited.isdisjoint(
            recording.board.neighbours(path[-1])
        )
    return False


def _depth_reached(recording: Recording) -> int:
    return max((walk.deepest for walk in recording.walks), default=0)
