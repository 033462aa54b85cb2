"""An evening of marking. A stand-in gives the results, so that no Java is run."""

import csv
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from knight_tui.cli.main import main
from knight_tui.cli.printed import marks
from knight_tui.grading import batch
from knight_tui.grading.marking import ProgramResults
from knight_tui.grading.report.saved_results import load_results, save_results
from knight_tui.running.confinement import Confinement
from knight_tui.watching.record.jdk import Jdk
from knight_tui.watching.record.safety import Safety
from tests.grading.helpers import DELUXE, SCAN, results_with, write

SHEET = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n"
COMMAND = "--grade exercise class --report pages --worksheet sheet.csv"
STUDENTS = {"Ana": 1, "João": 2}
SAVED = Path(__file__).parent / "saved"


def hand_in(name, notes=""):
    """Its files say, in a comment, which checks they fail, or leave untested."""
    folder = f"class/{name}_{STUDENTS.get(name, 3)}_assignsubmission_file"
    write(Path(), {f"{folder}/{DELUXE}": f"// {notes}", f"{folder}/{SCAN}": f"// {notes} "})


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    """Run the command. Give the grades in the sheet, what was said, and how many programs ran."""
    runs = []

    def check_program(choice, role, *_):
        runs.append(role)
        words = choice.sources[0].text.split()
        untested = [word[1:] for word in words if word.startswith("?")]
        results = results_with(failed=words, untested=untested)
        own = {check: result for check, result in results.items() if check.role is role}
        return ProgramResults(own, is_worth_keeping="full-disk" not in words)

    def mark():
        runs.clear()
        status = main(COMMAND.split())
        said = capsys.readouterr().err
        if status == 2:
            return None, said, len(runs)
        with open("pages/sheet-filled.csv", encoding="utf-8") as sheet:
            return [row["Grade"] for row in csv.DictReader(sheet)], said, len(runs)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "check_program", check_program)
    monkeypatch.setattr(marks, "find_jdk", lambda classpath: Jdk(Path(), 17))
    monkeypatch.setattr(marks, "safety_for", lambda *_: Safety(Confinement.LIMITS, ""))
    rows = [f"Participant {number},{name},,10.00,\n" for name, number in STUDENTS.items()]
    write(Path(), {"sheet.csv": SHEET + "".join(rows)})
    hand_in("Ana", "deluxe.order")
    hand_in("João", "?scan.speed")
    return mark


def decide(text, encoding="utf-8"):
    Path("pages/decisions.toml").write_text(text, encoding=encoding)


def page_of(name):
    return Path(f"pages/{name}-{STUDENTS[name]}-feedback.html")


def test_only_what_has_changed_is_marked_again(mark):
    assert mark()[::2] == (["9.00", ""], 4)
    assert mark()[::2] == (["9.00", ""], 0)
    hand_in("Ana")
    hand_in("Late")
    assert mark()[::2] == (["10.00", ""], 4)


