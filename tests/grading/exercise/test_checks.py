"""Each fault fails its own check, and no other."""

import pytest
from knight_tui.grading.exercise.marking import check_program

from knight_tui.grading.hand_ins.layouts import HandIn
from knight_tui.running.confinement import Confinement
from knight_tui.watching.record.java_program import find_jdk
from knight_tui.watching.record.sources import Role, source_from
from tests import students
from tests.grading.helpers import DELUXE, SCAN
from tests.marks import needs_a_jdk
from tests.students import FAULTS, SCAN_FAULTS, Style, changed

pytestmark = needs_a_jdk

SORTS_A_LIST = (
    *("IndexMinPQ<Integer> pq = new IndexMinPQ<>(8)", "var pq = new java.util.TreeSet<Integer>()"),
    *("pq.insert(m, degree(r, c))", "pq.add(degree(r, c) * 8 + m)"),
    *("pq.delMin()", "pq.pollFirst() % 8"),
)
IN_PORTUGUESE = (
    *("Found no tour", "Não existe passeio"),
    *("There is a Knight's tour on an ", "Existe um passeio no tabuleiro "),
)


def checked(text, role, name=None):
    data = text if isinstance(text, bytes) else text.encode()
    source = source_from(name or (SCAN if role is Role.SCAN else DELUXE), data)
    hand_in = HandIn("Ana", "", [source], {}, [])
    return check_program(hand_in, role, find_jdk(), Confinement.LIMITS, lambda: None)


def unpassed(program):
    """Those that wait for another are left out."""
    return {
        check.name.partition(".")[2]: check
        for check in program.checks
        if check.status != "passed" and not check.awaits_another
    }


def statuses_of(checks):
    return {topic: check.status for topic, check in checks.items()}


def reasons_of(checks):
    return " ".join(check.reason for check in checks.values())


@pytest.mark.parametrize(
    ("change", "topics", "words"),
    [
        (FAULTS["left_marked"], "backtracking", "still marked"),
        (FAULTS["degree_leaves_out_a_move"], "order", "leave out one move"),
        (SORTS_A_LIST, "queue", "never took a move"),
        (("int tries = 0;", 'StdOut.println(i + " " + j);'), "output", "debugging lines"),
        (('" %" + digits(n * n) + "d"', '"%3d"'), "answers", "columns run together"),
        (("args.length > 1", "false"), "modes", "prints the tour"),
        (
            ("answer(from(0, 0))", "answer(quiet ? n > 4 : from(0, 0))"),
            "modes",
            "without searching",
        ),
        (("new IndexMinPQ<>(8)", "new IndexMinPQ<>(8 + n * n)"), "speed", "memory"),
        (("return d;", "return d"), "compiles", "';' expected"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_of_deluxe(change, topics, words):
    failures = unpassed(checked(changed(students.deluxe(), *change), Role.DELUXE))
    assert statuses_of(failures) == {topics: "failed"}, reasons_of(failures)
    assert words in failures[topics].reason
    shows_on_the_board = topics not in ("answers", "output", "modes")
    assert failures[topics].command.startswith("knight-tui --watch") == shows_on_the_board


@pytest.mark.parametrize(
    ("change", "topic", "words"),
    [
        (
            ("2 * j < size", "j < size / 2", "won = false", "won = size == 1"),
            "triangle",
            "Half of 3",
        ),
        (("int j = i;", "int j = 0;"), "triangle", "outside the triangle"),
        (('StdOut.print("(" + i + ", " + j + ") : ");', ""), "triangle", "does not print"),
        (SCAN_FAULTS["wrong_limit"], "giving_up", "1,000 s"),
        (SCAN_FAULTS["clock_not_reset"], "afresh", "new Stopwatch"),
        (("size++) {", "size += 2) {"), "answers", "size 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_of_the_scan(change, topic, words):
    failures = unpassed(checked(changed(students.scan(), *change), Role.SCAN))
    assert statuses_of(failures) == {topic: "failed"}, reasons_of(failures)
    assert words in failures[topic].reason
    if topic == "triangle":
        assert not failures[topic].command  # --watch would say that its search is right


def test_what_a_lecturer_would_overlook_gets_a_remark():
    style = Style(imports="package e13;", shape="tests on entry", square="column first")
    text = changed(students.scan(style), *IN_PORTUGUESE).encode("latin-1")
    program = checked(text, Role.SCAN, name="KnightOneSuperDeluxe (2).java")
    assert unpassed(program) == {}
    for words in ("was taken for", "package line", "not saved as UTF-8", "exercise's words"):
        assert any(words in remark for remark in program.remarks), program.remarks


def test_a_scan_that_does_not_search_is_wrong_and_nothing_untested_passes():
    text = changed(students.scan(), "won = from(i, j)", "won = size == 1 || size > 4")
    statuses = {check.name: check.status for check in checked(text, Role.SCAN).checks}
    assert statuses["scan.queue"] == "failed"
    assert statuses["scan.backtracking"] == statuses["scan.giving_up"] == "not tested"


def test_words_that_are_not_known_are_left_to_a_person():
    text = changed(students.deluxe(), "Found no tour", "Keine Tour")
    failures = unpassed(checked(text, Role.DELUXE))
    assert {check.status for check in failures.values()} == {"not tested"}


def test_a_java_program_that_takes_all_its_memory_is_stopped_at_its_line():
    hoard = "var hoard = new java.util.ArrayList<long[]>(); for (;;) hoard.add(new long[1 << 22]);"
    text = changed(students.deluxe(), "int tries = 0;", f"if (count == 5) {{ {hoard} }}")
    failure = unpassed(checked(text, Role.DELUXE))["answers"]
    assert "OutOfMemoryError" in failure.reason
    assert failure.line.number == students.line_with(text, "hoard")
