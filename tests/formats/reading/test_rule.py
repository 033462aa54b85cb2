"""A whole tour proves itself. A fault or a puzzle needs one plain rectangle or list."""

import json
from itertools import pairwise

import pytest

from knight_tui.formats.reading import SeveralTours, judge_text
from knight_tui.solver import Board, InputError

from .test_judging import BOARD, NAMES, PATH, changed, grid, pairs, table

ROWS = grid().split("\n")
EMPTY = grid(rows=table(upto=0, blank=0))
VALID = "Valid open tour of 5x7 from (1, 1)"
JUMPS = [(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(PATH)]
BY_NUMBER = [[row * 7 + col for row, col in PATH[at : at + 7]] for at in range(0, 35, 7)]


def lines(items):
    return "\n".join(map(str, items))


@pytest.mark.parametrize(
    "title",
    [
        "# # # # # # #",
        "# # # # # # # # # # # #",
        "# # # Tour # # #",
        "Start (0-4, 0-6): 1 1 0",
        "Choose from (1, 2, 3, 4, 5, 6, 7)",
        "java Horse 5 7 1 1 0",
        "$ ./tour 5 7 1 1 0 0",
        "Arguments: 5 7 1 1 0 0 0",
    ],
)
@pytest.mark.parametrize("form", ["{title}\n{tour}", "{title}\n{tour}\n{title}"])
@pytest.mark.parametrize("tour", [grid(), grid(",", cell="{}"), " ".join(NAMES)])
def test_a_line_that_looks_like_a_row_is_only_a_title(title, form, tour):
    assert judge_text(form.format(title=title, tour=tour)).summary() == VALID


def test_a_row_of_holes_lines_up_with_its_grid_or_has_a_size():
    with_holes = "Valid open tour of 6x7 with 7 holes from (2, 1)"
    assert judge_text(" #  #  #  #  #  #  #\n" + grid()).summary() == with_holes
    assert judge_text("# # # # # # #\n" + grid(), Board(6, 7)).summary() == with_holes


def test_a_comment_as_wide_as_a_row_is_no_row():
    judgement = judge_text("# 3 4 1\n1 4 7 10\n12 9 2 5\n3 6 11 8")
    assert judgement.summary() == "Valid open tour of 3x4 from (0, 0)"


@pytest.mark.parametrize(
    "text",
    [
        "Row (0-7)? 2 3\n" + grid(),
        "5 7 1 1 0 0 1\n" + grid(),
        "5 7 0 0 0 0 0\n" + grid(),
        lines(f"{at} {row}" for at, row in enumerate(ROWS, 12)),
        lines(f"{row} = 126" for row in ROWS),
        lines(f"{row} (took 0.2 s)" for row in ROWS),
        grid() + "\n36 37",
        lines([EMPTY, grid(), EMPTY]),
        "Start?\n1 1\nPath:\n" + pairs("{} {}", "\n"),
        "Moves: (2, 1), (1, 2), (-1, 2)\n" + pairs(),
        "NaN,1\n" + pairs("{},{}", "\n"),
    ],
    ids=range(11),
)
def test_a_whole_tour_proves_itself(text):
    assert judge_text(text).summary() == VALID


@pytest.mark.parametrize(
    ("between", "cause"),
    [("\n\n", "line 7 may begin a second board"), ("\nThen:\n", "line 6 has 'Then'")],
)
@pytest.mark.parametrize("as_puzzle", [False, True])
def test_an_empty_board_above_a_partial_tour_is_refused(between, cause, as_puzzle):
    with pytest.raises(InputError, match=cause):
        judge_text(EMPTY + between + grid(rows=table(upto=4, blank=0)), as_puzzle=as_puzzle)


def test_empty_rows_that_touch_a_partial_tour_are_part_of_its_board():
    judgement = judge_text(lines([EMPTY, grid(rows=table(upto=4, blank=0))]))
    assert judgement.summary() == "Legal so far: 4 of 70 squares, on 10x7 from (6, 1)"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5 7\n" + grid(rows=table(upto=9)), "line 1 has 2 numbers"),
        (grid(rows=table(upto=9)) + "\n\n12", "line 7 has 1 number"),
        ("Board: " + grid(rows=table(upto=9)), "line 1 has 'Board'"),
        ("Row 0O: 1 . . .\nRow 1: . . 2 .\nRow 2: . . . .", "line 1 has 'Row'"),
        ("5N 8 . .\n" + grid(rows=table(upto=9)), "line 1 has '5N'"),
        ("1,0,0\n2,1,2\n3,3,1\n4,5O,0", "line 4 is not a list"),
        ("1,,,\n,,2,\n,,,\n,,S,", "line 4 has 'S'"),
        ("1,,,\n,,2,\n,,,\n,,", "line 4 has 3 fields and the others have 4"),
        (",,,\n1,.,.,.\n.,.,2,.\n.,.,.,.", "line 1 has only empty fields"),
        (lines([grid(rows=table(upto=9)), str(PATH[:9])]), "line 6 begins a second tour"),
        (lines([*PATH[:8], "", "", "", "", "", "3 1 0"]), "line 14 is not a list"),
        (f"From {PATH[0]}: {PATH[1:9]}", "line 1 is not a list"),
    ],
    ids=range(12),
)
def test_a_line_that_could_be_part_of_a_partial_tour_is_never_skipped(text, cause):
    with pytest.raises(InputError, match=cause):
        judge_text(text)


