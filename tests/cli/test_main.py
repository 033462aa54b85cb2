"""The real process, stopped in each of the ways that users stop it."""

import errno
import json
import os
import random
import select
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from knight_tui.cli.printed import tour as print_tour
from tests.helpers import START_METHODS, program
from tests.marks import IS_WINDOWS, needs_signals, on_linux
from tests.processes import PATIENCE, run_to_end, running, wait_until

# 61x61 is won at once. The first start of 62x62 is stuck, and will be for longer than any test.
LONG_SCAN = "--scan 61 62 --timeout 1000 --jobs 2"


@pytest.fixture
def start():
    """Starts the program. However the test ends, the program and its children are then killed."""
    with ExitStack() as cleanup:

        def start(line, method=None, prelude=""):
            command = program(line, method, prelude)
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            return cleanup.enter_context(running(command, **pipes))

        yield start


def read_until(process, text):
    """Everything that was read, which may go on past the text."""
    deadline = time.perf_counter() + PATIENCE
    seen = b""
    while text not in seen:
        assert time.perf_counter() < deadline, f"no {text!r} in {seen[-200:]!r}"
        # Windows cannot ask whether a pipe is ready. There, only the test's own limit applies.
        if IS_WINDOWS or select.select([process.stdout], [], [], 1)[0]:
            chunk = process.stdout.read1()
            assert chunk, f"the output ended with no {text!r}"
            seen += chunk
    return seen


def ending(process):
    """Standard error ends only once every child has gone too."""
    err = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, err


def workers_under(pid):
    """The descendants that run attempts. Under forkserver they are grandchildren."""
    workers = []
    with suppress(FileNotFoundError, ProcessLookupError):  # a process may end at any moment
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                if len(os.listdir(f"/proc/{child}/task")) > 1:  # only a worker watches its parent
                    workers.append(child)
                workers += workers_under(child)
    return workers


def wait_for_a_worker(process):
    return wait_until(lambda: workers_under(process.pid), "a worker")[0]


@pytest.mark.parametrize("line", ["--print 200", "--print 8 --all", "--scan 100 2000 --jobs 2"])
def test_a_closed_pipe(start, line):
    process = start(line)
    read_until(process, b"1")
    process.stdout.close()
    process.stdout = None  # or, on Windows, the wait for its ending would try to read it
    assert ending(process) == (141, b"")


@needs_signals
@pytest.mark.parametrize(
    ("line", "method"), [("--print 8 --all", None), *((LONG_SCAN, each) for each in START_METHODS)]
)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signals(start, line, method, number):
    process = start(line, method)
    read_until(process, b"62")
    if number == signal.SIGINT:
        os.killpg(process.pid, number)  # a terminal sends Ctrl+C to the children too
    else:
        os.kill(process.pid, number)
    assert ending(process) == (128 + number, b"")


# The moments are counted from our first line. Until then, only Python itself is running.
# A run that ends before its signal comes is started again, so that no signal can come too late.
ANNOUNCE_AND_REPEAT = """
main.gc.set_threshold = lambda _: print("begun", flush=True)
run_once = main.main

def run_until_it_fails(argv):
    status = 0
    while status in (0, 3):
        status = run_once(argv)
    return status

main.main = run_until_it_fails
"""
OTHER_LONG_RUNS = [
    "--print 9 --algorithm plain",
    "--print 9000",
    "--count 6x7",
    "--print 8 --all",
    "--count 9 --estimate",
]


