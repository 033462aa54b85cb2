import csv
import json
import os
import sys
import time
from types import SimpleNamespace

import pytest

from knight_tui.grading import processes, programs
from tests.helpers import Clock, transcript
from tests.marks import on_posix
from tests.processes import wait_until

TEXTS = {"right": transcript("deluxe-9"), "wrong": transcript("plain-5")}
TEXTS |= {"unreadable": "hello", "undecided": "Found no tour"}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "all/deep").mkdir(parents=True)
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
        (tmp_path / "all/deep" / f"{name}.txt").write_text(text)
    (tmp_path / "all/.DS_Store").write_bytes(b"\0\1")


@pytest.fixture(autouse=True)
def programs_say_when_time_is_up(monkeypatch):
    """The clock that times a program stands still, until the program makes a file called "late"."""
    clock = Clock()

    def monotonic():
        if os.path.exists("late"):
            os.remove("late")
            clock.now += 1000
        return clock.now

    monkeypatch.setattr(processes, "time", SimpleNamespace(monotonic=monotonic, sleep=time.sleep))


@pytest.mark.parametrize(
    ("names", "status"),
    [("right", 0), ("right undecided", 3), ("undecided missing", 2), ("unreadable wrong", 1)],
)
def test_the_status_is_the_gravest(run, names, status):
    ran = run(f"--grade deluxe {names}")
    assert ran.status == status and len(ran.out.splitlines()) == len(names.split()) + 1


def test_a_folder_and_standard_input(run):
    *lines, total = run("--grade deluxe all -", stdin=TEXTS["right"]).out.splitlines()
    assert [line.split()[1] for line in lines[:4]] == sorted(TEXTS)
    assert lines[4].startswith("standard input")
    assert total == "5 files: 2 right, 1 undecided, 1 unreadable, 1 wrong"


def test_every_file_has_a_record(run):
    out = run("--grade deluxe wrong missing --format json").out
    records = [json.loads(line) for line in out.splitlines()]
    assert [(each["name"], each["verdict"], each["step"]) for each in records] == [
        ("wrong", "wrong", 3),
        ("missing", "unreadable", None),
    ]


def test_names_stay_text(run):
    names = ["=1+1", "@x.txt", "+1.txt", "007", "3-4", "TRUE", 'a,"b".txt', "\x1b[2J\n.txt"]
    rows = list(csv.DictReader(run("--grade plain --format csv", *names).out.splitlines()))
    assert [row["name"] for row in rows] == [
        *(f"./{name}" for name in names[:6]),
        names[6],
        "./\\x1b[2J\\n.txt",
    ]
    assert "\x1b" not in run("--grade plain", *names).out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--grade deluxe", "needs files"),
        ("--grade deluxe --", "give -- and then its command"),
        ("--grade deluxe right -- java", "no files"),
        ("--grade super right", "plain, deluxe, scan"),
        ("--grade scan right --size 5", "--size makes no sense"),
        ("--grade deluxe -- no-such-java K", "there is no such command"),
        ("--print 5 --size 5", "goes with --grade"),
    ],
)
def test_bad_usage(run, line, cause):
    status, out, err = run(line)
    assert (status, out) == (2, "") and cause in err


def python(code):
    return "--", sys.executable, "-c", code


OURS = """
import sys
from knight_tui.cli.main import main
sys.exit(main(["--print", *sys.argv[1:], "--algorithm", "{}"]))
"""


def test_a_program_is_run_on_each_size_in_both_modes(run):
    status, out, _ = run("--grade deluxe", *python(OURS.format("deluxe")))
    assert status == 0 and out.endswith("12 runs: 12 right\n") and "\n50 no-grid " in out


@pytest.fixture
def two_sizes(monkeypatch):
    monkeypatch.setitem(programs.ARGUMENTS, "deluxe", ["4", "5"])


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        (OURS.format("plain"), 1, "this is plain's tour"),
        ("print('Found no tour')", 1, "5x5 has a tour"),
        ("def f(): f()\nf()", 2, "setrecursionlimit"),
        ("raise SystemExit('usage: [/x] N')", 2, "ended with status 1. It complained: 'usage"),
        ("while True: print('x' * 999)", 2, "more than 1 MB"),
        ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", 2, "more than 1 MB"),
        ("print(input('Size? '))", 2, "It waits for input"),
        ("print('No solution')", 2, "It should print a grid, 'Found no tour'"),
        ("def f():\n    [][0]\nf()", 2, "It crashed on line 2: 'IndexError"),
    ],
)
def test_a_faulty_program(run, two_sizes, code, status, words):
    ran = run("--grade deluxe", *python(code))
    assert ran.status == status and words in ran.out


def test_a_program_that_never_starts_is_not_run_a_dozen_times(run):
    status, out, _ = run("--grade deluxe --", sys.executable, "missing.py")
    assert status == 2 and out.endswith("3 runs: 3 unreadable\n")


SLOW_ON_5 = """
import sys, time
print("Found no tour")
if sys.argv[1] == "5":
    open("late", "w").close()
    time.sleep(600)
"""


def test_slow_is_not_wrong(run, two_sizes):
    status, out, _ = run("--grade deluxe --timeout 30", *python(SLOW_ON_5))
    assert status == 0 and out.endswith("1 right, 1 slow\n")


def test_a_program_that_never_ends_is_stopped_by_the_real_clock(run, two_sizes, monkeypatch):
    monkeypatch.setattr(processes, "time", time)
    assert run("--grade deluxe --timeout 0.05", *python("while True: pass")).status == 3


@on_posix
@pytest.mark.parametrize(
    "ending", [": >late; sleep 100", "yes", "kill -SEGV $$", "echo Found no tour"]
)
def test_no_process_is_left_behind(run, two_sizes, ending):
    os.mkfifo("alive")
    # This pipe ends when its last writer has gone. Until then, an empty read gives None.
    with open(os.open("alive", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as alive:
        script = f"exec 3>alive; echo >&3; sleep 100 & {ending}"
        run("--grade deluxe -- sh -c", script, "sh")
        assert alive.read(9) == b"\n\n"
        wait_until(lambda: alive.read(1) == b"", "every process to end")


@on_posix
def test_no_shell_is_involved(run, two_sizes):
    run("--grade deluxe -- echo", "; touch made", "$(touch made)")
    assert not os.path.exists("made")
