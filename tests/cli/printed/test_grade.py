import csv
import json
import os
import signal
import sys
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from knight_tui.grading import sizes
from knight_tui.running import processes
from knight_tui.watching.record.sources import Role
from tests.helpers import Clock, transcript
from tests.marks import needs_a_pty, needs_signals, on_posix, on_windows
from tests.processes import PATIENCE, wait_until

TEXTS = {"right": transcript("deluxe-9"), "wrong": transcript("plain-5")}
TEXTS |= {"unreadable": "hello", "undecided": "Found no tour"}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "all/deep").mkdir(parents=True)
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
        (tmp_path / "all/deep" / f"{name}.txt").write_text(text)
    for clutter in (".DS_Store", "Thumbs.db", "deep/desktop.ini", "~$report.docx"):
        (tmp_path / "all" / clutter).write_bytes(b"\0\1")


@pytest.fixture(autouse=True)
def programs_say_when_time_is_up(monkeypatch):
    """The clock that times a program stands still, until the program makes a file called "late"."""
    clock = Clock()

    def perf_counter():
        # Windows refuses to remove the file while the program still has it open.
        with suppress(FileNotFoundError, PermissionError):
            os.remove("late")
            clock.now += 1000
        return clock.now

    monkeypatch.setattr(
        processes, "time", SimpleNamespace(perf_counter=perf_counter, sleep=time.sleep)
    )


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
        ("--grade deluxe right --size 5,6", "--size: '5,6' is not a size"),
        ("--grade deluxe --size 5,,6 -- java", "--size: '' is not a size"),
        ("--grade deluxe --size 0 -- java", "is not a size"),
        ("--grade deluxe --size 5x6 -- java", "not square"),
        ("--grade scan --size 9-5 -- java", "runs backwards"),
        ("--grade deluxe --size 1-99999999999 -- java", "too large"),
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
    assert status == 3 and out.endswith("15 runs: 15 right\n") and "\n50 no-grid " in out


@pytest.fixture
def two_sizes(monkeypatch):
    monkeypatch.setitem(sizes.ARGUMENTS, Role.DELUXE, ["4", "5"])


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        (OURS.format("plain"), 1, "one fixed order"),
        ("print('Found no tour')", 1, "5x5 has a tour"),
        ("def f(): f()\nf()", 2, "setrecursionlimit"),
        ("raise SystemExit('usage: [/x] N')", 2, "ended with status 1. It complained: 'usage"),
        ("while True: print('x' * 999)", 2, "more than 1 MB"),
        ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", 2, "more than 1 MB"),
        ("print(input('Size? '))", 2, "It waits for input"),
        ("print('No solution')", 1, "prints no tour of 5x5"),
        ("print('Keine Tour ' * 30)", 2, "It should print a grid, 'Found no tour'"),
        ("def f():\n    [][0]\nf()", 2, "It crashed: 'IndexError"),
    ],
)
def test_a_faulty_program(run, two_sizes, code, status, words):
    ran = run("--grade deluxe", *python(code))
    assert ran.status == status and words in ran.out


def test_a_program_that_never_starts_is_not_run_a_dozen_times(run):
    status, out, _ = run("--grade deluxe --", sys.executable, "missing.py")
    assert status == 2 and out.endswith("3 runs: 3 unreadable\n")


def names_in(out):
    return [json.loads(line)["name"] for line in out.splitlines()]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("plain --size 4,2-3,4", ["2", "3", "4"]),
        ("deluxe --size 4x4", ["4", "4 no-grid"]),
        ("deluxe --size 5,500", ["5", "500 no-grid"]),
        ("superdeluxe --size 7,61-63", ["7 7", "61 63"]),
    ],
)
def test_size_chooses_the_runs(run, line, names):
    out = run(f"--format json --grade {line}", *python("print('Found no tour')")).out
    assert names_in(out) == names


def test_superdeluxe_is_another_name_for_the_scan(run):
    ran = run("--grade SuperDeluxe - --format json", stdin=transcript("scan-1-5"))
    assert ran.status == 0 and json.loads(ran.out)["program"] == "scan"


@pytest.mark.parametrize(
    ("line", "untested", "last_words"),
    [
        ("deluxe right", "IndexMinPQ", "knight-tui --grade deluxe FILE.java"),
        ("scan right --format csv", "gives up", "knight-tui --grade scan FILE.java"),
        ("plain wrong", "backtracks", "knight-tui --watch FILE --algorithm plain"),
    ],
)
def test_it_ends_with_what_was_not_tested(run, line, untested, last_words):
    _, out, err = run(f"--grade {line}")
    assert untested in err and err.endswith(f"{last_words}\n") and "Not tested" not in out


def test_a_command_with_right_answers_is_undecided(run):
    status, _, err = run("--grade deluxe --size 4", *python("print('Found no tour')"))
    assert status == 3 and "It backtracks" in err and "knight-tui --watch FILE" in err


WINDOWS_CRASH = "import ctypes; ctypes.windll.kernel32.ExitProcess(0xC0000005)"


