"""Random evenings of marking, against a model of the lecturer and of Moodle.

After every run:
1. a decision counts only for the work on which it was made;
2. the table, the pages, the zip and the sheet agree, and a stopped run leaves nothing to upload;
3. "right" means that every check passed;
4. an upload changes only what knight-tui wrote, and doubles no comment.
Nothing that the lecturer typed is ever lost. Set EVENINGS for more of them.
"""

import csv
import html
import io
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from itertools import count
from math import floor
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from knight_tui.grading.weights import STATED_WEIGHTS
from tests.grading.helpers import DELUXE, SCAN, write

from .evening import knight_tui, stand_in_for_java

NAMES = ["Ana", "Bo", "João"]
HEADING = ["Identifier", "Full name", "Grade", "Maximum grade", "Feedback comments"]
PROGRAMS = [
    "",
    "deluxe.order",
    "deluxe.order +deluxe.answers",
    "scan.triangle",
    "?scan.speed",
    None,
]
FOLDER = Path("feedback")
COMMAND = "--grade exercise class --report feedback --jobs 1"

names = st.sampled_from(NAMES)
programs = st.sampled_from(PROGRAMS)
decided_marks = st.sampled_from([10.0, None, None, 0.0, 2.0])
decided_checks = st.sampled_from([[], ["deluxe.order"], ["scan.speed"]])


class Killed(BaseException):
    pass


@dataclass(frozen=True)
class Work:
    words: str | None  # None stands for a .rar
    serial: int


@dataclass
class Decided:
    mark: float | None
    passes: list[str]
    comment: str
    made_on: Work | None


@dataclass
class MoodleRow:
    grade: str = ""
    comment: str = ""
    typed_grade: str = ""
    typed_words: str = ""
    is_recognisable: bool = True

    def exported(self):
        return html.unescape(re.sub("<[^>]*>", "", self.comment))


