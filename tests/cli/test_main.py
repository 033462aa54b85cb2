"""The real process, stopped in each of the ways that users stop it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "knight_tui"]
LONG_SCAN = "--scan 61 62 --timeout 60 --jobs 2"


@pytest.fixture
def start():
    started = []

    def start(line):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(COMMAND + line.split(), start_new_session=True, **pipes))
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


@pytest.mark.parametrize("line", ["--print 200", "--print 8 --all", "--scan 100 2000 --jobs 2"])
def test_a_closed_pipe(start, line):
    process = start(line)
    read_until(process, b"1")
    process.stdout.close()
    assert (process.wait(30), process.stderr.read()) == (141, b"")


@pytest.mark.parametrize("line", ["--print 8 --all", LONG_SCAN])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signals(start, line, number):
    process = start(line)
    read_until(process, b"62")
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert ending(process) == (128 + number, b"")


def test_children_do_not_outlive_a_killed_parent(start):
    process = start(LONG_SCAN)
    read_until(process, b"62:")
    process.kill()
    assert ending(process) == (-signal.SIGKILL, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="finds children through /proc")
def test_a_killed_child_is_an_error(start):
    process = start(LONG_SCAN)
    read_until(process, b"62:")
    time.sleep(0.1)
    for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
        os.kill(int(child), signal.SIGKILL)
    status, err = ending(process)
    assert status == 2 and b"a scan process died" in err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, "9"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        2,
        "knight-tui: cannot write the output: No space left on device\n",
    )
