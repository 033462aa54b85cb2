"""A few seeded slips. The docstring of this package says how to try hundreds."""

import pytest

from tests.marks import needs_a_jdk
from tests.slips.judging import disagreement, outcome_of
from tests.slips.making import SOLUTIONS, Slip, shuffled_slips, slips_of
from tests.slips.running import compiled, truth_of


def style_of(solution):
    return solution.parent.name


@pytest.mark.parametrize("solution", SOLUTIONS, ids=style_of)
def test_a_solution_has_slips_of_every_kind(solution):
    changes = {slip.new for slip in slips_of(solution)}
    assert changes >= {"<=", "!=", "-", "if", "1", ""}


@needs_a_jdk
@pytest.mark.parametrize("solution", SOLUTIONS, ids=style_of)
async def test_a_solution_is_right_and_its_slip_gets_a_true_verdict(solution, tmp_path):
    unchanged = Slip(solution, 0, 0, "")
    slips = [slip for slip in shuffled_slips(seed=1) if slip.solution == solution]
    (_, right), (slip, file), *_ = compiled([unchanged, *slips[:3]], tmp_path).items()
    assert truth_of(unchanged, right, (4, 5)) == {4: "true", 5: "true"}
    assert (await outcome_of(right))["verdict"] == "right"
    outcome = await outcome_of(file)
    assert not disagreement(truth_of(slip, file, (4, 5)), outcome), (str(slip), outcome)
