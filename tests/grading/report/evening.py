"""A stand-in for the marking, so that a class can be marked without Java.

Each program is one comment, which lists the checks that it fails. "?scan.speed" leaves that check
untested, and "+deluxe.speed" fails it only as the result of another fault.
"""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from knight_tui.cli.main import main
from knight_tui.cli.printed import marks
from knight_tui.grading import batch
from knight_tui.grading.marking import ProgramResults
from knight_tui.running.confinement import Confinement
from knight_tui.watching.record.jdk import Jdk
from knight_tui.watching.record.safety import Safety
from tests.grading.helpers import results_with


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def stand_in_for_java(monkeypatch):
    """Replace the marking, and return a list that gains an item for each program that is run."""
    runs = []

    def check_program(choice, role, *_):
        runs.append(role)
        words = choice.sources[0].text.split() if choice.sources else [f"?{role.name.lower()}.file"]
        untested = [word[1:] for word in words if word.startswith("?")]
        results = results_with(failed=[word.lstrip("+") for word in words], untested=untested)
        for check in results:
            if f"+{check.name}" in words:
                results[check] = results[check]._replace(follows_another=True)
        own = {check: result for check, result in results.items() if check.role is role}
        return ProgramResults(own, is_worth_keeping="full-disk" not in words)

    monkeypatch.setattr(batch, "check_program", check_program)
    monkeypatch.setattr(marks, "find_jdk", lambda classpath: Jdk(Path(), 17))
    monkeypatch.setattr(marks, "safety_for", lambda *_: Safety(Confinement.LIMITS, ""))
    monkeypatch.setattr(os, "fsync", lambda file: None)  # it would take most of the time
    return runs


def knight_tui(line):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        status = main(line.split())
    return Ran(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
