import pytest

from knight_tui.grading.saved_output import grade_text
from knight_tui.playback.setup import Setup
from knight_tui.solver.search.limits import Budget
from knight_tui.watching.record.sources import Role
from tests.helpers import transcript


@pytest.mark.parametrize("first_number", [0, 1])
def test_a_review_stops_before_the_wrong_step_and_numbers_it_as_the_file_does(first_number):
    rows = [line.split() for line in transcript("plain-5").splitlines()]
    grid = "\n".join(" ".join(str(int(cell) - 1 + first_number) for cell in row) for row in rows)
    setup = Setup.reviewing("deluxe", grade_text(Role.DELUXE, grid, None, Budget()))
    assert setup.problem.given == ((0, 0), (2, 1))
    assert setup.better == (4, 0)
    assert setup.remark.startswith(f"Step {first_number + 2} goes to (4, 2), but (4, 0) has a")
