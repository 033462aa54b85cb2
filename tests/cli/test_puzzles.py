import json

import pytest

from knight_tui.solver import Problem, check_path
from tests.helpers import path_in

CROSS = "# # . . # #\n# # . . # #\n. . . . . .\n. . . . . .\n# # . . # #\n# # . . # #\n"


def test_holes_print_as_they_were_drawn(run):
    status, out, _ = run("--print --closed --from -", stdin=CROSS)
    assert status == 0 and out.startswith(" #  # ") and out.count("#") == 16
    assert run("--verify - --closed", stdin=out).out.startswith("Valid closed tour of 6x6 with 16")


def test_every_option_is_honoured(run):
    out = run("--print 10 --leaper 1,4 --start 0,1 --end 5,5 --hole j1 --hole 9,0").out
    problem = Problem(10, (0, 1), end=(5, 5), holes=[(9, 9), (9, 0)], leaper=(1, 4))
    assert check_path(problem, path_in(out)).complete


def test_numbers_anywhere_are_clues(run):
    clues = ". . . . .\n. 1 18 . 10\n. . 13 . .\n2 . 22 . .\n21 . . . .\n"
    path = path_in(run("--print --from -", stdin=clues).out)
    assert check_path(5, path).complete and (path[9], path[21]) == ((1, 4), (3, 2))


def test_an_opening_that_stalls_deluxe_is_answered(run):
    record = json.loads(run("--print 8 --from - --format json", stdin="h2 f1 e3").out)
    assert (record["version"], record["outcome"], record["algorithm"]) == (1, "found", "cycles")


@pytest.mark.parametrize("form", ["grid", "csv", "json", "svg"])
def test_a_tour_reads_back_with_its_holes_and_leaper(run, form):
    saved = run(f"--print 10 --leaper 1,4 --hole 0,0 --format {form}").out
    flags = "--leaper 1,4" if form in ("grid", "csv") else ""
    status, out, _ = run(f"--verify - {flags}", stdin=saved)
    assert status == 0 and "tour of 10x10 with 1 hole for a 1,4 leaper from" in out


def test_verify_holds_a_tour_to_the_options(run):
    tour = run("--print 5 --start 0,0 --end 2,2").out
    assert run("--verify - --start a5 --end c3", stdin=tour).status == 0
    for option, words in [
        ("--end 4,4", "must be step 25"),
        ("--start 2,2", "Step 1 is on (0, 0), but must be on (2, 2)"),
        ("--leaper 1,4", "is not a 1,4 leaper's move"),
    ]:
        status, out, _ = run(f"--verify - {option}", stdin=tour)
        assert status == 1 and words in out
    assert "is on a hole" in run("--verify - 5 --hole b3", stdin="0,0 2,1").out


def test_no_comes_with_its_reason(run):
    status, out, err = run("--exists 8 --hole a1 --hole h8")
    assert (status, out) == (1, "Found no tour\n") and "32 squares and the other 30" in err
    assert run("--exists 5 --start 1,1 --end 4,2").status == 1
    assert run("--exists 8 --hole a1").out == "There is a tour of 8x8 with 1 hole\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("8 --hole a1 --hole h8", "colours"),
        ("3", "cut_off"),
        ("5", None),
        ("62 --max-backtracks 1", None),
    ],
)
def test_json_has_the_cause(run, line, cause):
    assert json.loads(run(f"--exists {line} --format json").out)["cause"] == cause


def test_a_limit_gives_up(run):
    assert run("--print 300 --end 0,1 --timeout 0.01")[:2] == (3, "Gave up\n")


def test_all_honours_the_end(run):
    records = run("--print 3x4 --all --end 1,3 --format json").out.splitlines()
    assert [json.loads(line)["path"][-1] for line in records] == [[1, 3]] * 4


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("5 --start 0,0 --hole a5", "", "the start, (0, 0), is on a hole"),
        ("5 --end 0,0 --hole a5", "", "the end, (0, 0), is on a hole"),
        ("5 --start 0,0 --end 0,0", "", "cannot be both step 1 and step 25"),
        ("5 --hole 5,5", "", "--hole: (5, 5) is off"),
        ("1 --hole 0,0", "", "every square"),
        ("8 --leaper 2,2", "", "0 < A < B"),
        ("8 --leaper 0,3", "", "0 < A < B"),
        ("--from -", "7 . .\n. . .\n. . 7\n. . .", "7 appears at"),
        ("--from - --end 0,1", "12 . .\n. . .\n. . .\n. . .", "step 12 cannot be on both"),
        ("501 --end 0,0", "", "250,000"),
        ("501 --algorithm cycles", "", "250,000"),
        ("8 --end 0,1 --algorithm blocks", "", "blocks cannot"),
        ("--count 5 --end 0,0", "", "--end makes no sense"),
        ("--count 5 --estimate --hole 0,0", "", "--hole makes no sense"),
        ("--count 8 --hole 0,0", "", "7x7, with or without holes"),
        ("--count 9 --estimate --leaper 1,4", "", "--leaper makes no sense"),
        ("--scan 5 6 --hole 0,0", "", "--hole makes no sense"),
        ("--play", "", "needs a terminal"),
    ],
)
def test_contradictions_are_refused(run, line, stdin, cause):
    status, out, err = run(f"--print {line}", stdin=stdin)
    assert (status, out) == (2, "") and cause in err
