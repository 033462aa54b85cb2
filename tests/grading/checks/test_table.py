"""Each fault fails its own check, and no other."""

import pytest

from knight_tui.grading.checks import speed
from knight_tui.grading.marking import check_program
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
BY_HAND = (
    "pq.insert(m, degree(r, c));",
    "pq.insert(m, degree(r, c)); own.add(degree(r, c) * 8 + m);",
    *("int tries = 0;", "var own = new java.util.TreeSet<Integer>();"),
)
QUEUE_FOR_SHOW = (*BY_HAND, "int m = pq.delMin();", "pq.delMin(); int m = own.pollFirst() % 8;")
QUEUE_AT_FIRST_ONLY = (
    *(*BY_HAND, "while (!pq.isEmpty())", "while (count < 7 ? !pq.isEmpty() : !own.isEmpty())"),
    *("pq.delMin()", "count < 7 ? pq.delMin() : own.pollFirst() % 8"),
)
DEGREE_OF_8X8 = (
    "if (free(i + DI[m], j + DJ[m])) d++",
    "if (free(i + DI[m], j + DJ[m]) && i + DI[m] < 8) d++",
)
SHALLOW = (
    *("} // next move", "if (count < nowI - 30) break; }"),
    *("int tries = 0;", "nowI = Math.max(nowI, count);"),
)
COUNTS_IN_A_SHORT = ("if (count == n * n)", "if ((short) count == n * n)")
LUCKY_TIES = Style(ties="far from the centre")


def checked(text, role, name=None):
    """The results, by their topics."""
    data = text if isinstance(text, bytes) else text.encode()
    hand_in = hand_in_of(
        "Ana", [source_from(name or (SCAN if role is Role.SCAN else DELUXE), data)]
    )
    safety = Safety(Confinement.LIMITS, "")
    results = check_program(hand_in.program(role), role, find_jdk(), safety, lambda: None).results
    return {check.topic: result for check, result in results.items()}


def costly(results):
    """The statuses of the checks that earn nothing."""
    unmet = {topic: result for topic, result in results.items() if not result.has_passed}
    return {topic: result.status for topic, result in unmet.items() if not result.keeps_its_weight}


