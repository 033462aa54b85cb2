import sys

import pytest

from knight_tui.solver import Board
from knight_tui.watching.examination import Verdict
from knight_tui.watching.watch import Subject, watch
from tests.students import PYTHON, changed

OUR_TRACE = [sys.executable, "-m", "knight_tui", "--print", "--trace"]


def watched(command, **options):
    return watch(Subject(command=command, **options), lambda words: None, lambda: None)


def printing(text):
    return [sys.executable, "-c", f"print({text!r})"]


@pytest.mark.parametrize("flags", [[], ["--prune"], ["--ties", "centre"], ["--ties", "random"]])
def test_our_own_search_is_right(flags):
    report = watched([*OUR_TRACE, *flags])
    assert report.verdict is Verdict.RIGHT
    assert [each.board.rows for each in report.examination.recordings] == [4, 5, 8]


PRINTS_ITS_STEPS = changed(
    PYTHON,
    *("col))\n    if", "col))\n    print('move', len(path), (row, col))\n    if"),
    *("    path.pop()", "    print('back', len(path), path.pop())"),
)
COUNTS = ("        return True\n    for", "        pass\n    for")


@pytest.mark.parametrize(
    ("name", "changes", "verdict"),
    [
        ("warnsdorff.py", COUNTS, "right"),
        ("deluxe.py", COUNTS, "wrong"),
        ("deluxe.py", ('"There is a tour"', '"Found no tour"'), "wrong"),
        ("tour.py", ("path.pop()", "path.pop(99)"), "wrong"),
        ("tour.py", ("== n * n:", "== n * n and row * col == 2:"), "undecided"),
    ],
    ids=["counts", "the exercise may not count", "false answer", "crash", "closed tours"],
)
def test_a_file_and_a_command_get_the_same_verdict(tmp_path, name, changes, verdict):
    file = tmp_path / "plain" / name  # the name of a folder says nothing about the program
    file.parent.mkdir()
    file.write_text(changed(PRINTS_ITS_STEPS, *changes))
    as_a_file = watch(Subject(str(file)), lambda words: None, lambda: None)
    as_a_command = watched([sys.executable, str(file)])
    assert (as_a_file.verdict, as_a_command.verdict) == (verdict, verdict)


def test_plain_is_not_deluxe():
    plain = [*OUR_TRACE, "--algorithm", "plain"]
    assert watched(plain, algorithm="deluxe").finding.mistake == "not_ordered"
    assert watched(plain).verdict is Verdict.RIGHT


def test_a_command_that_has_its_size_is_run_as_it_was_typed():
    report = watched([*OUR_TRACE, "5x6"])
    assert (report.verdict, report.examination.shown.board) == (Verdict.RIGHT, Board(5, 6))
    assert any("too few backtracks" in note for note in report.notes)


@pytest.mark.parametrize(
    ("lines", "symptom", "step"),
    [
        ("move 1 (0, 0)\nmove 2 (1, 1)", "not_a_move", 2),
        ("move 1 (0, 0)\nmove 2 (-1, 2)", "off_the_board", 2),
        ("move 1 (0, 0)\nmove 2 (1, 2)\nmove 3 (0, 0)", "visited", 3),
        ("hello\r\nmove 1 (0,0)\r\nback 1 (0,0)\r\n", "gave_up_early", 2),
    ],
)
def test_each_symptom(lines, symptom, step):
    finding = watched(printing(lines), board=Board(5, 5)).finding
    assert (finding.misstep.symptom, finding.step_number) == (symptom, step)


@pytest.mark.parametrize(
    ("lines", "board", "words"),
    [
        ("hello", None, "printed no line such as"),
        ("move 1 (0, 0)\nmove 3 (1, 2)", None, "Line 2 of its output"),
        ("move 1 (0, 0)\nmove 2 (1, 2)", None, "do not show the size"),
        ("move 1 (0, 0)\nmove 2 (1, 2)", Board(5, 5), "break off"),
    ],
)
def test_what_cannot_be_followed_is_neither_right_nor_wrong(lines, board, words):
    report = watched(printing(lines), board=board)
    assert report.verdict is Verdict.UNDECIDED
    assert words in " ".join(report.lines())
