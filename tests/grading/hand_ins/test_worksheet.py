import csv
import io

import pytest

from knight_tui.grading.hand_ins import SheetEntry, Worksheet
from knight_tui.solver import InputError
from tests.grading.helpers import hand_in_of

ENGLISH = """\
Identifier,"Full name",Grade,"Maximum grade","Feedback comments"
"Participant 1","Ana Lima",,100.00,
"Participant 2","João D'Ávila",,100.00,
"Participant 3",Cy,,100.00,
"Participant 4",Di,55.00,100.00,Seen
"Participant 5",Ed,,100.00,
"""
PORTUGUESE = (
    "Turma A\r\nIdentificador;Nome completo;Nota;Nota máxima;Comentários de feedback\r\n"
    "Participante2;João Sá;;20,00\r\n"
)
GROUPS = """\
Identifier,"Full name",Group,Grade,"Maximum Grade","Feedback comments"
"Participant 2","Ana Lima","Dupla A",,10.00,
"Participant 4",Bo,"Dupla A",,10.00,
"Participant 3",Cy,"Dupla B",,10.00,
"Participant 1",Di,"Dupla B",,10.00,
"""
BLIND = """\
Identifier,"Full name",Grade,"Maximum Grade"
"Participant 9","Participant 9 (Ana Lima)",,10.000
"""
SCALE = 'Identifier,Grade,Scale\n"Participant 1",,"Reprovado   Aprovado"\n'


def entry(name, number="", share=1.0, comment="Fine."):
    return SheetEntry(hand_in_of(name, [], number), share, comment)


