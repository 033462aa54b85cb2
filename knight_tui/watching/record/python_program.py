"""Running a copy of a Python program under recorder.py."""

import ast
import json
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from ...formats.notation import printable
from ...running.crashes import CodeLine
from ...running.runner import Runner
from .programs import CannotBuild, Program
from .sources import Role, Source
from .trials import Trial

_RECORDER = Path(__file__).parent / "recorder.py"


class PythonProgram(Program):
    def __init__(self, sources: Sequence[Source], role: Role, runner: Runner) -> None:
        super().__init__(sources, role, runner)
        self._copies = runner.folder / "sources"
        self._recursive: list[str] = []

    def build(self) -> None:
        self._copies.mkdir()
        callees: dict[str, set[str]] = {}
        for source in self.sources:
            _note_calls(_parsed(source), callees)
            (self._copies / source.copy_name).write_text(source.text_to_build, encoding="utf-8")
        self._recursive = [name for name in callees if _reaches_itself(name, callees)]

    def command(self, trial: Trial, log: Path) -> list[str]:
        settings = trial.settings() | {"log": str(log), "recursive": self._recursive}
        main = self._copies / self.sources[0].copy_name
        # -P keeps our folder off its path, and -B keeps Python from saving compiled files.
        python = [sys.executable, "-P", "-B", "-X", "utf8"]
        return [*python, str(_RECORDER), json.dumps(settings), str(main)]

    def readable(self) -> list[Path]:
        return [self._copies, _RECORDER, Path(sys.prefix), Path(sys.base_prefix)]


def _parsed(source: Source) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source.text_to_build)
    except SyntaxError as error:
        line = CodeLine(source.name, error.lineno or 1)
        raise CannotBuild(f"{line} does not compile: {printable(error.msg)}", line) from None
    except (ValueError, RecursionError, MemoryError):
        raise CannotBuild(f"{printable(source.name)} is not a Python program") from None


def _note_calls(module: ast.Module, callees: dict[str, set[str]]) -> None:
    """By name alone, and any mention counts, so it may find too many but never too few."""
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef):
            mentioned = callees.setdefault(function.name, set())
            for node in ast.walk(function):
                if isinstance(node, ast.Name):
                    mentioned.add(node.id)
                elif isinstance(node, ast.Attribute):
                    mentioned.add(node.attr)


def _reaches_itself(name: str, callees: dict[str, set[str]]) -> bool:
    reached: set[str] = set()
    waiting = list(callees[name])
    while waiting:
        callee = waiting.pop()
        if callee not in reached:
            reached.add(callee)
            waiting.extend(callees.get(callee, ()))
    return name in reached
