"""Filling in Moodle's grading worksheet: a CSV that the lecturer downloads, and uploads again."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape, unescape
from typing import NamedTuple

from ...formats.decoding import decode, encoding_of
from ...formats.files import naming_the_file, read_bytes
from ...formats.notation import printable, quoted
from ...solver.problem.errors import InputError
from .hand_in import HandIn

# The headings are in English, Portuguese, Spanish, French or German. A dot matches an accent.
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
_A_NUMBER = re.compile(r"[0-9]{1,5}([.,][0-9]+)?")
_THOUSANDS_IN_ENGLISH = re.compile(r"[0-9]+,[0-9]{3}")


class Student(NamedTuple):
    """The cells that we use from one student's row of the worksheet."""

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
        # A cell may hold a student's whole program, which is longer than csv allows by default.
        csv.field_size_limit(max(csv.field_size_limit(), len(data)))
        try:
            # With surrogateescape, a byte that is not UTF-8 is later written back unchanged.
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
        """Return a grade as the sheet writes it: a share of 0.85, out of "10,00", is "8,50"."""
        grade = f"{share * float(student.maximum.replace(',', '.')):.2f}"
        uses_a_comma = "," in student.maximum or self._separator == ";"
        return grade.replace(".", ",") if uses_a_comma and "." not in student.maximum else grade

    def written_with(self, changes: dict[Student, dict[str, str]], is_whole: bool) -> bytes:
        """Return the sheet with the changes. Unless `is_whole`, unchanged rows are left out."""
        rows = {index: list(row) for index, row in enumerate(self._rows)}
        for student in self.students:
            row = rows[student.row]
            row += [""] * (len(self._heading) - len(row))
            for column, value in changes.get(student, {}).items():
                if column in self.columns:
                    row[self.columns[column]] = value
            if not is_whole and not changes.get(student):
                del rows[student.row]
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator=self._line_end)
        writer.writerows(rows.values())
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
        """Say whether a maximum is clear. "10.000" is ten, but "1,000" in English is ambiguous."""
        is_in_english = self._heading[self.columns["identifier"]].strip().lower() == "identifier"
        if is_in_english and _THOUSANDS_IN_ENGLISH.fullmatch(maximum):
            return False
        return bool(_A_NUMBER.fullmatch(maximum))


def _table_in(text: str) -> tuple[str, list[list[str]], int]:
    """Return a sheet's separator, its rows, and the index of the row that has the headings."""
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


class Match(NamedTuple):
    students: list[Student]
    """The rows of one hand-in: several for a group, and none if `why_not` has a reason."""
    why_not: str = ""
    clash: Student | None = None
    """The row that has the hand-in's number, but another name."""


def matches_of(hand_ins: Sequence[HandIn], students: Sequence[Student]) -> dict[str, Match]:
    """Map each hand-in's key to its rows. Refuse a sheet that is for another assignment."""
    index = _Index(students)
    matches = {hand_in.key: index.match(hand_in) for hand_in in hand_ins}
    _refuse_another_sheet(hand_ins, matches)
    claims = Counter(student for match in matches.values() for student in match.students)
    for key, match in matches.items():
        if any(claims[student] > 1 for student in match.students):
            matches[key] = Match([], "shares a row with another hand-in, so it was left empty")
    return matches


class _Index:
    """The rows by number, by name and by group, so that no hand-in needs to search them all."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._by_number: dict[int, list[Student]] = defaultdict(list)
        self._by_name: dict[str, list[Student]] = defaultdict(list)
        self._by_group: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            self._by_number[student.number].append(student)
            if name := _plain(_real_name(student)):
                self._by_name[name].append(student)
            if group := _plain(student.group):
                self._by_group[group].append(student)

    def match(self, hand_in: HandIn) -> Match:
        name = _plain(hand_in.name)
        # Groups are matched by name, since a group's number may equal some student's number.
        if members := self._by_group.get(name):
            return _group_among(members, hand_in.name)
        if hand_in.moodle_id:
            rows = self._by_number.get(int(hand_in.moodle_id), [])
        else:
            rows = self._by_name.get(name, [])
        if len(rows) != 1:
            return Match([], f"has {'several rows' if rows else 'no row'} in the worksheet")
        if hand_in.moodle_id and not _names_agree(hand_in.name, rows[0]):
            why = f"has the number of {who(rows[0])} in the worksheet, so that row was left empty"
            return Match([], why, rows[0])
        return Match(rows)


def who(student: Student) -> str:
    return printable(student.name or student.identifier)


def _group_among(members: list[Student], name: str) -> Match:
    """Keep the rows of the named group, when similar names like "Team 1.1" and "Team 11" match."""
    if len({member.group for member in members}) > 1:
        members = [member for member in members if member.group == name]
    return Match(members, "" if members else "could be any of several groups in the worksheet")


def _names_agree(name: str, student: Student) -> bool:
    real_name = _real_name(student)
    # With blind marking, every hand-in is called "Participant".
    anonymous = student.identifier.rstrip("0123456789")
    # Before version 4.1, Moodle gave each member a copy, named "Group-Member".
    forms = [real_name, anonymous, f"{student.group} {real_name}", f"{student.group} {anonymous}"]
    if any(_is_the_same_name(name, form) for form in forms):
        return True
    return not real_name and not student.group  # a row with no name is matched by number alone


def _is_the_same_name(one: str, other: str) -> bool:
    if _plain(one) == _plain(other):
        return True
    if sorted(map(_plain, one.split())) == sorted(map(_plain, other.split())):
        return True  # the surname may come first
    # A spreadsheet may have saved the accents in a form that we cannot read.
    return _ascii_only(one) == _ascii_only(other) != ""


def _real_name(student: Student) -> str:
    """Return the student's name. Blind marking's "Participant 9 (Ana Lima)" gives "Ana Lima"."""
    return student.name.removeprefix(student.identifier).strip(" ()")


def _refuse_another_sheet(hand_ins: Sequence[HandIn], matches: dict[str, Match]) -> None:
    matched = sum(bool(match.students) for match in matches.values())
    clashes = [(each, row) for each in hand_ins if (row := matches[each.key].clash)]
    if len(clashes) > matched:
        hand_in, row = clashes[0]
        raise InputError(
            f"it seems to be for another assignment: number {row.number} is {who(row)} in it, "
            f"but {printable(hand_in.name)} among the hand-ins. "
            "Download the worksheet and the hand-ins from the same assignment"
        )
    if hand_ins and not matched:
        first = hand_ins[0]
        raise InputError(
            "no hand-in can be matched to a row, so it may be for another assignment. "
            f"For example, {printable(first.label)} {matches[first.key].why_not}"
        )


def _plain(name: str) -> str:
    """Drop case, accents and punctuation, so that "D'Ávila" matches the folder "DAvila"."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def _ascii_only(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFC", name).lower())


