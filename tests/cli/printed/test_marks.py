import csv
import io
import json
import os
import signal
import subprocess
from xml.etree import ElementTree

import pytest
from rich.text import Text

from knight_tui.cli.printed import coloured, mark_tables
from knight_tui.grading import batch
from tests import students
from tests.grading.helpers import DELUXE, SCAN, marked, write, zipped
from tests.helpers import program
from tests.marks import needs_a_jdk, needs_signals
from tests.processes import PATIENCE, running, wait_until

SHEET = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n" + "".join(
    f"Participant {number},{name},,100.00,\n" for number, name in enumerate(["Ana", "Bo", "Cy"], 1)
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@needs_a_jdk
def test_a_zip_becomes_a_worksheet_and_reports_in_one_command(run, tmp_path):
    greedy = students.changed(students.deluxe(), *students.FAULTS["one_move_only"])
    files = {
        f"Ana_1_assignsubmission_file_/{DELUXE}": students.deluxe(),
        f"Ana_1_assignsubmission_file_/{SCAN}": students.scan(),
        f"Bo_2_assignsubmission_file_/{DELUXE}": greedy,
        "Cy_3_assignsubmission_file_/e13.rar": "",
    }
    write(tmp_path, {"class.zip": zipped(files), "sheet.csv": SHEET})
    ran = run("--grade exercise class.zip --worksheet sheet.csv --report pages")
    _, ana, bo, cy = csv.reader(io.StringIO(ran.out))
    assert (ran.status, ana[2], bo[2], cy[2]) == (1, "100.00", "35.00", "")
    assert "builds and runs" in ran.err and "sandbox" in ran.err
    assert (
        "1 right, 1 undecided, 1 wrong" in ran.err and "1  backtracking: one move only" in ran.err
    )
    page = (tmp_path / "pages/Bo-2-feedback.html").read_text(encoding="utf-8")
    assert f"knight-tui --watch {DELUXE}" in page and "<mark>" in page
    picture = ElementTree.fromstring(page[page.index("<svg") : page.index("</svg>") + 6])
    assert "✓" in "".join(picture.itertext())
    assert "$ java KnightOneDeluxe 4</b>\nFound no tour" in page
    assert (tmp_path / "pages/sheet-filled.csv").read_text().splitlines() == ran.out.splitlines()[
        :3
    ]

    again = run("--grade exercise class.zip --worksheet sheet.csv --report pages")
    assert again.out == ran.out and "builds and runs" not in again.err
    assert (tmp_path / "pages/Bo-2-feedback.html").read_text(encoding="utf-8") == page


@needs_a_jdk
def test_one_program_is_marked_alone_with_the_file_that_it_needs(run, tmp_path):
    write(tmp_path, dict(zip((DELUXE, SCAN), students.scan_that_calls_deluxe(), strict=True)))
    ran = run(f"--grade scan {SCAN}")
    assert ran.status == 0 and ran.out.endswith(f"{SCAN}: right, 10.0 of 10\n")
    assert "not tested" not in ran.out and DELUXE not in ran.out


@needs_a_jdk
def test_a_fault_of_ours_costs_no_other_student_a_mark(run, tmp_path, monkeypatch):
    real = batch.check_program

    def check_program(choice, *more):
        return 1 / 0 if "ana" in choice.doubt else real(choice, *more)

    monkeypatch.setattr(batch, "check_program", check_program)
    write(tmp_path, {"ana/ana.pdf": "", f"bo/{DELUXE}": "class {"})
    ana, bo = map(json.loads, run("--grade exercise ana bo --format json").out.splitlines())
    assert (ana["verdict"], ana["needs_a_person"], bo["verdict"]) == ("undecided", True, "wrong")
    assert {"name", "verdict", "mark", "checks"} <= bo.keys()


