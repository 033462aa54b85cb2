"""Running a copy of a Python program under recorder.py."""

import ast
import json
import os
import re
import sys
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...formats.notation import printable
from ...running.crashes import CodeLine
from ...running.processes import run_program
from ...running.runner import Runner
from ...running.tools import find_tool
from ...solver.problem.errors import InputError
from .programs import CannotBuild, CompileError, Program
from .sources import Role, Source
from .trials import Trial

_RECORDER = Path(__file__).parent / "recorder.py"
_SECONDS_TO_START = 10
_ASK_FOR_PATH = """
import os, sys
if sys.version_info >= (3, 8):  # recorder.py needs this version
    sys.stdout.buffer.write(b"\\n" + os.fsencode(sys.executable) + b"\\0")
"""


class PythonProgram(Program):
    def __init__(
        self, sources: Sequence[Source], role: Role, runner: Runner, home: Path | None
    ) -> None:
        """`home` is the folder of the user's file. A program that a lesson supplies has none."""
        super().__init__(sources, role, runner)
        self._copies = runner.folder / "sources"
        self._home = home
        self._python = users_python() if home else sys.executable

    def build(self) -> None:
        self._copies.mkdir()
        callees: dict[str, set[str]] = {}
        for source in self.sources:
            _note_calls(_parsed(source), callees)
            (self._copies / source.copy_name).write_text(source.text, encoding="utf-8")
        self.recursive_methods = [name for name in callees if _reaches_itself(name, callees)]

    def command(self, trial: Trial, log: Path) -> list[str]:
        settings = trial.settings() | {"log": str(log), "recursive": self.recursive_methods}
        settings["homes"] = [str(self._home)] if self._home else []
        main = self._copies / self.sources[0].copy_name
        python = [self._python, "-B", "-X", "utf8"]  # -B keeps it from saving compiled files
        return [*python, str(_RECORDER), json.dumps(settings), str(main)]

    def advice_on(self, error: str) -> str:
        if not error.startswith(("ModuleNotFoundError", "ImportError")):
            return ""
        return f"It was run with {printable(self._python)}. Put your own Python first on the PATH."


def users_python() -> str:
    """Find the Python on the PATH, which has the user's packages. If none works, use ours."""
    for name in ("python", "python3"):
        launcher = find_tool(name)
        if launcher and (python := _python_behind(launcher)):
            return python
    return sys.executable


@cache
def _python_behind(launcher: str) -> str | None:
    """Ask a Python on the PATH where it lives. Return None if it is too old, or does not work.

    The PATH may have only a launcher. That of pyenv-win is a batch file, which cannot be given the
    recorder's settings safely.
    """
    folder = Path(launcher).parent
    try:
        run = run_program([launcher, "-"], _SECONDS_TO_START, typed=_ASK_FOR_PATH, folder=folder)
    except InputError:
        return None
    path = re.search(rb"([^\n]+)\0", run.output)  # a launcher may print lines of its own
    return os.fsdecode(path[1]) if path else None


def _parsed(source: Source) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source.text)
    except SyntaxError as error:
        line = CodeLine(source.name, error.lineno or 1)
        errors = [CompileError(line, printable(error.msg))]
        raise CannotBuild(f"{line} does not compile: {errors[0].message}", line, errors) from None
    except (ValueError, RecursionError, MemoryError):
        raise CannotBuild(f"{printable(source.name)} is not a Python program") from None


def _note_calls(module: ast.Module, callees: dict[str, set[str]]) -> None:
    """Add to `callees` each function of the module, with the names of all that it may call.

    Any name in the function's body counts, so this may find too many calls but never too few.
    """
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef):
            mentioned = callees.setdefault(function.name, set())
            for node in ast.walk(function):
                if isinstance(node, ast.Name):
                    mentioned.add(node.id)
                elif isinstance(node, ast.Attribute):
                    mentioned.add(node.attr)


def _reaches_itself(name: str, callees: dict[str, set[str]]) -> bool:
    """Say whether the named function may call itself, directly or through other functions."""
    reached: set[str] = set()
    waiting = list(callees[name])
    while waiting:
        callee = waiting.pop()
        if callee not in reached:
            reached.add(callee)
            waiting.extend(callees.get(callee, ()))
    return name in reached
