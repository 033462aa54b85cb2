"""Classes as they are downloaded. The people in them are invented.

The files named class, groups and scale were exported by Moodle 4.5's own code.
"""

from pathlib import Path

import pytest

from knight_tui.grading.hand_ins import FILE_NAMES, SheetEntry, Worksheet, hand_ins_at
from knight_tui.grading.hand_ins.worksheet import SheetTable
from knight_tui.solver import InputError
from tests.grading.helpers import hand_in_of

CLASSES = Path(__file__).parent / "classes"


def class_in(name):
    return hand_ins_at([str(CLASSES / name)])


def outcome(hand_in):
    """Give the number of programs that can be marked, or else "flagged"."""
    choices = [hand_in.program(role) for role in FILE_NAMES]
    if any(choice.doubt for choice in choices):
        return "flagged"
    return sum(bool(choice.sources) for choice in choices)


def grades(sheet, hand_ins, shares):
    entries = [SheetEntry(each, share, "") for each, share in zip(hand_ins, shares, strict=True)]
    data = Worksheet(str(CLASSES / sheet), hand_ins).filled(entries).data
    return {student.number: student.grade for student in SheetTable(data).students}


MOODLE = {"Ana Lima": 2, "Carla Souza": "flagged", "Davi Reis": 2, "João DÁvila Conceição": 1}
ACCENTS = dict.fromkeys(["Ana Lima", "Inês Gonçalves", "João Conceição"], "flagged")
ODD = {"Carla": 2, "Eva": "flagged", "Fabio": 2, "Gil": "flagged", "Ju": 2, "Kai": 1, "Mo": 1}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("class.zip", MOODLE),
        ("class-flat.zip", MOODLE),
        ("canvas.zip", {"limaana": 1, "reisdavi": 1}),
        ("canvas-anonymous.zip", {"anon_Xy3aB": 1, "anon_k9QpZ": 1, "anon_m2TTc": 1}),
        ("odd-hand-ins.zip", ODD),
        ("names-from-macos.zip", ACCENTS),
        ("names-from-7-zip.zip", ACCENTS),
    ],
)
def test_each_student_has_a_row(name, expected):
    assert {each.label: outcome(each) for each in class_in(name)} == expected


def test_a_sheet_in_portuguese():
    filled = grades("class-pt.csv", class_in("class.zip"), [1, None, 0.85, 0.2])
    assert filled == {8: "10,00", 6: "", 7: "8,50", 5: "2,00"}


def test_each_member_has_the_groups_mark():
    filled = grades("groups.csv", class_in("groups.zip"), [0.2, 1])
    assert filled == {2: "2.00", 4: "2.00", 3: "10.00", 1: "10.00"}


def test_a_maximum_with_three_decimals_is_ten():
    assert grades("three-decimals.csv", [hand_in_of("Participant", [], "9")], [1])[9] == "10.00"


def test_a_scale_is_refused():
    with pytest.raises(InputError, match="graded by a scale"):
        Worksheet(str(CLASSES / "scale.csv"), class_in("class.zip"))
