"""Strangers' code is stopped, and leaves nothing. In the sandbox it reaches nothing either."""

import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

from knight_tui.running import runner as runners
from knight_tui.running.confinement import LARGEST_FILE, MOST_MEMORY, Confinement
from knight_tui.running.runner import open_runner
from tests.marks import MAY_SKIP, needs_real_limits, on_linux
from tests.processes import PATIENCE, run_to_end, wait_until

HAS_A_SANDBOX = (
    shutil.which("bwrap")
    and run_to_end(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]).returncode == 0
)
needs_a_sandbox = pytest.mark.skipif(
    sys.platform != "linux" or (MAY_SKIP and not HAS_A_SANDBOX),
    reason="needs bubblewrap, a Linux program that does not work here",
)
CONFINEMENTS = [Confinement.LIMITS, pytest.param(Confinement.SANDBOX, marks=needs_a_sandbox)]


def ran(code, confinement, seconds=10, words=()):
    with open_runner(confinement, lambda: None) as runner, runner.run_dir() as run_dir:
        command = [os.path.realpath(sys.executable), "-c", code, *words]
        execution = runner.run(command, run_dir, seconds=seconds, readable=[Path(sys.base_prefix)])
    assert not runner.folder.exists()
    return execution


def processes_with(word):
    found = []
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if word.encode() in command.read_bytes():
                found.append(command)
        except OSError:
            continue  # it has just ended
    return found


@needs_real_limits
@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_one_that_hangs_is_stopped_by_its_processor_time(confinement, monkeypatch):
    monkeypatch.setattr(runners, "_CLOCK_SECONDS_MORE", PATIENCE)
    execution = ran("while True: pass", confinement, seconds=0.25)
    assert execution.status not in (0, None)


@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_one_that_sleeps_is_stopped_by_the_clock(confinement, monkeypatch):
    monkeypatch.setattr(runners, "_CLOCK_SECONDS_MORE", 0)
    assert ran("import time; time.sleep(1000)", confinement, seconds=0.1).status is None


@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_one_that_floods_is_stopped(confinement):
    execution = ran("while True: print('x' * 1000)", confinement)
    assert execution.flooded and len(execution.output) == 1_000_000


@needs_real_limits
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS refuses a limit on memory")
@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_one_that_wants_all_the_memory_does_not_get_it(confinement):
    assert b"MemoryError" in ran(f"bytearray({2 * MOST_MEMORY})", confinement).errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_one_that_wants_all_the_disk_does_not_get_it(confinement):
    code = f"file = open('large', 'wb', 0); file.seek({4 * LARGEST_FILE}); file.write(b'x')"
    assert b"File too large" in ran(code, confinement).errors


@on_linux
@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_its_children_go_with_it(confinement, tmp_path):
    """In the sandbox, so does one that has left its process group."""
    leaves = confinement is Confinement.SANDBOX
    child = "[sys.executable, '-c', 'import time; time.sleep(1000)', sys.argv[1]]"
    code = (
        f"import subprocess, sys; subprocess.Popen({child}, start_new_session={leaves}); print(1)"
    )
    assert ran(code, confinement, words=[str(tmp_path)]).output == b"1\n"
    wait_until(lambda: not processes_with(str(tmp_path)), "the child to be stopped")


@pytest.mark.parametrize("confinement", CONFINEMENTS)
def test_it_has_a_folder_of_its_own_and_none_of_our_variables(confinement, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "secret")
    code = "import os, sys; open('mine', 'w'); print(os.listdir(), os.getenv('MY_TOKEN'), sys.argv)"
    execution = ran(code, confinement, words=["$HOME; a b"])
    assert execution.output.strip() == b"['mine'] None ['-c', '$HOME; a b']"


@needs_a_sandbox
def test_in_the_sandbox_it_can_neither_write_nor_read_outside_its_folder(tmp_path):
    (tmp_path / "another hand-in").write_text("secret")
    writing = f"open({str(tmp_path / 'new')!r}, 'w')"
    reading = f"print(open({str(tmp_path / 'another hand-in')!r}).read())"
    for code in (writing, reading, "open('../new', 'w')"):
        assert ran(code, Confinement.SANDBOX).status == 1
        assert not (tmp_path / "new").exists()
    assert ran(reading, Confinement.LIMITS).output == b"secret\n"


@needs_a_sandbox
def test_in_the_sandbox_it_cannot_reach_a_server_of_ours():
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket; socket.create_connection({server.getsockname()})"
        assert b"ConnectionRefusedError" in ran(code, Confinement.SANDBOX).errors
        assert ran(code, Confinement.LIMITS).status == 0
