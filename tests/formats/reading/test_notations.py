"""More of the ways in which programs print a tour, and what must never be left out of one."""

import json
import pickle
import pprint
from itertools import pairwise

import pytest

from knight_tui.formats.notation import chess_name
from knight_tui.formats.reading import SeveralTours, clean_text, judge, judge_text
from knight_tui.solver import Board, InputError, solve

from .test_judging import BOARD, NAMES, PATH, grid, pairs, table

OTHER = list(solve(BOARD).tour)
OTHER_GRID = grid(rows=[[OTHER.index((r, c)) + 1 for c in range(7)] for r in range(5)])
DEGREES = [[len(BOARD.neighbours((r, c))) for c in range(7)] for r in range(5)]
FLAT = [number for row in table() for number in row]

WHOLE = {
    "HTML": "<table>\n" + grid("", "<tr>{}</tr>", cell='<td class="a">{}</td>') + "\n</table>",
    "LaTeX with rules": "\\begin{tabular}{|c|c|}\n" + grid(" & ", "{} \\\\ \\hline"),
    "R": "  [,1] [,2] [,3] [,4] [,5] [,6] [,7]\n"
    + "\n".join(f"[{at},] {row}" for at, row in enumerate(grid().split("\n"), 1)),
    "Julia": "5×7 Matrix{Int64}:\n" + grid("  "),
    "Octave": "board =\n\n" + grid("   ") + "\n\n>> ",
    "pandas": "   0  1  2  3  4  5  6\n" + grid(frame="{1} {0}") + "\n\n[5 rows x 7 columns]",
    "numpy with a type": "array([" + grid(", ", "[{}]", ",\n") + "], dtype=int32)",
    "Lisp": "#2A(" + grid(frame="({})", between=" ") + ")",
    "Java": "int[][] board = {" + grid(", ", "{{{}}}", ",\n") + "};",
    "YAML": "board:\n" + grid(", ", "  [{}],"),
    "bold Markdown": grid(" | ", "| {} |").replace("35", "**35**"),
    "quoted in a mail": grid(frame="> {}"),
    "numbers as comments": "# 5 7\n" + grid(frame="{0} # {1}"),
    "banner": "#########\n# Tour #\n#########\n" + grid(),
    "after its degrees": "Degrees:\n" + grid(rows=DEGREES) + "\nTour:\n" + grid(),
    "after an empty board": grid(rows=table(upto=0, blank=-1)) + "\n\n" + grid(rows=table(0)),
    "in bands": grid(between="\n").replace("\n", "\n\n", 1),
    "grid and moves": grid() + "\n\n" + pairs(gap=" -> "),
    "names and grid": " ".join(NAMES) + "\n" + grid(),
    "JSON with both": json.dumps({"size": [5, 7], "board": table(), "moves": PATH}),
    "JSON from one": json.dumps({"rows": 5, "cols": 7, "path": [[r + 1, c + 1] for r, c in PATH]}),
    "JSON of names": json.dumps({"rows": 5, "cols": 7, "path": NAMES}),
    "JSON objects": json.dumps([{"row": r, "col": c} for r, c in PATH]),
    "pretty objects": json.dumps([{"row": r, "col": c} for r, c in PATH], indent=2),
    "JSON lines": pairs('{{"x": {}, "y": {}}}', "\n"),
    "pprint": pprint.pformat(PATH),
    "points": pairs("Point(x={}, y={})", ", "),
    "Prolog": "Path = [" + pairs("{}-{}", ", ") + "]",
    "sentences": pairs("Move {2}: the knight goes to ({0}, {1})", "\n"),
    "a start, then sentences": "Start at (1, 1)\n"
    + pairs("Now on ({}, {})", "\n").split("\n", 1)[1],
    "named sides": pairs("Step {2}: row {0}, col {1}", "\n"),
    "equals signs": pairs("step={2} row={0} col={1}", "\n"),
    "hash numbers": pairs("#{2} ({0}, {1})", "\n"),
    "the column first": "col,row,step\n" + pairs("{1},{0},{2}", "\n"),
    "flat pairs": pairs("{} {}"),
    "from and to": "\n".join(f"{a} -> {b}" for a, b in pairwise(PATH)),
    "UCI": " ".join(a + b for a, b in pairwise(NAMES)),
    "names in sentences": "\n".join(f"The knight visits {name}." for name in NAMES),
    "progress between": pairs(gap="\n").replace("\n", "\nStill searching\n", 1),
}


@pytest.mark.parametrize("text", WHOLE.values(), ids=WHOLE)
def test_more_forms_of_one_tour(text):
    judgement = judge_text(clean_text(text.encode()))
    assert judgement.summary() == "Valid open tour of 5x7 from (1, 1)"
    assert list(judgement.legal_part()) == PATH


