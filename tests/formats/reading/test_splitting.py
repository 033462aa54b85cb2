import json
from itertools import pairwise

import pytest

from knight_tui.formats.reading import judge_each, judge_text
from knight_tui.solver import InputError

from .test_judging import NAMES, PATH, changed, grid, pairs

VALID = "Valid open tour of 5x7 from (1, 1)"
SMALL = " 1  4  7 10\n12  9  2  5\n 3  6 11  8"
SMALL_VALID = "Valid open tour of 3x4 from (0, 0)"


def judge(text, first_line):
    return judge_text(text, first_line=first_line)


def verdicts(text):
    return [
        (line, str(outcome) if isinstance(outcome, InputError) else outcome.summary())
        for line, outcome in judge_each(text, judge)
    ]


@pytest.mark.parametrize(
    "tour",
    [
        grid(),
        grid(" | ", "| {} |", "\n+----+----+\n"),
        pairs("{},{}", "\n"),
        pairs("{2}. ({0}, {1})", "\n"),
        " ".join(NAMES),
        " ".join(f"{a}-{b}" for a, b in pairwise(NAMES)),
        json.dumps(PATH, indent=1),
        json.dumps({"rows": 5, "cols": 7, "path": PATH}),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("between", ["\n", "\n\n\n", "\n\nThe next tour:\n"])
@pytest.mark.parametrize("count", [1, 2, 9])
def test_each_tour_has_its_verdict(tour, between, count):
    found = verdicts(between.join([tour] * count) + "\nDone\n")
    assert [verdict for _, verdict in found] == [VALID] * count


def test_tours_may_differ_and_one_that_is_bad_stops_no_other():
    ragged = SMALL.replace("  2", "")
    text = "\n\n".join(["Size 5x7\n" + grid(), "Size 3x4\n" + SMALL, ragged, changed({9: 3})])
    found = verdicts(text)
    assert found[:3] == [
        (2, VALID),
        (9, SMALL_VALID),
        (13, "line 14 has 3 numbers and the others have 4"),
    ]
    assert found[3][1].startswith("Not a tour: 3 appears at")


def test_rows_of_grids_side_by_side():
    band = "\n".join(f"{row}    {row}    {row}" for row in SMALL.split("\n"))
    assert verdicts(f"{band}\n\n{band}") == [(1, SMALL_VALID)] * 3 + [(5, SMALL_VALID)] * 3


def test_the_work_grows_only_as_the_number_of_tours():
    lengths = []

    def counting_judge(text, first_line):
        lengths.append(len(text))
        return judge(text, first_line)

    text = f"A tour:\n{SMALL}\n" * 200
    assert len(list(judge_each(text, counting_judge))) == 200
    assert sum(lengths) < 10 * len(text)