class Evenings(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patch = pytest.MonkeyPatch()
        self.top = tempfile.mkdtemp()
        self.patch.chdir(self.top)
        stand_in_for_java(self.patch)
        self.serials = count(1)
        self.decisions, self.seen, self.edits = {}, {}, []
        self.weights = dict(STATED_WEIGHTS)

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.top)

    @initialize(words=st.tuples(programs, programs, programs))
    def first_evening(self, words):
        self.reuse_the_folder_for_another_class(words)
        self.mark(with_sheet=True, weight=None, uploads=False)

    @rule(words=st.tuples(programs, programs, programs))
    def reuse_the_folder_for_another_class(self, words):
        shutil.rmtree("class", ignore_errors=True)
        self.numbers = {name: next(self.serials) for name in NAMES}
        self.moodle = {name: MoodleRow() for name in NAMES}
        self.work = {}
        for name, each in zip(NAMES, words, strict=True):
            self.hand_in(name, each)

    @rule(name=names, words=programs)
    def hand_in(self, name, words):
        work = self.work[name] = Work(words, next(self.serials))
        folder = Path(f"class/{name}_{self.numbers[name]}_assignsubmission_file")
        shutil.rmtree(folder, ignore_errors=True)
        if words is None:
            write(folder, {"work.rar": f"{work.serial}"})
        else:  # the serial is in a file that is never marked
            write(folder, {DELUXE: f"// {words}", SCAN: f"// {words} ", "a.pdf": f"{work.serial}"})

    @rule(name=names, mark=decided_marks, passes=decided_checks)
    def decide(self, name, mark, passes):
        comment = f"2ª vez & <nº {next(self.serials)}>"
        self.decisions[name] = Decided(mark, passes, comment, self.seen.get(name))
        self.save_decisions()

    @rule(name=names, mark=decided_marks, passes=decided_checks)
    def upload_and_hear_an_appeal(self, name, mark, passes):
        self.mark(with_sheet=True, weight=None, uploads=True)
        self.decide(name, mark, passes)
        self.mark(with_sheet=True, weight=None, uploads=True)

    @rule(name=names)
    def withdraw_a_decision(self, name):
        self.decisions.pop(name, None)
        self.save_decisions()

    @rule(pick=st.integers(0, 9))
    def edit_a_page_or_the_sheet(self, pick):
        if files := sorted([*FOLDER.glob("*.html"), *FOLDER.glob("*.csv")]):
            file = files[pick % len(files)]
            self.edits.append(f"My own words {next(self.serials)}.".encode())
            file.write_bytes(file.read_bytes() + b"<b>3.3</b>" + self.edits[-1])

    @rule(pick=st.integers(0, 9), damage=st.sampled_from([None, "", "{", "[]", '{"version": 2}']))
    def damage_or_delete_a_result(self, pick, damage):
        if files := sorted(FOLDER.glob("results/*.json")):
            file = files[pick % len(files)]
            file.unlink() if damage is None else file.write_text(damage)

    @rule()
    def delete_the_history(self):
        (FOLDER / "history.json").unlink(missing_ok=True)
        self.seen.clear()
        for decided in self.decisions.values():
            decided.made_on = None
        for row in self.moodle.values():
            row.is_recognisable = not row.grade

    @rule(name=names, is_a_grade=st.booleans())
    def type_in_moodle(self, name, is_a_grade):
        row = self.moodle[name]
        if is_a_grade:
            row.grade = row.typed_grade = "33.33"
        else:
            row.typed_words = f"Seen <{next(self.serials)}> & agreed."
            row.comment += f" {html.escape(row.typed_words)}"

    @rule(saves=st.integers(0, 13), is_killed=st.booleans())
    def stop_half_way(self, saves, is_killed):
        """Press Ctrl+C, or kill the process, just before one of the files is saved."""
        real_replace, numbers = Path.replace, count()

        def replace(draft, target):
            number = next(numbers)
            if is_killed and number >= saves:
                raise Killed
            if number == saves:
                raise KeyboardInterrupt
            real_replace(draft, target)
            if target.name == "history.json":  # a page counts as seen once this has been saved
                self.seen |= {
                    name: self.work[name] for name in NAMES if self.page_file(name).exists()
                }

        self.download_a_fresh_sheet()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "replace", replace)
            try:
                ran = knight_tui(f"{COMMAND} --worksheet sheet.csv")
            except Killed:
                ran = None
        pages = self.pages()
        assert pages.items() <= self.due_marks().items()
        if len(pages) < len(NAMES):
            assert not [*FOLDER.glob("*.zip"), *FOLDER.glob("*.csv")]
            assert ran is None or ran.out == ""
        self.check_that_nothing_is_lost()

    @rule(
        with_sheet=st.booleans(), weight=st.sampled_from([None, None, 0, 5]), uploads=st.booleans()
    )
    def mark(self, with_sheet, weight, uploads):
        line = COMMAND
        if weight is not None:
            Path("weights.toml").write_text(f"deluxe.order = {weight}")
            self.weights = {**STATED_WEIGHTS, "deluxe.order": weight}
            line += " --weights weights.toml"
        self.download_a_fresh_sheet()
        ran = knight_tui(f"{line} --worksheet sheet.csv" if with_sheet else line)
        self.seen = dict(self.work)
        due = self.due_marks()
        rows = re.findall(
            rf"^({'|'.join(NAMES)}) +([\d.?]+)  (\w+)", ran.out + ran.err, re.MULTILINE
        )
        assert {name: None if mark == "?" else float(mark) for name, mark, _ in rows} == due
        assert self.pages() == due
        with ZipFile(FOLDER / "feedback-for-moodle.zip") as archive:
            zipped = {name.split("_")[0]: archive.read(name) for name in archive.namelist()}
        assert zipped == {name: self.page_file(name).read_bytes() for name in NAMES}
        for name, _, verdict in rows:
            is_right = not self.unmet(name) and due[name] is not None
            assert (verdict == "right") == is_right
            assert is_right or b"Every requirement is met" not in zipped[name]
        assert len(list(FOLDER.glob("*.csv"))) == with_sheet
        if with_sheet:
            assert [row["Full name"] for row in csv.DictReader(io.StringIO(ran.out))] == NAMES
            if uploads:
                self.upload(due, ran.err)
        self.check_that_nothing_is_lost()

    def upload(self, due, said):
        with open(FOLDER / "sheet-filled.csv", encoding="utf-8", newline="") as file:
            uploaded = {row["Full name"]: row for row in csv.DictReader(file)}
        for name, row in self.moodle.items():
            if name in uploaded:
                cells = uploaded[name]["Grade"], uploaded[name]["Feedback comments"]
                shown_before = row.grade, row.exported()
                row.grade, row.comment = cells
                assert (row.grade, row.exported()) != shown_before
            assert row.typed_words in row.exported() and row.exported().count("Mark: ") <= 1
            if row.typed_grade:
                assert row.grade == row.typed_grade
                assert due[name] is None or f"{name} keeps '33.33'" in said
            elif due[name] is None:
                assert name not in uploaded
            elif row.is_recognisable:
                assert float(row.grade) == pytest.approx(10 * due[name])
                assert f"Mark: {due[name]} of 10." in row.exported()
                assert ("Every requirement" in row.exported()) <= (not self.unmet(name))

    def download_a_fresh_sheet(self):
        with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
            rows = [
                [f"Participant {self.numbers[name]}", name, row.grade, "100.00", row.exported()]
                for name, row in self.moodle.items()
            ]
            csv.writer(file).writerows([HEADING, *rows])

    def save_decisions(self):
        lines = []
        for name, decided in self.decisions.items():
            lines += [f'["{name}"]', f'comment = "{decided.comment}"']
            lines += [f'{check} = "passed"' for check in decided.passes]
            lines += [] if decided.mark is None else [f"mark = {decided.mark}"]
        self.typed_decisions = "\n".join(lines).encode()
        (FOLDER / "decisions.toml").write_bytes(self.typed_decisions)

    def check_that_nothing_is_lost(self):
        kept = b"".join(file.read_bytes() for file in FOLDER.rglob("*") if file.is_file())
        assert all(edit in kept for edit in self.edits)
        assert (
            not self.decisions or (FOLDER / "decisions.toml").read_bytes() == self.typed_decisions
        )

    def unmet(self, name):
        """Return the words of a hand-in's programs, without those that a decision has passed."""
        words, decided = self.work[name].words, self.decisions.get(name)
        passes = decided.passes if decided and decided.made_on == self.work[name] else []
        listed = ["?deluxe.file", "?scan.file"] if words is None else words.split()
        return [word for word in listed if word.lstrip("?+") not in passes]

    def due_marks(self):
        return {name: self.due_mark(name) for name in NAMES}

    def due_mark(self, name):
        decided, unmet = self.decisions.get(name), self.unmet(name)
        if decided and decided.made_on != self.work[name]:
            return None
        if decided and decided.mark is not None:
            return decided.mark
        if any(word.startswith("?") for word in unmet):
            return None
        lost = sum(self.weights[word.lstrip("+")] for word in unmet)
        return floor(100 * (1 - lost / sum(self.weights.values())) + 1e-6) / 10

    def page_file(self, name):
        return FOLDER / f"{name}-{self.numbers[name]}-feedback.html"

    def pages(self):
        """Return the mark on each page in the folder, which must all be of this class."""
        names_by_file = {self.page_file(name): name for name in NAMES}
        marks = {}
        for file in FOLDER.glob("*.html"):
            (mark,) = re.findall(r"<b>([\d.]+)</b>|not marked yet", file.read_text("utf-8"))
            marks[names_by_file[file]] = float(mark) if mark else None
        return marks


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(
    max_examples=int(os.environ.get("EVENINGS", 15)),
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