class SheetEntry(NamedTuple):
    hand_in: HandIn
    share: float | None
    """The mark as a fraction of 1, or None if a person must give it."""
    comment: str
    earlier: Mapping[str, float] = {}
    """The comments that earlier runs wrote for this hand-in, each with the share that it gave."""


class FilledSheet(NamedTuple):
    data: bytes
    to_upload: bytes
    """Only the rows that we changed, because Moodle overwrites every row that it is given."""
    notes: list[str]


class Worksheet:
    def __init__(self, file: str, hand_ins: Sequence[HandIn]) -> None:
        """Read the sheet and match its rows now, so that a bad sheet is refused before marking."""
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
        whole = self._table.written_with(changes, is_whole=True)
        return FilledSheet(whole, self._table.written_with(changes, is_whole=False), notes)

    def _cells_for(self, student: Student, entry: SheetEntry) -> tuple[dict[str, str], str]:
        """Return the cells to change in a student's row, and a note for the lecturer or "".

        A grade in the sheet is ours if it stands beside a comment that we wrote with that grade.
        """
        if entry.share is None:
            return {}, "needs a person to look, so the row was left as it is"
        ours = {**entry.earlier, entry.comment: entry.share}
        before, old_comment, after = _split_at_our_comment(student.comments, ours)
        grade = self._table.grade_for(student, entry.share)
        in_the_sheet = _value_of(student.grade)
        if in_the_sheet == _value_of(grade) and old_comment in (None, entry.comment):
            return {}, ""
        our_grade = self._table.grade_for(student, ours[old_comment]) if old_comment else grade
        if student.grade and in_the_sheet not in (_value_of(our_grade), _value_of(grade)):
            return {}, f"keeps {quoted(student.grade)}, which may not be ours. Our grade is {grade}"
        comment = f"{escape(before, False)} {_as_html(entry.comment)} {escape(after, False)}"
        cells = {"grade": grade, "comments": comment.strip()}
        if _value_of(grade) == 0:
            return cells, "has a grade of 0, which Moodle may skip. Check it after the upload"
        return cells, ""


def _split_at_our_comment(cell: str, ours: Iterable[str]) -> tuple[str, str | None, str]:
    r"""Find one of our comments in a cell. Return the text before it, the comment, and the rest.

    Moodle drops the line breaks when it exports a comment, so the spaces are not compared.

    >>> _split_at_our_comment("Late. Mark: 9.Too slow.", ["Mark: 9.\nToo slow."])
    ('Late.', 'Mark: 9.\nToo slow.', '')
    """
    for comment in sorted(ours, key=len, reverse=True) if cell else []:
        words = unescape(_as_html(comment).replace("<br>", " ")).split()
        if match := re.search(r"\s*".join(map(re.escape, words)), cell):
            return cell[: match.start()].strip(), comment, cell[match.end() :].strip()
    return cell, None, ""


def _value_of(grade: str) -> float | None:
    """Return the number in a grade such as "8,5" or "8.50", or None if it is not a number."""
    return float(grade.replace(",", ".")) if _A_NUMBER.fullmatch(grade) else None


def _as_html(comment: str) -> str:
    """Return a comment as HTML for Moodle. The HTML is ASCII, to fit a sheet in any encoding."""
    lines = [escape(printable(line), quote=False) for line in comment.strip().splitlines()]
    text = "<br>".join(lines).encode("ascii", "xmlcharrefreplace").decode()
    if text.startswith(("=", "+", "-", "@")):  # a spreadsheet would take it for a formula
        return f"&#{ord(text[0])};{text[1:]}"
    return text
