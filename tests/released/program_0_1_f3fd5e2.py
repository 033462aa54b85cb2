"""A program written against the release at commit f3fd5e2, which added puzzles and grading.

It must run, unedited, on every later release. It leaves out what may change between releases:
the words of a reason, and which tour the puzzle solver picks. A record may gain further keys.
"""

import csv
import json
import pickle
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from knight_tui.solver import (
    Board,
    Cause,
    InputError,
    Limits,
    Outcome,
    Problem,
    Reason,
    Strategy,
    all_tours,
    check_path,
    count_tours,
    search_events,
    solve,
    why_no_tour,
)

# The API


def raises(kind, function, *arguments, **options):
    try:
        function(*arguments, **options)
    except kind:
        return True
    return False


def jumps_in(path):
    """The kinds of jump that a path makes, each with its shorter side first."""
    jumps = set()
    for (row, col), (next_row, next_col) in pairwise(path):
        sides = sorted([abs(next_row - row), abs(next_col - col)])
        jumps.add(tuple(sides))
    return jumps


def a_problem_is_a_frozen_value():
    problem = Problem((5, 6), [0, 1], end=(4, 4), holes=[(2, 2)], clues={3: (0, 3)})
    assert (problem.board, problem.start, problem.end) == (Board(5, 6), (0, 1), (4, 4))
    assert (problem.holes, problem.leaper) == ({(2, 2)}, (1, 2))
    assert (problem.clues, problem.given, problem.closed) == (((3, (0, 3)),), (), False)
    assert problem.replace(end=None).end is None and problem.end == (4, 4)
    assert problem.replace() in {problem}
    assert pickle.loads(pickle.dumps(problem)) == problem
    assert raises(AttributeError, setattr, problem, "closed", True)
    assert Problem(5, given=[(0, 0), (2, 1)]).start == (0, 0)


def short_forms_will_do():
    assert solve(5, "plain")[4:] == (8840, 8815)
    assert solve([5, 6], start=[2, 2]).tour.board == Board(5, 6)
    assert count_tours(Problem(5, (2, 2))) == 64
    assert next(search_events(Problem(5, (2, 2)), "plain")).square == (2, 2)


def puzzles_are_solved():
    holed = Problem(6, holes=[(0, 0), (0, 5)], end=(2, 2))
    result = solve(holed)
    path = list(result.tour)
    assert (result.outcome, result.algorithm) == (Outcome.FOUND, "cycles")
    assert len(set(path) - holed.holes) == 34 and path[-1] == (2, 2)
    assert jumps_in(path) == {(1, 2)} and check_path(holed, path).complete
    assert not check_path(holed, path[::-1]).complete
    assert list(pickle.loads(pickle.dumps(result)).tour) == path

    path = list(solve(Problem(10, leaper=(2, 3))).tour)
    assert len(set(path)) == 100 and jumps_in(path) == {(2, 3)}

    path = list(solve(Problem(5, clues={1: (0, 0), 15: (0, 2)})).tour)
    assert (path[0], path[14]) == ((0, 0), (0, 2))

    assert solve(Problem((5, 6), (2, 2), closed=True), Strategy("cycles")).tour.closed
    ticks = iter(range(1000))
    late = solve(Problem(62, end=(0, 1)), limits=Limits(2), clock=lambda: next(ticks))
    assert late.outcome is Outcome.GAVE_UP

    *found, last = all_tours(Problem(3, (0, 0), holes=[(1, 1)]))
    assert (len(found), last.outcome) == (2, Outcome.IMPOSSIBLE)


