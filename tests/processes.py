"""Starting processes and waiting for things, always with a limit, and leaving nothing behind."""

import subprocess
import time
from contextlib import contextmanager

from knight_tui.running.processes import Family

PATIENCE = 90
"""Seconds to wait for something that must happen. Only a test that fails waits this long.

It is far more than a slow machine needs, and less than the limit for a whole test. That limit is
not enough by itself, because pytest-timeout stops watching a test as soon as it has failed.
"""


def wait_until(condition, what):
    """Ask until the answer is true, and return that answer."""
    deadline = time.perf_counter() + PATIENCE
    while True:
        answer = condition()
        if answer:
            return answer
        assert time.perf_counter() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)


@contextmanager
def running(command, **options):
    """A process that is killed when the block ends, with every process that it has started."""
    family = Family(command, limits=None, **options)
    process = family.process
    try:
        yield process
    finally:
        family.stop()
        for pipe in (process.stdin, process.stdout, process.stderr):
            if pipe is not None:
                pipe.close()


def run_to_end(command, stdout=subprocess.PIPE, patience=PATIENCE, **options):
    """Like subprocess.run, with text for its output."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": subprocess.PIPE}
    with running(command, encoding="utf-8", **pipes, **options) as process:
        out, err = process.communicate(timeout=patience)
    return subprocess.CompletedProcess(command, process.returncode, out, err)
