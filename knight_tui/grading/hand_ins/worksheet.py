"""Filling in Moodle's grading worksheet: a CSV that the teacher downloads, and uploads again."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ...formats.files import naming_the_file, read_bytes
from ...formats.notation import printable
from .hand_in import HandIn
from .matching import matches_of, who
from .sheet_table import SheetTable, Student


class SheetEntry(NamedTuple):
    hand_in: HandIn
    share: float | None
    """The mark as a fraction of 1, or None if a person must give it."""
    comment: str


class FilledSheet(NamedTuple):
    data: bytes
    notes: list[str]


class Worksheet:
    def __init__(self, file: str, hand_ins: Sequence[HandIn]) -> None:
        """Read the sheet and match its rows, so that what is wrong is said before any marking."""
        data = read_bytes(file)
        with naming_the_file(file):
            self._table = SheetTable(data)
            self._matches = matches_of(hand_ins, self._table.students)

    def filled(self, entries: Sequence[SheetEntry]) -> FilledSheet:
        notes = []
        changes: dict[Student, dict[str, str]] = {}
        for entry in entries:
            label = printable(entry.hand_in.label)
            match = self._matches[entry.hand_in.key]
            if not match.students:
                notes.append(f"{label} {match.why_not}.")
            for student in match.students:
                changes[student], note = self._cells_for(student, entry)
                if note:
                    name = f"{who(student)}, of {label}," if len(match.students) > 1 else label
                    notes.append(f"{name} {note}.")
        for student in self._table.students:
            if student not in changes:
                notes.append(f"{who(student)} is in the worksheet, but has no marked hand-in.")
        if "comments" not in self._table.columns:
            notes.append("The worksheet has no column for feedback comments, so it has none.")
        return FilledSheet(self._table.written_with(changes), notes)

    def _cells_for(self, student: Student, entry: SheetEntry) -> tuple[dict[str, str], str]:
        """Give the cells to change in a row, and what the teacher should know about it."""
        if student.grade:
            return {}, "already has a grade in the worksheet, which was left as it is"
        cells = {}
        comment = _as_html(entry.comment)
        if comment not in student.comments:
            cells["comments"] = f"{student.comments} {comment}".strip()
        if entry.share is None:
            return cells, "needs a person to look, so the grade was left empty"
        cells["grade"] = self._table.grade_for(student, entry.share)
        if not cells["grade"].strip("0.,"):
            return cells, "has a grade of 0, which Moodle may skip. Check it after the upload"
        return cells, ""


def _as_html(comment: str) -> str:
    """Escape a comment, which Moodle shows as HTML. It is made ASCII, to suit any sheet."""
    lines = [escape(printable(line), quote=False) for line in comment.strip().splitlines()]
    text = "<br>".join(lines).encode("ascii", "xmlcharrefreplace").decode()
    if text.startswith(("=", "+", "-", "@")):  # a spreadsheet would take it for a formula
        return f"&#{ord(text[0])};{text[1:]}"
    return text
