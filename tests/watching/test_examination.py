"""Whole programs, in many styles. WATCH_SEEDS=100 tries more of them."""

import os
from dataclasses import replace

import pytest

from knight_tui.solver import Board, Strategy, search_events
from knight_tui.watching import watch
from knight_tui.watching.analysis.findings import Symptom
from knight_tui.watching.examination import Verdict
from tests import students
from tests.marks import needs_a_jdk
from tests.slips.making import solution
from tests.students import Style, changed, line_with

pytestmark = needs_a_jdk

SEEDS = int(os.environ.get("WATCH_SEEDS", "4"))
SCAN = "KnightOneSuperDeluxe.java"


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_right_search_is_right_in_any_style_and_under_any_ties(watched, seed):
    report = watched(students.deluxe(students.random_style(seed)))
    assert report.verdict is Verdict.RIGHT, (students.random_style(seed), report.lines())
    assert (
        "--grade checks the rest: knight-tui --grade deluxe KnightOneDeluxe.java"
        in report.notes[-1]
    )


@pytest.mark.parametrize("seed", range(SEEDS, SEEDS + SEEDS // 2))
def test_a_right_scan_is_right_in_any_style(watched, seed):
    report = watched(students.scan(students.random_style(seed)), SCAN)
    assert report.verdict is Verdict.RIGHT, (students.random_style(seed), report.lines())
    assert report.examination.has_a_right_clock


@pytest.mark.parametrize("seed", range(SEEDS // 4))
def test_a_mistake_is_found_in_any_order_of_moves(watched, seed):
    mistake = list(students.FAULTS)[seed % len(students.FAULTS)]
    style = Style(moves=students.random_moves(seed))
    report = watched(changed(students.deluxe(style), *students.FAULTS[mistake]))
    assert report.verdict is Verdict.WRONG
    # With an unlucky order of moves, the evidence may fit two causes. Then neither is named.
    assert report.finding.mistake in (mistake, None, "wrong_key"), report.lines()


@pytest.mark.parametrize(
    "text",
    [
        changed(students.scan(Style(abort="every 64 calls")), "found = late =", "found ="),
        changed(solution("flag"), "aborted = false;", ""),
        changed(
            solution("flag"),
            *("aborted = false;", "", " && !aborted", ""),
            *("left - 1)) return true;", "left - 1)) return true; if (aborted) break;"),
        ),
    ],
    ids=["tested on entry", "tested by the loop", "tested after each call"],
)
def test_a_flag_that_is_never_lowered_is_not_blamed_on_the_clock_or_the_board(watched, text):
    report = watched(text, SCAN)
    assert (report.finding.walk.start, report.finding.misstep.symptom) == ((0, 1), Symptom.CLOCK)
    assert report.finding.mistake is None
    assert "board is cleared" in report.cause and "flag" in report.cause


@pytest.mark.parametrize(
    ("style", "change", "words"),
    [
        ("static", ("!go(0, 0, 1)", "go(0, 0, 1) || N < 5"), "It found no tour, but 5x5 has"),
        ("static", ('"%4d ", b[i][j]', '"%4d ", b[i][i]'), "Not a tour"),
        ("static", ("go(0, 0, 1)", "go(0, 1, 1)"), "where no tour can begin"),
        ("static", ("!go(0, 0, 1)", "true"), "It found no tour, but 5x5 has"),
        ("scan", ("if (found) StdOut", "if (!found) StdOut"), "there is a tour, but 4x4 has no"),
    ],
    ids=["denies its tour", "spoils its grid", "hopeless start", "no search", "scan"],
)
def test_a_false_answer_is_wrong_though_no_step_is(watched, style, change, words):
    text = changed(solution(style), *change)
    report = watched(text, SCAN if style == "scan" else "KnightOneDeluxe.java")
    assert report.finding.misstep.symptom is Symptom.FALSE_ANSWER, report.lines()
    assert words in report.words


def test_an_answer_that_comes_after_more_steps_than_we_log_is_tested_too(watched):
    every_start = "for (int at = 0; at < n * n; at++) visit(at / n, at % n, 1);"
    text = changed(solution("guard"), "visit(0, 0, 1);", every_start)
    assert watched(text).verdict is Verdict.RIGHT
    lies = changed(text, '"Found no tour"', '"There is a Knight\'s tour on an 4x4 board"')
    assert "but 4x4 has no tour" in watched(lies).words


@pytest.mark.parametrize("change", [('"%4d "', '"%d"'), ("Found no tour", "Keine Tour")])
def test_output_that_cannot_be_read_is_not_false(watched, change):
    assert watched(changed(solution("static"), *change)).verdict is Verdict.RIGHT


def test_an_endless_loop_after_the_search_is_wrong(watched):
    text = changed(solution("static"), "if (args.length > 1)", "while (N == 5) {} if (N < 0)")
    assert "After its search, your program went into an endless loop" in watched(text).words


def test_a_move_that_is_tried_twice_on_a_tie_is_wrong(watched):
    by_key = "int key = pq.minKey(), t = 0; pq.delMin(); while (!free(i + DI[t], j + DJ[t])"
    by_key += " || degree(i + DI[t], j + DJ[t]) != key) t++;"
    report = watched(changed(solution("static"), "int t = pq.delMin();", by_key))
    assert report.finding.misstep.symptom is Symptom.TRIED_TWICE


def test_runs_that_are_made_at_once_give_the_same_report(watched, monkeypatch):
    reports = []
    for cores in (1, 4):
        monkeypatch.setattr(watch, "usable_cores", lambda cores=cores: cores)
        reports.append(watched(solution("guard")).lines())
    assert reports[0] == reports[1] and reports[0][0] == "The search is right."


def test_a_scan_that_stops_one_square_short_has_no_other_fault(watched):
    examination = watched(
        changed(students.scan(), *students.FAULTS["stops_short"]), SCAN
    ).examination
    assert {aspect: each.mistake for aspect, each in examination.faults.items()} == {
        "answers": "stops_short"
    }


def test_a_scan_that_ends_at_its_first_late_start_is_wrong(watched):
    text = changed(students.scan(), "> 1.0) return false;", "> 1.0) System.exit(0);")
    assert "never went on to (0, 1)" in watched(text, SCAN).words


@pytest.mark.parametrize("style", [Style(abort="every 50,000 calls"), Style(clock="timer")])
def test_a_scan_that_seldom_looks_at_the_clock_is_never_wrong(watched, style):
    assert watched(students.scan(style), SCAN).verdict is not Verdict.WRONG


def test_a_scan_may_call_the_other_file_and_a_broken_neighbour_is_left_out(watched, tmp_path):
    deluxe, scan = students.scan_that_calls_deluxe()
    (tmp_path / "KnightOneDeluxe (1).java").write_text(deluxe)
    (tmp_path / "Draft.java").write_text("class Draft { not Java }")
    report = watched(scan, SCAN)
    assert report.verdict is Verdict.RIGHT
    assert report.examination.shown.walks[0].line(1).file == "KnightOneDeluxe (1).java"
    assert len(list(tmp_path.iterdir())) == 3  # nothing was written beside them


def test_the_exercises_own_ties_give_our_trace_step_for_step(watched):
    report = watched(students.deluxe(Style(queues_all_eight=True)), size=30)
    for recording in (report.examination.shown, *report.examination.recordings[:3]):
        (walk,) = recording.walks
        theirs = [(not walk.is_move(step), walk.square(step)) for step in range(len(walk))]
        ours = search_events(recording.board, Strategy("deluxe"), (0, 0))
        assert theirs == [(event.backtrack, event.square) for event in ours]
    assert report.examination.shown.steps == 1_020 + 120


def test_a_fault_that_a_board_hides_is_found_all_the_same(watched):
    report = watched(changed(students.deluxe(), *students.FAULTS["one_move_only"]), size=9)
    assert report.examination.shown.has_a_tour
    assert (report.verdict, report.finding.recording.board) == (Verdict.WRONG, Board(4, 4))
    assert "On 9x9 the fault does not show." in report.lines()


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [((), Verdict.RIGHT), (students.FAULTS["one_move_only"], Verdict.WRONG)],
    ids=["right", "one move only"],
)
def test_a_program_that_does_not_search_small_boards_is_tried_on_larger_ones(
    watched, fault, verdict
):
    text = changed(students.deluxe(), "answer(from(0, 0));", "answer(n > 4 && from(0, 0));")
    assert watched(changed(text, *fault)).verdict is verdict


def test_plain_is_held_to_one_fixed_order(watched):
    text = changed(students.deluxe(Style(square="column first")), *students.FAULTS["not_ordered"])
    text = changed(text, "int col, int row", "int v, int u", "i = row, j = col", "i = u, j = v")
    assert watched(text, algorithm="plain").verdict is Verdict.RIGHT
    assert "the other way round" in watched(students.deluxe(), algorithm="plain").words


def test_a_crash_names_the_students_line_and_keeps_the_moves_before_it(watched):
    text = changed(students.deluxe(), "int tries = 0;", "int tries = 1 / (6 - count);")
    report = watched(text)
    assert report.line == ("KnightOneDeluxe.java", line_with(text, "int tries"))
    assert "ArithmeticException" in report.words
    assert len(report.finding.walk.open_moves) == len(report.finding.walk) == 6


def test_a_crash_on_a_square_off_the_board_is_not_taken_for_a_backtrack(watched):
    report = watched(changed(solution("static"), "j + DJ[t], k + 1", "j - DJ[t], k + 1"))
    assert report.finding.misstep.symptom is Symptom.CRASH, report.lines()


def test_a_crash_in_a_queue_that_all_calls_share_is_explained(watched):
    fault = ("IndexMinPQ<Integer> pq = new IndexMinPQ<>(8);", "")
    text = changed(students.deluxe(), *fault, "> pq;", "> pq = new IndexMinPQ<>(8);")
    report = watched(text)
    assert report.finding.mistake == "shared_queue"
    assert report.line.number == line_with(text, "new IndexMinPQ")


def test_an_endless_loop_names_its_line(watched):
    text = changed(students.deluxe(), "int tries = 0;", "int tries = 0; while (count == 3) {}")
    report = watched(text)
    assert (report.finding.misstep.symptom, report.finding.misstep.step) == ("endless_loop", 3)
    assert report.line.number == line_with(text, "int tries")


def test_a_compile_error_is_the_students_own(watched):
    text = changed(students.deluxe(), "return d;", "return e;")
    report = watched(text, "KnightOneDeluxe (1).java")
    assert report.verdict is Verdict.UNBUILT
    assert report.line == ("KnightOneDeluxe (1).java", line_with(text, "return e;"))
    assert "cannot find symbol" in report.words and "$" not in report.words


def test_every_compile_error_is_shown_whole(watched):
    text = changed(
        students.deluxe(), "return d;", "return e;", "IndexMinPQ<>(8)", "IndexMinPQ<Integer>()"
    )
    first, second = watched(text).errors
    assert "variable e" in first.message
    assert second.message.endswith("differ in length)")


@pytest.mark.parametrize(
    ("size", "words"),
    [("StdIn.readInt()", "waits for input"), ("Integer.parseInt(args[1])", "IndexOutOfBounds")],
)
def test_one_of_the_exercises_programs_is_started_only_as_the_exercise_says(watched, size, words):
    text = changed(students.deluxe(), "Integer.parseInt(args[0])", size)
    report = watched(text)
    assert report.verdict is Verdict.WRONG and words in report.words
    assert report.line.number == line_with(text, size)


def test_the_square_that_a_move_comes_from_is_not_taken_for_the_knights(watched):
    """Such a program cannot be followed, and must not be called wrong."""
    text = changed(
        students.deluxe(),
        *(
            "go(int i, int j) {",
            "go(int a, int z, int via) { int i = a + DI[via], j = z + DJ[via];",
        ),
        *("go(r, c) || found", "go(r - DI[0], c - DJ[0], 0)"),
        *("go(r, c)", "go(i, j, m)"),
    )
    assert watched(text).verdict is Verdict.UNDECIDED


def test_a_program_that_makes_no_knights_move_is_not_given_made_up_squares(watched):
    text = changed(solution("flag"), "j + DJ[m], left - 1", "j + DI[m], left - 1")
    assert watched(text, SCAN).words == "It says that there is a tour, but 4x4 has no tour."


def test_latin_1_and_copies_of_the_courses_classes_do_no_harm(watched, tmp_path):
    (tmp_path / "StdOut.java").write_text("public class StdOut { /* as good as any */ }")
    style = replace(Style(), imports="/* Exercício: posição */")
    text = changed(students.deluxe(style), "tries", "tentações").replace("\n", "\r\n")
    assert watched(text.encode("latin-1")).verdict is Verdict.RIGHT


def test_a_helper_of_a_search_with_its_own_stack_is_not_taken_for_the_search(watched):
    walks = """
        var queue = new IndexMinPQ<Integer>(1);
        for (int k = 0; k < n * n; k++) { queue.insert(0, 0); queue.delMin(); }
        return reach(i, j, new boolean[n][n]) < 0;"""
    text = changed(students.deluxe(), "try { return go(r, c) || found; }", f"try {{ {walks} }}")
    report = watched(text)
    assert not report.examination.observed.is_followed
    assert report.finding.misstep.symptom is Symptom.FALSE_ANSWER  # it finds no tour of 5x5


@pytest.mark.parametrize("milliseconds", [0, 700], ids=["at once", "slow to make its first call"])
def test_a_real_timer_that_rings_while_we_record_is_no_fault(watched, milliseconds):
    dawdles = "if (n == 4 && ++calls == 50) while (!t0) Thread.onSpinWait();"
    sets_it = "timer.schedule(alarm, 1000);"
    stalls = f"if (n == 4) java.util.concurrent.locks.LockSupport.parkNanos({milliseconds}000000L);"
    text = students.scan(Style(clock="timer"))
    text = changed(text, "int tries = 0;", dawdles, sets_it, sets_it + stalls)
    assert watched(text, SCAN).verdict is not Verdict.WRONG
