import pytest

from knight_tui.solver import Board, InputError, Limits, Strategy, solve
from tests.helpers import Clock, assert_tour, path_in, transcript

DELUXE = Strategy("deluxe")


@pytest.mark.parametrize(
    ("size", "algorithm"),
    [(9, "deluxe"), (30, "deluxe"), (7, "blocks"), (62, "blocks"), (251, "blocks")],
)
def test_auto_is_deluxe_only_where_that_is_cheap(size, algorithm):
    result = solve(Board(size, size))
    assert result.algorithm == algorithm
    assert_tour(Board(size, size), result.tour, (0, 0))


def test_the_backtrack_limit_is_exact():
    enough, short = (solve(Board(30, 30), DELUXE, limits=Limits(None, k)) for k in (120, 119))
    assert enough.outcome == "found"
    assert (short.outcome, short.backtracks, short.tour) == ("gave_up", 119, None)


@pytest.mark.parametrize("algorithm", ["auto", "deluxe"])
def test_running_out_of_time_is_not_no_tour(algorithm):
    result = solve(Board(62, 62), Strategy(algorithm), limits=Limits(timeout=2), clock=Clock(1))
    assert (result.outcome, result.reason) == ("gave_up", "Reached the time limit of 2 s.")


@pytest.mark.parametrize("algorithm", ["auto", "plain", "deluxe", "blocks"])
def test_what_the_rule_forbids_needs_no_search(algorithm):
    result = solve(Board(99, 99), Strategy(algorithm), start=(0, 1))
    assert (result.outcome, result.algorithm, result.moves) == ("impossible", None, None)


def test_given_moves_are_continued():
    given = path_in(transcript("deluxe-9"))[:30]
    assert list(solve(Board(9, 9), given=given).tour)[:30] == given


def test_given_moves_are_never_taken_back():
    result = solve(Board(5, 5), DELUXE, given=[(0, 0), (1, 2), (3, 3), (2, 1), (4, 2), (2, 3)])
    assert result.outcome == "impossible"
    assert result.moves - result.backtracks == 6


def test_a_whole_open_tour_cannot_be_closed():
    whole = path_in(transcript("plain-8"))
    assert list(solve(Board(8, 8), given=whole).tour) == whole
    assert solve(Board(8, 8), Strategy(closed=True), given=whole).outcome == "impossible"


@pytest.mark.parametrize(
    ("board", "strategy", "options", "words"),
    [
        (Board(0, 5), DELUXE, {}, "at least one row"),
        (Board(5, 5), DELUXE, {"start": (5, 0)}, "off the 5x5 board"),
        (Board(2001, 2001), DELUXE, {}, "4,000,000"),
        (Board(10001, 10000), Strategy(), {}, "100,000,000"),
        (Board(5, 5), Strategy("clever"), {}, "not one of"),
        (Board(5, 5), DELUXE, {"given": [(0, 0), (0, 1)]}, "not a knight's move"),
    ],
)
def test_bad_questions(board, strategy, options, words):
    with pytest.raises(InputError, match=words):
        solve(board, strategy, **options)
