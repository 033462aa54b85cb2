import json

import pytest

from knight_tui.solver.search import limits
from tests.helpers import Clock, transcript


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
