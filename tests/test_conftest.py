from knight_tui.screens.common.ticks import usual_file
from tests.marks import TESTS


def test_the_ticks_of_whoever_runs_the_tests_are_out_of_reach():
    assert usual_file().is_relative_to(TESTS.parent / ".pytest_cache")
