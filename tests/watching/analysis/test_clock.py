"""Made-up recordings stand in for a scan, so that no test here depends on a real clock."""

from knight_tui.solver import Board
from knight_tui.watching.analysis.clock import ClockTest
from knight_tui.watching.analysis.findings import Rule
from knight_tui.watching.record.recording import Recording, Step, Walk
from knight_tui.watching.record.trials import Halt


def stuck_start(square, seconds, setup_seconds=0.0):
    walk = Walk()
    walk.move(Step(square))
    walk.is_cut = True
    walk.seconds = seconds
    walk.seconds_with_setup = seconds + setup_seconds
    return walk


def verdict_on_the_second_start(seconds, setup_seconds):
    walks = [
        stuck_start((0, 0), 1.0),
        stuck_start((0, 1), seconds, setup_seconds),
        stuck_start((0, 2), 1.0),
    ]

    def record(trial):
        return Recording(Board(trial.size, trial.size), walks, Halt.TIME)

    test = ClockTest(record, untimed=[], rule=Rule(), heartbeat=lambda: None)
    return test.judge_in_real_time(simulated=None)


def test_a_second_that_went_partly_on_setting_up_is_a_fresh_one():
    verdict = verdict_on_the_second_start(seconds=0.3, setup_seconds=0.7)
    assert verdict.finding is None
    assert verdict.starts_afresh


def test_a_start_that_is_given_up_at_once_has_had_no_fresh_second():
    verdict = verdict_on_the_second_start(seconds=0.01, setup_seconds=0.01)
    assert "did not give (0, 1) a fresh search" in verdict.finding.seen
    assert not verdict.starts_afresh
