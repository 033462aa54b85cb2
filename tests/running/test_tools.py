import os
import sys

import pytest

from knight_tui.running.processes import run_program
from knight_tui.running.tools import environment_for_tools, find_tool
from knight_tui.watching.record.python_program import users_python
from tests.marks import IS_WINDOWS


def tool_in(folder, name, line):
    folder.mkdir(exist_ok=True)
    path = folder / (f"{name}.bat" if IS_WINDOWS else name)
    path.write_text(f"@{line}\n" if IS_WINDOWS else f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder on the PATH. The current folder has a student's javac, and comes first."""
    tool_in(tmp_path / "student", "javac", "echo student")
    monkeypatch.chdir(tmp_path / "student")
    entries = [".", "", os.path.join("..", "student"), str(tmp_path / "installed")]
    monkeypatch.setenv("PATH", os.pathsep.join(entries))
    return tmp_path / "installed"


def test_a_tool_never_comes_from_the_current_folder(installed):
    assert find_tool("javac") is None
    real = tool_in(installed, "javac", "echo real")
    assert find_tool("javac") == real


def test_a_launcher_does_not_look_in_the_current_folder_either(installed):
    tool_in(installed, "javac", "echo real")
    launcher = tool_in(installed, "launcher", "javac")
    run = run_program([launcher], 60, environment=environment_for_tools())
    assert run.output.split() == [b"real"]


def test_a_launcher_of_python_leads_to_the_real_one(tmp_path, monkeypatch):
    arguments = "%*" if IS_WINDOWS else '"$@"'
    tool_in(tmp_path, "python", f'echo Starting && "{sys.executable}" {arguments}')
    monkeypatch.setenv("PATH", str(tmp_path))
    real = sys.executable
    monkeypatch.setattr(sys, "executable", "our own")
    assert users_python() == real
