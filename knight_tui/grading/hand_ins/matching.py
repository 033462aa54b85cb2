"""Finding the rows of the worksheet that belong to each hand-in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .hand_in import HandIn
from .sheet_table import Student


class Match(NamedTuple):
    students: list[Student]
    """A group has several. It is empty if no row can be filled in."""
    why_not: str = ""
    clash: Student | None = None
    """The row that has the hand-in's number, but another name."""


def matches_of(hand_ins: Sequence[HandIn], students: Sequence[Student]) -> dict[str, Match]:
    """Match each hand-in, by its key. Refuse a sheet that seems to be another assignment's."""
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
        # A group's number is its own, and may be that of some student in another group.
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
    """Pick out one group. "Team 1.1" and "Team 11" differ only in their punctuation."""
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
    return not real_name and not student.group  # the number is all that there is to go by


def _is_the_same_name(one: str, other: str) -> bool:
    if _plain(one) == _plain(other):
        return True
    if sorted(map(_plain, one.split())) == sorted(map(_plain, other.split())):
        return True  # the surname may come first
    # A spreadsheet may have saved the accents in a form that we cannot read.
    return _ascii_only(one) == _ascii_only(other) != ""


def _real_name(student: Student) -> str:
    """Take the name out of blind marking's "Participant 9 (Ana Lima)"."""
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
    """Drop case, accents and punctuation. Moodle leaves apostrophes out of a folder's name."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def _ascii_only(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFC", name).lower())
