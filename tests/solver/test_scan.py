import pytest

from knight_tui.solver import InputError, Limits
from knight_tui.solver.scan import (
    Scan,
    ScanOrder,
    Share,
    count_starts,
    is_last_start,
    start_at,
    starts,
)
from tests.helpers import Clock


def test_the_triangle_uses_real_division():
    assert list(starts(3)) == list(starts(4)) == [(0, 0), (0, 1), (1, 1)]


def test_the_wrong_colour_costs_nothing():
    attempt = Scan(191, 191).attempt(191, (0, 1))
    assert (attempt.outcome, attempt.moves, attempt.seconds) == ("impossible", 0, 0)


def test_an_attempt_ends_on_the_clock():
    attempt = Scan(62, 62).attempt(62, (0, 0), Clock(0.1))
    assert (attempt.outcome, attempt.timed_out, attempt.limit_too_short) == ("gave_up", True, False)
    assert attempt.deepest >= 3_798


def test_the_default_second_waits_for_the_first_dead_end():
    stuck, won = (Scan(190, 190).attempt(190, (0, col), Clock(1)) for col in (3, 4))
    assert (stuck.timed_out, stuck.overtime, stuck.limit_too_short) == (True, True, False)
    assert (stuck.moves, stuck.backtracks) == (34_100, 0)
    assert (won.outcome, won.overtime, won.timed_out) == ("found", True, False)


def test_a_second_that_was_asked_for_is_strict():
    attempt = Scan(190, 190, limits=Limits(1)).attempt(190, (0, 4), Clock(1))
    assert (attempt.moves, attempt.overtime, attempt.limit_too_short) == (1024, False, True)


def test_pausing_stops_the_clock():
    clock = Clock()
    run = Scan(62, 62, limits=Limits(timeout=1)).begin(62, (0, 0), clock)
    clock.now += 0.25
    run.budget.set_running(False)
    clock.now += 100
    run.budget.set_running(True)
    run.advance()
    assert (run.budget.seconds, run.outcome) == (0.25, None)


@pytest.mark.parametrize("sizes", [(5, 4), (0, 3), (1, 2001)])
def test_bad_ranges(sizes):
    with pytest.raises(InputError):
        Scan(*sizes).sizes()


@pytest.mark.parametrize("size", range(1, 9))
def test_the_triangles_size_and_last_start(size):
    every = list(starts(size))
    assert count_starts(size) == len(every)
    assert [start_at(size, index) for index in range(len(every))] == every
    assert [start for start in every if is_last_start(size, start)] == every[-1:]


def test_every_start_is_tried_and_counted():
    scan = Scan(3, 7, limits=Limits(max_backtracks=20), every_start=True)
    order, tried, endings = ScanOrder(scan), [], {}
    while order.next:
        tried.append(order.next)
        if ending := order.record(scan.attempt(*order.next)):
            endings[order.share.size] = ending, order.share
    assert tried == [(size, start) for size in range(3, 8) for start in starts(size)]
    assert endings[3] == ("impossible", Share(3, 3, exhausted=2, ruled_out=1))
    assert endings[4] == ("gave_up", Share(4, 3, gave_up=3))
    assert endings[7] == ("found", Share(7, 10, won=3, gave_up=3, ruled_out=4))


@pytest.mark.parametrize("limits", [Limits(), Limits(max_backtracks=0), Limits(max_backtracks=9)])
def test_a_start_is_stuck_on_a_machine_of_any_speed(limits):
    assert Scan(191, 191, limits=limits).attempt(191, (0, 0), Clock(0.3)).is_stuck


def test_a_start_that_runs_out_of_time_before_a_dead_end_is_not_stuck():
    attempt = Scan(191, 191, limits=Limits(timeout=0.1)).attempt(191, (0, 0), Clock(0.3))
    assert attempt.timed_out and not attempt.is_stuck
