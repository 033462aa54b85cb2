import json
import os
import signal
import sys

import pytest

from tests.helpers import program
from tests.marks import needs_a_pty
from tests.processes import PATIENCE, running, wait_until
from tests.students import PYTHON, PYTHON_GREEDY, changed


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"right": PYTHON, "greedy": PYTHON_GREEDY, "broken": "def (", "idle": "print(1)"}
    for name, text in texts.items():
        (tmp_path / f"{name}.py").write_text(text)


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("right", 0, "The search is right."),
        ("greedy", 1, "Wrong on 4x4, at step 16."),
        ("broken", 2, "Line 1 of broken.py: "),
        ("idle", 3, "cannot be followed"),
    ],
)
def test_the_status_follows_the_verdict(run, name, status, words):
    ran = run(f"--print --watch {name}.py")
    assert ran.status == status and words in ran.out + ran.err


def test_its_trace_is_in_the_form_of_ours(run):
    assert run("--watch right.py 6 --trace").out == run("6 --trace --ties first").out


def test_json_has_the_cause(run):
    record = json.loads(run("--watch greedy.py --format json").out)
    assert record["verdict"] == "wrong" and record["cause"] == "one_move_only"
    assert (record["board"], record["step"], record["file"]) == ([4, 4], 16, "greedy.py")


def test_the_students_words_stay_text(run, tmp_path):
    (tmp_path / "a.py").write_text(
        changed(PYTHON_GREEDY, "[:1]:", "[:1]:  # \x1b[2J", "Found", "\\x1b[2J")
    )
    assert "\x1b" not in run("--watch a.py").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--watch", "use --watch FILE"),
        ("--watch right.py greedy.py", "use --watch FILE"),
        ("--watch right.py -- cat", "use --watch FILE"),
        ("--watch missing.java", "cannot read missing.java"),
        ("--watch tour.c", "use --watch -- COMMAND"),
        ("--watch right.py 5x6", "one number"),
        ("--watch right.py 501", "limit of 500"),
        ("--watch right.py --algorithm blocks", "plain or deluxe"),
        ("--watch right.py --classpath .", "goes with a Java file"),
        ("--watch right.py --closed", "makes no sense"),
        ("--watch -- no-such-command", "no such command"),
    ],
)
def test_bad_usage(run, line, cause):
    ran = run(line)
    assert ran.status == 2 and cause in ran.err


def test_java_needs_a_jdk(run, tmp_path, monkeypatch):
    (tmp_path / "A.java").write_text("class A {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs a JDK" in run("--watch A.java").err


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@needs_a_pty
@pytest.mark.parametrize("way", ["SIGINT", "SIGHUP", "q", "escape", "closing"])
def test_however_it_is_stopped_nothing_is_left_running_or_on_disk(tmp_path, way):
    from tests.terminal import Terminal

    scratch, pid_file = tmp_path / "scratch", tmp_path / "pid"
    scratch.mkdir()
    waits = f"import os, time\nopen({str(pid_file)!r}, 'w').write(f'{{os.getpid()}} ')\n"
    (tmp_path / "waits.py").write_text(waits + "time.sleep(1000)")
    environment = os.environ | {"TMPDIR": str(scratch)}

    def its_pid():
        return int(wait_until(lambda: pid_file.exists() and pid_file.read_text(), "it to start"))

    if way.startswith("SIG"):
        with running(program("--watch waits.py"), env=environment, stdout=sys.__stderr__) as ours:
            pid = its_pid()
            ours.send_signal(getattr(signal, way))
            assert ours.wait(PATIENCE) == 128 + getattr(signal, way)
    else:
        with Terminal("--watch waits.py", env=environment) as terminal:
            terminal.wait_for("Running it with the size 5")
            pid = its_pid()
            if way == "closing":
                terminal.close()
                terminal.process.wait(PATIENCE)
            elif way == "q":
                terminal.press("q")
                terminal.wait_for_exit()
            else:
                terminal.press("\x1b")
                terminal.wait_for("Stopped.")
                wait_until(lambda: not list(scratch.iterdir()), "the folder to go")
    assert not is_running(pid)
    assert list(scratch.iterdir()) == []