def worksheet(tmp_path, data, entries):
    (tmp_path / "sheet.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Worksheet(str(tmp_path / "sheet.csv"), [each.hand_in for each in entries])


def filled(tmp_path, data, *entries):
    return worksheet(tmp_path, data, entries).filled(entries)


def column(sheet, heading="Grade"):
    return [row[heading] for row in csv.DictReader(io.StringIO(sheet.data.decode()))]


def test_it_fills_in_whom_it_can_and_names_the_rest(tmp_path):
    sheet = filled(
        tmp_path,
        ENGLISH,
        entry("lima_ana", "7"),
        entry("joao_davila", share=0.9, comment="It said <b>não</b>.\nSee line 3."),
        entry("Cy", "3", share=None),
        entry("Di", "4"),
    )
    assert column(sheet) == ["", "90.00", "", "55.00", ""]
    assert column(sheet, "Feedback comments")[1:4] == [
        "It said &lt;b&gt;n&#227;o&lt;/b&gt;.<br>See line 3.",
        "",
        "Seen",
    ]
    assert [note.split()[0] for note in sheet.notes] == ["lima_ana", "Cy", "Di", "Ana", "Ed"]
    assert len(sheet.to_upload.splitlines()) == 2 and b"Participant 2" in sheet.to_upload


EARLIER = {"Mark: 8.\nNão é <isso>.": 0.8, "Mark: 9.": 0.9}


@pytest.mark.parametrize(
    ("cells", "uploaded", "is_named"),
    [
        ("80.00,100.00,Mark: 8.Não é <isso>.", "100.00,100.00,Fine.", False),
        ("80,100.00,A <b. Mark: 8. Não é <isso>. C", "100.00,100.00,A &lt;b. Fine. C", False),
        ("100.00,100.00,Mark: 9.", "100.00,100.00,Fine.", False),
        (",100.00,Fine.", "100.00,100.00,Fine.", False),
        (",100.00,Late.", "100.00,100.00,Late. Fine.", False),
        ("100.00,100.00,Fine.", None, False),
        ("100.0,100.00,Well done", None, False),
        ("80.00,100.00,Mark: 9.", None, True),
        ("80.00,100.00,Mark: 8. I changed this.", None, True),
        ("80.00,100.00,", None, True),
    ],
)
def test_in_a_fresh_sheet_only_what_we_wrote_is_updated(tmp_path, cells, uploaded, is_named):
    text = f"{ENGLISH.splitlines()[0]}\nParticipant 3,Cy,{cells}\n"
    sheet = filled(tmp_path, text, entry("Cy", "3")._replace(earlier=EARLIER))
    rows = sheet.to_upload.decode().splitlines()[1:]
    assert rows == ([f"Participant 3,Cy,{uploaded}"] if uploaded else [])
    assert bool(sheet.notes) == is_named


def test_a_comment_is_never_a_formula(tmp_path):
    assert b",&#61;1+1" in filled(tmp_path, ENGLISH, entry("Cy", "3", comment="=1+1")).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_sheet_stays_the_teachers_own(tmp_path, encoding):
    sheet = filled(tmp_path, PORTUGUESE.encode(encoding), entry("João Sá", "2", 0.9))
    assert sheet.data.decode(encoding) == PORTUGUESE.replace(";;20,00", ";18,00;20,00;Fine.")


def test_each_member_of_a_group_has_the_groups_mark(tmp_path):
    sheet = filled(tmp_path, GROUPS, entry("Dupla A", "1", 0.2, "A"), entry("Dupla B", "2", 1, "B"))
    assert column(sheet) == ["2.00", "2.00", "10.00", "10.00"]
    assert column(sheet, "Feedback comments") == list("AABB") and not sheet.notes


def test_a_groups_number_is_never_taken_for_a_students(tmp_path):
    sheet = filled(tmp_path, GROUPS, entry("Dupla A", "1"), entry("Dupla C", "3"))
    assert column(sheet) == ["10.00", "10.00", "", ""]


def test_groups_with_names_that_are_much_alike_stay_apart(tmp_path):
    text = GROUPS.replace("Dupla A", "Team 1.1").replace("Dupla B", "Team 11")
    assert column(filled(tmp_path, text, entry("Team 11", "2"))) == ["", "", "10.00", "10.00"]


@pytest.mark.parametrize(
    ("text", "name", "number", "grade"),
    [
        (ENGLISH, "João DÁvila", "2", "100.00"),
        (ENGLISH, "Lima, Ana", "1", "100.00"),
        (GROUPS, "Dupla A-Ana Lima", "2", "10.00"),
        (BLIND, "Participant", "9", "10.00"),
        (BLIND, "Ana Lima", "9", "10.00"),
        (BLIND, "ana-lima", "", "10.00"),
        ("Identifier,Grade,Maximum grade\nParticipant 1,,5\n", "Ana", "1", "5.00"),
    ],
)
def test_a_name_may_be_written_in_another_way(tmp_path, text, name, number, grade):
    assert column(filled(tmp_path, text, entry(name, number))).count(grade) == 1


def test_one_row_with_another_name_is_left_empty(tmp_path):
    sheet = filled(tmp_path, ENGLISH, entry("Flo", "1"), entry("Cy", "3"), entry("Ed", "5"))
    assert column(sheet) == ["", "", "100.00", "55.00", "100.00"]
    assert sheet.notes[0].startswith("Flo has the number of Ana Lima")


def test_a_row_that_two_hand_ins_claim_is_left_empty(tmp_path):
    sheet = filled(tmp_path, ENGLISH, entry("Cy", "3"), entry("cy"))
    assert column(sheet)[2] == "" and "shares a row" in sheet.notes[0]


def test_two_students_with_one_name_are_matched_only_by_number(tmp_path):
    sheet = filled(tmp_path, ENGLISH.replace("Ed", "Cy"), entry("Cy", "5"), entry("Cy"))
    assert column(sheet) == ["", "", "", "55.00", "100.00"]
    assert sheet.notes[0] == "Cy has several rows in the worksheet."


def test_it_can_be_filled_twice_and_warns_of_a_grade_of_0(tmp_path):
    entries = [entry("Cy", "3", share=0)]
    sheet = worksheet(tmp_path, ENGLISH, entries)
    first = sheet.filled(entries)
    assert first == sheet.filled(entries)
    assert column(first)[2] == "0.00" and "Moodle may skip" in first.notes[0]


def test_a_long_online_text_is_kept(tmp_path):
    text = ENGLISH.replace("Seen", "x" * 200_000)
    assert b"x" * 200_000 in filled(tmp_path, text, entry("Cy", "3")).data


@pytest.mark.parametrize(
    ("text", "entries", "cause"),
    [
        ("a,b\n1,2\n", [], "headings Identifier"),
        (ENGLISH.replace("100.00", '"1,000"'), [], "'1,000'"),
        (SCALE, [], "graded by a scale"),
        (ENGLISH, [entry("Flo", "1"), entry("Gil", "2"), entry("Cy", "3")], "1 is Ana Lima in it"),
        (ENGLISH, [entry("Ana Lima", "11"), entry("Cy", "13")], "no hand-in can be matched"),
        (BLIND, [entry("Flo", "9")], "another assignment"),
    ],
)
def test_a_sheet_that_cannot_be_filled_is_refused_before_any_marking(
    tmp_path, text, entries, cause
):
    with pytest.raises(InputError, match=cause):
        worksheet(tmp_path, text, entries)
