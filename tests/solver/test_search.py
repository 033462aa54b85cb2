import random

import pytest

from knight_tui.solver import Board, Limits, Strategy, search_events, solve
from knight_tui.solver.strategy import new_search
from tests.helpers import ORDERINGS, path_in, transcript


@pytest.mark.parametrize(
    ("algorithm", "size", "moves", "backtracks"),
    [
        ("plain", 5, 8_840, 8_815),
        ("plain", 6, 248_169, 248_133),
        ("deluxe", 7, 291_614, 291_565),
        ("deluxe", 9, 81, 0),
        ("deluxe", 30, 1_020, 120),
    ],
)
def test_the_exercises_step_counts(algorithm, size, moves, backtracks):
    result = solve(Board(size, size), Strategy(algorithm))
    assert (result.moves, result.backtracks) == (moves, backtracks)


def test_plain_8_is_the_exercises_tour_and_step_count():
    result = solve(Board(8, 8), Strategy("plain"))
    assert list(result.tour) == path_in(transcript("plain-8"))
    assert (result.moves, result.backtracks) == (8_250_733, 8_250_669)


@pytest.mark.parametrize(("size", "stuck_at"), [(62, 3_798), (191, 36_449)])
def test_where_deluxe_first_gets_stuck(size, stuck_at):
    result = solve(Board(size, size), Strategy("deluxe"), limits=Limits(max_backtracks=0))
    assert (result.outcome, result.moves, result.backtracks) == ("gave_up", stuck_at, 0)


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_the_size_of_the_slices_makes_no_difference(strategy):
    chance = random.Random(1)
    whole, sliced = (new_search(Board(4, 7), strategy, (1, 1)) for _ in range(2))
    whole.run(2000)
    while sliced.steps < 2000:
        before = sliced.path.copy()
        stretch = sliced.run(min(chance.randrange(40), 2000 - sliced.steps))
        assert sliced.path[: stretch.lowest] == before[: stretch.lowest]
    assert (sliced.path, sliced.backtracks) == (whole.path, whole.backtracks)


def test_events_replay_to_the_tour():
    path, backtracks = [], 0
    for event in search_events(Board(5, 5), Strategy("plain")):
        if event.backtrack:
            assert (event.number, event.square) == (len(path), path.pop())
            backtracks += 1
        else:
            path.append(event.square)
            assert event.number == len(path)
    assert (path, backtracks) == (path_in(transcript("plain-5")), 8_815)


def test_an_exhausted_search_takes_back_every_move():
    search = new_search(Board(4, 4), Strategy("plain"))
    search.run(10**6)
    assert search.exhausted
    assert search.moves == search.backtracks > 0
