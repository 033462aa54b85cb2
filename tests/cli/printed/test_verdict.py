import json
from itertools import islice

import pytest

from knight_tui.cli.printed import verdict
from knight_tui.solver import all_tours, examiner
from tests.helpers import EXPECTED, transcript


def test_valid(run):
    assert run("--verify -", stdin="$ java Tour 9\n" + transcript("deluxe-9")) == (
        0,
        "Valid open tour of 9x9 from (0, 0)\nFollows Warnsdorff's rule\n",
        "Skipped as text: line 1\n",
    )


def test_partial(run):
    status, out, _ = run("--verify", EXPECTED / "partial-8.txt")
    assert status == 1
    assert out.startswith("Legal so far: 21 of 64 squares")


def test_closed_is_a_requirement(run):
    status, out, _ = run("--closed --verify", EXPECTED / "plain-8.txt")
    assert status == 1
    assert out.startswith("Not a closed tour")


def test_json(run):
    status, out, _ = run("--verify - 5 --format json", stdin="0,0 1,2 1,3")
    record = json.loads(out)
    assert (status, record["outcome"], record["path"]) == (1, "invalid", [[0, 0], [1, 2]])
    assert record["reason"] == "Step 2 to 3, (1, 2) to (1, 3), is not a knight's move"


def test_unreadable(run):
    assert run("--verify -") == (2, "", "knight-tui: standard input: it is empty\n")


def test_it_says_whether_backtracking_explains_a_departure(run):
    ours = run("--print 7 --start 0,2 --algorithm deluxe").out
    status, out, _ = run("--verify -", stdin=ours)
    assert status == 0 and "Leaves Warnsdorff's rule" in out
    assert out.endswith("Backtracking explains that: no move of lower degree leads to a tour\n")
    status, out, _ = run("--verify", EXPECTED / "plain-5.txt")
    assert status == 0 and "does not explain it all: at step 3, (4, 0) has a lower degree" in out
    closed = run("--print 6 --closed --algorithm deluxe --start 1,1").out
    record = json.loads(run("--verify - --closed --format json", stdin=closed).out)
    assert (record["warnsdorff"], record["backtracking_explains"]) == (False, True)


def test_both_lines_name_the_same_move(run):
    tour = run("--print 6 --algorithm plain --prune --start 2,3").out
    assert run("--verify -", stdin=tour).out.splitlines()[1:] == [
        "Leaves Warnsdorff's rule at step 2: (4, 4) has degree 3, but (0, 4) has 2",
        "Backtracking does not explain it all: at step 2, (0, 4) has a lower degree and also "
        "leads to a tour",
    ]


def test_a_grid_from_0_has_its_steps_named_from_0(run):
    rows = [line.split() for line in transcript("plain-5").splitlines()]
    grid = "\n".join(" ".join(str(int(cell) - 1) for cell in row) for row in rows)
    _, leaves, explanation = run("--verify -", stdin=grid).out.splitlines()
    assert "at step 2: (4, 2) has degree 3" in leaves
    assert "at step 2, (4, 0) has a lower degree" in explanation
    assert json.loads(run("--verify - --format json", stdin=grid).out)["warnsdorff_step"] == 2
    record = json.loads(run("--grade deluxe - --format json", stdin=grid).out)
    assert record["step"] == 2
    assert "at step 2, (4, 0)" in record["reason"]


def test_a_fault_in_a_grid_from_0_is_named_from_0(run):
    grid = "0 . .\n. . 1\n. . 2\n. . ."
    assert run("--verify -", stdin=grid).out.startswith(
        "Not a tour: Step 1 to 2, (1, 2) to (2, 2), is not a knight's move"
    )
    assert json.loads(run("--grade deluxe - --format json", stdin=grid).out)["step"] == 2


def test_an_illegal_last_jump_back_to_the_start_is_not_a_tour(run):
    moves = run("--print 5 --format moves").out
    status, out, _ = run("--verify -", stdin=moves + "0,0\n")
    assert status == 1
    assert out.startswith("Not a tour: Step 25 to 26")


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("algorithm", ["plain", "deluxe"])
def test_two_stacked_grids_are_not_read_as_one(run, gap, algorithm):
    second = run(f"--print 5 --algorithm {algorithm}").out
    status, out, err = run("--verify -", stdin=transcript("plain-5") + gap + second)
    assert (status, out) == (2, "")
    assert f"line {6 + len(gap)} begins a second grid" in err


def test_when_the_lines_name_different_moves_the_last_says_why(run):
    # Deluxe backtracks on the way to its first tour. A later tour also passes over that one.
    tours = all_tours(7, "deluxe", start=(0, 2))
    moves = "".join(f"{row},{col}\n" for row, col in next(islice(tours, 20, None)).tour)
    _, leaves, explanation = run("--verify -", stdin=moves).out.splitlines()
    assert leaves.endswith("at step 30: (3, 2) has degree 4, but (1, 2) has 3")
    assert explanation.startswith("Backtracking does not explain it all: at step")
    assert explanation.endswith(". It does explain (1, 2) at step 30, which leads to no tour")


def run_out_of_memory(*arguments):
    raise MemoryError


@pytest.mark.parametrize(
    ("module", "function", "last_line"),
    [
        (examiner, "find_tour", "is not known: the solver ran out of memory"),
        (verdict, "first_departure", "too little memory to check Warnsdorff's rule"),
    ],
)
def test_the_later_lines_cannot_cost_the_verdict(run, monkeypatch, module, function, last_line):
    monkeypatch.setattr(module, function, run_out_of_memory)
    status, out, _ = run("--verify", EXPECTED / "plain-5.txt")
    assert status == 0
    assert out.startswith("Valid open tour of 5x5") and out.endswith(f"{last_line}\n")
    status, out, _ = run("--format json --verify", EXPECTED / "plain-5.txt")
    assert (status, json.loads(out)["backtracking_explains"]) == (0, None)


def test_on_a_large_board_the_solver_waits_to_be_asked(run, monkeypatch):
    monkeypatch.setattr(verdict, "_MOST_SQUARES_UNASKED", 24)
    assert run("--verify", EXPECTED / "plain-5.txt").out.endswith("give --timeout to find out\n")
    assert "does not explain it all" in run("--timeout 100 --verify", EXPECTED / "plain-5.txt").out
