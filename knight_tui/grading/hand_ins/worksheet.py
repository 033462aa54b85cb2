"""Moodle's grading worksheet: a CSV that the teacher downloads, fills in, and uploads again.

Its headings are translated and its numbers are local, so we fill in the teacher's own sheet.
"""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ...formats.files import naming_the_file, read_bytes
from ...formats.notation import printable, quoted
from ...solver.problem.errors import InputError
from ..exercise.marking import FULL_MARKS, Marked
from .layouts import FILE_NAMES

# In English, Portuguese, Spanish, French and German. A dot stands for an accented letter.
_HEADINGS = {
    "identifier": r"identifier|identificador|identifiant|id",
    "name": r"full name|nome completo|nombre completo|nom complet|vollst.ndiger name",
    "grade": r"grade|nota|calificaci.n|note|bewertung",
    "maximum": r"maximum grade|nota m.xima|calificaci.n m.xima|note maximale|bestwertung",
    "comments": r"feedback comments|coment.rios de (feedback|retroalimentaci.n)"
    r"|feedback par commentaires|feedback als kommentar",
}
_SEPARATORS = ",;\t"
_NUMBER_AT_THE_END = re.compile(r"([0-9]+)\s*$")
_A_MAXIMUM = re.compile(r"([0-9]{1,5})(?:[.,]([0-9]{1,2}|0{4,}))?")  # 1,000 could be either


class FilledSheet(NamedTuple):
    data: bytes
    notes: list[str]


class Worksheet:
    def __init__(self, file: str) -> None:
        """Whatever is wrong with the sheet is said now, before any marking."""
        data = read_bytes(file)
        self._encoding = json.detect_encoding(data)
        with naming_the_file(file):
            try:
                # A byte that is not UTF-8 comes through this, and is written back, as it was.
                text = data.decode(self._encoding, "surrogateescape")
                self._separator, self._rows, heading = _table_in(text)
            except (UnicodeError, csv.Error):
                raise InputError("it is not a CSV file") from None
            self._columns = _columns_of(self._rows[heading])
            self._students = [row for row in self._rows[heading + 1 :] if self._is_a_student(row)]
            for row in self._students:
                row += [""] * (len(self._rows[heading]) - len(row))
                self._maximum_in(row)
        self._line_end = "\r\n" if "\r\n" in text else "\n"

    def filled(self, class_marks: Sequence[Marked]) -> FilledSheet:
        notes = []
        matched: list[list[str]] = []
        for marked in class_marks:
            name = printable(marked.name)
            rows = self._rows_of(marked)
            if len(rows) != 1:
                notes.append(f"{name} has {'several rows' if rows else 'no row'} in the worksheet.")
            elif any(rows[0] is row for row in matched):
                notes.append(f"{name} has a second hand-in, which is not in the worksheet.")
            else:
                matched.append(rows[0])
                notes += self._fill(rows[0], marked)
        for row in self._students:
            if not any(row is each for each in matched):
                who = self._cell(row, "name") or self._cell(row, "identifier")
                notes.append(f"{printable(who)} is in the worksheet, but has no marked hand-in.")
        if "comments" not in self._columns:
            notes.append("The worksheet has no column for feedback comments, so it has none.")
        text = io.StringIO()
        table = csv.writer(text, delimiter=self._separator, lineterminator=self._line_end)
        table.writerows(self._rows)
        return FilledSheet(text.getvalue().encode(self._encoding, "surrogateescape"), notes)

    def _fill(self, row: list[str], marked: Marked) -> list[str]:
        name = printable(marked.name)
        if self._cell(row, "grade"):
            return [f"{name} already has a grade in the worksheet, which was left as it is."]
        if "comments" in self._columns:
            before = self._cell(row, "comments")
            row[self._columns["comments"]] = f"{before} {_comment_on(marked)}".strip()
        if marked.open_questions:
            return [f"{name} needs a person to look, so the grade was left empty."]
        grade = f"{marked.mark / FULL_MARKS * self._maximum_in(row):.2f}"
        uses_a_comma = "," in self._cell(row, "maximum") or self._separator == ";"
        if uses_a_comma and "." not in self._cell(row, "maximum"):
            grade = grade.replace(".", ",")
        row[self._columns["grade"]] = grade
        return []

    def _rows_of(self, marked: Marked) -> list[list[str]]:
        """By Moodle's number, or by name for a hand-in that has none."""
        if marked.moodle_id:
            return [row for row in self._students if self._number_in(row) == int(marked.moodle_id)]
        name = _plain(marked.name)
        return [row for row in self._students if name and _plain(self._cell(row, "name")) == name]

    def _is_a_student(self, row: list[str]) -> bool:
        return self._number_in(row) is not None

    def _number_in(self, row: list[str]) -> int | None:
        match = _NUMBER_AT_THE_END.search(self._cell(row, "identifier")[-100:])
        return int(match[1]) if match else None

    def _maximum_in(self, row: list[str]) -> float:
        text = self._cell(row, "maximum")
        match = _A_MAXIMUM.fullmatch(text)
        if not match:
            who = quoted(self._cell(row, "identifier"))
            raise InputError(f"the maximum grade of {who} is {quoted(text)}: use a number like 100")
        return float(f"{match[1]}.{match[2] or 0}")

    def _cell(self, row: list[str], column: str) -> str:
        index = self._columns.get(column, len(row))
        return row[index].strip() if index < len(row) else ""


def _table_in(text: str) -> tuple[str, list[list[str]], int]:
    """Its separator, its rows, and which of them is the heading."""
    for separator in _SEPARATORS:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        for index, row in enumerate(rows):
            if _columns_of(row).keys() >= {"identifier", "grade", "maximum"}:
                return separator, rows, index
    raise InputError(
        "no row has the headings Identifier, Grade and Maximum grade, in a language that we know. "
        "Download the grading worksheet from Moodle, in English if need be"
    )


def _columns_of(heading: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, cell in enumerate(heading):
        words = " ".join(unicodedata.normalize("NFC", cell).lower().split())
        for column, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words):
                columns.setdefault(column, index)
    return columns


def _comment_on(marked: Marked) -> str:
    """Moodle shows a comment as HTML, so it is escaped. It is ASCII, to suit any sheet."""
    sentences = []
    if marked.open_questions:
        sentences.append("Not everything could be tested, so a person will look at this.")
    elif not marked.failures:
        sentences.append("Both programs meet every requirement.")
    for check, *_ in marked.faults:
        where = f" See line {check.line.number}." if check.line else ""
        sentences.append(f"In {FILE_NAMES[check.role]}: {check.reason}{where}")
    comment = escape(printable(" ".join([*sentences, *marked.remarks])), quote=False)
    return comment.encode("ascii", "xmlcharrefreplace").decode()


def _plain(name: str) -> str:
    """Without case, accents or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())
