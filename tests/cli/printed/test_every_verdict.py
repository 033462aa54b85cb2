import json

import pytest

OPEN = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
FAULTY = "1 4 7 10\n12 9 2 5\n3 6 8 11\n"
RAGGED = "1 4 7 10\n12 2 5\n3 6 11 8\n"


@pytest.mark.parametrize("form", ["grid", "csv", "moves", "algebraic", "json"])
@pytest.mark.parametrize("board", ["3x4", "3 --hole 1,1"])
def test_it_reads_what_all_prints(run, form, board):
    tours = run(f"--print {board} --all --format {form}").out
    status, out, err = run(f"--verify - {board} --all", stdin=tours)
    assert (status, out.splitlines()[-1], err) == (0, "16 tours: 16 valid", "")


def test_the_status_is_the_worst(run):
    assert run("--verify - --all", stdin=f"{OPEN}\n{FAULTY}").status == 1
    status, out, _ = run("--verify - --all", stdin=f"{OPEN}\n{RAGGED}\n{FAULTY}")
    assert status == 2
    assert out.splitlines() == [
        "Line 1: Valid open tour of 3x4 from (0, 0)",
        "Line 5: Cannot be read: line 6 has 3 numbers and the others have 4",
        "Line 9: Not a tour: Step 7 to 8, (0, 2) to (2, 2), is not a knight's move",
        "3 tours: 1 valid, 1 not valid, 1 unreadable",
    ]


def test_a_demand_applies_to_each_tour(run):
    large = run("--print 10 --start 9,9").out
    status, out, _ = run("--verify - --all --start 9,9", stdin=f"{large}\n{OPEN}")
    first, second, _ = out.splitlines()
    assert (status, first.endswith("tour of 10x10 from (9, 9)")) == (2, True)
    assert second.startswith("Line 12: Cannot be read: --start: (9, 9) is off the 3x4 board")


def test_json_has_a_line_for_each_tour(run):
    out = run("--verify - --all --format json", stdin=f"{OPEN}\n{RAGGED}\n{FAULTY}").out
    records = [json.loads(line) for line in out.splitlines()]
    outcomes = [(record["line"], record["outcome"]) for record in records]
    assert outcomes == [(1, "found"), (5, "unreadable"), (9, "invalid")]


def test_an_empty_file(run):
    assert run("--verify - --all") == (2, "", "knight-tui: standard input: it is empty\n")