def test_a_table_that_begins_with_a_whole_tour_goes_on():
    judgement = judge_text("1,4,7,10\n8,11,2,5\n3,6,9,12\n,,,\n,,13,")
    assert judgement.summary() == "Legal so far: 13 of 20 squares, on 5x4 from (0, 0)"


def test_a_start_that_is_only_a_mark_is_a_missing_step():
    judgement = judge_text(grid().replace(" 1 ", " * ", 1))
    assert judgement.summary() == f"Not a tour: 1 is missing, before 2 at {PATH[1]}"


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_size_makes_an_empty_half_part_of_the_board(between):
    text = "0 0 0\n0 0 0\n0 0 0" + between + "1 0 0\n0 0 2\n0 0 0"
    assert judge_text(text, Board(6, 3)).summary().startswith("Legal so far: 2 of 18")


REFUSED = {
    "a word, boxed": (grid("│", "│{}│").replace("35", "end"), "line 5 has 'end'"),
    "an unknown mark": (grid(rows=table(upto=9, blank="o")), "line 1 has 'o'"),
    "a filler": (grid(rows=table(upto=9, blank=99)), "most numbers in the table from line 1"),
    "jumps": (lines(JUMPS), "named more than once"),
    "a table": (lines(f"{a} {b} {a}-{b}" for a, b in pairwise(NAMES)), "named more than once"),
    "the start twice": ("1 1\n" + pairs("{} {}", "\n"), "line 1, '1 1', does not fit"),
    "a count after": (pairs("{} {}", "\n") + "\n35 0", "line 36, '35 0', does not fit"),
    "a size before a part": ("8 8\n" + lines(PATH[:5]), "line 1, '8 8', does not fit"),
    "a size before one square": ("6 6\n1 2", "line 1, '6 6', does not fit"),
    "one step to a row": ("| 1     |\n|     2 |\n|       |", "line 1 begins a single row or"),
    "a part in sentences": (
        "5 7\n" + lines(f"Go to {at}" for at in PATH[:9]),
        "line 2 is not a list",
    ),
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_not_plain_is_refused_and_not_called_faulty(text, cause):
    with pytest.raises(InputError, match=cause):
        judge_text(text)


def test_squares_by_number_are_not_a_faulty_grid():
    with pytest.raises(InputError, match="are one as a single series"):
        judge_text(grid(rows=BY_NUMBER), BOARD)


def test_a_size_settles_that_every_row_is_on_the_board():
    assert judge_text("5 7 1 1 0 0 1\n" + grid(), Board(6, 7)).verdict.fault


@pytest.mark.parametrize(
    "text",
    [
        lines(f"{row}  {row}" for row in ROWS),
        lines(f"{row} | {row}" for row in changed({9: 3}).split("\n")),
        lines([grid(rows=table(first=0)), grid(rows=table(first=0))]),
        lines([*PATH[:9], "", *PATH[:9]]),
    ],
)
def test_two_tours_are_not_one_faulty_tour(text):
    with pytest.raises(SeveralTours):
        judge_text(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 0 0 0\n0 -1 0 0\n0 0 0 0", "line 2 has '-1' as well as '0'"),
        ("1 . . .\n. - . .\n. . . .", "line 2 has '-' as well as '.'"),
        ("1 4 7\n6   2\n3 8 5", "line 2 has a blank square"),
        ("1 . . .\n. . . .\n. . . .\n__ __ __ __", "line 4 may be a rule or a row"),
        ("1 . . .\n. . . .\n. . . .\n12", "line 4 has 1 number and the others have 4"),
        ("1 . . .\nS . . .\n. . . .\n. . . .", "line 2 has 'S' where"),
    ],
)
def test_a_doubtful_puzzle_is_not_solved(text, cause):
    with pytest.raises(InputError, match=cause):
        judge_text(text, as_puzzle=True)