def a_reason_has_a_cause():
    names = "no_move cut_off bottleneck colours dead_ends forced_moves clues not_closed exhausted"
    for name in names.split():
        assert Cause[name.upper()] == name

    reason = solve(Problem(3)).reason
    assert isinstance(reason, Reason) and isinstance(reason, str)
    assert (reason.cause, reason.squares, reason.moves) == (Cause.CUT_OFF, ((1, 1),), ())
    assert why_no_tour(Problem(8, holes=[(0, 0), (7, 7)])).cause is Cause.COLOURS
    assert why_no_tour(Problem(3, holes=[(1, 1)])) is None

    reason = pickle.loads(pickle.dumps(why_no_tour(Problem(5, (1, 1), end=(4, 2)))))
    assert reason.cause is Cause.FORCED_MOVES and reason.moves
    for move in reason.moves:
        assert jumps_in(move) == {(1, 2)}


def a_bad_question_is_refused():
    assert raises(InputError, Problem, 5, (0, 0), holes=[(0, 0)])
    assert raises(InputError, Problem, 5, end=(5, 0))
    assert raises(InputError, Problem, 5, leaper=(0, 1))
    assert raises(InputError, count_tours, Problem(5, given=[(0, 0), (2, 1)]))


# The command line

FOUND, NO_TOUR, BAD_INPUT, GAVE_UP = 0, 1, 2, 3


def knight_tui(line, *more):
    """Its exit status, and what it printed."""
    command = [sys.executable, "-m", "knight_tui", *line.split(), *more]
    ran = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True)
    return ran.returncode, ran.stdout


def records(line, *more):
    status, out = knight_tui(f"--format json {line}", *more)
    return status, [json.loads(record) for record in out.splitlines()]


def record(line):
    status, (only,) = records(line)
    return status, only


def assert_has(found, **expected):
    assert {key: found[key] for key in expected} == expected, found


def write_the_files():
    texts = {
        "plain.txt": knight_tui("--print 6 --algorithm plain")[1],
        "deluxe.txt": knight_tui("--print 6 --algorithm deluxe")[1],
        "illegal.txt": "(0,0) (2,1) (4,2) (4,3)",
        "partial.txt": "a1 b3 c5",
        "shape.txt": "# . . .\n. . . .\n. . . 1\n",
        "none.txt": "Found no tour",
        "hello.txt": "hello",
    }
    for name, text in texts.items():
        Path(FOLDER, name).write_text(text)


def holes_ends_and_leapers():
    ring = "1 6 3\n4 # 8\n7 2 5\n"
    assert knight_tui("--print 3 --hole 1,1 --start 0,0 --algorithm plain") == (FOUND, ring)

    status, found = record("--exists 8 --hole a1 --hole h8")
    assert status == NO_TOUR and found["reason"]
    assert_has(found, version=2, rows=8, cols=8, holes=[[0, 7], [7, 0]], leaper=[1, 2])
    assert_has(found, outcome="impossible", algorithm="cycles", path=None)

    status, found = record("--print 6 --end 2,2")
    assert (status, found["path"][-1], len(found["path"])) == (FOUND, [2, 2], 36)
    assert_has(found, version=1, outcome="found")

    status, found = record("--print 10 --leaper 2,3")
    assert (status, jumps_in(found["path"])) == (FOUND, {(2, 3)})
    assert_has(found, version=2, holes=[], leaper=[2, 3])

    assert knight_tui("--exists 8 --leaper 1,3") == (NO_TOUR, "Found no tour\n")


def going_on_from_a_file():
    status, out = knight_tui("--print 5 --from partial.txt --algorithm plain --format moves")
    moves = out.splitlines()
    assert (status, moves[:4], len(moves)) == (FOUND, ["4,0", "2,1", "0,2", "1,4"], 25)

    grid = " #  9  6  3\n 5  2 11  8\n10  7  4  1\n"
    assert knight_tui("--print --from shape.txt --algorithm plain") == (FOUND, grid)


