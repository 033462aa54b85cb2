"""Finding the cause of a wrong step among the mistakes that students often make.

Each mistake has a function, which yields a diagnosis if the recorded calls fit that mistake.
A mistake is named only if it explains every call that was recorded, and no other mistake does.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...solver.problem.board import MOVES, Board, Square, is_knight_move, targets
from ..record.recording import Recording, Walk
from ..record.trials import Halt
from .findings import (
    Diagnosis,
    Finding,
    Misstep,
    Mistake,
    Order,
    Symptom,
    naming_a_cause,
    words_for,
)
from .queue_keys import KeyBook
from .visits import STEPS_OF_EVIDENCE, SquareVisit, visits_in

_FEWEST_CASES = 3
_FEWEST_CHOICES = 20

_TO_CHECK: dict[Mistake | None, str] = {
    Mistake.SHARED_QUEUE: "that each call has a queue of its own",
    Mistake.TABLE_OF_MOVES: "that all eight moves are right and are used",
    Mistake.START_NOT_MARKED: "that the start is marked",
    Mistake.MARKED_TOO_LATE: "that a square is marked before the calls that lead on from it",
    Mistake.LEFT_MARKED: "that a backtrack frees its square",
    Mistake.ONE_MOVE_ONLY: "that the loop goes on after a move has failed",
    Mistake.LOOP_ENDS_EARLY: "that the loop runs until no move is left",
    Mistake.SKIPS_DEGREE_ZERO: "that a square of degree 0 may be entered",
    Mistake.EDGE_LEFT_OUT: "the test of the board's bounds",
    Mistake.HIGHEST_FIRST: "that the lowest degree comes first",
    Mistake.NOT_ORDERED: "that the degrees decide the order",
    Mistake.DEGREE_COUNTS_VISITED: "that a degree counts only free squares",
    Mistake.DEGREE_LEAVES_OUT_A_MOVE: "that a degree counts all eight moves",
    Mistake.SAME_KEY_FOR_ALL: "that each key is the degree of the square that its move goes to",
}


class Case(NamedTuple):
    """A wrong step, with everything that was recorded of the program that made it."""

    finding: Finding
    walk: Walk
    recordings: Sequence[Recording]
    visits: list[SquareVisit]
    keys: KeyBook
    order: Order

    @property
    def short_visits(self) -> list[SquareVisit]:
        """The calls that returned while they still had a move to try."""
        return [visit for visit in self.visits if visit.missed]

    @property
    def call_at_fault(self) -> int:
        """The index of the step that began the call in which the wrong step was made."""
        return self.walk.path_before(self.finding.misstep.step)[-1]


def diagnose(
    finding: Finding, recordings: Sequence[Recording], keys: KeyBook, order: Order
) -> Finding:
    """Return the finding with its cause added, if the recordings show one."""
    with naming_a_cause():
        return _diagnosed(finding, recordings, keys, order)
    return finding


def _diagnosed(
    finding: Finding, recordings: Sequence[Recording], keys: KeyBook, order: Order
) -> Finding:
    if finding.walk is None or finding.misstep.knight is None:
        return finding
    if stop := _stopping_short(finding, finding.walk, recordings):
        return stop
    if finding.walk is finding.recording.walks[0]:  # later starts may find old marks on the board
        recordings = [replace(each, walks=each.walks[:1]) for each in recordings]
    case = Case(finding, finding.walk, recordings, visits_in(recordings, keys), keys, order)
    # What was seen directly comes before what is inferred, and the vaguest comes last.
    groups = [_SEEN_DIRECTLY, _INFERRED]
    if finding.misstep.symptom is Symptom.OUT_OF_ORDER:
        groups = [(_wrong_order,), (_wrong_key,)]
    if finding.misstep.symptom in (Symptom.CRASH, Symptom.ENDLESS_LOOP):
        groups = [(_shared_queue,)]  # no other mistake that we know could cause a crash or a loop
    if finding.misstep.symptom is Symptom.SEARCHED_ON:
        groups = []
    in_doubt = None
    for suspects in groups:
        found = [diagnosis for suspect in suspects for diagnosis in suspect(case)]
        if len(found) == 1:
            return finding.diagnosed(found[0])
        checks = dict.fromkeys(_TO_CHECK[each.mistake] for each in found)
        if found and not in_doubt:
            in_doubt = Diagnosis(None, f"More than one cause fits. Check {', and '.join(checks)}.")
    return finding.diagnosed(in_doubt)


def _stopping_short(
    finding: Finding, walk: Walk, recordings: Sequence[Recording]
) -> Finding | None:
    """Find that a search stopped because it took less than a tour for a tour.

    The returns that end such a search look like backtracks that skip their moves. What tells them
    apart is the program's answer, which is the one that it gives on a board that does have a tour.
    """
    recording, last = finding.recording, walk.last_real_move()
    is_unwinding = finding.misstep.symptom is Symptom.GAVE_UP_EARLY and finding.misstep.step > last
    if walk is not recording.walks[-1]:
        return None  # the program went on to another start, so its answer is not about this walk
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
    ever_fills_a_board = any(each.deepest >= each.board.area for each in recordings)
    if depth == area - 1 and not ever_fills_a_board:
        advice = "Check the test for a full board, and where its count begins."
        return stop.diagnosed(Diagnosis(Mistake.STOPS_SHORT, advice))
    if moves == area:
        advice = (
            f"It had made {moves:,} moves, with those that it took back. "
            "Check that its count goes down again at a backtrack, and where that count begins."
        )
        return stop.diagnosed(Diagnosis(Mistake.COUNT_NOT_LOWERED, advice))
    return stop


def _answers_as_for_a_tour(recording: Recording, recordings: Sequence[Recording]) -> bool:
    """Say whether this run ends in the same words as a run that had, or nearly had, a tour."""
    finished = [each for each in recordings if each.stop is Halt.EXIT and each.output.strip()]
    answers = {each.last_words for each in finished if _has_all_but_a_tour(each)}
    return bool(recording.output.strip()) and recording.last_words in answers


def _has_all_but_a_tour(recording: Recording) -> bool:
    """Say whether a run ended on a tour, or one legal move short of a tour."""
    if recording.has_a_tour:
        return True
    for walk in recording.walks[-1:]:
        path = [walk.square(move) for move in walk.path_before(walk.last_real_move() + 1)]
        unvisited = set(recording.board.squares()).difference(path)
        return len(unvisited) == 1 and not unvisited.isdisjoint(
            recording.board.neighbours(path[-1])
        )
    return False


def _shared_queue(case: Case) -> Iterator[Diagnosis]:
    """Suspect one queue for all calls, if a call used a queue that its caller still needed."""
    walk, step = case.walk, case.finding.misstep.step
    shared_at = walk.shares_a_queue_at
    is_shared = shared_at is not None and shared_at <= step
    if case.finding.misstep.symptom is Symptom.CRASH:
        is_shared = _inserts_among_a_callers_items(walk)
    if is_shared:
        yield Diagnosis(
            Mistake.SHARED_QUEUE,
            "The calls share one queue, so each spoils its caller's. "
            "Every call needs a new queue, in a local variable.",
            _insert_line(case),
        )


def _inserts_among_a_callers_items(walk: Walk) -> bool:
    """Say whether the insert before a crash repeats an index that a caller left in the queue."""
    if not walk.open_moves:
        return False
    *callers, last = (walk.queue_uses.get(move) for move in walk.open_moves)
    if not (last and last.inserts):
        return False
    fatal = last.inserts[-1]
    for use in filter(None, callers):
        put_in = {(insert.queue, insert.item) for insert in use.inserts}
        taken_out = {(take.queue, take.item) for take in use.takes}
        if (fatal.queue, fatal.item) in put_in - taken_out:
            return True
    return False


def _wrong_jump(case: Case) -> Iterator[Diagnosis]:
    """Suspect the table of moves, if exactly one of its jumps, such as (2, 2), is no knight's."""
    made = {visit.jump_to(square) for visit in case.visits for square in visit.tried}
    wrong = [jump for jump in made if not is_knight_move((0, 0), jump)]
    if len(wrong) == 1 and len(made) <= len(MOVES) <= len(case.visits):
        yield Diagnosis(
            Mistake.TABLE_OF_MOVES,
            f"One of its jumps adds {wrong[0][0]} to the row and {wrong[0][1]} to the column, "
            "which is no knight's move. Check the table of moves.",
        )


