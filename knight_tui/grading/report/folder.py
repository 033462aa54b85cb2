"""The folder of --report.

The pages and the files to upload are computed from the hand-ins, the decisions and the weights.
Each run first removes them all. It writes a page as soon as a hand-in is marked, and the files to
upload only when the whole class is. So wherever a run is stopped, nothing left is out of date.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ... import __version__
from ...formats.files import expand, save_bytes_atomically
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from ...watching.record.jdk import Jdk
from ...watching.record.safety import Safety
from ..hand_ins.hand_in import HandIn, hash_of
from ..marks import FULL_MARKS, MarkedHandIn
from ..weights import Weights, weights_in
from .decisions import decisions_in
from .pages import comment_for, page_for
from .saved_state import History, SavedResults, load_results, save_results

_ZIP = "feedback-for-moodle.zip"
# Version 0.3 also wrote copies with -new in their names.
_UPLOADS = re.compile(r".+-filled(-new)*\.csv|feedback-for-moodle(-new)*\.zip")
_PAGES = re.compile(r".+-feedback(-new)*\.html")
_LONGEST_FILE_NAME = 60
_SHORT_HASH = 8


class ReportFolder:
    def __init__(self, name: str, hand_ins: Sequence[HandIn], jdk: Jdk, safety: Safety) -> None:
        """Read the decisions and the saved results, and remove what the last run wrote."""
        self._path = expand(name)
        try:
            (self._path / "results").mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"--report: cannot make {printable(name)}: {error.strerror}") from None
        self._history = History(self._path)
        self._remove(_UPLOADS)  # they are out of date even if a new decision is refused
        decisions = decisions_in(self._path / "decisions.toml", hand_ins)
        self._saved = {hand_in: load_results(self._results_file(hand_in)) for hand_in in hand_ins}
        self.records = {
            each: self._history.record_of(each, decisions.get(each), self._results_file(each))
            for each in hand_ins
        }
        self._remove(_PAGES)
        self._conditions = _conditions_of(jdk, safety)
        self._names = Counter(_stem_for(hand_in).casefold() for hand_in in hand_ins)
        self._notes: list[str] = []

    def weights(self, given: Weights, weights_file: str | None) -> Weights:
        """Return the weights to mark with. Those of --weights are kept, for runs that omit it."""
        kept = self._path / "weights.toml"
        if weights_file is not None and expand(weights_file).resolve() != kept.resolve():
            lines = [f"{name} = {weight}\n" for name, weight in given.items()]
            self._write(kept, "".join(lines).encode())
        if not kept.exists():
            return given
        self._notes.append(f"The marks use the weights in {printable(str(kept))}")
        return weights_in(str(kept))

    def marked_before(self, hand_in: HandIn, weights: Weights) -> MarkedHandIn | None:
        """Return the hand-in's saved results, or None if its files or the tools have changed."""
        saved = self._saved[hand_in]
        if saved and (saved.files, saved.conditions) == (hand_in.fingerprint, self._conditions):
            return MarkedHandIn(hand_in, saved.results, weights, saved.date)
        return None

    def add(self, marked: MarkedHandIn, should_save: bool = False) -> MarkedHandIn:
        """Write a hand-in's page, and return the hand-in with the lecturer's decision applied."""
        hand_in, record = marked.hand_in, self.records[marked.hand_in]
        saved = SavedResults(hand_in.fingerprint, self._conditions, marked.date, marked.results)
        if record.decision and record.decided_on == hand_in.fingerprint:
            marked = marked.decided(record.decision)
        elif record.decision:
            marked = replace(marked, has_outlived_a_decision=True)
        record.comments[comment_for(marked)] = marked.mark / FULL_MARKS
        self._write(self._page_file(hand_in), page_for(marked).encode())
        record.shown = hand_in.fingerprint
        self._history.save()
        if should_save:
            save_results(self._results_file(hand_in), saved)
        return marked

    def write_sheet(self, worksheet: str, data: bytes) -> None:
        path = self._path / f"{Path(worksheet).stem}-filled.csv"
        self._write(path, data)
        self._notes.append(f"The worksheet to upload is {printable(str(path))}")

    def write_zip(self, class_marks: Sequence[MarkedHandIn]) -> None:
        """Write the zip of pages for Moodle, unless none of the hand-ins came from Moodle."""
        data = BytesIO()
        with ZipFile(data, "w") as archive:
            for marked in class_marks:
                if name := marked.hand_in.feedback_name:
                    archive.writestr(ZipInfo(name), page_for(marked), ZIP_DEFLATED)
        if archive.namelist():
            self._write(self._path / _ZIP, data.getvalue())
            self._notes.append(f"The pages to upload are in {printable(str(self._path / _ZIP))}")

    def summary(self, class_marks: Sequence[MarkedHandIn]) -> list[str]:
        """Return sentences that tell the lecturer what is in the folder, and what to do next."""
        pages = f"{printable(str(self._path))} has {plural(len(class_marks), 'page')} of feedback."
        notes, decisions = [pages, *self._notes], printable(str(self._path / "decisions.toml"))
        if edited := list(self._path.glob("edited/*")):
            notes.append(
                f"{printable(str(self._path / 'edited'))} has {plural(len(edited), 'file')} "
                f"that you edited. Those edits are not used: write them in {decisions}."
            )
        if any(marked.needs_a_person for marked in class_marks):
            notes.append(f"Write what you decide in {decisions}, and run this command again.")
        return notes

    def _write(self, path: Path, data: bytes) -> None:
        """Write a file, after saving the history, which then has the hash of the new content."""
        self._keep_if_edited(path)
        self._history.written[path.name] = sha256(data).hexdigest()
        self._history.save()
        save_bytes_atomically(str(path), [data])

    def _remove(self, names: re.Pattern[str]) -> None:
        """Remove each file whose name matches the pattern, but keep any edit of the lecturer's."""
        for path in sorted(self._path.iterdir()):
            try:
                if names.fullmatch(path.name):
                    self._keep_if_edited(path)
                    path.unlink(missing_ok=True)
            except OSError as error:  # on Windows, a spreadsheet locks the file that it has open
                words = f"cannot replace {printable(str(path))}: {error.strerror}"
                raise InputError(f"{words}. If it is open in another program, close it") from None

    def _keep_if_edited(self, path: Path) -> None:
        """Move a file into the folder "edited", unless the file is just as we wrote it."""
        written = self._history.written.get(path.name)
        if path.exists() and sha256(path.read_bytes()).hexdigest() != written:
            (self._path / "edited").mkdir(exist_ok=True)
            copies = (self._path / "edited" / f"{number}-{path.name}" for number in count(1))
            path.rename(next(copy for copy in copies if not copy.exists()))

    def _page_file(self, hand_in: HandIn) -> Path:
        stem = _stem_for(hand_in)
        if self._names[stem.casefold()] > 1:
            stem += f"-{hash_of(hand_in.key)[:_SHORT_HASH]}"
        return self._path / f"{stem}-feedback.html"

    def _results_file(self, hand_in: HandIn) -> Path:
        name = f"{_stem_for(hand_in)}-{hash_of(hand_in.key)[:_SHORT_HASH]}.json"
        return self._path / "results" / name


def _stem_for(hand_in: HandIn) -> str:
    """Return a file name for a hand-in that is safe on any system, such as "Ana-Lima-8"."""
    name = re.sub(r"[\W_]+", "-", hand_in.name)[:_LONGEST_FILE_NAME].strip("-") or "hand-in"
    return f"{name}-{hand_in.moodle_id[:_LONGEST_FILE_NAME]}" if hand_in.moodle_id else name


def _conditions_of(jdk: Jdk, safety: Safety) -> str:
    """Describe the tools that results depend on, such as "knight-tui 0.4.0, Java 17, sandbox"."""
    libraries = [f"{path.name} ({path.stat().st_size} bytes)" for path in jdk.classpath]
    held_by = "unconfined" if safety.is_unconfined else safety.confinement.name.lower()
    return ", ".join([f"knight-tui {__version__}", f"Java {jdk.version}", held_by, *libraries])
