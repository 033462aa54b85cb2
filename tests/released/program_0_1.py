"""A program written against release 0.1.0. It must run, unedited, on every later release."""

import inspect
import json

from knight_tui import solver
from knight_tui.solver import (
    Board,
    Estimate,
    Event,
    Fault,
    Figure,
    IndexMinPQ,
    InputError,
    Limits,
    Outcome,
    Progress,
    Result,
    Square,
    Strategy,
    Tour,
    Verdict,
    all_tours,
    check_path,
    count_by_start,
    count_tours,
    estimate_tours,
    search_events,
    solve,
    why_no_tour,
)

# A board is a pair.
board = Board(rows=5, cols=5)
rows, cols = board
assert (board, str(board), board.area, board.holds((5, 0))) == ((5, 5), "5x5", 25, False)
assert (board.neighbours((0, 0)), len(list(board.squares()))) == ([(2, 1), (1, 2)], 25)
corner: Square = (0, 0)

# The records keep their fields, in order, so they can be unpacked.
assert Strategy() == ("auto", "course", 0, False, False) and Limits() == (None, None)
for record, fields in {
    Strategy: "algorithm ties seed prune closed",
    Limits: "timeout max_backtracks",
    Result: "outcome reason tour algorithm moves backtracks",
    Progress: "moves backtracks depth",
    Event: "backtrack square number",
    Verdict: "length complete closed fault",
    Fault: "step squares message",
    Estimate: "tours plain_moves probes",
    Figure: "value low high",
}.items():
    assert record._fields == tuple(fields.split())

# The functions keep the names and the order of their parameters.
for name, parameters in {
    "solve": "board strategy start given limits report clock",
    "all_tours": "board strategy start given limits report clock",
    "search_events": "board strategy start",
    "why_no_tour": "board start closed",
    "check_path": "board path first_number",
    "count_tours": "board start closed report",
    "count_by_start": "board closed report",
    "estimate_tours": "board start closed seed probes timeout report clock",
}.items():
    assert " ".join(inspect.signature(getattr(solver, name)).parameters).startswith(parameters)

heard = []
outcome, reason, tour, algorithm, moves, backtracks = solve(
    board, Strategy("plain"), start=corner, given=(), limits=Limits(60), report=heard.append
)
assert (outcome, reason, algorithm, moves, backtracks) == ("found", None, "plain", 8840, 8815)
assert outcome is Outcome.FOUND and heard[-1] == Progress(8840, 8815, 25)
assert (len(tour), tour.board, tour.complete, tour.closed) == (25, board, True, False)
assert (list(tour)[:3], list(tour.places())[:3]) == ([(0, 0), (2, 1), (4, 2)], [0, 11, 22])
assert list(tour.numbers())[:5] == [1, 6, 15, 10, 21] and tour in {tour}
assert list(Tour.from_squares(board, [(0, 0), (2, 1)])) == [(0, 0), (2, 1)]
assert list(Tour(board, 2, False, lambda: [0, 11])) == [(0, 0), (2, 1)]
assert list(solve(board, given=list(tour)[:20]).tour) == list(tour)
assert solve(board).algorithm == "deluxe"

for name in ("auto", "deluxe", "blocks"):
    assert solve(Board(6, 6), Strategy(name, prune=True, closed=True), start=(2, 3)).tour.closed
for ties in ("course", "first", "centre", "lookahead", "random"):
    assert solve(Board(8, 8), Strategy("deluxe", ties, 1, True)).tour.complete
assert solve(Board(7, 7))[3:] == ("blocks", None, None)

stuck = Board(62, 62), Strategy("deluxe")
assert solve(*stuck, limits=Limits(max_backtracks=10))[:2] == (
    Outcome.GAVE_UP,
    "Reached the limit of 10 backtracks.",
)
ticks = iter(range(1000))
assert solve(*stuck, limits=Limits(2), clock=lambda: next(ticks)).outcome == "gave_up"

# A reason is a string.
reason = solve(Board(3, 3)).reason
assert isinstance(reason, str) and reason == why_no_tour(board=Board(3, 3))
assert json.dumps(reason) == '"No move leads to or from the centre of 3x3."'
assert why_no_tour(board) is None and "colour" in why_no_tour(board, (0, 1), False)

*found, last = all_tours(Board(5, 6), Strategy("plain", closed=True))
assert (len(found), last.outcome, last.tour) == (8, Outcome.IMPOSSIBLE, None)
assert next(all_tours(Board(3, 4), Strategy("blocks"))).algorithm == "deluxe"
events = search_events(board, Strategy("plain"), corner)
assert next(event for event in events if event.backtrack) == Event(True, (3, 1), 21)

assert check_path(board, tour) == Verdict(25, True, False, None)
assert check_path(board, iter([(0, 0), (1, 1)]), 0).fault == Fault(
    2, ((0, 0), (1, 1)), "Step 0 to 1, (0, 0) to (1, 1), is not a knight's move"
)

shares = []
assert count_tours(board, (2, 2), False, lambda *share: shares.append(share)) == 64
assert shares[-1] == (24, 25) and count_tours(Board(5, 6), closed=True) == 8
assert count_by_start(Board(3, 4)) == [[2, 0, 0, 2], [4, 0, 0, 4], [2, 0, 0, 2]]
(value, low, high), plain_moves, probes = estimate_tours(board, seed=1, probes=4000, timeout=60)
assert 1400 < low < value < high < 2100 and plain_moves.value > 10**7 and probes == 4000

queue = IndexMinPQ(4)
for index, key in enumerate([5, 3, 8, 1]):
    queue.insert(index, key)
queue.change_key(2, 0)
queue.delete(3)
assert (len(queue), 3 in queue, queue.min_index(), queue.key_of(1)) == (3, False, 2, 3)
assert (queue.delete_min(), queue.drain(), IndexMinPQ.of([2, 1]).drain()) == (2, [1, 0], [1, 0])

try:
    solve(Board(0, 5))
except InputError as error:
    assert isinstance(error, ValueError)
    print("Every promise is kept.")
