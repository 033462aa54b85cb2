import pytest

from knight_tui.solver import Board, estimate_tours
from tests.helpers import Clock


def test_6x6_lands_near_the_truth():
    estimate = estimate_tours(Board(6, 6), probes=40_000)
    assert estimate.tours.value == pytest.approx(6_637_920, rel=0.05)
    assert estimate.plain_moves.value == pytest.approx(5.58e11, rel=0.05)


@pytest.mark.parametrize(
    ("board", "start", "closed", "truth"),
    [
        (Board(5, 5), (0, 2), False, 56),
        (Board(6, 6), None, True, 9_862),
        (Board(1, 1), None, False, 1),
    ],
)
def test_starts_and_closed_tours(board, start, closed, truth):
    estimate = estimate_tours(board, start, closed, probes=12_000)
    assert estimate.tours.value == pytest.approx(truth, rel=0.1)


def test_the_interval_usually_holds_the_count():
    figures = [estimate_tours(Board(5, 5), seed=seed, probes=2_000).tours for seed in range(40)]
    assert sum(figure.low <= 1_728 <= figure.high for figure in figures) >= 34


def test_too_few_finished_probes_give_no_figure():
    assert estimate_tours(Board(30, 30), probes=100).tours is None


def test_the_timeout_stops_the_probes():
    assert estimate_tours(Board(8, 8), timeout=5, clock=Clock(1)).probes == 16
