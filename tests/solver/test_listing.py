import pytest

from knight_tui.solver import Board, Limits, Problem, Strategy, all_tours
from tests.helpers import Clock, assert_tour, every_tour_from


def tours(*question, **options):
    return [list(result.tour) for result in all_tours(*question, **options) if result.tour]


def test_plain_order_is_that_of_exhaustive_search():
    board = Board(3, 7)
    expected = [tour for start in board.squares() for tour in every_tour_from(board, [start])]
    assert tours(board, Strategy("plain")) == expected


@pytest.mark.parametrize("start", [None, (2, 2)])
def test_each_cycle_comes_once(start):
    found = tours(Board(5, 6), Strategy(closed=True), start=start)
    for tour in found:
        assert_tour(Board(5, 6), tour, start, closed=True)
    links = {frozenset(map(frozenset, zip(t, t[1:] + t[:1], strict=True))) for t in found}
    assert len(found) == len(links) == 8


@pytest.mark.parametrize(
    "fixed",
    [
        {"end": (0, 0)},
        {"clues": {3: (0, 0)}},
        {"start": (0, 0), "clues": {5: (2, 2)}},
        {"start": (0, 0), "end": (1, 2)},
    ],
    ids=str,
)
def test_a_cycle_comes_once_whichever_steps_are_fixed(fixed):
    assert len(tours(Problem(3, holes=[(1, 1)], closed=True, **fixed))) == 1


def test_the_backtrack_limit_covers_all_starts_together():
    *_, last = all_tours(Board(3, 7), limits=Limits(max_backtracks=700))
    assert (last.outcome, last.backtracks) == ("gave_up", 700)


def test_the_clock_stops_a_stream_of_quick_tours():
    *found, last = all_tours(Board(8, 8), limits=Limits(timeout=30), clock=Clock(1))
    assert last.outcome == "gave_up"
    assert len(found) == 30  # one for each second: at 0, 1, and so on to 29
