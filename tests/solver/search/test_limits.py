from math import inf
from types import SimpleNamespace

import pytest

from knight_tui.solver import Limits, solve
from knight_tui.solver.search import limits
from tests.helpers import Clock


def test_the_clock_leaves_out_suspensions_but_not_slow_work(monkeypatch):
    now = SimpleNamespace(wall=0, running=0)
    fake = SimpleNamespace(perf_counter=lambda: now.wall, process_time=lambda: now.running)
    monkeypatch.setattr(limits, "time", fake)
    clock, readings = limits.AwakeClock(), []
    # A short wait for a core, a long piece of work on a busy machine, and a suspension.
    for wall, running in [(0.25, 0), (5, 1), (60, 0.001), (0.25, 0.25)]:
        now.wall, now.running = now.wall + wall, now.running + running
        readings.append(clock())
    assert readings == [0.25, 5.25, 5.25, 5.5]


@pytest.mark.parametrize(
    ("steps_a_second", "length"), [(1e4, 1024), (2**25, 33_554), (1e15, 2**18), (inf, 1024)]
)
def test_slices_come_to_last_a_millisecond_if_the_clock_can_tell(steps_a_second, length):
    slices = limits.Slices()
    for _ in range(100):
        slices.record(slices.steps / steps_a_second)
    assert slices.steps == length


def test_slices_shrink_again_when_the_search_slows():
    slices = limits.Slices()
    for steps_a_second in [1e8] * 32 + [1e5] * 16:
        slices.record(slices.steps / steps_a_second)
    assert slices.steps == 1024


def test_long_slices_keep_a_limit_of_backtracks_exact():
    most, heard = 200_001, []
    limit, clock = Limits(max_backtracks=most), Clock(1e-5)
    result = solve(9, "plain", limits=limit, clock=clock, report=heard.append)
    assert (result.outcome, result.backtracks) == ("gave_up", most)
    assert len(heard) < 30