def verifying():
    status, out = knight_tui("--verify deluxe.txt")
    assert (status, out.splitlines()[0]) == (FOUND, "Valid open tour of 6x6 from (0, 0)")
    assert knight_tui("--verify deluxe.txt --closed")[0] == NO_TOUR
    assert knight_tui("--verify hello.txt") == (BAD_INPUT, "")

    status, found = record("--verify plain.txt --timeout 600")
    assert status == FOUND and len(found["path"]) == 36
    assert_has(found, version=1, rows=6, cols=6, outcome="found", reason=None, closed=False)
    assert_has(found, warnsdorff=False, warnsdorff_step=3, backtracking_explains=False, doubts=[])

    status, found = record("--verify illegal.txt 8")
    assert status == NO_TOUR and found["reason"]
    assert_has(found, outcome="invalid", path=[[0, 0], [2, 1], [4, 2]], warnsdorff=None)

    status, found = record("--verify partial.txt 5")
    assert (status, found["outcome"]) == (NO_TOUR, "partial")


def grading_files():
    status, grades = records("--grade deluxe deluxe.txt plain.txt hello.txt none.txt --timeout 600")
    right, wrong, unreadable, undecided = grades
    assert status == NO_TOUR and all(grade["reason"] for grade in grades)
    assert_has(right, version=1, program="deluxe", name="deluxe.txt", step=None, seconds=None)
    assert_has(right, verdict="right")
    assert_has(wrong, verdict="wrong", step=3)
    assert_has(unreadable, verdict="unreadable")
    assert_has(undecided, verdict="undecided")

    assert knight_tui("--grade deluxe hello.txt")[0] == BAD_INPUT
    assert knight_tui("--grade deluxe none.txt")[0] == GAVE_UP
    assert knight_tui("--grade deluxe none.txt --size 4")[0] == FOUND

    status, out = knight_tui("--grade plain plain.txt --format csv")
    heading, row = csv.reader(out.splitlines())
    assert heading[:5] == ["name", "verdict", "reason", "step", "seconds"]
    assert (status, row[:2]) == (FOUND, ["plain.txt", "right"])


def grading_a_program():
    pessimist = [sys.executable, "-c", "print('Found no tours')"]
    status, grades = records("--grade plain --timeout 600 --", *pessimist)
    verdicts = {grade["name"]: grade["verdict"] for grade in grades}
    assert (status, verdicts["4"], verdicts["5"]) == (NO_TOUR, "right", "wrong")
    assert all(grade["seconds"] >= 0 for grade in grades)


def tracing():
    status, out = knight_tui("--print 5 --algorithm plain --trace")
    steps = out.splitlines()
    assert (status, len(steps), steps[0]) == (FOUND, 8840 + 8815, "move 1 (0, 0)")
    assert steps[20:22] == ["move 21 (3, 1)", "back 21 (3, 1)"]


def scanning_every_start():
    assert knight_tui("--print --scan 5 6 --all --max-backtracks 20 --jobs 1") == (
        FOUND,
        "5: 3 of 4 starts found a tour (75%); 1 gave up; 2 more ruled out by colour\n"
        "6: 6 of 6 starts found a tour (100%)\n",
    )

    status, attempts = records("--print --scan 4 5 --all --max-backtracks 20 --jobs 2")
    assert (status, len(attempts)) == (GAVE_UP, 3 + 6)
    assert_has(attempts[0], version=1, rows=4, cols=4, start=[0, 0], outcome="gave_up")
    assert_has(attempts[0], moves=33, backtracks=20)
    assert_has(attempts[4], rows=5, start=[0, 1], outcome="impossible", moves=0)
    assert_has(attempts[8], rows=5, start=[2, 2], outcome="found", reason=None, moves=25)
    assert attempts[8]["seconds"] >= 0


a_problem_is_a_frozen_value()
short_forms_will_do()
puzzles_are_solved()
a_reason_has_a_cause()
a_bad_question_is_refused()

with tempfile.TemporaryDirectory() as FOLDER:
    write_the_files()
    holes_ends_and_leapers()
    going_on_from_a_file()
    verifying()
    grading_files()
    grading_a_program()
    tracing()
    scanning_every_start()

print("Every promise is kept.")