@pytest.mark.parametrize("gap", [" ", ", ", "\n", " -> "])
@pytest.mark.parametrize("numbers", [FLAT, [r * 7 + c for r, c in PATH]], ids=["grid", "squares"])
def test_one_long_series_of_numbers(numbers, gap):
    assert list(judge_text(gap.join(map(str, numbers)), BOARD).legal_part()) == PATH


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (grid(), OTHER_GRID),
        (grid() + "\n", OTHER_GRID + "\n\n" + grid()),
        (grid() + "\nAnd again:", grid()),
        (grid(), str(OTHER)),
        (str(OTHER), grid()),
        (pairs("{},{}", "\n"), "\n".join(f"{r},{c}" for r, c in OTHER)),
        (" ".join(NAMES), " ".join(chess_name(square, BOARD) for square in OTHER)),
        (" ".join(NAMES), str(OTHER[:4])),
        (json.dumps({"rows": 5, "cols": 7, "path": PATH}), OTHER_GRID),
        (json.dumps({"board": table()}), json.dumps({"moves": OTHER})),
    ],
    ids=range(10),
)
def test_a_second_tour_is_found_with_its_line(first, second):
    with pytest.raises(SeveralTours) as error:
        judge_text(f"{first}\n{second}")
    assert pickle.loads(pickle.dumps(error.value)).line == first.count("\n") + 2


@pytest.mark.parametrize("title", ["An 8x8 board", "# 8 by 8", "N = 8", "rows: 8, cols: 8"])
def test_a_stated_size_is_never_dropped(title):
    assert judge_text(f"{title}\n{pairs()}").summary().startswith("Legal so far: 35 of 64")
    with pytest.raises(InputError, match="the board is 5x7, but line 1 says 8x8"):
        judge_text(f"{title}\n{grid(rows=table(0))}")
    assert "Line 1 says 8x8" in judge_text(f"{title}\n{grid()}", BOARD).remark()


@pytest.mark.parametrize("cell", [".", "0", "-1", "x", "?", "None", "36"])
@pytest.mark.parametrize("count", [6, 7])
@pytest.mark.parametrize("form", ["{0}\n{1}", "{1}\n{0}", "{0}\n\n{1}", "# . {1}\n{0}"])
def test_a_further_row_is_never_dropped(cell, count, form):
    if "\n\n" in form:
        count = BOARD.cols  # after a gap, only its width shows that it is a row
    try:
        judgement = judge_text(form.format(grid(), " ".join([cell] * count)))
    except InputError:
        return
    assert not judgement.verdict.complete


def test_a_bare_size_is_never_dropped():
    with pytest.raises(InputError, match="line 1 is not a list of coordinates: '8'"):
        judge_text(f"8\n{pairs()}")
    with pytest.raises(InputError, match="line 1 "):
        judge_text(f"8\n{grid()}")


def test_a_lone_number_is_a_tour_only_if_that_was_asked():
    assert judge_text("$ java KnightOne 1\n1").verdict.complete
    assert judge_text("Tours found:\n1", Board(1, 1)).verdict.complete
    with pytest.raises(InputError, match="holds no tour"):
        judge_text("$ java KnightOne 12\nTours found:\n1")


def test_a_mark_that_is_not_utf_8_is_not_guessed_at():
    text = grid(rows=table(upto=9, blank="–"))
    with pytest.raises(InputError, match="line 1 is not UTF-8"):
        judge(text.encode("cp1252"))


@pytest.mark.parametrize("run", [*" \t\r\n1.-#,;|()x\u0301\ufffd", "[ ", "# ", "1 ", "{\n", "a1"])
def test_a_long_run_of_anything_is_answered(run):
    """At this length, a reader that takes quadratic time runs into the suite's timeout."""
    with pytest.raises(InputError):
        judge_text(clean_text(f"1{run * 60_000}z".encode()))


@pytest.mark.parametrize("word", ["n/a", "NaN", "1.5"])
def test_a_damaged_first_row_is_no_title(word):
    with pytest.raises(InputError, match=f"line 1 has '{word}' where a step number should be"):
        judge_text(word + "," + grid(",", cell="{}").partition(",")[2])


def test_a_first_square_is_not_lost_as_a_remark():
    with pytest.raises(InputError, match="line 1 is not a list of coordinates"):
        judge_text(f"Start: {PATH[0]}\n{PATH[1:9]}")


def test_a_damaged_table_is_not_judged_as_a_grid():
    with pytest.raises(InputError, match="line 9 has move 90 after move 8"):
        judge_text(pairs("{2},{0},{1}", "\n").replace("\n9,", "\n90,"))


def test_words_before_a_frame_are_no_grid():
    with pytest.raises(InputError, match="holds no grid"):
        judge_text("board a1 = {{+")