@needs_signals
@pytest.mark.parametrize("seed", range(int(os.environ.get("INTERRUPT_SEEDS", "12"))))
def test_ctrl_c_at_any_moment(start, seed):
    chance = random.Random(seed)
    line = LONG_SCAN if seed % 2 else chance.choice(OTHER_LONG_RUNS)
    process = start(line, START_METHODS[seed // 2 % len(START_METHODS)], ANNOUNCE_AND_REPEAT)
    read_until(process, b"begun")
    time.sleep(0.6 * chance.random() ** 2)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, b"")


@pytest.mark.parametrize("method", START_METHODS)
def test_children_do_not_outlive_a_killed_parent(start, method):
    process = start(LONG_SCAN, method)
    read_until(process, b"62:")
    process.kill()
    status, err = ending(process)
    assert status == (1 if IS_WINDOWS else -signal.SIGKILL) and b"Traceback" not in err


CHILDREN_CANNOT_START = """
import multiprocessing.spawn
multiprocessing.spawn.get_preparation_data = lambda name: {"dir": "no such folder"}
"""


def test_a_child_that_fails_before_our_first_line_adds_no_traceback(start):
    """That is what happens if its parent is killed while it is starting."""
    status, err = ending(start(LONG_SCAN, "spawn", CHILDREN_CANNOT_START))
    assert (status, err.count(b"\n")) == (2, 1) and b"scan process" in err


@on_linux
@pytest.mark.parametrize("method", START_METHODS)
def test_a_scan_needs_no_standard_error(method):
    command = program("--scan 5 7 --jobs 2", method)
    result = run_to_end(["sh", "-c", '"$@" 2>&-', "sh", *command])
    assert (result.returncode, result.stdout.count("There is a Knight's tour")) == (0, 3)


@on_linux
@pytest.mark.parametrize("method", START_METHODS)
def test_a_killed_child_is_an_error(start, method):
    process = start(LONG_SCAN, method)
    read_until(process, b"62:")
    os.kill(wait_for_a_worker(process), signal.SIGKILL)
    status, err = ending(process)
    assert (status, err.count(b"\n")) == (2, 1) and b"a scan process died" in err


@on_linux
@pytest.mark.parametrize("method", START_METHODS)
def test_a_child_that_is_stuck_is_not_waited_for(start, method):
    process = start(LONG_SCAN, method)
    read_until(process, b"62:")
    os.kill(wait_for_a_worker(process), signal.SIGSTOP)
    process.terminate()
    assert ending(process) == (143, b"")


@on_linux
@pytest.mark.parametrize("method", START_METHODS)
def test_a_child_that_runs_out_of_memory(start, method):
    import resource

    # Each size needs more memory than the last, so it does not matter when the limit arrives.
    process = start("--scan 1500 2000 --max-backtracks 0 --jobs 2", method)
    resource.prlimit(wait_for_a_worker(process), resource.RLIMIT_AS, (1, 1))
    status, err = ending(process)
    assert status == 2 and b"Traceback" not in err


THREADS_DIE_IN_CHILDREN = """
import _thread, os, threading

def start_a_thread_that_never_runs(function, arguments):
    return 1

def starve():
    _thread.start_new_thread = start_a_thread_that_never_runs
    threading._start_new_thread = start_a_thread_that_never_runs

os.register_at_fork(after_in_child=starve)
"""


@on_linux
def test_a_child_whose_thread_dies_before_its_first_step(start):
    """That is what happens if memory runs out just as the thread is made."""
    process = start("--scan 5 6 --max-backtracks 100 --jobs 2", "fork", THREADS_DIE_IN_CHILDREN)
    assert ending(process) == (0, b"")


# The program suspends itself and its children in mid-attempt, so the test need not pick the moment.
SUSPEND_ON_62 = """
import os, signal
from knight_tui.solver.search.limits import LimitedSearch

advance = LimitedSearch.advance

def advance_and_suspend(run):
    is_first_slice = run.search.steps == 0
    if is_first_slice and run.search.board.rows == 62 and run.search.start == (0, 0):
        run.budget.restart()
        os.killpg(0, signal.SIGSTOP)
    return advance(run)

LimitedSearch.advance = advance_and_suspend
"""


@on_linux
@pytest.mark.parametrize("jobs", [1, 2])
def test_time_spent_suspended_is_not_charged(start, jobs):
    line = f"--scan 62 62 --timeout 1000 --max-backtracks 100000 --format json --jobs {jobs}"
    process = start(line, "fork", SUSPEND_ON_62)
    wait_until(lambda: os.waitpid(process.pid, os.WUNTRACED | os.WNOHANG)[0], "it to stop")
    time.sleep(1)
    resumed = time.perf_counter()
    os.killpg(process.pid, signal.SIGCONT)
    attempt = json.loads(read_until(process, b"\n").splitlines()[0])
    assert attempt["outcome"] == "gave_up"
    # On any machine, the attempt was awake for no longer than the time since it was resumed.
    assert attempt["seconds"] < time.perf_counter() - resumed + 0.5


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        result = run_to_end(program("9"), stdout=full)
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


def test_a_failure_with_another_file_is_not_blamed_on_the_output(run, monkeypatch):
    def fail(request):
        raise OSError(errno.EACCES, "Permission denied", "build")

    monkeypatch.setattr(print_tour, "run", fail)
    ran = run("--print 5")
    assert (ran.status, ran.err) == (2, "knight-tui: cannot use build: Permission denied\n")