@pytest.mark.parametrize(
    ("ending", "status", "words"),
    [
        ("[][0]", 2, "It crashed on line 3 of mine.py: 'IndexError"),
        ("import json; json.loads('')", 2, "It crashed on line 3 of mine.py"),
        ("raise Exception('done')", 2, "It crashed on line 3 of mine.py: 'Exception: done"),
        pytest.param("os.kill(os.getpid(), 9)", 2, "It crashed: Killed", marks=needs_signals),
        pytest.param(WINDOWS_CRASH, 2, "It crashed: Access violation.", marks=on_windows),
        ("sys.exit(-1)", 3, "1 right"),
        ("sys.exit(1)", 3, "1 right"),
        ("print('caught a ValueError', file=sys.stderr)", 3, "1 right"),
        ("try: [][0]\nexcept IndexError: traceback.print_exc()", 3, "1 right"),
    ],
)
def test_a_crash_after_a_right_answer_is_a_crash(run, tmp_path, ending, status, words):
    code = f"import os, sys, traceback\nprint('Found no tours', flush=True)\n{ending}\n"
    (tmp_path / "mine.py").write_text(code)
    ran = run("--grade plain --size 4 --", sys.executable, "mine.py")
    assert ran.status == status and words in ran.out


def slow_from(size):
    """A right deluxe, which never answers from this size up."""
    stall = f"""
import sys, time
if int(sys.argv[1]) >= {size}:
    open("late", "w").close()
    time.sleep(600)
"""
    return python(stall + OURS.format("deluxe"))


def test_slow_is_never_wrong(run):
    ran = run("--grade deluxe --size 5,20", *slow_from(20))
    assert ran.status == 3 and ran.out.endswith("1 right, 2 slow\n")


@pytest.mark.parametrize(
    ("at_the_dead_end", "status", "total"),
    [
        ("print('Found no tour')", 1, "2 runs: 1 right, 1 wrong"),
        ("open('late', 'w').close(); time.sleep(600)", 3, "1 run: 1 right"),
        ("raise RecursionError", 3, "1 run: 1 right"),
    ],
    ids=["it cannot backtrack", "it searches on", "its stack is too small"],
)
def test_a_dead_end_counts_only_if_the_answer_is_wrong(
    run, monkeypatch, at_the_dead_end, status, total
):
    monkeypatch.setitem(sizes.ARGUMENTS, Role.DELUXE, ["4"])
    code = "import sys, time\nif sys.argv[1] == '4': print('Found no tour')\nelse: "
    ran = run("--grade deluxe", *python(code + at_the_dead_end))
    assert ran.status == status and ran.out.endswith(f"{total}\n")
    assert ("Check that it backtracks" in ran.out) == (status == 1)


def test_a_program_that_hangs_is_not_waited_for_a_dozen_times(run):
    status, out, err = run("--grade deluxe", *slow_from(5))
    assert status == 3 and out.endswith("8 runs: 4 right, 4 slow\n")
    assert "endless loop" in out and "Left out 7 runs" in err


def test_a_program_that_never_ends_is_stopped_by_the_real_clock(run, two_sizes, monkeypatch):
    monkeypatch.setattr(processes, "time", time)
    assert run("--grade deluxe --timeout 0.05", *python("while True: pass")).status == 3


@on_posix
@pytest.mark.parametrize(
    "ending", [": >late; sleep 100", "yes", "kill -SEGV $$", "echo Found no tour"]
)
def test_no_process_is_left_behind(run, ending):
    os.mkfifo("alive")
    # This pipe ends when its last writer has gone. Until then, an empty read gives None.
    with open(os.open("alive", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as alive:
        script = f"exec 3>alive; echo >&3; sleep 100 & {ending}"
        run("--grade plain --size 4,5 -- sh -c", script, "sh")
        assert alive.read(9) == b"\n\n"
        wait_until(lambda: alive.read(1) == b"", "every process to end")


@on_posix
def test_no_shell_is_involved(run, two_sizes):
    run("--grade deluxe -- echo", "; touch made", "$(touch made)")
    assert not os.path.exists("made")


@needs_a_pty
@pytest.mark.parametrize("controlling", [True, False], ids=["closed", "hung up twice"])
def test_closing_the_terminal_stops_the_program_and_its_child(tmp_path, controlling):
    from tests.terminal import Terminal  # Windows cannot import it

    os.mkfifo("alive")
    # The loops end by themselves if this test fails, since it then removes the pipe.
    wait = "while [ -p alive ]; do sleep 1; done"
    (tmp_path / "hangs.sh").write_text(f"exec 3>alive; ({wait}) & echo >&3; {wait}")
    line = "--grade deluxe --timeout 600 -- sh hangs.sh"
    with open(os.open("alive", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as alive:
        try:
            with Terminal(line, controlling=controlling) as terminal:
                wait_until(lambda: alive.read(1), "the program to start")
                terminal.close()
                if not controlling:  # as a shell passes the signal on, and then the system does
                    terminal.process.send_signal(signal.SIGHUP)
                    terminal.process.send_signal(signal.SIGHUP)
                assert terminal.process.wait(PATIENCE) in (129, -signal.SIGHUP)
                wait_until(lambda: alive.read(1) == b"", "every process to end")
        finally:
            os.remove("alive")