@pytest.mark.parametrize(
    ("change", "topic", "words"),
    [
        (FAULTS["left_marked"], "backtracking", "still marked"),
        (SHALLOW, "backtracking", "on 12x12"),
        (FAULTS["highest_first"], "order", "highest degree first"),
        (DEGREE_OF_8X8, "order", "has degree"),
        (SORTS_A_LIST, "queue", "took 0 moves"),
        (QUEUE_FOR_SHOW, "queue", "does not decide its moves"),
        (QUEUE_AT_FIRST_ONLY, "queue", "chose among moves"),
        (("int tries = 0;", 'StdOut.println(i + " " + j);'), "output", "debugging lines"),
        (('" %" + digits(n * n) + "d"', '"%3d"'), "answers", "columns run together"),
        (("from(0, 0)", "from(0, n / 2)"), "answers", "where no tour can begin"),
        (("args.length > 1", "false"), "modes", "prints the tour"),
        (
            ("answer(from(0, 0))", "answer(quiet ? n > 4 : from(0, 0))"),
            "modes",
            "without searching",
        ),
        (("new IndexMinPQ<>(8)", "new IndexMinPQ<>(8 + n * n)"), "speed", "memory"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_of_deluxe_costs_once(change, topic, words):
    results = checked(changed(students.deluxe(), *change), Role.DELUXE)
    assert costly(results) == {topic: "failed"}, results
    assert words in results[topic].words
    assert results[topic].ran.startswith("java KnightOneDeluxe ")
    assert (results[topic].watch_with is not None) == (topic in ("backtracking", "order"))


@pytest.mark.parametrize(
    ("change", "topic", "words"),
    [
        (
            ("2 * j < size", "j < size / 2"),
            "triangle",
            "Half of 3",
        ),
        (("int j = i;", "int j = i < 2 ? i : 0;"), "triangle", "outside the triangle"),
        (('StdOut.print("(" + i + ", " + j + ") : ");', ""), "triangle", "does not print"),
        (SCAN_FAULTS["wrong_limit"], "giving_up", "1,000 s"),
        (("size++) {", "size += 2) {"), "answers", "size 2"),
        (("size <= Integer", "size < Integer"), "answers", "leaves out the last size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_of_the_scan_costs_once(change, topic, words):
    results = checked(changed(students.scan(), *change), Role.SCAN)
    assert costly(results) == {topic: "failed"}, results
    assert words in results[topic].words


def test_a_second_fault_costs_more():
    text = changed(
        students.scan(), *FAULTS["degree_leaves_out_a_move"], *SCAN_FAULTS["clock_not_reset"]
    )
    assert costly(checked(text, Role.SCAN)) == {"order": "failed", "afresh": "failed"}


def test_a_fault_that_shows_only_on_a_large_board_is_found_there():
    results = checked(changed(students.deluxe(LUCKY_TIES), *COUNTS_IN_A_SHORT), Role.DELUXE)
    assert costly(results) == {"speed": "failed"} and "filled the board" in results["speed"].reason


def test_a_program_that_never_gives_an_answer_earns_nothing_for_what_it_hides():
    results = checked(changed(students.deluxe(), "i < n && j < n", "i <= n && j <= n"), Role.DELUXE)
    assert {topic for topic, result in results.items() if result.has_passed} == {"file", "compiles"}
    assert not any(result.keeps_its_weight for result in results.values())
    own = [each for each in results.values() if not (each.has_passed or each.follows_another)]
    assert len(own) == 1 and "crashed" in own[0].reason


def test_a_compile_error_is_shown():
    results = checked(changed(students.deluxe(), "return d;", "return d"), Role.DELUXE)
    assert results["compiles"].has_failed and "';' expected" in results["compiles"].printed[0]


def test_what_a_lecturer_would_overlook_gets_a_remark():
    style = Style(imports="package e13;", shape="tests on entry", square="column first")
    skips_by_colour = ("j++) {\n                    Std", "j++) if (size * (i + j) % 2 == 0) { Std")
    text = changed(students.scan(style), *IN_PORTUGUESE, *skips_by_colour).encode("latin-1")
    results = checked(text, Role.SCAN, name="KnightOneSuperDeluxe (2).java")
    assert all(result.has_passed for result in results.values()), results
    remarks = " ".join(result.remark for result in results.values())
    for words in ("package line", "not saved as UTF-8", "exercise's words"):
        assert words in remarks


def test_a_search_that_cannot_be_followed_still_has_its_answers_checked():
    text = changed(students.scan(), "won = from(i, j)", "won = size == 1 || size > 4")
    results = checked(text, Role.SCAN)
    assert results["answers"].has_passed and results["queue"].has_failed
    assert results["backtracking"].status == results["giving_up"].status == "not tested"


def test_words_that_are_not_known_are_left_to_a_person():
    results = checked(changed(students.deluxe(), "Found no tour", "Keine Tour"), Role.DELUXE)
    assert set(costly(results).values()) == {"not tested"}


def test_a_java_program_that_takes_all_its_memory_is_stopped_at_its_line():
    hoard = "var hoard = new java.util.ArrayList<long[]>(); for (;;) hoard.add(new long[1 << 28]);"
    text = changed(students.deluxe(), "int tries = 0;", f"if (count == 5) {{ {hoard} }}")
    failure = checked(text, Role.DELUXE)["answers"]
    assert "out of memory" in failure.reason
    assert failure.line.number == students.line_with(text, "hoard")


@pytest.mark.parametrize(
    ("seconds", "status"), [(1.4, None), (1.6, "not tested"), (8.9, "not tested"), (9.1, "failed")]
)
def test_a_time_near_its_limit_is_flagged_and_never_failed(seconds, status):
    is_over = seconds > 9
    stop = Halt.TIME if is_over else Halt.EXIT
    run = Recording(Board(215, 215), [], stop, processor_seconds=seconds, has_used_its_time=is_over)
    result = speed._slowness(run, limit=3)
    assert (result and result.status) == status
    if status == "not tested":
        assert str(seconds) in result.figure and str(seconds) not in result.reason
