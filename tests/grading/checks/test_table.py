"""Each fault fails the check that it belongs to, and also those that its user would notice.

The faulty programs are in tests/grading/programs. Each marks its faulty line with FAULT.
"""

from pathlib import Path

import pytest

from knight_tui.grading.checks.speed import slowness_of
from knight_tui.grading.checks.table import HANDED_IN
from knight_tui.grading.marking import check_program, with_its_excuse
from knight_tui.grading.results import failed, hidden, not_tested
from knight_tui.running.confinement import Confinement
from knight_tui.solver import Board
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.recording import Recording
from knight_tui.watching.record.safety import Safety
from knight_tui.watching.record.sources import Role, source_from
from knight_tui.watching.record.trials import Halt
from tests import students
from tests.grading.helpers import DELUXE, SCAN, hand_in_of
from tests.marks import needs_a_jdk
from tests.students import Style, changed

PROGRAMS = Path(__file__).parent.parent / "programs"

# For each program: the checks that fail, each with some words that its result must have.
FAILURES = {
    "deluxe/right": {},
    "deluxe/left_marked": {"backtracking": "still marked", "answers": "found no tour"},
    "deluxe/greedy": {"backtracking": "second", "answers": "no tour", "speed": "did not fill"},
    "deluxe/shallow_backtracking": {"backtracking": "on 12x12", "speed": "found no tour"},
    "deluxe/highest_first": {"order": "highest degree first", "speed": "On 12x12"},
    "deluxe/degree_of_8x8": {"order": "has degree", "speed": "had found no tour"},
    "deluxe/plain_search": {"order": "one fixed order", "queue": "IndexMinPQ", "speed": "12x12"},
    "deluxe/queue_for_show": {"queue": "does not decide its moves"},
    "deluxe/queue_at_first_only": {"queue": "chose among moves"},
    "deluxe/one_square_short": {"answers": "as if it had a tour"},
    "deluxe/start_of_wrong_colour": {"answers": "where no tour can begin"},
    "deluxe/debugging_lines": {"output": "debugging lines"},
    "deluxe/columns_run_together": {"output": "columns run together"},
    "deluxe/ignores_second_word": {"modes": "prints the tour"},
    "deluxe/answers_by_rule": {"modes": "without searching"},
    "deluxe/huge_queues": {"speed": "memory"},
    "deluxe/counts_in_a_short": {"backtracking": "filled the board", "speed": "215x215"},
    "scan/right": {},
    "scan/plain_search": {"order": "one fixed order", "queue": "IndexMinPQ", "speed": "200x200"},
    "scan/one_square_short": {"answers": "as if it had a tour"},
    "scan/half_rounded_down": {"triangle": "Half of 3"},
    "scan/triangle_too_large": {"triangle": "outside the triangle"},
    "scan/starts_not_printed": {"triangle": "does not print"},
    "scan/every_other_size": {"answers": "size 4"},
    "scan/last_size_left_out": {"answers": "leaves out the last size"},
    "scan/no_clock": {"giving_up": "searches on", "speed": "still on its first start"},
    "scan/waits_too_long": {"giving_up": "1,000 s", "speed": "still on its first start"},
    "scan/announces_false_tours": {"giving_up": "said that it found", "answers": "announces"},
    "scan/one_clock_for_a_size": {"afresh": "new Stopwatch", "answers": "found no tour"},
}


def checked(name, runs_at_once=1):
    """Mark one of the sample programs, and return its results by their topics."""
    role = Role.SCAN if name.startswith("scan/") else Role.DELUXE
    data = (PROGRAMS / f"{name}.java").read_bytes()
    source = source_from(SCAN if role is Role.SCAN else DELUXE, data)
    return results_of(source, role, runs_at_once)


def results_of(source, role, runs_at_once=1):
    choice, safety = hand_in_of("Ana", [source]).program(role), Safety(Confinement.LIMITS, "")
    outcome = check_program(choice, role, find_jdk(), safety, lambda: None, runs_at_once)
    return {check.topic: result for check, result in outcome.results.items()}


def costly(results):
    """Return the statuses of the checks that earn nothing."""
    unmet = {topic: result for topic, result in results.items() if not result.has_passed}
    return {topic: result.status for topic, result in unmet.items() if not result.keeps_its_weight}


def line_of_the_fault(name):
    return students.line_with((PROGRAMS / f"{name}.java").read_text(), "FAULT")


