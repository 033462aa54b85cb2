"""The replay and the causes, on stored logs."""

import re

import pytest

from knight_tui.watching.analysis import clock, fault_line, mistakes
from knight_tui.watching.analysis.findings import Diagnosis, Mistake
from tests.marks import needs_a_jdk
from tests.students import FAULTS, SCAN_FAULTS
from tests.watching.stored_logs import report_on, runs_of, stored

WHAT_TO_MEND = {
    "one_move_only": "while (!pq.isEmpty())",
    "loop_ends_early": "while (!pq.isEmpty())",
    "shared_queue": "new IndexMinPQ",
    "degree_counts_visited": "int degree(",
    "degree_leaves_out_a_move": "int degree(",
    "table_of_moves": "DI = {",
    "edge_left_out": "i > 0",
    "size_shadowed": "int n = ",
    "wrong_limit": "> 1000",
    "clock_not_reset": "new Stopwatch",
}


@pytest.mark.parametrize(
    "name", [*FAULTS, *SCAN_FAULTS, "edge_left_out", "marked_too_late", "size_shadowed"]
)
def test_each_mistake_is_named_and_a_line_is_blamed_only_if_it_is_the_one_to_mend(name):
    report = report_on(name)
    assert report.finding.mistake == name, report.lines()
    assert len(report.examination.findings) == 1, report.lines()
    assert report.blames_the_line == (name in WHAT_TO_MEND), report.lines()
    assert WHAT_TO_MEND.get(name, "") in report.quoted_line


def test_no_cause_is_named_when_two_fit(monkeypatch):
    def fits_anything(case):
        yield Diagnosis(Mistake.LOOP_ENDS_EARLY, "")

    monkeypatch.setattr(mistakes, "_INFERRED", (*mistakes._INFERRED, fits_anything))
    report = report_on("left_marked")
    assert (report.finding.misstep.symptom, report.finding.mistake) == ("gave_up_early", None)
    assert "frees its square" in report.cause and "until no move is left" in report.cause


@pytest.mark.parametrize(
    ("module", "function", "name"),
    [
        (mistakes, "visits_in", "left_marked"),
        (fault_line, "_lines_with", "shared_queue"),
        (clock, "_left_over", "board_not_cleared"),
    ],
)
def test_a_failure_while_naming_a_cause_does_not_cost_the_verdict(
    monkeypatch, module, function, name
):
    seen = report_on(name).seen
    monkeypatch.setattr(module, function, lambda *_: max([]))
    report = report_on(name)
    assert (report.verdict, report.seen, report.blames_the_line) == ("wrong", seen, False)


@pytest.mark.parametrize(
    ("name", "symptom", "words"),
    [
        ("marked_too_late", "visited", "already on the path"),
        ("edge_left_out", "gave_up_early", "never enters row 0 or column 0"),
        ("goes_on_after_a_tour", "went_on", "must stop at its first tour"),
        ("half_a_second", "clock", "after only 0.5 s"),
        ("crash_on_4x4", "crash", "Before its search began"),
        ("step_plus_plus", "searched_on", "filled the board"),
    ],
)
def test_the_symptom_is_what_was_seen(name, symptom, words):
    report = report_on(name)
    assert (report.verdict, report.finding.misstep.symptom) == ("wrong", symptom)
    assert words in report.words


@pytest.mark.parametrize(
    ("name", "aspects"),
    [
        ("order_and_backtracking", {"order", "backtracking"}),
        ("order_and_clock", {"order", "afresh"}),
        ("stops_short", {"answers"}),
    ],
)
def test_one_fault_does_not_hide_another(name, aspects):
    assert report_on(name).examination.faults.keys() == aspects


def test_the_call_is_shown_with_its_arguments():
    report = report_on("left_marked")
    assert report.call == "go(i={}, j={})".format(*report.finding.misstep.knight)


@needs_a_jdk
def test_the_stored_logs_are_what_java_writes_today():
    def without_times(program):
        logs = {key: run[-1] for key, run in program["runs"].items()}
        return {key: re.sub(r"(?m)^(time|stop).*", "", log) for key, log in logs.items()}

    assert without_times(runs_of("left_marked")) == without_times(stored("left_marked"))
