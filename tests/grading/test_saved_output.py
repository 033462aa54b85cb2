import csv
from pathlib import Path

import pytest

from knight_tui.formats.notation import parse_size
from knight_tui.formats.reading import clean_text
from knight_tui.grading.saved_output import OutputFile, grade_file, grade_text
from knight_tui.solver.search.limits import Budget
from knight_tui.watching.record.sources import Role
from tests.helpers import transcript

SAMPLES = Path(__file__).parent / "samples"
INDEX = list(csv.DictReader((SAMPLES / "INDEX.tsv").read_text().splitlines(), delimiter="\t"))
NINE, FIVE = transcript("deluxe-9"), transcript("plain-5")
YES = "There is a Knight's tour on an 50x50 board\n"


def graded(program, text, size=None):
    data = text if isinstance(text, bytes) else text.encode()
    return grade_text(Role[program.upper()], clean_text(data), size and parse_size(size), Budget())


@pytest.mark.parametrize("row", INDEX, ids=lambda row: row["file"])
def test_each_sample_gets_its_verdict(row):
    size = row["options"].removeprefix("--size ") or None
    grade = graded(row["program"], (SAMPLES / row["file"]).read_bytes(), size)
    assert grade.verdict == row["verdict"]
    assert grade.step is None or f"at step {grade.step} " in row["why"]


@pytest.mark.parametrize(
    "prompt", ["$ ", "% ", "ana@pc:~/e13$ time ", "PS C:\\e13> ", "C:\\Users\\ana>", "❯ ", ""]
)
def test_a_pasted_session_is_graded_run_by_run(prompt):
    def session(last):
        return (
            f"{prompt}javac KnightOneDeluxe.java\nNote: unchecked or unsafe operations.\n"
            f"{prompt}java KnightOneDeluxe 4\nFound no tour\n\nreal 0m0.291s\nuser 0m0.288s\n"
            f"{prompt}java -Xss64m KnightOneDeluxe 9\n{NINE}"
            f"{prompt}java KnightOneDeluxe 50 x\n{YES}"
            f"{prompt}java KnightOneDeluxe {last}\nFound no tour\n{prompt}"
        ).replace("\n", "\r\n")

    assert graded("deluxe", session(3).encode("utf-16"))[:2] == ("right", "All 4 runs are right.")
    assert graded("deluxe", session(6))[:2] == (
        "wrong",
        "From line 21: It found no tour, but 6x6 has a tour.",
    )


def test_a_file_that_is_refused_says_if_it_is_not_utf_8(tmp_path):
    def grade(text):
        (tmp_path / "out.txt").write_bytes(text.encode("latin-1"))
        return grade_file(Role.DELUXE, OutputFile(str(tmp_path / "out.txt")), None, 10)

    assert grade("Solução\n").reason.endswith("line 1 is not UTF-8: save the file as UTF-8.")
    assert "UTF-8" not in grade("Solucao\n").reason
    assert grade(f"Solução\n{NINE}").has_passed


SOURCE = """import sys
MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
def main():
    return "Found no tour"
"""
JAVA_CRASH = """Exception in thread "main" java.lang.NumberFormatException: For input string: "x"
\tat java.base/java.lang.Integer.parseInt(Integer.java:668)
\tat Knight.size(Knight.java:12)
\tat Knight.main(Knight.java:40)
"""


