"""An evening of marking. A stand-in gives the results, so that no Java is run."""

import csv
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from knight_tui.grading import batch
from knight_tui.grading.marking import ProgramResults
from knight_tui.grading.report.saved_state import load_results, save_results
from tests.grading.helpers import DELUXE, SCAN, marked, results_with, write

from .evening import knight_tui, stand_in_for_java

SHEET = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n"
COMMAND = "--grade exercise class --report pages --worksheet sheet.csv"
STUDENTS = {"Ana": 1, "João": 2}
SAVED = Path(__file__).parent / "saved"
RELEASED = Path(__file__).parents[2] / "released" / "saved_0_3"


def grade_with(*failed):
    return f"{marked(failed=failed).mark:.2f}"


def hand_in(name, notes=""):
    """Its files say, in a comment, which checks they fail, or leave untested."""
    folder = f"class/{name}_{STUDENTS.get(name, 3)}_assignsubmission_file"
    write(Path(), {f"{folder}/{DELUXE}": f"// {notes}", f"{folder}/{SCAN}": f"// {notes} "})


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """Run the command. Give the grades in the sheet, what was said, and how many programs ran."""
    runs = stand_in_for_java(monkeypatch)

    def mark(more=""):
        runs.clear()
        status, out, said = knight_tui(f"{COMMAND} {more}")
        if status == 2:
            return None, said, len(runs)
        return [row["Grade"] for row in csv.DictReader(out.splitlines())], said, len(runs)

    monkeypatch.chdir(tmp_path)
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
    assert mark()[::2] == ([grade_with("deluxe.order"), ""], 4)
    assert mark()[::2] == ([grade_with("deluxe.order"), ""], 0)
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
        assert grades[0] == "" and "Your decision is not used" in said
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
    assert mark()[0][0] == grade_with("scan.file", "scan.answers")
    decide('[Ana]\nscan.file = "passed"\n')
    assert mark()[0][0] == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[Anna]\nmark = 5", "Did you mean 'Ana'"),
        ("[Ana]\nmark = 11", "from 0 to 10"),
        ("[Ana]\nmark = 8,5", "line 2, 'mark = 8,5'. Write the number with a point"),
        ("[Ana]\nscan.speed = passed\n", "straight quotes"),
        ('[Ana]\ncomment = "Late', "line 2"),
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
    assert page_of("Ana").exists() and not Path("pages/sheet-filled.csv").exists()


def test_pasted_spaces_and_old_line_ends_do_not_reach_the_student(mark):
    mark()
    decide('[Ana]\rcomment = "A\N{NO-BREAK SPACE}day late."\r')
    mark()
    assert "A day late." in page_of("Ana").read_text("utf-8")


def test_the_examples_in_a_new_file_of_decisions_work(mark):
    mark()
    text = Path("pages/decisions.toml").read_text().partition("#\n")[2].replace("#", "")
    decide(text.replace("A Student", "João").replace("Another Student", "Ana"))
    assert mark()[0] == ["8.50", ""]


def test_an_edited_page_is_kept_aside_and_is_never_uploaded(mark):
    for words in ("My words", "More words"):
        mark()
        page_of("Ana").write_text(words)
    assert "2 files that you edited" in mark()[1]
    kept = [file.read_text() for file in sorted(Path("pages/edited").iterdir())]
    assert kept == ["My words", "More words"]
    with ZipFile("pages/feedback-for-moodle.zip") as archive:
        assert b"<html" in archive.read("Ana_1_assignsubmission_file_feedback.html")


def test_the_weights_are_kept_until_their_file_is_deleted(mark):
    Path("mine.toml").write_text("deluxe.order = 1000")
    grades, said, _ = mark("--weights mine.toml")
    assert grades == mark()[0] == ["0.00", ""] and "weights.toml" in said
    Path("pages/weights.toml").unlink()
    assert mark()[0][0] == grade_with("deluxe.order")


def test_a_decision_outlasts_the_results_and_the_zipping_of_the_class(mark):
    mark()
    decide("[Ana]\nmark = 7.5\n")
    shutil.rmtree("pages/results")
    shutil.make_archive("class", "zip", "class")
    assert "7.50" in knight_tui(COMMAND.replace("class", "class.zip")).out


@pytest.mark.parametrize(
    ("pattern", "text", "cause"),
    [
        ("results/Ana*", '{"version": 3}', "newer"),
        ("history.json", '{"version": 3}', "newer"),
        ("history.json", "{", "damaged"),
    ],
)
def test_a_saved_file_that_must_not_be_replaced_is_named_and_kept(mark, pattern, text, cause):
    mark()
    (file,) = Path("pages").glob(pattern)
    file.write_text(text)
    assert cause in mark()[1] and file.read_text() == text


def test_results_of_version_1_open_whole(tmp_path):
    save_results(tmp_path / "again.json", load_results(SAVED / "results-1.json"))
    before, after = (
        json.loads(file.read_bytes())["results"]
        for file in (SAVED / "results-1.json", tmp_path / "again.json")
    )
    assert all(before[name].items() <= after[name].items() for name in before)
    assert before["deluxe.backtracking"]["wrong_step"]


@pytest.mark.parametrize("lost", ["", "Student-Two*"], ids=["whole", "with a result deleted"])
def test_a_folder_of_version_1_keeps_its_decisions_and_revives_none(mark, lost):
    shutil.copytree(RELEASED, "old")
    for file in Path("old/feedback/results").glob(lost or "nothing"):
        file.unlink()
    for _ in range(2):
        out = knight_tui("--grade exercise old/class.zip --report old/feedback --format json").out
        records = {each["id"]: each for each in map(json.loads, out.splitlines())}
        marks = [None if records[id]["needs_a_person"] else records[id]["mark"] for id in "1234"]
        assert marks == [marked(failed=["deluxe.queue"]).mark, None if lost else 6, 2.5, None]
    assert not Path("old/feedback/edited").exists()


def test_decisions_of_version_1_are_followed(mark):
    mark()
    shutil.copy(SAVED / "decisions-1.toml", "pages/decisions.toml")
    assert mark()[0] == ["8.50", grade_with("deluxe.queue")]
