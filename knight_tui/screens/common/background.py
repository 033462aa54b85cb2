"""Work that runs beside the screen, and that neither cancelling nor quitting has to wait for."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from ...playback.threads import started
from ...solver.problem.errors import InputError

T = TypeVar("T")

_STOPPED = "that was stopped before its end, perhaps for lack of memory"

_CHILD = """
import pickle, sys
try:
    answer = pickle.load(sys.stdin.buffer)()
except Exception as error:
    answer = error
pickle.dump(answer, sys.stdout.buffer)
"""


async def in_a_thread(work: Callable[[], T]) -> T:
    """Like asyncio.to_thread, whose threads must all finish before the program can exit."""
    return await asyncio.wrap_future(started(work))


async def in_a_process(work: Callable[[], T]) -> T:
    """For work that must really stop when it is cancelled, or that may keep the interpreter.

    A thread cannot be stopped, and one slow regular expression in it would freeze every key.
    """
    child = subprocess.Popen(
        [sys.executable, "-P", "-c", _CHILD],  # -P: a student's own queue.py must not be imported
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])},
    )
    try:
        output, _ = await in_a_thread(partial(child.communicate, pickle.dumps(work)))
    finally:
        child.kill()
    if child.returncode:
        raise InputError(_STOPPED)
    answer = pickle.loads(output)
    if isinstance(answer, MemoryError):
        raise InputError(_STOPPED)
    if isinstance(answer, Exception):
        raise answer
    return cast(T, answer)
