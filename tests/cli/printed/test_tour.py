import json

import pytest

from knight_tui.solver import Board
from tests.helpers import EXPECTED, assert_tour, path_in, transcript


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("--print 9", "deluxe-9"),
        ("9", "deluxe-9"),
        ("--algorithm deluxe 9 --print", "deluxe-9"),
        ("--print 5 --algorithm plain", "plain-5"),
        ("--print 8 --algorithm plain --prune", "plain-8"),
    ],
)
def test_the_exercises_transcripts(run, line, name):
    assert run(line) == (0, transcript(name), "")


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize(
    ("algorithm", "sentence"),
    [("auto", "Found no tour\n"), ("deluxe", "Found no tour\n"), ("plain", "Found no tours\n")],
)
def test_no_tour(run, size, algorithm, sentence):
    status, out, reason = run(f"--print {size} --algorithm {algorithm}")
    assert (status, out) == (1, sentence)
    assert f"{size}x{size}" in reason


@pytest.mark.parametrize("line", ["--print 50 .", "--exists 50", "--print 50 --algorithm deluxe x"])
def test_exists(run, line):
    assert run(line) == (0, "There is a Knight's tour on an 50x50 board\n", "")


def test_exists_at_any_size(run):
    assert run(f"--exists {10**18} --closed").status == 0
    assert run(f"--exists {10**18 - 1} --start 0,1").status == 1


def test_a_second_number_gets_a_hint(run):
    _, out, err = run("--print 5 6")
    assert "5x5" in out and "5x6" in err and "--scan" in err


def test_auto_never_stalls(run):
    assert_tour(Board(62, 62), path_in(run("--print 62 --start b3").out), (59, 1))


@pytest.mark.parametrize(
    "limit",
    [
        "3x3333333 --timeout 0.01",
        "62 --max-backtracks 10",
        "9 --algorithm plain --timeout 0.01",
        "900 --timeout 0.001",
    ],
)
def test_a_limit_is_never_no_tour(run, limit):
    status, out, err = run(f"--print {limit}")
    assert (status, out) == (3, "Gave up\n")
    assert "limit" in err


def test_stats(run):
    assert run("--print 30 --stats").err.startswith("1020 moves, 120 backtracks, ")


def test_json(run):
    tour = json.loads(run("--print 9 --format json").out)
    assert list(map(tuple, tour.pop("path"))) == path_in(transcript("deluxe-9"))
    assert tour == {
        "version": 1,
        "rows": 9,
        "cols": 9,
        "outcome": "found",
        "reason": None,
        "cause": None,
        "algorithm": "deluxe",
        "closed": False,
        "moves": 81,
        "backtracks": 0,
    }
    refusal = json.loads(run("--exists 4 --format json").out)
    assert refusal.keys() == tour.keys() | {"path"}
    assert (refusal["outcome"], refusal["path"], refusal["moves"]) == ("impossible", None, None)


def test_continuing_a_file(run):
    path = path_in(run("--print --from", EXPECTED / "partial-8.txt").out)
    assert_tour(Board(8, 8), path)
    assert path[:21] == path_in(transcript("partial-8"))
    assert run("--print 5 --from -", stdin="0,0 1,2 3,3 2,1 4,2 2,3")[:2] == (1, "Found no tour\n")
    assert run("--print 62 --from - --max-backtracks 5", stdin="0,0").status == 3
    assert run("--print 5 --from -", stdin="0,0 1,1").status == 2


@pytest.mark.parametrize(
    ("line", "flag"),
    [("--exists 8 --ties first", "--ties"), ("--print 251 --prune", "--prune"), ("8 --prune", "")],
)
def test_an_option_that_auto_did_not_use_is_named(run, line, flag):
    status, _, err = run(f"{line} --algorithm auto")
    assert (status, err.partition(" had no effect")[0]) == (0, flag)
