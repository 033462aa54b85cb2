"""Holes, clues and other leapers."""

import json
import pickle

import pytest

from knight_tui.formats.reading import judge_text
from knight_tui.solver import Board, InputError

CORNERS = {(0, 0), (0, 3), (2, 0), (2, 3)}
RING = "1 4 7\n6 # 2\n3 8 5"


@pytest.mark.parametrize(
    "text",
    [
        "# . . #\n. . . .\n# . . #",
        "#,.,.,#\n.,.,.,.\n#,.,.,#",
        "#,,,#\n,,,\n#,,,#",
        "#..#\n....\n#..#",
        "My shape, drawn in a hurry:\n  X..X\n  ....\n  X..X\n",
        "X 0 0 X\n0 0 0 0\nX 0 0 X",
        "## -- -- ##\n-- -- -- --\n## -- -- ##",
        "# a cross\n# . . #  # the top\n. . . .\n# . . # // the foot",
        "A # . . #\nB . . . .\nC # . . #\n  1 2 3 4",
        "+---+---+\n| # |  |  | # |\n+---+---+\n|  |  |  |  |\n| # |  |  | # |",
        '[["#", ".", ".", "#"], [".", ".", ".", "."], ["#", ".", ".", "#"]]',
    ],
)
def test_the_forms_of_one_shape(text):
    puzzle = judge_text(text, as_puzzle=True)
    assert (puzzle.board, puzzle.shape.holes, puzzle.clues) == ((3, 4), CORNERS, {})
    assert puzzle.summary() == "Legal so far: 0 of 8 squares, on 3x4 with 4 holes"
    assert not puzzle.legal_part()
    with pytest.raises(InputError):
        judge_text(text)


def test_a_puzzle_with_no_steps_may_have_ranks():
    puzzle = judge_text("3 # . . #\n2 . . . .\n1 # . . #\n  a b c d", as_puzzle=True)
    assert (puzzle.board, puzzle.shape.holes) == ((3, 4), CORNERS)


@pytest.mark.parametrize("gap", [" ", "", ", "])
def test_a_row_may_be_all_holes(gap):
    rows = ["####", "#1..", "####", "..2#", "####"]
    puzzle = judge_text("\n".join(map(gap.join, rows)), as_puzzle=True)
    assert (puzzle.board, puzzle.shape.area, len(puzzle.legal_part())) == ((5, 4), 6, 2)


@pytest.mark.parametrize("text", [RING, "A ring:\n" + RING, RING.replace(" ", ", ")])
def test_a_whole_tour_around_a_hole(text):
    assert judge_text(text).summary() == "Valid closed tour of 3x3 with 1 hole from (0, 0)"


def test_a_hole_after_two_numbers_begins_no_comment():
    rows = "[1, 4, 7, #],\n[6, #, 2, #],\n[3, 8, 5, #]\n"
    assert judge_text(rows).summary() == "Valid closed tour of 3x4 with 4 holes from (0, 0)"


def test_a_row_with_the_last_step_among_holes_is_part_of_the_tour():
    text = "A ring:\n# 9 #\n# # #\n1 4 7\n6 # 2\n3 8 5"
    assert judge_text(text).summary().startswith("Not a tour: Step 8 to 9")


def test_a_hole_before_numbers_is_no_comment():
    text = "Partly done:\n# 1 4\n5 # 2\n# 3 6"
    assert judge_text(text).shape.holes == {(0, 0), (1, 1), (2, 0)}


def test_x_alone_is_unvisited_and_says_so():
    judgement = judge_text(RING.replace("#", "X"))
    assert judgement.summary().startswith("Legal so far: 8 of 9 squares")
    assert judgement.doubts == ["Took X to be an unvisited square: write # for a hole"]


@pytest.mark.parametrize("text", ["1 . . 10\n. . 2 .\n. 6 . .", "0 . . 9\n. . 1 .\n. 5 . ."])
def test_numbers_after_a_gap_are_clues_in_a_puzzle_alone(text):
    puzzle = pickle.loads(pickle.dumps(judge_text(text, as_puzzle=True)))
    assert (puzzle.verdict.fault, puzzle.clues) == (None, {6: (2, 1), 10: (0, 3)})
    assert list(puzzle.legal_part()) == [(0, 0), (1, 2)]
    assert "is missing" in judge_text(text).verdict.fault.message
    assert judge_text(text).clues == {}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (". 5 .\n. . .\n5 . .", "5 appears at (0, 1) and (2, 0)"),
        (". 9 .\n. # .\n. . .", "9 at (0, 1) is not one of the steps 1 to 8"),
        ("1 2 .\n. . .\n. . 7", "Step 1 to 2, (0, 0) to (0, 1), is not a knight's move"),
    ],
)
def test_a_puzzle_can_have_a_fault(text, fault):
    assert judge_text(text, as_puzzle=True).verdict.fault.message == fault


def test_holes_that_are_given_add_to_the_files():
    assert judge_text("1 . #\n. . 2", holes={(1, 0)}).shape.holes == {(0, 2), (1, 0)}
    assert judge_text(RING.replace("#", "0"), holes={(1, 1)}).verdict.complete
    assert "is on a hole" in judge_text("0,0 1,2", Board(3, 3), holes={(1, 2)}).summary()
    with pytest.raises(InputError, match="off the 3x3 board"):
        judge_text(RING, holes={(3, 0)})


def test_a_leaper_that_is_given_must_agree_with_the_file():
    record = {"version": 2, "rows": 2, "cols": 5, "leaper": [1, 4], "path": [[0, 0], [1, 4]]}
    assert judge_text(json.dumps(record), leaper=(1, 4)).verdict.length == 2
    with pytest.raises(InputError, match="for a 1,4 leaper, but another piece was given"):
        judge_text(json.dumps(record), leaper=(1, 2))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"holes": [[9, 9]]}, "off the 2x3 board"),
        ({"holes": 7}, "must be a list of squares"),
        ({"holes": ["a1"]}, "is not a square"),
        ({"leaper": [2, 2]}, "is not a leaper"),
        ({"version": "2"}, "version"),
    ],
)
def test_a_malformed_record_names_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        judge_text(json.dumps({"version": 2, "rows": 2, "cols": 3, "path": [[0, 0]]} | fields))


def test_a_figure_of_a_later_version_is_refused():
    figure = '<svg data-board="3x3" data-version="3"><polyline points="0,0 2,1"/></svg>'
    with pytest.raises(InputError, match="a newer knight-tui may read it"):
        judge_text(figure)
