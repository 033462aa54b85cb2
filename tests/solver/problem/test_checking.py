import pytest

from knight_tui.solver import Board, Strategy, check_path, solve
from tests.helpers import path_in, transcript


def test_whole_partial_and_closed():
    assert check_path(Board(9, 9), path_in(transcript("deluxe-9"))) == (81, True, False, None)
    assert check_path(Board(8, 8), path_in(transcript("partial-8"))) == (21, False, False, None)
    assert check_path(Board(1, 1), [(0, 0)]) == (1, True, False, None)
    assert check_path(Board(6, 6), solve(Board(6, 6), Strategy("blocks")).tour).closed


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ([(0, 0), (1, 1)], "Step 1 to 2, (0, 0) to (1, 1), is not a knight's move"),
        ([(0, 0), (1, 2), (0, 0)], "Step 3 returns to (0, 0), which was step 1"),
        ([(0, 0), (-1, 2)], "Step 2, (-1, 2), is off the 5x5 board"),
    ],
)
def test_faults(path, message):
    verdict = check_path(Board(5, 5), path)
    assert (verdict.length, verdict.fault.step) == (len(path) - 1, len(path))
    assert verdict.fault.message == message
