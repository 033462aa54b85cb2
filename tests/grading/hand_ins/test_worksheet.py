import csv
import io

import pytest

from knight_tui.grading.hand_ins.worksheet import Worksheet
from knight_tui.solver import InputError
from tests.grading.helpers import marked

ENGLISH = """\
Identifier,"Full name",Grade,"Maximum grade","Feedback comments"
"Participant 1","Ana Lima",,100.00,
"Participant 2","João Sá",,100.00,
"Participant 3",Cy,,100.00,
"Participant 4",Di,55.00,100.00,Seen
"Participant 5",Ed,,100.00,
"""
PORTUGUESE = (
    "Turma A\r\nIdentificador;Nome completo;Nota;Nota máxima;Comentários de feedback\r\n"
    "Participante 2;João Sá;;20,00\r\n"
)


def filled(tmp_path, data, class_marks):
    (tmp_path / "sheet.csv").write_bytes(data)
    return Worksheet(str(tmp_path / "sheet.csv")).filled(class_marks)


def test_it_fills_in_whom_it_can_and_names_the_rest(tmp_path):
    class_marks = [
        marked("Somebody else", "1"),
        marked("joao_sa", failed=["deluxe.order"], reason="It said <b>não</b>."),
        marked("Cy", "3", untested=["scan.afresh"]),
        marked("Di", "4"),
        marked("Flo", "6"),
    ]
    sheet = filled(tmp_path, ENGLISH.encode(), class_marks)
    _, ana, joao, cy, di, ed = csv.reader(io.StringIO(sheet.data.decode()))
    assert [row[2] for row in (ana, joao, cy, di, ed)] == ["100.00", "90.00", "", "55.00", ""]
    assert "&lt;b&gt;n&#227;o" in joao[4] and di[4] == "Seen"
    assert [note.split()[0] for note in sheet.notes] == ["Cy", "Di", "Flo", "Ed"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_sheet_stays_the_teachers_own(tmp_path, encoding):
    sheet = filled(tmp_path, PORTUGUESE.encode(encoding), [marked("J", "2", ["deluxe.order"])])
    assert sheet.data.decode(encoding).startswith(
        PORTUGUESE.replace(";;20,00\r\n", ";18,00;20,00;")
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b\n1,2\n", "headings Identifier"), (ENGLISH.replace("100.00", '"1,000"'), "'1,000'")],
)
def test_a_sheet_that_cannot_be_filled_is_refused_before_any_marking(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        filled(tmp_path, text.encode(), [])