def _missing_jump(case: Case) -> Iterator[Diagnosis]:
    """Suspect the table of moves, if every missed move is one jump that the program never makes."""
    made = {visit.jump_to(square) for visit in case.visits for square in visit.tried}
    missed = [visit.jump_to(square) for visit in case.visits for square in visit.missed]
    if len(missed) >= _FEWEST_CASES and len(set(missed)) == 1 and missed[0] not in made:
        yield Diagnosis(Mistake.TABLE_OF_MOVES, words_for(Mistake.TABLE_OF_MOVES, missed[0]))


def _edge_left_out(case: Case) -> Iterator[Diagnosis]:
    """Suspect the bounds, as in `i > 0`, if every missed square is on an edge never entered."""
    entered = {edge for v in case.visits for at in v.tried for edge in _edges_of(at, v.board)}
    missed = [_edges_of(at, v.board) - entered for v in case.visits for at in v.missed]
    if len(missed) >= _FEWEST_CASES and all(missed):
        edges = " or ".join(sorted(set().union(*missed), reverse=True))
        words = f"It never enters {edges}. Check its test of the board's bounds."
        yield Diagnosis(Mistake.EDGE_LEFT_OUT, words)


def _edges_of(square: Square, board: Board) -> set[str]:
    row, col = square
    is_on = {
        "row 0": row == 0,
        "column 0": col == 0,
        "the last row": row == board.rows - 1,
        "the last column": col == board.cols - 1,
    }
    return {edge for edge in is_on if is_on[edge]}


