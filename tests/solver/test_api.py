import copy
import json
import pickle

import pytest

from knight_tui.solver import (
    Board,
    Cause,
    InputError,
    Limits,
    Problem,
    Strategy,
    all_tours,
    check_path,
    count_by_start,
    count_tours,
    estimate_tours,
    search_events,
    solve,
    why_no_tour,
)


def test_lists_and_names_do_for_tuples_and_strategies():
    assert count_tours(Board(5, 5), [2, 2]) == count_tours([5, 5], (2, 2)) == 64
    assert why_no_tour([3, 8], [1, 2]) == why_no_tour(Board(3, 8), (1, 2)) is not None
    assert solve(5, "plain", start=[0, 0]) == solve(Board(5, 5), Strategy("plain"))
    assert estimate_tours(5, [2, 2], probes=400) == estimate_tours(5, (2, 2), probes=400)
    assert next(search_events((5, 5), "plain", [2, 2])).square == (2, 2)
    assert check_path(5, [[0, 0], [1, 1]]).fault.squares == ((0, 0), (1, 1))
    assert solve(62, "deluxe", limits=(None, 1e1)).backtracks == 10


def test_a_tour_can_be_given_back_as_it_is_or_from_json():
    tour = solve(6).tour
    assert solve(6, given=tour).tour == tour
    assert solve(6, given=json.loads(json.dumps(list(tour)))[:20]).tour == tour


def test_a_problem_does_for_a_board():
    closed = Problem((5, 6), (2, 2), closed=True)
    assert solve(closed) == solve((5, 6), Strategy(closed=True), start=(2, 2))
    assert sum(bool(result.tour) for result in all_tours(closed)) == count_tours(closed) == 8
    assert count_by_start(closed.replace(start=None))[0][0] == 8
    assert why_no_tour(Problem(5, closed=True)).cause is Cause.COLOURS
    events = search_events(Problem(5, given=[(0, 0), (1, 2)]), "plain")
    assert [next(events).square for _ in range(2)] == [(0, 0), (1, 2)]


@pytest.mark.parametrize(
    "result", [solve(5), solve(7), solve(4), solve(62, "deluxe", limits=Limits(None, 0))]
)
def test_a_result_can_be_pickled_and_copied(result):
    for twin in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
        assert (twin, hash(twin)) == (result, hash(result))
        assert getattr(twin.reason, "squares", None) == getattr(result.reason, "squares", None)
        assert twin.tour is None or twin.tour.closed == result.tour.closed


@pytest.mark.parametrize(
    ("problem", "cause", "squares"),
    [
        (Problem(3), Cause.CUT_OFF, ((1, 1),)),
        (Problem((2, 9), (1, 4)), Cause.CUT_OFF, ((0, 4),)),
        (Problem(4), Cause.BOTTLENECK, ((1, 1), (1, 2), (2, 1), (2, 2))),
        (Problem(9, (0, 1)), Cause.COLOURS, ((0, 1),)),
        (Problem((3, 7), (1, 3)), Cause.EXHAUSTED, ((1, 3),)),
    ],
)
def test_a_reason_is_words_and_data(problem, cause, squares):
    reason = solve(problem).reason
    assert (reason.cause, reason.squares, reason[-1]) == (cause, squares, ".")


TWO_MOVES = Problem(5, given=[(0, 0), (1, 2)])


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve(5, start=(0, 2, 1)),
        lambda: why_no_tour(5, (0, 2, 1)),
        lambda: all_tours(5, Strategy("bogus")),
        lambda: all_tours(5, Strategy("deluxe", "bogus")),
        lambda: search_events(5, "blocks"),
        lambda: solve(5, ["plain"]),
        lambda: solve(5, Strategy(["plain"])),
        lambda: solve(5, Strategy("deluxe", "random", "seven")),
        lambda: solve(5, limits=3),
        lambda: solve(5, limits=Limits("1")),
        lambda: solve(5, limits=Limits(float("nan"))),
        lambda: solve(5, limits=Limits(None, 0.5)),
        lambda: solve(5, limits=Limits(None, -1)),
        lambda: check_path(5, None),
        lambda: check_path(5, [(0, 0), (1,)]),
        lambda: count_tours(TWO_MOVES),
        lambda: count_by_start(Problem(5, (0, 0))),
        lambda: estimate_tours(TWO_MOVES),
        lambda: estimate_tours(5, probes=-4),
        lambda: count_tours(Problem(5, end=(4, 4))),
        lambda: count_by_start(Problem(9, leaper=(1, 4))),
        lambda: estimate_tours(Problem(5, holes=[(4, 4)])),
        lambda: estimate_tours(Problem(9, leaper=(1, 4))),
        lambda: solve(Problem(6, end=(4, 5)), "blocks"),
        lambda: solve(Problem(501, end=(4, 4))),
        lambda: solve(501, "cycles"),
        lambda: solve(Problem(101, clues={50: (4, 5)})),
    ],
)
def test_what_is_malformed_or_would_be_ignored_is_refused(call):
    with pytest.raises(InputError):
        call()
