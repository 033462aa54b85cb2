from hashlib import sha256

from knight_tui import __version__
from knight_tui.grading.checks.table import HANDED_IN
from knight_tui.grading.report.pages import page_for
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
    assert "\x1b" not in page and "<b>9.7</b> of 10" in page


def test_a_flagged_page_has_no_headline_number():
    page = page_for(marked(untested=["scan.speed"]))
    assert "not marked yet" in page and "9.7" not in page


def test_a_page_ends_with_what_an_appeal_needs():
    footer = page_for(marked(code="class A {}")).partition("<footer>")[2]
    for words in (__version__, "2026-01-02", f"{DELUXE}: {sha256(b'class A {}').hexdigest()}"):
        assert words in footer