@needs_a_jdk
@pytest.mark.parametrize("name", FAILURES)
def test_a_program_loses_the_marks_of_exactly_these_checks(name):
    results = checked(name)
    assert costly(results) == dict.fromkeys(FAILURES[name], "failed"), results
    for topic, words in FAILURES[name].items():
        assert words in results[topic].words
    for result in results.values():  # the student's own run would not have our clock
        assert not ("pretend clock" in result.reason and (result.ran or result.printed))


@needs_a_jdk
def test_a_failure_shows_a_command_that_the_student_can_run():
    results = checked("deluxe/highest_first")
    assert results["order"].watch_with == [] and results["order"].wrong_step
    assert results["speed"].ran == "java KnightOneDeluxe 12"
    assert "We stopped it" in results["speed"].about_the_run


@needs_a_jdk
def test_runs_that_are_made_at_once_give_the_same_results():
    assert checked("scan/no_clock", runs_at_once=4) == checked("scan/no_clock")


@needs_a_jdk
def test_a_program_that_never_gives_an_answer_earns_nothing_for_what_it_hides():
    results = checked("deluxe/off_the_board")
    assert {topic for topic, result in results.items() if result.has_passed} == {"file", "compiles"}
    assert not any(result.keeps_its_weight for result in results.values())
    own = {topic for topic, each in results.items() if each.has_failed and not each.follows_another}
    assert own == {"answers"} and "crashed" in results["answers"].reason


@needs_a_jdk
@pytest.mark.parametrize(
    ("name", "words"),
    [("deluxe/endless_loop", "endless loop"), ("deluxe/hoards_memory", "memory")],
)
def test_a_program_that_never_ends_is_stopped_at_its_line(name, words):
    results = checked(name)
    for topic in ("answers", "speed"):
        assert results[topic].has_failed and words in results[topic].reason
        assert results[topic].line.number == line_of_the_fault(name)


@needs_a_jdk
def test_a_compile_error_is_shown():
    result = checked("deluxe/missing_semicolon")["compiles"]
    assert result.has_failed and "';' expected" in result.printed[0]


@needs_a_jdk
def test_what_a_lecturer_would_overlook_gets_a_remark():
    style = Style(imports="package e13;", shape="tests on entry", square="column first")
    text = changed(
        students.scan(style),
        *("Found no tour", "Não existe passeio"),
        *("There is a Knight's tour on an ", "Existe um passeio no tabuleiro "),
        *("j++) {\n                    Std", "j++) if (size * (i + j) % 2 == 0) { Std"),
    )
    source = source_from("KnightOneSuperDeluxe (2).java", text.encode("latin-1"))
    results = results_of(source, Role.SCAN)
    assert all(result.has_passed for result in results.values()), results
    remarks = " ".join(result.remark for result in results.values())
    for words in ("package line", "not saved as UTF-8", "exercise's words"):
        assert words in remarks


@needs_a_jdk
def test_a_search_that_cannot_be_followed_still_has_its_answers_checked():
    results = checked("scan/no_search")
    assert results["answers"].has_passed and results["queue"].has_failed
    assert results["backtracking"].status == results["giving_up"].status == "not tested"


@needs_a_jdk
def test_words_that_are_not_known_are_left_to_a_person():
    assert set(costly(checked("deluxe/in_german")).values()) == {"not tested"}


@pytest.mark.parametrize("check", HANDED_IN.values(), ids=HANDED_IN)
def test_only_the_table_excuses_a_check_and_never_one_that_a_user_would_notice(check):
    topics = [other.topic for other in HANDED_IN.values() if other.role is check.role]
    assert set(check.excused_by.split()) <= set(topics) - {check.topic}
    for topic in topics:
        is_excused = topic in check.excused_by.split() and check.topic not in ("answers", "speed")
        result = with_its_excuse(check, hidden("Why."), [topic], finds_tours=True)
        assert result.keeps_its_weight == result.follows_another == is_excused
        result = with_its_excuse(check, hidden("Why."), [topic], finds_tours=False)
        assert result.follows_another and not result.keeps_its_weight
    for own in (failed("Why."), not_tested("Why.")):
        assert with_its_excuse(check, own, topics, finds_tours=True) == own


@pytest.mark.parametrize(
    ("seconds", "status"), [(1.4, None), (1.6, "not tested"), (8.9, "not tested"), (9.1, "failed")]
)
def test_a_time_near_its_limit_is_flagged_and_never_failed(seconds, status):
    is_over = seconds > 9
    stop = Halt.TIME if is_over else Halt.EXIT
    run = Recording(Board(215, 215), [], stop, processor_seconds=seconds, has_used_its_time=is_over)
    result = slowness_of(run, limit=3)
    assert (result and result.status) == status
    if status == "not tested":
        assert str(seconds) in result.figure and str(seconds) not in result.reason