def test_a_result_that_the_machine_spoilt_is_not_used_again(mark):
    hand_in("Ana", "full-disk ?deluxe.compiles")
    assert (mark()[2], mark()[2]) == (4, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_table_the_pages_and_the_sheet_agree_with_a_decision(mark, encoding):
    mark()
    decisions = (
        '[ana]\nmark = 7.5\ncomment = "A day <late>."\n["Joa\u0303o"]\nscan.speed = "passed"\n'
    )
    decide(decisions, encoding)
    for _ in range(2):
        grades, said, runs = mark()
        assert (grades, runs) == (["7.50", "10.00"], 0)
        assert " 7.5  wrong" in said and "10.0  right" in said
    assert Path("pages/decisions.toml").read_text(encoding=encoding) == decisions
    for text in (
        page_of("Ana").read_text("utf-8"),
        Path("pages/sheet-filled.csv").read_text("utf-8"),
    ):
        assert "A day &lt;late&gt;." in text
    with ZipFile("pages/feedback-for-moodle.zip") as archive:
        assert b"<b>7.5</b>" in archive.read("Ana_1_assignsubmission_file_feedback.html")
        assert b"<b>10.0</b>" in archive.read("João_2_assignsubmission_file_feedback.html")


@pytest.mark.parametrize("was_read", [True, False], ids=["later", "before the next run"])
def test_a_hand_in_that_changes_after_a_decision_is_flagged_until_that_is_renewed(mark, was_read):
    mark()
    decide("[Ana]\nmark = 7.5\n")
    if was_read:
        mark()
    hand_in("Ana")
    for _ in range(2):
        grades, said, _ = mark()
        assert grades[0] == "" and "changed after your decision" in said
    decide('[Ana]\nmark = 7.5\ncomment = "Still late."\n')
    assert mark()[0][0] == "7.50"


def test_deciding_that_a_missing_file_is_there_gives_no_silent_mark(mark, monkeypatch):
    real = batch.check_program

    def check_program(*arguments):
        results = real(*arguments).results
        waiting = results_with(untested=["scan.answers"])
        for check in results.keys() & {check for check in waiting if check.name == "scan.answers"}:
            results[check] = waiting[check]._replace(follows_another=True)
        return ProgramResults(results)

    monkeypatch.setattr(batch, "check_program", check_program)
    hand_in("Ana", "scan.file")
    assert mark()[0][0] == "9.20"
    decide('[Ana]\nscan.file = "passed"\n')
    assert mark()[0][0] == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[Anna]\nmark = 5", "Did you mean 'Ana'"),
        ("[Ana]\nmark = 11", "from 0 to 10"),
        ("[Ana]\nmark = 8,5", "not TOML"),
        ('[Ana]\nspeed = "passed"', "none of these: mark, comment, deluxe.file"),
        ("[Ana]\nscan.speed = true", '"passed" or "failed"'),
        ("[Ana]\nmark = 5\n[ANA]\nmark = 6", "two decisions on Ana"),
        ("mark = 5", "needs a heading"),
        ("version = 2", "newer knight-tui"),
    ],
)
def test_a_decision_that_cannot_be_followed_is_refused(mark, text, cause):
    mark()
    decide(text)
    grades, said, _ = mark()
    assert grades is None and cause in said


def test_the_examples_in_a_new_file_of_decisions_work(mark):
    mark()
    text = Path("pages/decisions.toml").read_text().partition("#\n")[2].replace("#", "")
    decide(text.replace("A Student", "João").replace("Another Student", "Ana"))
    assert mark()[0] == ["8.50", ""]


def test_an_edited_page_or_sheet_is_never_replaced(mark):
    mark()
    page, sheet = page_of("Ana"), Path("pages/sheet-filled.csv")
    page.write_text("My own words")
    sheet.write_text(SHEET + "Participant 1,Ana,3.00,10.00,\n")
    assert "out of date" not in mark()[1]
    hand_in("Ana")
    grades, said, _ = mark()
    assert (grades, page.read_text()) == (["3.00"], "My own words")
    assert "compare it with Ana-1-feedback-new.html" in said
    assert "to upload is " + str(Path("pages/sheet-filled-new.csv")) in said
    with ZipFile("pages/feedback-for-moodle.zip") as archive:
        assert archive.read("Ana_1_assignsubmission_file_feedback.html") == b"My own words"


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"version": 2}', "newer")])
def test_saved_results_that_cannot_be_read_are_named_and_kept(mark, text, cause):
    mark()
    (file,) = Path("pages/results").glob("Ana*")
    file.write_text(text)
    assert cause in mark()[1] and file.read_text() == text


def test_results_of_version_1_open_whole(tmp_path):
    save_results(tmp_path / "again.json", load_results(SAVED / "results-1.json"))
    before, after = (
        json.loads(file.read_bytes())
        for file in (SAVED / "results-1.json", tmp_path / "again.json")
    )
    assert before == after and before["results"]["deluxe.backtracking"]["wrong_step"]


def test_decisions_of_version_1_are_followed(mark):
    mark()
    shutil.copy(SAVED / "decisions-1.toml", "pages/decisions.toml")
    assert mark()[0] == ["8.50", "9.20"]
