import pytest

from knight_tui.watching.examination import Verdict
from knight_tui.watching.record import logs
from tests.students import PYTHON, PYTHON_GREEDY, changed, line_with

NAME = "my tour.py"

IN_A_CLASS = """
import sys
class Solver:
    def __init__(self, n):
        self.n, self.path = n, [(0, 0)]
    def onward(self, at):
        jumps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
        near = [(at[0] + a, at[1] + b) for a, b in jumps]
        return [s for s in near if min(s) >= 0 and max(s) < self.n and s not in self.path]
    def extend(self):
        if len(self.path) == self.n ** 2:
            raise StopIteration
        for square in sorted(self.onward(self.path[-1]), key=lambda s: len(self.onward(s))):
            self.path.append(square)
            self.extend()
            self.path.pop()
if __name__ == "__main__":
    try:
        Solver(int(sys.argv[1])).extend()
    except StopIteration:
        print("found")
"""


@pytest.mark.parametrize("text", [PYTHON, IN_A_CLASS], ids=["function", "class"])
def test_a_right_program(watched, text):
    report = watched(text, NAME)
    assert report.verdict is Verdict.RIGHT
    assert report.examination.recordings[0].steps == 2 * 2_223


def test_a_wrong_step_has_its_cause_and_line(watched):
    report = watched(PYTHON_GREEDY, NAME)
    assert (report.finding.mistake, report.finding.step_number) == ("one_move_only", 16)
    assert report.line == (NAME, line_with(PYTHON, "for target in"))


def test_passing_over_a_move_with_no_queue_to_show_why_is_only_a_symptom(watched):
    text = changed(
        PYTHON, "if go(*target)", "if (len(path), target) != (2, (2, 0)) and go(*target)"
    )
    report = watched(text, NAME)
    assert report.verdict is Verdict.WRONG and report.finding.mistake is None


def test_a_crash_is_not_a_backtrack(watched):
    report = watched(changed(PYTHON, "path.pop()", "path.pop(99)"), NAME)
    assert "IndexError" in report.words
    assert report.line == (NAME, line_with(PYTHON, "path.pop()"))
    assert len(report.finding.walk) == len(report.finding.walk.open_moves) > 5


def test_an_endless_loop_outside_any_search_is_not_a_verdict(watched):
    report = watched("while True:\n    pass\n", NAME)
    assert report.verdict is Verdict.UNDECIDED and "no recursive call" in report.words


def test_a_syntax_error(watched):
    report = watched("def go(:\n", NAME)
    assert (report.verdict, report.line) == (Verdict.UNBUILT, (NAME, 1))


def test_it_may_import_a_file_beside_it(watched, tmp_path):
    (tmp_path / "search.py").write_text(PYTHON_GREEDY)
    report = watched("import search\n", NAME)
    assert report.line.file == "search.py"
    assert sorted(path.name for path in tmp_path.iterdir()) == [NAME, "search.py"]


def test_a_recording_says_when_it_was_cut(watched, monkeypatch):
    monkeypatch.setattr(logs, "MOST_STEPS", 5_000)
    plain = changed(PYTHON, "key=lambda square: len(candidates(*square))", "key=lambda square: 0")
    report = watched(plain, "plain.py", size=5)
    assert report.verdict is Verdict.UNDECIDED  # it never got as far as a tour
    assert "The recording of 5x5 was cut after 5,000 steps." in report.notes


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_however_it_was_saved(watched, encoding):
    text = f"# Exercício\n{PYTHON_GREEDY}".replace("\n", "\r\n")
    assert (
        watched(text.encode(encoding), NAME).line.number == line_with(PYTHON, "for target in") + 1
    )


def test_backtracking_where_all_is_lost_does_not_make_a_program_right(watched):
    """From (1, 1) of 4x4 every move may be passed over, so no fault could show there."""
    from_the_middle = changed(PYTHON, "go(0, 0)", "go(1, 1)")
    leaves_squares_marked = changed(
        from_the_middle,
        *("path = []", "path, marked = [], set()"),
        *("(r, c) not in path", "(r, c) not in marked"),
        *("    path.append((row, col))", "    path.append((row, col)); marked.add((row, col))"),
    )
    assert watched(leaves_squares_marked, NAME).finding.mistake == "left_marked"
