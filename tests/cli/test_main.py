"""The real process, stopped in each of the ways that users stop it."""

import errno
import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from knight_tui.cli.printed import tour as print_tour
from tests.helpers import START_METHODS, program
from tests.marks import on_posix

LONG_SCAN = "--scan 61 62 --timeout 60 --jobs 2"


@pytest.fixture
def start():
    started = []

    def start(line, method=None, prelude=""):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = program(line, method, prelude)
        started.append(subprocess.Popen(command, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def read_until(process, text):
    seen = b""
    while text not in seen:
        chunk = process.stdout.read1()
        assert chunk
        seen += chunk


def ending(process):
    """Standard error ends only once every child has gone too."""
    err = process.communicate(timeout=30)[1]
    return process.returncode, err


def workers_under(pid):
    """The descendants that are busy. Under forkserver they are grandchildren."""
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            if len(os.listdir(f"/proc/{child}/task")) > 1:  # only a worker watches its parent
                yield child
            yield from workers_under(child)


@pytest.mark.parametrize("line", ["--print 200", "--print 8 --all", "--scan 100 2000 --jobs 2"])
def test_a_closed_pipe(start, line):
    process = start(line)
    read_until(process, b"1")
    process.stdout.close()
    assert (process.wait(30), process.stderr.read()) == (141, b"")


@on_posix
@pytest.mark.parametrize(
    ("line", "method"), [("--print 8 --all", None), *((LONG_SCAN, each) for each in START_METHODS)]
)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signals(start, line, method, number):
    process = start(line, method)
    read_until(process, b"62")
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert ending(process) == (128 + number, b"")


@on_posix
@pytest.mark.parametrize("seed", range(int(os.environ.get("INTERRUPT_SEEDS", "12"))))
def test_ctrl_c_at_any_moment(start, seed):
    chance = random.Random(seed)
    others = ["--print 9 --algorithm plain", "--print 9000", "--count 6x7", "--print 8 --all"]
    line = LONG_SCAN if seed % 2 else chance.choice([*others, "--count 9 --estimate"])
    # The moments are counted from our first line. Until then, only Python itself is running.
    announce = "main.gc.set_threshold = lambda _: print('begun', flush=True)"
    process = start(line, START_METHODS[seed // 2 % len(START_METHODS)], announce)
    read_until(process, b"begun")
    time.sleep(0.6 * chance.random() ** 2)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, b"")


@on_posix
@pytest.mark.parametrize("method", START_METHODS)
def test_children_do_not_outlive_a_killed_parent(start, method):
    process = start(LONG_SCAN, method)
    read_until(process, b"62:")
    process.kill()
    status, err = ending(process)
    assert status == -signal.SIGKILL and b"Traceback" not in err


@pytest.mark.skipif(sys.platform != "linux", reason="finds children through /proc")
@pytest.mark.parametrize("method", START_METHODS)
def test_a_killed_child_is_an_error(start, method):
    process = start(LONG_SCAN, method)
    read_until(process, b"62:")
    os.kill(next(workers_under(process.pid)), signal.SIGKILL)
    status, err = ending(process)
    assert (status, err.count(b"\n")) == (2, 1) and b"a scan process died" in err


@pytest.mark.skipif(sys.platform != "linux", reason="limits the memory of its children")
@pytest.mark.parametrize("method", START_METHODS)
def test_a_child_that_runs_out_of_memory(start, method):
    import resource

    process = start("--scan 2000 2000 --max-backtracks 0 --jobs 2", method)
    limited = set()
    while process.poll() is None:
        with suppress(OSError):  # it may end at any moment
            for child in set(workers_under(process.pid)) - limited:
                resource.prlimit(child, resource.RLIMIT_AS, (1, 1))
                limited.add(child)
        time.sleep(0.3)
    status, err = ending(process)
    assert status == 2 and b"Traceback" not in err


@on_posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_time_spent_suspended_is_not_charged(start, jobs):
    process = start(f"--scan 61 62 --timeout 1.5 --format json --jobs {jobs}")
    read_until(process, b"found")
    time.sleep(0.1)
    os.killpg(process.pid, signal.SIGSTOP)
    time.sleep(3)
    os.killpg(process.pid, signal.SIGCONT)
    attempt = json.loads(process.stdout.readline())
    assert attempt["outcome"] == "gave_up" and attempt["seconds"] < 3


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        result = subprocess.run(program("9"), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        2,
        "knight-tui: cannot write the output: No space left on device\n",
    )


@pytest.mark.parametrize(
    ("platform", "error", "status"),
    [
        ("win32", OSError(errno.EINVAL, "Invalid argument"), 141),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), 2),
        ("linux", MemoryError(), 2),
        ("linux", ZeroDivisionError(), 70),
    ],
)
def test_no_failure_looks_like_no_tour(run, monkeypatch, platform, error, status):
    def fail(request):
        monkeypatch.setattr(sys, "platform", platform)
        raise error

    monkeypatch.setattr(print_tour, "run", fail)
    assert run("--print 5").status == status
