from knight_tui.grading.exercise.feedback import file_name_for, page_for

from knight_tui.running.crashes import CodeLine
from tests.grading.helpers import marked


def test_names_and_output_stay_text():
    page = page_for(marked("<script>x", failed=["scan.answers"], reason="It says <img src=x>\x1b"))
    assert "<script" not in page and "<img" not in page and "\x1b" not in page
    assert "&lt;img src=x&gt;" in page and "<b>9.5</b> of 10" in page


def test_each_page_has_a_safe_name_of_its_own():
    taken = set()
    names = [file_name_for(marked(name), taken) for name in ("../Ana", "ana", "", "a/b:c")]
    assert [name.removesuffix("-feedback.html") for name in names] == [
        "Ana",
        "ana-2",
        "hand-in",
        "a-b-c",
    ]


def test_one_crash_is_told_once():
    hand_in = marked(failed=["deluxe.answers", "deluxe.modes"], reason="It crashed.")
    checks = [check._replace(line=CodeLine("A.java", 7)) for check in hand_in.checks]
    page = page_for(hand_in._replace(checks=checks))
    assert page.count("<section>") == 1 and page.count("Not met: <b>") == 2
