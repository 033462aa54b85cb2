import json

import pytest

from knight_tui.formats.sentences import percent_won
from knight_tui.solver import Limits, Strategy, solve
from knight_tui.solver.scan import Share, starts
from knight_tui.solver.search import limits
from tests.helpers import Clock, transcript
from tests.marks import needs_a_pty


@pytest.mark.parametrize("jobs", [1, 2])
def test_1_to_5(run, start_method, jobs):
    assert run(f"--print --scan 1 5 --jobs {jobs}") == (0, transcript("scan-1-5"), "")


def test_190_to_200_with_no_backtracks(run, start_method):
    assert run("--scan 190 200 --max-backtracks 0 --jobs 2") == (0, transcript("scan-190-200"), "")


def test_492_on_a_machine_far_too_slow_for_the_second(run, monkeypatch):
    monkeypatch.setattr(limits, "AwakeClock", lambda: Clock(0.1))
    line = transcript("scan-490-500").splitlines(keepends=True)[2]
    status, out, err = run("--scan 492 492 --jobs 1")
    assert (status, out, err.count("Overtime"), err.count("\n")) == (0, line, 1, 1)


def test_any_number_of_processes_gives_the_same_attempts(run, start_method):
    def attempts(jobs):
        lines = run(f"--scan 3 70 --max-backtracks 3 --format json --jobs {jobs}").out.splitlines()
        return [json.loads(line) | {"seconds": 0} for line in lines]

    alone = attempts(1)
    assert attempts(5) == alone
    assert {attempt["outcome"] for attempt in alone} == {"found", "impossible", "gave_up"}


def test_an_unsettled_size_gave_up(run, start_method):
    assert run("--scan 4 4 --max-backtracks 1")[:2] == (
        3,
        "4: (0, 0) : (0, 1) : (1, 1) : Gave up\n",
    )


def test_a_limit_that_is_too_short_is_named_once(run):
    status, out, err = run("--scan 50 50 --timeout 1e-9 --jobs 1")
    assert (status, err.count("--timeout")) == (3, 1)
    assert out.endswith("(24, 24) : Gave up\n")


def test_all_gives_each_sizes_share(run):
    assert run("--print --scan 3 7 --all --max-backtracks 20 --jobs 1") == (
        3,
        "3: 0 of 2 starts found a tour (0%); 1 more ruled out by colour\n"
        "4: 0 of 3 starts found a tour (0%); 3 gave up\n"
        "5: 3 of 4 starts found a tour (75%); 1 gave up; 2 more ruled out by colour\n"
        "6: 6 of 6 starts found a tour (100%)\n"
        "7: 3 of 6 starts found a tour (50%); 3 gave up; 4 more ruled out by colour\n",
        "",
    )


@pytest.mark.parametrize("jobs", [1, 3])
def test_all_gives_every_attempt_as_json(run, jobs):
    line = f"--scan 13 15 --all --ties first --max-backtracks 0 --format json --jobs {jobs}"
    status, out, _ = run(line)
    attempts = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(each["rows"], tuple(each["start"]), each["outcome"]) for each in attempts] == [
        (size, at, solve(size, Strategy("deluxe", "first"), start=at, limits=Limits(None, 0))[0])
        for size in (13, 14, 15)
        for at in starts(size)
    ]


def test_a_share_is_never_rounded_to_all_or_none():
    shares = [Share(99, 1000, won, 1000 - won) for won in (0, 1, 500, 999, 1000)]
    assert list(map(percent_won, shares)) == ["0%", "1%", "50%", "99%", "100%"]


@needs_a_pty
def test_all_shows_its_progress_on_a_terminal():
    from tests.terminal import Terminal

    with Terminal("--print --scan 62 62 --all --jobs 1", (100, 24)) as terminal:
        terminal.wait_for("of 496, and")
        assert terminal.text.count("add --max-backtracks") == 1


def test_an_attempt_with_no_tour_has_its_cause(run):
    attempts = map(json.loads, run("--scan 3 3 --format json --jobs 1").out.splitlines())
    assert [attempt["cause"] for attempt in attempts] == ["exhausted", "colours", "exhausted"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_start_on_each_size(run, start_method, jobs):
    status, out, err = run(f"--scan 4 7 --start 0,1 --max-backtracks 5000 --jobs {jobs}")
    assert out.splitlines() == [
        "4: (0, 1) : Found no tours",
        "5: (0, 1) : Found no tours",
        "6: (0, 1) : There is a Knight's tour on a 6x6 board",
        "7: (0, 1) : Found no tours",
    ]
    assert (status, err) == (0, "From (0, 1), the search got stuck on 0 of 4 sizes.\n")


def test_one_start_agrees_with_a_search_of_each_size(run):
    limits = Limits(max_backtracks=100)
    stuck = [size for size in range(55, 76) if not solve(size, "deluxe", limits=limits).tour]
    status, out, err = run("--scan 55 75 --start 0,0 --max-backtracks 100 --jobs 1")
    gave_up = [int(line.split(":")[0]) for line in out.splitlines() if line.endswith("Gave up")]
    assert stuck and (status, gave_up) == (3, stuck) and f"on {len(stuck)} of 21 sizes" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--start 5,5", "5x5"), ("--start a1", "on each size"), ("--start 0,0 --all", "not both")],
)
def test_a_start_that_does_not_suit_every_size_is_refused(run, options, cause):
    status, out, err = run(f"--scan 5 20 {options}")
    assert (status, out) == (2, "") and cause in err


def test_the_start_need_not_be_on_a_chessboard(run):
    assert run("--scan 20 20 --start 9,15 --max-backtracks 0").out.startswith("20: (9, 15) : ")
