"""A program's children end with it, and its words reach it as they were given."""

import json
import os
import socket
import sys
from contextlib import suppress

import pytest

from knight_tui.running.processes import run_program
from knight_tui.solver import InputError
from tests.marks import on_windows
from tests.processes import PATIENCE, running

# The child holds a connection to the test for as long as it lives.
PARENT = """
import subprocess, sys, time
child = "import socket; line = socket.create_connection({address}); print(flush=True); line.recv(1)"
subprocess.Popen([sys.executable, "-c", child], stdout=subprocess.PIPE).stdout.readline()
open("ready", "w").close()
{ending}
"""
DIES_ONCE_IT_IS_READY = """
import os, sys
from knight_tui.running.processes import run_program

def die_if_it_is_ready():
    if os.path.exists("ready"):
        os._exit(0)

run_program([sys.executable, "parent.py"], 1000, heartbeat=die_if_it_is_ready)
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        yield server


def write_parent(server, ending):
    with open("parent.py", "w") as file:
        file.write(PARENT.format(address=server.getsockname(), ending=ending))


def has_the_child_ended(server):
    with server.accept()[0] as line, suppress(ConnectionResetError):
        line.settimeout(PATIENCE)
        return line.recv(1) == b""
    return True


@pytest.mark.parametrize(
    ("ending", "status"),
    [("sys.exit(7)", 7), ("while True: print('x' * 999)", None)],
    ids=["it ends first", "it is stopped"],
)
def test_a_child_does_not_outlive_its_program(server, ending, status):
    write_parent(server, ending)
    assert run_program([sys.executable, "parent.py"], PATIENCE).status == status
    assert has_the_child_ended(server)


@on_windows
def test_a_job_ends_even_if_we_do_no_tidying_up(server):
    write_parent(server, "time.sleep(1000)")
    with running([sys.executable, "-c", DIES_ONCE_IT_IS_READY]) as ours:
        assert ours.wait(PATIENCE) == 0
        assert has_the_child_ended(server)


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """A folder on the PATH, with a batch file that prints its words, as the course's java-algs4."""
    folder = tmp_path / "R&D tools (x86)"
    folder.mkdir()
    prints = "import json, sys; print(json.dumps(sys.argv[1:]))"
    (folder / "show.bat").write_text(f'@"%THIS_PYTHON%" -c "{prints}" %*\n')
    monkeypatch.setenv("THIS_PYTHON", sys.executable)  # its path need not be ASCII
    (folder / "show").write_text("#!/bin/sh\n")  # its twin for Git Bash
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder


@on_windows
@pytest.mark.parametrize("name", ["show", "SHOW.BAT", "{tools}/show", r"{tools}\show.bat"])
def test_a_batch_file_is_found_as_at_a_prompt(tools, name):
    execution = run_program([name.format(tools=tools), "Knight", "5"], PATIENCE)
    assert (execution.status, json.loads(execution.output)) == (0, ["Knight", "5"])


@on_windows
def test_a_batch_files_words_are_never_a_command(tools):
    words = ["a b", "", "&echo>made", "|more", "^", "(0,2)", "!PATH!", ".;x.jar", "a b\\", "end"]
    assert json.loads(run_program(["show", *words], PATIENCE).output) == words
    assert not os.path.exists("made")


@on_windows
@pytest.mark.parametrize("word", ["%PATH%", '"&echo>made', "a\necho>made"])
def test_a_word_that_a_batch_file_would_act_on_is_refused(tools, word):
    with pytest.raises(InputError, match="a batch file cannot be given"):
        run_program(["show", word], PATIENCE)


def test_a_source_file_is_not_a_command(tmp_path):
    (tmp_path / "Knight.java").write_text("class Knight {}")
    with pytest.raises(InputError, match="put java, python"):
        run_program([str(tmp_path / "Knight.java")], PATIENCE)
