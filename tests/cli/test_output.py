import os
import subprocess
import sys

import pytest

from knight_tui.cli.output import is_terminal
from tests.helpers import program, transcript
from tests.marks import on_windows
from tests.processes import PATIENCE, run_to_end

NAME = "João 李.txt"


@pytest.fixture
def in_cp1252(tmp_path):
    """Runs the program with the encoding that Windows gives to a file or a pipe."""
    (tmp_path / NAME).write_text(transcript("plain-5"))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return lambda line, name: run_to_end([*program(line), name], env=environment, cwd=tmp_path)


def test_csv_is_in_utf_8(in_cp1252):
    assert f"\n{NAME},right," in in_cp1252("--format csv --grade plain", NAME).stdout


@on_windows
def test_on_windows_all_that_is_redirected_is_in_utf_8(in_cp1252):
    assert in_cp1252("--grade plain", NAME).stdout.startswith(NAME)
    assert f"no {NAME}" in in_cp1252("--verify", f"no {NAME}").stderr


@pytest.mark.parametrize("mode", ["r", "w"])
def test_the_null_device_is_not_a_terminal(mode):
    with open(os.devnull, mode) as nothing:
        assert not is_terminal(nothing)


def test_no_screen_opens_on_the_null_device():
    ended = run_to_end(program("--play"), stdout=subprocess.DEVNULL)
    assert ended.returncode == 2 and "needs a terminal" in ended.stderr


ASKS_ITS_CONSOLE = """
import sys
from knight_tui.cli.output import is_terminal
sys.exit(0 if is_terminal(open("CONIN$", "r+b", 0)) and is_terminal(open("CONOUT$", "w")) else 1)
"""


@on_windows
def test_a_console_is_a_terminal():
    command = [sys.executable, "-c", ASKS_ITS_CONSOLE]
    hidden_console = subprocess.CREATE_NO_WINDOW
    assert subprocess.run(command, creationflags=hidden_console, timeout=PATIENCE).returncode == 0
