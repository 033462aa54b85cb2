import json

import pytest


@pytest.mark.parametrize(
    ("line", "out"),
    [
        ("5", "1728 tours\n"),
        ("5 --start 2,2", "64 tours\n"),
        ("6 --closed", "9862 closed tours\n"),
        ("1000001 --closed", "0 closed tours\n"),
        ("4 --estimate", "0 tours\n"),
        ("3x4 --by-start", "2 0 0 2\n4 0 0 4\n2 0 0 2\n16 tours\n"),
        ("3 --hole 1,1", "16 tours\n"),
        ("3 --hole 1,1 --by-start", "2 2 2\n2 # 2\n2 2 2\n16 tours\n"),
        ("3 --hole 1,1 --by-start --closed", "1 1 1\n1 # 1\n1 1 1\n1 closed tours\n"),
    ],
)
def test_counts(run, line, out):
    assert run(f"--count {line}")[:2] == (0, out)


def test_json(run):
    assert json.loads(run("--count 4x5 --format json").out) == {
        "version": 1,
        "rows": 4,
        "cols": 5,
        "count": 164,
        "count_digits": "164",
        "exact": True,
        "interval": None,
        "by_start": None,
    }


def test_a_count_cut_short_gives_no_number(run):
    assert run("--count 6x7 --timeout 0.01")[:2] == (3, "Gave up\n")


def test_json_has_the_holes(run):
    record = json.loads(run("--count 3 --hole 1,1 --format json").out)
    assert (record["version"], record["holes"], record["count"]) == (2, [[1, 1]], 16)


def test_7x7_says_what_it_needs_before_it_begins(run):
    status, out, err = run("--count 7 --timeout 0.01")
    assert (status, out) == (3, "Gave up\n")
    assert err.startswith("Counting 7x7 takes about two minutes and 1.5 GB")


@pytest.mark.parametrize("line", ["7 --closed", "7 --hole 0,1", "7 --by-start", "6"])
def test_a_count_that_costs_little_says_nothing_of_it(run, line):
    assert "GB" not in run(f"--count {line} --timeout 0.01").err


def test_an_estimate(run):
    status, out, _ = run("--count 3x7 --estimate")
    assert status == 0
    assert out.startswith("About 10") and "95% interval" in out and "moves a second" in out


def test_an_estimate_that_the_samples_cannot_support(run):
    status, out, _ = run("--count 40 --estimate --timeout 0.1 --format json")
    assert (status, json.loads(out)["count"], json.loads(out)["exact"]) == (3, None, False)


def test_numbers_that_a_float_would_round_come_as_digits_too(run):
    record = json.loads(run("--count 3x40 --by-start --format json").out)
    assert int(record["count_digits"]) == record["count"] > 2**53
    assert [list(map(int, row)) for row in record["by_start_digits"]] == record["by_start"]
