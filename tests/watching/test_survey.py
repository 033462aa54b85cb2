"""Programs as people outside the course write them."""

import pytest

from knight_tui.watching.examination import Verdict
from tests import students
from tests.marks import needs_a_jdk
from tests.students import PYTHON, PYTHON_GREEDY, changed, line_with

NAME = "tour.py"
SIZE = "int(sys.argv[1])"
UNORDERED = ("key=lambda square: len(candidates(*square))", "key=lambda square: 0")
NEVER_FREED = (
    *("path = []", "path, marked = [], set()", "(r, c) not in path", "(r, c) not in marked"),
    *("    path.append((row, col))", "    path.append((row, col)); marked.add((row, col))"),
)
COUNTS = ("        return True\n    for", "        print(path)\n    for")
SQUARE_AS_A_LIST = (
    *("def go(row, col):", "def go(square):\n    row, col = square"),
    *("go(*target)", "go(target)", "go(0, 0)", "go([0, 0])"),
)
FROM_ONE = (*("0 <= r < n and 0 <= c < n", "1 <= r <= n and 1 <= c <= n", "go(0, 0)", "go(1, 1)"),)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ((SIZE, "6"), "the 6x6 that it keeps to and on 4x4"),
        ((SIZE, "8", *UNORDERED), "the 8x8 that it keeps to and on 5x5"),
        ((SIZE, "int(input('Size? '))"), "in order of degree"),
        (("go(0, 0)", "go(int(sys.argv[2]), int(sys.argv[3]))"), "arguments N 0 0"),
        ((SIZE, "int(input() == '1' and input())"), "typed 1, then N, then 0"),
        ((*UNORDERED, "(2, 1), (1, 2)", "(1, 2), (2, 1)"), "in one fixed order"),
        (("len(candidates(*square))", "abs(square[0] - n / 2) * -1"), "in an order of its own"),
        ((*UNORDERED, *COUNTS), "goes on after a tour"),
        (SQUARE_AS_A_LIST, "missed none"),
        (FROM_ONE, "missed none"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_right_program_of_each_kind(watched, changes, words):
    report = watched(changed(PYTHON, *changes), NAME)
    assert report.verdict is Verdict.RIGHT, report.lines()
    assert words in " ".join(report.lines())
    assert report.notes[-1].startswith("Only its search was judged")


def test_a_fault_that_its_own_board_hides_is_found_on_another(watched):
    report = watched(changed(PYTHON, SIZE, "8", *NEVER_FREED), NAME)
    assert report.finding.mistake == "left_marked"
    assert f"we changed line {line_with(PYTHON, SIZE)} of tour.py" in " ".join(report.notes)


def test_a_fault_that_comes_of_our_changing_the_size_is_not_the_programs(watched):
    report = watched(changed(PYTHON, SIZE, "8", *UNORDERED, "in MOVES]", "in MOVES[:n]]"), NAME)
    assert report.verdict is Verdict.UNDECIDED


def test_an_order_is_a_fault_only_if_another_was_claimed(watched):
    unordered = changed(PYTHON, *UNORDERED)
    assert watched(unordered, "warnsdorff.py").finding.mistake == "not_ordered"
    assert watched(changed(unordered, *NEVER_FREED), NAME).examination.faults.keys() == {
        "backtracking"
    }


def test_pruning_for_closed_tours_is_not_called_wrong(watched):
    prunes = "    if not candidates(0, 0) and len(path) < n * n:\n        return not path.pop()\n"
    report = watched(changed(PYTHON, "    for target", prunes + "    for target"), NAME)
    assert report.verdict is Verdict.UNDECIDED and "closed tours" in report.words


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        (changed(PYTHON, "go(0, 0)", "False"), "undecided", "ended without calling go()"),
        (changed(PYTHON, "== n * n:", "< n * n:"), "wrong", "go(row=0, col=0), returned without"),
        ("print('half', 'written')", "undecided", "no recursion"),
        ("while True: input()", "undecided", "no recursion"),
    ],
    ids=["never called", "returns at once", "no recursion", "asks for ever"],
)
def test_a_program_that_makes_no_move_is_told_what_was_seen(watched, text, verdict, words):
    report = watched(text, NAME)
    assert report.verdict == verdict and words in report.words


@pytest.mark.parametrize(
    "changes",
    [
        ("go(0, 0)", "go(*map(int, sys.argv[9]))"),
        (
            "def go(row, col):",
            "def go(row, col):\n    if row < 9: return",
            "go(0, 0)",
            "go(int(input()), 0)",
        ),
        (SIZE, "8", "== n * n:", "< n * n:"),
    ],
    ids=["crashes", "wants another start", "takes no size"],
)
def test_no_move_after_a_guessed_launch_is_undecided_and_says_what_we_gave(watched, changes):
    report = watched(changed(PYTHON, *changes), NAME)
    assert report.verdict is Verdict.UNDECIDED and "To start it, we gave it" in report.notes[0]
    assert "5x5" not in " ".join(report.lines())


def test_a_search_that_passes_over_open_tours_is_not_wrong(watched):
    text = changed(PYTHON, "== n * n:", "== n * n and row * col == 2:")
    report = watched(text, NAME)
    assert report.verdict is Verdict.UNDECIDED and "closed" in report.words


def test_a_revisit_is_wrong_on_the_board_that_the_program_keeps_to(watched):
    moves = "MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]\n"
    text = changed(PYTHON, SIZE, "8", *UNORDERED, " and (r, c) not in path", "")
    report = watched(changed(text, "path = []", moves + "path = []"), NAME)
    assert report.headline.startswith("Wrong on 8x8") and "already on the path" in report.words


@pytest.mark.parametrize(("last", "verdict"), [("len(path)", "right"), ("99", "undecided")])
def test_a_last_board_that_is_no_tour_prevents_right(watched, last, verdict):
    prints = (
        f"steps = dict(zip(path, [*range(1, n * n), {last}]))\n"
        "for row in range(n): print(*(steps.get((row, col), 0) for col in range(n)))\n"
    )
    assert watched(PYTHON + prints, NAME).verdict == verdict


def test_what_it_printed_is_shown_though_it_cannot_be_followed(watched):
    assert "    half written" in watched("print('half', 'written')", NAME).lines()


def test_it_may_import_a_package_beside_it(watched, tmp_path):
    (tmp_path / "board").mkdir()
    (tmp_path / "board/__init__.py").write_text("")
    assert watched(f"import board\n{PYTHON_GREEDY}", NAME).finding.mistake == "one_move_only"


def test_whole_numbers_of_another_type_are_read(watched):
    """As numpy's are, which say that they are integers without being int."""
    wrapped = "class Whole(int): pass\ndef go(row, col):"
    text = changed(PYTHON, "def go(row, col):", wrapped, "go(*target)", "go(*map(Whole, target))")
    assert watched(text, NAME).verdict is Verdict.RIGHT


@needs_a_jdk
def test_one_of_the_exercises_programs_must_heed_its_size(watched):
    report = watched(changed(students.deluxe(), "Integer.parseInt(args[0])", "8"))
    assert report.verdict is Verdict.WRONG and "keeps to 8x8" in report.words