@needs_a_jdk
@needs_signals
def test_ctrl_c_keeps_what_is_done_and_leaves_nothing(tmp_path):
    sleeper = students.changed(
        students.deluxe(), "int tries = 0;", "java.util.concurrent.locks.LockSupport.park();"
    )
    write(tmp_path, {"class/ana/a.pdf": "", f"class/bo/{DELUXE}": sleeper, "scratch/.keep": ""})
    command = program("--grade exercise class --format csv --report pages")
    environment = os.environ | {"TMPDIR": str(tmp_path / "scratch")}
    with running(command, env=environment, stdout=subprocess.PIPE, text=True) as ours:
        wait_until(lambda: list(tmp_path.glob("pages/*.html")), "the first page")
        wait_until(lambda: any(tmp_path.glob("scratch/*/build")), "a build")
        ours.send_signal(signal.SIGINT)
        out, _ = ours.communicate(timeout=PATIENCE)
    assert ours.returncode == 130
    assert [row["name"] for row in csv.DictReader(io.StringIO(out))] == ["ana"]
    assert os.listdir(tmp_path / "scratch") == [".keep"]


@needs_a_jdk
def test_csv_is_utf_8_whatever_the_system_would_use(tmp_path):
    write(tmp_path, {"João 李/a.pdf": ""})
    command = [*program("--format csv --grade exercise"), "João 李"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with running(command, env=environment, stdout=subprocess.PIPE) as ours:
        assert "João 李,,undecided,0.0" in ours.communicate(timeout=PATIENCE)[0].decode()


def test_a_name_is_never_a_formula_or_an_escape_code(capsys):
    class_marks = [marked("=1+1"), marked("Ana\x1b[2J")]
    mark_tables.print_records("exercise", class_marks, "csv")
    out = capsys.readouterr().out
    assert "\n'=1+1," in out
    assert "\x1b" not in out + "".join(map(str, mark_tables.of_a_class(class_marks)))


def on_a_terminal(lines, monkeypatch):
    for name, value in {"COLUMNS": "80", "FORCE_COLOR": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(coloured, "is_terminal", lambda stream: True)
    coloured.print_lines(lines, stream := io.StringIO())
    return stream.getvalue()


def test_a_right_hand_in_leaves_most_of_a_small_terminal_free(monkeypatch):
    assert len(on_a_terminal(mark_tables.of_one(marked()), monkeypatch).splitlines()) <= 8


def test_a_terminal_gets_colour_and_wrapping_but_no_markup(monkeypatch):
    hand_in = marked("[/x]", failed=["scan.speed"], reason="[red] :smile: word " * 20)
    shown = on_a_terminal(mark_tables.of_one(hand_in), monkeypatch)
    assert "\x1b[1;31m  failed" in shown and "\x1b[32m  passed" in shown
    lines = Text.from_ansi(shown).plain.splitlines()
    assert max(map(len, lines)) <= 80 and lines[-1].startswith("[/x]: wrong")
    assert shown.count("[red]") == shown.count(":smile:") == 20


def test_the_summary_counts_each_cause_once_and_not_what_follows_from_it():
    hand_in = marked(failed=["deluxe.backtracking", "scan.backtracking", "deluxe.answers"])
    for check, result in hand_in.results.items():
        changes = (
            {"follows_another": True} if check.topic == "answers" else {"cause": "left_marked"}
        )
        hand_in.results[check] = result._replace(**changes)
    lines = list(map(str, mark_tables.of_a_class([hand_in, hand_in])))
    assert lines[-2:] == ["The commonest faults:", "   2  backtracking: left marked"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--grade exercise", "needs a hand-in"),
        ("--grade exercise -- java A", "needs a hand-in"),
        ("--grade exercise missing", "no such file or folder"),
        ("--grade exercise . --worksheet a.csv --format csv", "leave out --format"),
        ("--grade exercise . --weights missing.toml", "cannot read missing.toml"),
        ("--grade deluxe . --report pages", "goes with --grade exercise"),
    ],
)
def test_bad_usage(run, line, cause):
    ran = run(line)
    assert ran.status == 2 and cause in ran.err
