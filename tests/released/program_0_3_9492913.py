"""A program written against the release at commit 9492913: report folders, decisions and safety.

It must run, unedited, on every later release. It needs a JDK. It leaves out what may change between
releases: the words of a reason, and any mark that the lecturer did not give.

That release saved saved_0_3/feedback. It has a decision on each of four hand-ins, and the fourth
student handed in again after the decision was made.
"""

import csv
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from knight_tui.solver import InputError, Limits, Strategy, solve

SAVED = Path(__file__).with_name("saved_0_3")
MARK_THE_CLASS = "--grade exercise class.zip --report feedback"
MARK_KEYS = {"id", "label", "mark", "needs_a_person", "comment", "remarks", "checks"}
CHECK_KEYS = {"name", "status", "weight", "earned", "follows_another", "ran", "printed", "command"}
WATCH_KEYS = {"printed", "errors", "call", "line", "line_is_the_fault"}
WRITES_A_FILE = """
public class KnightOneDeluxe {
    public static void main(String[] args) throws Exception {
        new java.io.FileWriter("notes.txt").close();
    }
}
"""


def knight_tui(folder, line, *more):
    command = [sys.executable, "-m", "knight_tui", *line.split(), *more]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def records_of(ran):
    return {record["label"]: record for record in map(json.loads, ran.stdout.splitlines())}


def saved_decisions(folder):
    decisions = (folder / "feedback" / "decisions.toml").read_bytes()
    records = records_of(knight_tui(folder, f"{MARK_THE_CLASS} --format json"))
    one, two, three, four = (records[f"Student {name}"] for name in ("One", "Two", "Three", "Four"))
    checks = {check["name"]: check for check in one["checks"]}
    assert one.keys() >= MARK_KEYS and checks["deluxe.queue"].keys() >= CHECK_KEYS
    assert [name for name in checks if checks[name]["status"] != "passed"] == ["deluxe.queue"]
    assert (one["comment"], one["needs_a_person"]) == ("The queue was not explained.", False)
    assert (two["mark"], two["needs_a_person"]) == (6, False)
    assert (three["mark"], three["comment"]) == (2.5, "Seen in person.")
    assert four["needs_a_person"]
    assert (folder / "feedback" / "decisions.toml").read_bytes() == decisions


def files_to_upload(folder):
    decisions = folder / "feedback" / "decisions.toml"
    decisions.write_bytes(decisions.read_bytes().replace(b"\nmark = 1\n", b"\nmark = 1.5\n"))
    ran = knight_tui(folder, f"{MARK_THE_CLASS} --worksheet grades.csv")
    grades = [row["Grade"] for row in csv.DictReader(ran.stdout.splitlines())]
    assert grades[1:] == ["60.00", "25.00", "15.00"]
    with open(folder / "feedback" / "grades-filled.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["Grade"] for row in csv.DictReader(file)] == grades
    with ZipFile(folder / "feedback" / "feedback-for-moodle.zip") as archive:
        assert len(archive.namelist()) == 4


def one_program(folder):
    with ZipFile(folder / "class.zip") as archive:
        source = archive.read("Student One_1_assignsubmission_file/KnightOneDeluxe.java")
    (folder / "KnightOneDeluxe.java").write_bytes(source)
    ran = knight_tui(folder, "--grade deluxe KnightOneDeluxe.java --format json")
    assert (ran.returncode, json.loads(ran.stdout)["verdict"]) == (0, "right")

    (folder / "KnightOneDeluxe.java").write_bytes(source.replace(b"board[i][j] = 0;", b""))
    ran = knight_tui(folder, "--print --watch KnightOneDeluxe.java --format json")
    assert ran.returncode == 1 and json.loads(ran.stdout).keys() >= WATCH_KEYS

    (folder / "KnightOneDeluxe.java").write_text(WRITES_A_FILE)
    ran = knight_tui(folder, "--grade deluxe KnightOneDeluxe.java --format json")
    assert json.loads(ran.stdout)["needs_a_person"]
    assert not (folder / "notes.txt").exists()


def a_command_is_never_right_by_its_output(folder):
    deluxe = [sys.executable, "-m", "knight_tui", "--print", "--algorithm", "deluxe"]
    assert knight_tui(folder, "--grade deluxe --size 5 --", *deluxe).returncode == 3


def the_api():
    assert solve(5, "plain").moves == 8840
    for mistake in (
        lambda: solve(5, "deluxe", limits=Limits(max_backtracks=-1)),
        lambda: solve(5, Strategy("deluxe", ties="random", seed=1.5)),
    ):
        try:
            mistake()
        except InputError:
            continue
        raise AssertionError("a malformed question was answered")


with tempfile.TemporaryDirectory() as name:
    top = Path(shutil.copytree(SAVED, Path(name) / "class"))
    saved_decisions(top)
    files_to_upload(top)
    one_program(top)
    a_command_is_never_right_by_its_output(top)
the_api()
print("Every promise is kept.")
