from contextlib import suppress
from itertools import islice

import pytest

from knight_tui.solver import Board, Limits, count_tours, exercise, search_events
from knight_tui.solver.exercise import Route
from knight_tui.solver.scan import Scan, starts
from tests.helpers import path_in, transcript

MOST_STEPS = 1500


class Recorded(Route):
    def __init__(self, board):
        super().__init__(board)
        self.events = []

    def visit(self, square):
        super().visit(square)
        self._record(False, square)

    def take_back(self, square):
        self._record(True, square)
        super().take_back(square)

    def _record(self, backtrack, square):
        self.events.append((backtrack, square, len(self.visited)))
        if len(self.events) == MOST_STEPS:
            raise TimeoutError


@pytest.mark.parametrize("name", ["plain", "deluxe"])
@pytest.mark.parametrize("size", [(1, 1), (2, 5), (3, 3), (3, 4), (4, 4), (7, 3), (5, 5), (7, 7)])
def test_the_fast_search_takes_the_same_steps_from_every_start(name, size):
    board = Board(*size)
    for start in board.squares():
        route = Recorded(board)
        with suppress(TimeoutError):
            getattr(exercise, name)(route, start)
        assert list(islice(search_events(board, name, start), MOST_STEPS)) == route.events


@pytest.mark.parametrize(("name", "size"), [("plain", 5), ("deluxe", 9)])
def test_the_transcripts(name, size):
    route = Route(Board(size, size))
    assert getattr(exercise, name)(route, (0, 0))
    assert list(route.visited) == path_in(transcript(f"{name}-{size}"))


def test_the_count_agrees_with_the_fast_count():
    board = Board(3, 7)
    counts = [exercise.count(Route(board), start) for start in board.squares()]
    assert counts == [count_tours(board, start) for start in board.squares()]
    assert sum(counts) == 104


@pytest.mark.parametrize("size", [1, 3, 4, 5, 6, 8])
def test_super_deluxe_wins_where_the_scan_does(size):
    scan, route = Scan(size, size, limits=Limits(60)), exercise.super_deluxe(size, seconds=60)
    winner = next((at for at in starts(size) if scan.attempt(size, at).outcome == "found"), None)
    assert (route and next(iter(route.visited))) == winner


def test_super_deluxe_goes_on_to_the_next_start_when_time_is_up(monkeypatch):
    readings = iter(range(10**6))
    monkeypatch.setattr(exercise.time, "perf_counter", lambda: next(readings) / 1000)
    route = exercise.super_deluxe(7)  # (0, 0) needs 291,614 moves, and is allowed a thousand
    monkeypatch.undo()
    assert route.is_tour() and next(iter(route.visited)) != (0, 0)