def _not_marked(case: Case) -> Iterator[Diagnosis]:
    """Suspect the marking of squares, if the knight lands on a square of its own path."""
    revisited = []
    for recording in case.recordings:
        for walk in recording.walks:
            revisited += [square == walk.start for square in _revisited(walk)]
    if revisited and all(revisited):
        yield Diagnosis(
            Mistake.START_NOT_MARKED,
            "It comes back to its start, and to no other visited square. "
            "Is the start marked, and with a value that does not mean free?",
        )
    elif revisited:
        yield Diagnosis(
            Mistake.MARKED_TOO_LATE,
            "It takes squares of its own path for free ones. "
            "Check that it marks the right square, and does so before the calls that lead on.",
        )


def _revisited(walk: Walk) -> Iterator[Square]:
    """Yield each square that the knight lands on while that square is already on its path."""
    path: list[Square] = []
    for step in range(min(len(walk), STEPS_OF_EVIDENCE)):
        if not walk.is_move(step):
            path.pop()
            continue
        if walk.square(step) in path:
            yield walk.square(step)
        path.append(walk.square(step))


def _left_marked(case: Case) -> Iterator[Diagnosis]:
    """Suspect that squares stay marked after a backtrack.

    Such a program never moves on from a square that the knight has left before, and those squares
    are the only ones that it misses.
    """
    real_visits = [visit for visit in case.visits if not visit.was_left_before]
    if any(visit.was_left_before and visit.tried for visit in case.visits):
        return
    short = [visit for visit in real_visits if visit.missed]
    if not short or not all(visit.missed_were_left for visit in short):
        return
    if any(visit.never_taken.intersection(visit.missed) for visit in short):
        return  # the program put a missed square in its IndexMinPQ, so that square was not marked
    walk, misstep = case.walk, case.finding.misstep
    backtracks = [step for step in range(misstep.step) if not walk.is_move(step)]
    if not backtracks:
        return
    about_the_missed = [step for step in backtracks if walk.square(step) == misstep.better]
    step = (about_the_missed or backtracks)[0]
    yield Diagnosis(
        Mistake.LEFT_MARKED,
        f"It left {walk.square(step)} at step {step + 1:,}, and treats each square that it has "
        "left as taken: are they still marked?",
        walk.line(backtracks[0]),
    )


