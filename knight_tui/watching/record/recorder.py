"""Runs a student's Python program, and writes the same log as Recorder.java does.

Usage: python recorder.py SETTINGS FILE ARGUMENT...

It is run as a script, by the user's own Python from 3.8 on, and imports nothing of ours.
"""

from __future__ import annotations

import sys

if __name__ == "__main__":
    del sys.path[0]  # our own modules must not hide Python's, or the student's

import atexit
import json
import os
import random
import threading
import time
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from numbers import Integral
from opcode import opname
from types import FrameType, ModuleType
from typing import Any

_MOST_NUMBERS = 40
_DEEPEST_LOOK = 3  # as in self.path[-1][0]
_LONGEST_SQUARE = 3  # a row, a column, and perhaps a step
_OUR_OWN_FRAMES = 30
_BETWEEN_LOOKS = 0.1
_IS_A_GENERATOR = 0x20
_CANNOT_WRITE = 74  # the exit status that programs.py looks for

_file_name = lru_cache(None)(os.path.basename)


class Recorder:
    def __init__(self, settings: dict[str, Any], folder: str) -> None:
        self._settings = settings
        self._folder = folder
        self._recursive = set(settings["recursive"])
        self._methods = set(settings["methods"].split())
        self._fields = set(settings["fields"].split()) if self._methods else None
        self._log = open(settings["log"], "w", encoding="utf-8")  # noqa: SIM115
        self._calls = 0
        self._returns = 0
        self._thread = threading.get_ident()

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        """Python calls this at every call. Log the call if it is of a recursive function."""
        code = frame.f_code
        if code.co_name not in self._recursive or not self._is_students(frame):
            return None
        method = _label(frame)
        if code.co_flags & _IS_A_GENERATOR or (self._methods and method not in self._methods):
            return None
        if self._calls > self._returns and self._thread != threading.get_ident():
            self.stop("threads")
        if self._calls == self._settings["most_calls"]:
            self.stop("calls")
        self._thread = threading.get_ident()
        self._calls += 1
        numbers = " ".join(_numbers_within_reach(frame, self._fields)[:_MOST_NUMBERS])
        self._write(f"call {method} {self._line_of(frame.f_back)} {numbers}")
        frame.f_trace_lines = False
        return self._on_event

    def watch(self) -> None:
        """Stop the program if it uses up its time, or no longer makes any call or return."""
        progress, quiet_since = -1, 0.0
        while True:
            time.sleep(_BETWEEN_LOOKS)
            seconds = time.process_time()
            if progress != self._calls + self._returns:
                progress, quiet_since = self._calls + self._returns, seconds
            if seconds - quiet_since > self._settings["quiet_seconds"]:
                self.stop("loop", self._line_of(sys._current_frames().get(self._thread)))  # noqa: SLF001
            if seconds > self._settings["seconds"]:
                self.stop("time")

    def stop(self, why: str, line: str = "-") -> None:
        self.finish(why, line)
        sys.stdout.flush()  # what the program has printed so far is evidence too
        os._exit(0)

    def finish(self, why: str, line: str = "-") -> None:
        self._write(f"stop {why} {line} {time.process_time()}", flush=True)

    def _write(self, line: str, flush: bool = False) -> None:
        try:
            self._log.write(line + "\n")
            if flush:
                self._log.flush()
        except OSError:
            os._exit(_CANNOT_WRITE)

    def _on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "return":
            self._returns += 1
            is_a_return = opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
            line = frame.f_lineno if is_a_return else 0  # or else an exception ended the call
            self._write(f"return {_label(frame)} {line}")
        return self._on_event

    def _is_students(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.startswith(self._folder)

    def _line_of(self, frame: FrameType | None) -> str:
        while frame and not self._is_students(frame):
            frame = frame.f_back
        if frame is None:
            return "-"
        return f"{_file_name(frame.f_code.co_filename)}:{frame.f_lineno}"


def _label(frame: FrameType) -> str:
    code = frame.f_code
    return f"{code.co_name}@{_file_name(code.co_filename)}:{code.co_firstlineno}"


def _numbers_within_reach(frame: FrameType, fields: set[str] | None) -> list[str]:
    """List the whole numbers that a call can reach, such as ["row=2", "col=1", ".n=5"].

    A name that begins with a dot is not an argument. If `fields` is given, it says which of those
    to list.
    """
    code = frame.f_code
    numbers: list[str] = []
    arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    for name, value in frame.f_locals.items():
        if name in arguments and name != "self":
            numbers += _numbers_in(name, value, _DEEPEST_LOOK)
        elif fields is None or name in fields:
            numbers += _numbers_in(f".{name}", value, _DEEPEST_LOOK)
    for name in code.co_names:
        if fields is None or name in fields:
            numbers += _numbers_in(f".{name}", frame.f_globals.get(name), _DEEPEST_LOOK)
    return numbers


def _numbers_in(name: str, value: Any, levels: int) -> Iterator[str]:
    """Yield name=value for a whole number, or for those up to `levels` deep inside the value."""
    if type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool)):
        if abs(int(value)) < sys.maxsize:
            yield f"{name}={int(value)}"
    elif levels > 0 and value is not None and not callable(value):
        for suffix, part in _parts_of(value):
            yield from _numbers_in(name + suffix, part, levels - 1)


def _parts_of(value: Any) -> list[tuple[str, object]]:
    """Split a value into named parts, like ("[last]", path[-1]), in which to look for a square."""
    is_a_short_array = getattr(value, "shape", None) in ((2,), (3,))  # numpy's arrays have a shape
    if is_a_short_array or (isinstance(value, tuple) and len(value) <= _LONGEST_SQUARE):
        return [(f"[{at}]", part) for at, part in enumerate(value)]
    if isinstance(value, (tuple, list, deque)) and value:
        ends = [("[first]", value[0]), ("[last]", value[-1])]
        is_a_pair = len(value) == 2 and all(type(part) is int for part in value)
        return [("[0]", value[0]), ("[1]", value[1]), *ends] if is_a_pair else ends
    if isinstance(value, ModuleType) or not hasattr(value, "__dict__"):
        return []
    return [(f".{name}", part) for name, part in vars(value).items()]


def main() -> None:
    settings, path = json.loads(sys.argv[1]), sys.argv[2]
    recorder = Recorder(settings, os.path.dirname(path))
    atexit.register(recorder.finish, "exit")
    threading.Thread(target=recorder.watch, daemon=True).start()

    # The program gets as deep a stack as it would have had without us.
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(limit + _OUR_OWN_FRAMES)
    sys.setrecursionlimit(sys.getrecursionlimit())

    random.seed(0)  # so that a program with random ties gets the same verdict each time
    sys.argv = sys.argv[2:]
    # We run a copy of the program, but the packages that it imports are still in its home folder.
    sys.path[:0] = [os.path.dirname(path), *settings["homes"]]
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec")
    program = ModuleType("__main__")
    program.__file__ = path
    sys.modules["recorder"], sys.modules["__main__"] = sys.modules["__main__"], program
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    exec(code, vars(program))


if __name__ == "__main__":
    main()
