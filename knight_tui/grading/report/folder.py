"""The folder of --report. Each hand-in is saved, and gets its page, as soon as it is marked."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ... import __version__
from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from ...watching.record.jdk import Jdk
from ...watching.record.safety import Safety
from ..hand_ins import HandIn
from ..marks import MarkedHandIn
from ..weights import Weights
from .decisions import decisions_in
from .pages import page_for
from .saved_results import SavedResults, load_results, save_results
from .written_files import WrittenFiles

DECISIONS = "decisions.toml"

_FOR_MOODLE = "feedback-for-moodle.zip"
_LONGEST_FILE_NAME = 60
_SHORT_HASH = 8


class ReportFolder:
    def __init__(self, name: str, hand_ins: Sequence[HandIn], jdk: Jdk, safety: Safety) -> None:
        """Read all that is there, so that what is wrong with it is said before any marking."""
        self.path = expand(name)
        self._results = self.path / "results"
        try:
            self._results.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"--report: cannot make {printable(name)}: {error.strerror}") from None
        self._conditions = _conditions_of(jdk, safety)
        self._decisions = decisions_in(self.path / DECISIONS, hand_ins)
        self._saved = {hand_in: load_results(self._results_file(hand_in)) for hand_in in hand_ins}
        self._files = WrittenFiles(self._results / "written.json")
        self._names = Counter(_stem_for(hand_in).casefold() for hand_in in hand_ins)
        self._notes: list[str] = []

    def marked_before(self, hand_in: HandIn, weights: Weights) -> MarkedHandIn | None:
        """Find a hand-in's saved results, unless something that they rest on has changed."""
        saved = self._saved[hand_in]
        if saved and (saved.files, saved.conditions) == (_hash_of(hand_in), self._conditions):
            return MarkedHandIn(hand_in, saved.results, weights, saved.date)
        return None

    def keep(self, marked: MarkedHandIn, is_worth_keeping: bool = True) -> MarkedHandIn:
        """Save a hand-in's results and write its page. Give its mark, after any decision."""
        hand_in = marked.hand_in
        files, before, decision = (
            _hash_of(hand_in),
            self._saved[hand_in],
            self._decisions.get(hand_in),
        )
        # A new decision was made on the results that were in the folder at the time.
        decided_on = before.files if before else files
        if before and before.decision == decision:
            decided_on = before.files_at_the_decision
        conditions = self._conditions if is_worth_keeping else ""
        saved = SavedResults(
            files, conditions, marked.date, marked.results, decision, decided_on if decision else ""
        )
        if decision and decided_on == files:
            marked = marked.decided(decision)
        elif decision:
            marked = replace(marked, has_outlived_a_decision=True)
        try:
            if saved != before:
                save_results(self._results_file(hand_in), saved)
            self._files.write(self._page_file(hand_in), page_for(marked).encode())
        except (InputError, OSError) as error:  # the other hand-ins may still be marked
            self._notes.append(
                f"The page of {printable(hand_in.label)} is not up to date: {error}."
            )
        return marked

    def write_sheet(self, worksheet: str, data: bytes) -> None:
        path = self._files.write(self.path / f"{Path(worksheet).stem}-filled.csv", data)
        self._notes.append(f"The worksheet to upload is {printable(str(path))}")

    def finish(self, class_marks: Sequence[MarkedHandIn]) -> list[str]:
        """Gather the pages for Moodle, and say what is in the folder."""
        hand_ins = [marked.hand_in for marked in class_marks]
        pages = {
            each: self._page_file(each) for each in hand_ins if self._page_file(each).is_file()
        }
        notes = [f"{printable(str(self.path))} has {plural(len(pages), 'page')} of feedback."]
        if for_moodle := {each.feedback_name: pages[each] for each in pages if each.feedback_name}:
            path = self._files.write(self.path / _FOR_MOODLE, _zipped(for_moodle))
            notes.append(f"The feedback files to upload are in {printable(str(path))}")
        if any(marked.needs_a_person for marked in class_marks):
            decisions = printable(str(self.path / DECISIONS))
            notes.append(f"Write what you decide in {decisions}, and run this command again.")
        return [*notes, *self._notes, *self._files.notes]

    def _page_file(self, hand_in: HandIn) -> Path:
        stem = _stem_for(hand_in)
        if self._names[stem.casefold()] > 1:
            stem += f"-{_short_hash(hand_in.key)}"
        return self.path / f"{stem}-feedback.html"

    def _results_file(self, hand_in: HandIn) -> Path:
        return self._results / f"{_stem_for(hand_in)}-{_short_hash(hand_in.key)}.json"


def _stem_for(hand_in: HandIn) -> str:
    """Make a name for its files that is safe on any system."""
    name = re.sub(r"[\W_]+", "-", hand_in.name)[:_LONGEST_FILE_NAME].strip("-") or "hand-in"
    return f"{name}-{hand_in.moodle_id[:_LONGEST_FILE_NAME]}" if hand_in.moodle_id else name


def _short_hash(text: str) -> str:
    return sha256(json.dumps(text).encode()).hexdigest()[:_SHORT_HASH]


def _hash_of(hand_in: HandIn) -> str:
    """Hash its programs, and any doubt that its other files raise."""
    doubts = {role.name: hand_in.program(role).doubt for role in hand_in.roles}
    return sha256(json.dumps([hand_in.digests, doubts], sort_keys=True).encode()).hexdigest()


def _conditions_of(jdk: Jdk, safety: Safety) -> str:
    libraries = [f"{path.name} ({path.stat().st_size} bytes)" for path in jdk.classpath]
    held_by = "unconfined" if safety.is_unconfined else safety.confinement.name.lower()
    return ", ".join([f"knight-tui {__version__}", f"Java {jdk.version}", held_by, *libraries])


def _zipped(pages: dict[str, Path]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, page in pages.items():
            archive.writestr(ZipInfo(name), page.read_bytes(), ZIP_DEFLATED)  # with no date
    return data.getvalue()
