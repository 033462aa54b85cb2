"""Reading Moodle's grading worksheet, and writing it back in the form in which it came.

Its headings are translated and its numbers are local, so we fill in the teacher's own sheet.
"""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from ...formats.decoding import decode, encoding_of
from ...formats.notation import quoted
from ...solver.problem.errors import InputError

# In English, Portuguese, Spanish, French and German. A dot stands for an accented letter.
_HEADINGS = {
    "identifier": r"identifier|identificador|identifiant|id",
    "name": r"full name|nome completo|nombre completo|nom complet|vollst.ndiger name",
    "group": r"group|grupo|groupe|gruppe",
    "grade": r"grade|nota|calificaci.n|note|bewertung",
    "maximum": r"maximum grade|nota m.xima|calificaci.n m.xima|note maximale|bestwertung",
    "scale": r"scale|escala|bar.me|skala",
    "comments": r"feedback comments|coment.rios de (feedback|retroalimentaci.n)"
    r"|feedback par commentaires|feedback als kommentar",
}
_SEPARATORS = ",;\t"
_NUMBER_AT_THE_END = re.compile(r"[0-9]{1,18}$")
_A_MAXIMUM = re.compile(r"[0-9]{1,5}([.,][0-9]+)?")
_THOUSANDS_IN_ENGLISH = re.compile(r"[0-9]+,[0-9]{3}")


class Student(NamedTuple):
    """A student's row."""

    row: int
    identifier: str
    number: int
    name: str
    group: str
    maximum: str
    grade: str
    comments: str


class SheetTable:
    def __init__(self, data: bytes) -> None:
        self._encoding = encoding_of(data)
        # A cell has a student's online text, which may be far past the usual limit.
        csv.field_size_limit(max(csv.field_size_limit(), len(data)))
        try:
            # A byte that is not UTF-8 comes through this, and is written back, as it was.
            text = decode(data, "surrogateescape")
            self._separator, self._rows, heading = _table_in(text)
        except (UnicodeError, csv.Error):
            raise InputError("it is not a CSV file") from None
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        self._heading = self._rows[heading]
        self.columns = _columns_of(self._heading)
        rows = range(heading + 1, len(self._rows))
        self.students = [student for row in rows if (student := self._student_in(row))]

    def grade_for(self, student: Student, share: float) -> str:
        """Write a share of the student's maximum grade, with the sheet's own decimal sign."""
        grade = f"{share * float(student.maximum.replace(',', '.')):.2f}"
        uses_a_comma = "," in student.maximum or self._separator == ";"
        return grade.replace(".", ",") if uses_a_comma and "." not in student.maximum else grade

    def written_with(self, changes: dict[Student, dict[str, str]]) -> bytes:
        """Write the sheet, with these cells in place of its own."""
        rows = [list(row) for row in self._rows]
        for student in self.students:
            row = rows[student.row]
            row += [""] * (len(self._heading) - len(row))
            for column, value in changes.get(student, {}).items():
                if column in self.columns:
                    row[self.columns[column]] = value
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator, lineterminator=self._line_end).writerows(rows)
        return text.getvalue().encode(self._encoding, "surrogateescape")

    def _student_in(self, row: int) -> Student | None:
        def cell(column: str) -> str:
            cells = self._rows[row]
            index = self.columns.get(column, len(cells))
            return cells[index].strip() if index < len(cells) else ""

        identifier, maximum = cell("identifier"), cell("maximum")
        number = _NUMBER_AT_THE_END.search(identifier)
        if not number:
            return None
        if not self._is_a_clear_number(maximum):
            raise InputError(
                f"the maximum grade of {quoted(identifier)} is {quoted(maximum)}: "
                "use a number like 100"
            )
        name, group, grade, comments = map(cell, ("name", "group", "grade", "comments"))
        return Student(row, identifier, int(number[0]), name, group, maximum, grade, comments)

    def _is_a_clear_number(self, maximum: str) -> bool:
        """Moodle writes no separator for thousands, so 10.000 is ten. A spreadsheet may add one."""
        is_in_english = self._heading[self.columns["identifier"]].strip().lower() == "identifier"
        if is_in_english and _THOUSANDS_IN_ENGLISH.fullmatch(maximum):
            return False
        return bool(_A_MAXIMUM.fullmatch(maximum))


def _table_in(text: str) -> tuple[str, list[list[str]], int]:
    """Find a sheet's separator, its rows, and which of them is the heading."""
    for separator in _SEPARATORS:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        for index, row in enumerate(rows):
            columns = _columns_of(row).keys()
            if columns >= {"identifier", "grade", "maximum"}:
                return separator, rows, index
            if columns >= {"identifier", "grade", "scale"}:
                raise InputError(
                    "this assignment is graded by a scale, and only points can be filled in. "
                    "Set its grade type to Point in Moodle and download the worksheet again, "
                    "or leave out --worksheet"
                )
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