@pytest.mark.parametrize(
    ("text", "size", "mark", "words"),
    [
        (f"{NINE}\n{NINE}", None, "right", "A tour of"),
        (f"{NINE}\n{FIVE}\n{NINE}", None, "wrong", "at step 3"),
        (f"{YES}{NINE}", None, "right", "A tour of"),
        (NINE, "8", "wrong", "It shows 9x9, but 8x8 was asked for"),
        (f"$ java K 9\n{NINE}", "8", "right", "follows"),
        (f"$ java K 9 x\n{NINE}", None, "wrong", "asks for a sentence"),
        (f"$ java K 50\n{YES}", None, "wrong", "prints no tour"),
        ("$ java K 1\n1\n", None, "right", "1x1"),
        (f"$ java K 1\n{YES.replace('50', '1')}1\n", None, "right", "A tour of"),
        (f"$ java K 1\n{YES.replace('50', '1')}", None, "wrong", "prints no tour"),
        (f"$ java K 1 x\n{YES.replace('50', '1')}Took 12 ms\n", None, "right", "1x1"),
        ("1 # #\n# # #\n# # #\n", None, "wrong", "leaves out 8 squares of 3x3"),
        ("$ java K 3\n1 6 3\n4 # 8\n7 2 5\n", None, "wrong", "leaves out 1 square of 3x3"),
        ("$ java K 9\n$ ", None, "unreadable", "empty"),
        (YES.replace("50", "4"), None, "wrong", "4x4 has no tour"),
        (YES.replace("50", "0"), None, "wrong", "0x0 has no tour"),
        (YES.replace("'", "’").upper(), None, "right", "50x50"),
        ("Found no tour", None, "undecided", "--size"),
        (NINE.replace("81", " 0"), None, "wrong", "Not a whole tour"),
        (transcript("scan-1-5"), None, "unreadable", "--grade scan"),
        ("Traceback (most recent call last):\nIndexError: [/x]", None, "unreadable", "IndexError"),
        ("", None, "unreadable", "empty"),
        (SOURCE, "4", "unreadable", "It is a program, not its output"),
        (f"$ cat k.py\n{SOURCE}$ python k.py 9\n{NINE}", None, "right", "follows"),
        (f"{SOURCE}    raise ValueError\n", "4", "unreadable", "It is a program, not its output"),
        (JAVA_CRASH, None, "unreadable", "It crashed on line 12 of Knight.java"),
        (NINE + JAVA_CRASH, None, "unreadable", "It crashed on line 12 of Knight.java"),
    ],
)
def test_tours_and_sentences(text, size, mark, words):
    grade = graded("deluxe", text, size)
    assert grade.verdict == mark and words in grade.reason


def won(size, *starts):
    tried = "".join(f"{start} : " for start in starts)
    return f"{size}: {tried}There is a Knight's tour on a {size}x{size} board\n"


@pytest.mark.parametrize(
    ("text", "mark", "words"),
    [
        (transcript("scan-490-500"), "right", "490 to 500"),
        (won(6, (0, 0), (0, 1), (0, 2), (1, 1)), "right", "Size 6"),
        (won(6, (0, 2), (0, 0)), "right", "Size 6"),
        (won(7, (0, 0), (0, 2)), "right", "Size 7"),
        ("3: (0, 0) : (1, 1) : Found no tours", "right", "Size 3"),
        ("3: (0, 0) : (0, 1) : (1, 1) : Não há passeio", "right", "Size 3"),
        (won(6, (0, 0), (0, 0)), "wrong", "(0, 0) twice"),
        (won(7, (0, 0), (0, 1)), "wrong", "where no tour can start"),
        (won(6, (0, 0), (0, 1), (0, 2), (1, 0)), "wrong", "outside the triangle"),
        (won(6), "wrong", "never tries the start (0, 0)"),
        (won(4, (0, 0)), "wrong", "4x4 has no tour"),
        (won(6, (0, 0)) + won(8, (0, 0)), "wrong", "size 7 comes next"),
        (won(6, (0, 0)).replace("6x6", "7x7"), "wrong", "speaks of 7x7"),
        ("$ java S 6 7\n" + won(6, (0, 0)), "wrong", "7 was asked for"),
        ("$ java S 6 6\n" + won(6, (0, 0)) + "$ java S 9 9\n" + won(9, (0, 0)), "right", "2 runs"),
        ("3: (0, 0) : (0, 1) : Found no tours", "wrong", "Half of 3 is 1.5"),
        (won(6, (0, 0)) + "7: (0, 0) : (0, 1) : ", "undecided", "breaks off in size 7"),
        (
            "191: (0, 0) : Exception in thread main java.lang.StackOverflowError",
            "unreadable",
            "-Xss",
        ),
        ("1: (0, 0) : Found no tours", "wrong", "has a tour"),
        ("999999999: (0, 0) : Found no tours", "wrong", "never tries the start (0, 2)"),
        (NINE, "unreadable", "no line of a scan"),
    ],
)
def test_scans(text, mark, words):
    grade = graded("scan", text)
    assert grade.verdict == mark and words in grade.reason


@pytest.mark.parametrize("above", ["", "My tours\n", "$ java KnightOneDeluxe 5\n"])
def test_grids_side_by_side_are_refused_with_the_cause(above):
    both = "".join(f"{row}     {row}\n" for row in FIVE.splitlines())
    grade = graded("deluxe", above + both)
    assert grade.verdict == "unreadable"
    assert "has grids side by side" in grade.reason


@pytest.mark.parametrize("form", ["{}     0 0 0 0 0\n", ". . . . .     {}\n"])
def test_a_tour_beside_an_empty_board_is_not_called_wrong(form):
    grade = graded("deluxe", "".join(form.format(row) for row in FIVE.splitlines()), "5")
    assert grade.verdict == "unreadable"
    assert "beside an empty board" in grade.reason