def _one_move_only(case: Case) -> Iterator[Diagnosis]:
    """Suspect `if` in place of `while`, if no call ever tries more than one move."""
    short = case.short_visits
    if not short or any(len(visit.tried) > 1 for visit in case.visits):
        return
    if any(visit.queued and not visit.never_taken for visit in short):
        return  # the program's loop did go on, since it emptied the queue
    if all(visit.tried for visit in short):
        yield Diagnosis(
            Mistake.ONE_MOVE_ONLY,
            "No call ever tries a second move. When one fails, the loop must go on to the next.",
        )


def _loop_ends_early(case: Case) -> Iterator[Diagnosis]:
    """Suspect a loop over the moves that stops too soon, as `k < queue.size()` does.

    Either every missed move was still in the queue, or the number of moves that a call tries
    depends only on how many it has.
    """
    short = case.short_visits
    tries_several = any(len(visit.tried) > 1 for visit in case.visits)
    if not short or not tries_several:
        return
    if all(visit.never_taken.issuperset(visit.missed) for visit in short):
        yield Diagnosis(
            Mistake.LOOP_ENDS_EARLY,
            "That move was still in its queue, so the loop ends too soon. "
            "It must run until the queue is empty.",
        )
        return
    counts = {(len(v.degrees), len(v.tried)) for v in case.visits if v.has_returned}
    too_few = [(offered, tried) for offered, tried in counts if tried < offered]
    if too_few and len(short) >= _FEWEST_CASES and len(counts) == len(dict(counts)):
        offered, tried = max(too_few)
        yield Diagnosis(
            Mistake.LOOP_ENDS_EARLY,
            f"Wherever it has {offered} moves it tries only {tried}, so the loop ends too soon.",
        )


def _skips_degree_zero(case: Case) -> Iterator[Diagnosis]:
    """Suspect a test such as `degree > 0`, if the program misses only the last square of a tour."""
    short = case.short_visits
    only_the_last = all(visit.depth == visit.board.area - 1 for visit in short)
    tried_degrees = [visit.degrees.get(at) for visit in case.visits for at in visit.tried]
    dead_ends_met = sum(0 in visit.degrees.values() for visit in case.visits)
    if short and only_the_last and 0 not in tried_degrees and dead_ends_met >= _FEWEST_CASES:
        yield Diagnosis(
            Mistake.SKIPS_DEGREE_ZERO,
            "It never moves to a square of degree 0, but the last square of a tour always has "
            "degree 0.",
            _insert_line(case),
        )


_Rank = Callable[[SquareVisit, Square], int]