def test_the_gap_after_a_label_casts_no_doubt_on_a_fault():
    rows = changed({9: 3}).split("\n")
    text = lines(f"{rank}      {row}" for rank, row in zip("54321", rows, strict=True))
    assert "3 appears at" in judge_text(text).summary()


@pytest.mark.parametrize("size", [{"cols": 8, "a": 1, "rows": 8}, {"rows": "8", "cols": "8"}])
def test_the_size_in_someones_json_is_never_dropped(size):
    text = json.dumps({"moves": PATH} | size)
    assert judge_text(text).summary().startswith("Legal so far: 35 of 64")
    with pytest.raises(InputError, match="must be whole numbers"):
        judge_text(json.dumps({"moves": PATH} | size | {"rows": None}))


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("1,0,0\n2,1,2", Board(2, 3)),
        ("1,.,.\n2,.,.", None),
        ("0 3\n1 4\n2 5", None),
    ],
)
def test_a_short_file_can_still_be_faulty(text, size):
    assert judge_text(text, size).verdict.fault


def test_a_long_banner_may_have_a_letter_in_it():
    assert judge_text(grid() + "\n* * * * * * *a* * * * *").summary() == VALID


@pytest.mark.parametrize("gap_after", [1, 2, 3, 4])
def test_a_blank_line_does_not_cut_a_partial_tour_in_two(gap_after):
    rows = grid(rows=table(upto=9)).split("\n")
    rows.insert(gap_after, "")
    assert judge_text(lines(rows)).summary().startswith("Legal so far: 9 of 35 squares")


@pytest.mark.parametrize("bar", "|│")
def test_a_ruled_grid_that_is_blank_but_for_its_start_is_no_tour_of_1x1(bar):
    ruled = " 1 |   |  \n---+---+---\n   |   |  \n---+---+---\n   |   |  \n"
    assert judge_text(ruled.replace("|", bar)).summary().startswith("Legal so far: 1 of 9")
    assert judge_text(f"{bar} 1 {bar}").verdict.complete


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,0,0\n2,1,2", "a grid or a table of two steps"),
        (lines(f"{at}. {square}" for at, square in enumerate(PATH[1:9], 2)), "at move 2"),
        (lines(PATH[:8]) + "\n({}, k{})".format(*PATH[8]), "line [89]"),
    ],
    ids=range(3),
)
def test_a_start_or_an_end_that_is_in_doubt_gets_no_verdict(text, cause):
    with pytest.raises(InputError, match=cause):
        judge_text(text)


def test_a_series_beside_another_tour_is_a_second_tour():
    series = " ".join(str(36 - int(step)) for step in grid().split())  # the tour backwards
    for text in (lines([series, series]), lines([grid(), "", series])):
        with pytest.raises(SeveralTours):
            judge_text(text)


def test_a_row_of_holes_at_the_edge_of_an_html_table_is_kept():
    rows = [["#"] * 7, *table()]
    text = lines("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    assert judge_text(text).summary() == "Valid open tour of 6x7 with 7 holes from (2, 1)"


def test_an_arrow_is_no_row_of_dashes():
    assert judge_text(lines([grid(), "-->"])).summary() == VALID


def test_labels_with_no_squares_are_refused():
    with pytest.raises(InputError, match="line 2 has 'A'"):
        judge_text("  1 2 3\nA \nB \nC ", as_puzzle=True)
