import os
import sys

import pytest

from knight_tui.running.tools import find_tool
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.programs import CannotRunHere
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


def test_a_launcher_does_not_look_in_the_current_folder_either(installed, tmp_path):
    tool_in(tmp_path / "student", "java", "echo student 1>&2")
    tool_in(installed, "java", "echo real 1>&2")
    tool_in(installed, "javac", "java")
    with pytest.raises(CannotRunHere, match="javac said 'real'"):
        find_jdk()


def test_a_launcher_of_python_leads_to_the_real_one(tmp_path, monkeypatch):
    real = sys.executable
    command = '"%REAL_PYTHON%" %*' if IS_WINDOWS else '"$REAL_PYTHON" "$@"'
    tool_in(tmp_path, "python", f"echo Starting && {command}")
    monkeypatch.setenv("REAL_PYTHON", real)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "our own")
    assert users_python() == real
