from hashlib import sha256

from knight_tui import __version__
from knight_tui.grading.checks.table import HANDED_IN
from knight_tui.grading.marks import Decision
from knight_tui.grading.report.pages import comment_for, page_for
from knight_tui.running.crashes import CodeLine
from tests.grading.helpers import DELUXE, marked


def test_names_code_and_output_stay_text():
    hand_in = marked(
        "<script>x", code="<iframe>", failed=["deluxe.output"], reason="<img src=x>\x1b"
    )
    check = HANDED_IN["deluxe.output"]
    evidence = {"line": CodeLine(DELUXE, 1), "ran": "java A", "printed": ["<video>"]}
    hand_in.results[check] = hand_in.results[check]._replace(**evidence)
    page = page_for(hand_in)
    for tag in ("script", "img", "iframe", "video"):
        assert f"<{tag}" not in page and f"&lt;{tag}" in page
    assert "\x1b" not in page and "<b>9.8</b> of 10" in page


def test_a_flagged_page_has_no_headline_number():
    page = page_for(marked(untested=["scan.speed"]))
    assert "not marked yet" in page and " of 1" not in page


def test_advice_for_the_lecturer_is_left_off_the_page():
    reason = "It uses Queue, which we do not supply. Give --classpath algs4.jar."
    page = page_for(marked(untested=["scan.compiles"], reason=reason))
    assert "which we do not supply." in page and "classpath" not in page


def test_after_an_appeal_a_failure_that_remains_is_shown_as_a_fault():
    hand_in = marked(failed=["deluxe.order", "deluxe.answers"])
    check = HANDED_IN["deluxe.answers"]
    hand_in.results[check] = hand_in.results[check]._replace(follows_another=True)
    appealed = hand_in.decided(Decision({"deluxe.order": True}))
    assert (appealed.verdict, list(appealed.faults)) == ("wrong", [check])
    assert "Every requirement" not in page_for(appealed) + comment_for(appealed)


def test_a_decided_mark_keeps_the_diagnosis_unless_it_has_a_comment():
    hand_in = marked(failed=["deluxe.order"], reason="The degree is wrong.")
    assert "The degree is wrong." in comment_for(hand_in.decided(Decision({}, 10.0)))
    assert comment_for(hand_in.decided(Decision({}, 7.0, "Late."))) == "Mark: 7.0 of 10.\nLate."
    assert hand_in.decided(Decision({}, 10.0)).verdict == "wrong"


def test_a_page_ends_with_what_an_appeal_needs():
    footer = page_for(marked(code="class A {}")).partition("<footer>")[2]
    for words in (__version__, "2026-01-02", f"{DELUXE}: {sha256(b'class A {}').hexdigest()}"):
        assert words in footer