def _wrong_order(case: Case) -> Iterator[Diagnosis]:
    """Yield each mistake about degrees that would put every call's moves in the order seen."""
    choices = sum(len(visit.degrees) > 1 for visit in case.visits)
    if case.order is not Order.DEGREE or case.short_visits or choices < _FEWEST_CHOICES:
        return
    if _follows(case.visits, lambda visit, square: visit.degrees[square]):
        return
    line = _insert_line(case)
    if _follows(case.visits, lambda visit, square: -visit.degrees[square]):
        words = "It always tries the highest degree first, and the rule is the lowest first."
        yield Diagnosis(Mistake.HIGHEST_FIRST, words, line)
    if _follows(case.visits, lambda visit, square: len(visit.board.neighbours(square))):
        words = words_for(Mistake.DEGREE_COUNTS_VISITED)
        yield Diagnosis(Mistake.DEGREE_COUNTS_VISITED, words, line)
    for move, jump in enumerate(MOVES):
        if _follows(case.visits, _degree_without(move)):
            words = words_for(Mistake.DEGREE_LEAVES_OUT_A_MOVE, jump)
            yield Diagnosis(Mistake.DEGREE_LEAVES_OUT_A_MOVE, words, line)
    if _gives_one_key_to_all(case.visits):
        words = (
            "A call gives all its moves one key. Each needs the degree of the square it goes to."
        )
        yield Diagnosis(Mistake.SAME_KEY_FOR_ALL, words, line)
    elif _has_a_fixed_order(case.visits):
        yield Diagnosis(Mistake.NOT_ORDERED, words_for(Mistake.NOT_ORDERED), line)


def _degree_without(move: int) -> _Rank:
    """Return a function that counts a degree as a program would that forgot this one move."""

    def degree(visit: SquareVisit, square: Square) -> int:
        is_left_out = targets(square)[move] in visit.free_nearby
        return visit.degrees[square] - 1 if is_left_out else visit.degrees[square]

    return degree


def _follows(visits: list[SquareVisit], rank: _Rank) -> bool:
    """Say whether each call tried its moves from the lowest rank up."""
    for visit in visits:
        if not visit.degrees.keys() >= set(visit.tried):
            return False
        tried = [rank(visit, square) for square in visit.tried]
        waiting = sorted(rank(visit, square) for square in visit.passed_over)
        if any(earlier > later for earlier, later in pairwise(tried + waiting)):
            return False
    return True


def _gives_one_key_to_all(visits: list[SquareVisit]) -> bool:
    keys_of_each = [
        {each.key for each in visit.queued if each.square in visit.degrees}
        for visit in visits
        if len(visit.degrees) > 1
    ]
    return all(len(keys) == 1 and keys != {"?"} for keys in keys_of_each)


def _has_a_fixed_order(visits: list[SquareVisit]) -> bool:
    comes_before: set[tuple[Square, Square]] = set()
    for visit in visits:
        comes_before.update(combinations(map(visit.jump_to, visit.tried), 2))
    has_a_clash = any((second, first) in comes_before for first, second in comes_before)
    return len(comes_before) >= len(MOVES) and not has_a_clash


def _wrong_key(case: Case) -> Iterator[Diagnosis]:
    """Report the keys of the two moves that were out of order, if those keys explain the order."""
    misstep = case.finding.misstep
    if case.order is not Order.DEGREE:
        return
    keys = {each.square: each.key for each in case.keys.queued_at(case.walk, case.call_at_fault)}
    taken, better = keys.get(misstep.taken, ""), keys.get(misstep.better, "")
    if taken.lstrip("-").isdigit() and better.lstrip("-").isdigit() and int(taken) <= int(better):
        yield Diagnosis(
            Mistake.WRONG_KEY,
            f"It gave {misstep.taken} the key {taken}, and {misstep.better} the key {better}.",
            _insert_line(case),
        )


def _insert_line(case: Case) -> CodeLine | None:
    """Return the line on which the program first inserts into a queue."""
    inserts = (insert for use in case.walk.queue_uses.values() for insert in use.inserts)
    return next((insert.line for insert in inserts), None)


_Suspects = Sequence[Callable[[Case], Iterator[Diagnosis]]]

_SEEN_DIRECTLY: _Suspects = (_shared_queue, _wrong_jump, _not_marked)
_INFERRED: _Suspects = (
    _missing_jump,
    _left_marked,
    _one_move_only,
    _loop_ends_early,
    _skips_degree_zero,
    _edge_left_out,
)
