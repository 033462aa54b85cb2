"""Shaped boards, drawn with blanks."""

import random

import pytest

from knight_tui.formats.puzzles import with_note_on_holes
from knight_tui.formats.reading import judge_text
from knight_tui.solver import Board, Problem, solve

from .test_judging import grid, table

DRAWINGS = {
    "cross": ["  oo  ", "  oo  ", "oooooo", "oooooo", "  oo  ", "  oo  "],
    "diamond": ["  o  ", " ooo ", "ooooo", " ooo ", "  o  "],
    "staircase": ["oooo   ", " oooo  ", "  oooo ", "   oooo"],
    "window": ["ooooo", "o o o", "ooooo", "o   o", "ooooo"],
}
SIX = Board(6, 6)
HOLES = {(0, 0), (0, 1), (2, 3), (5, 3)}
TOUR = list(solve(Problem(SIX, holes=HOLES)).tour)


def drawn(rows, cell="{:>2}", gap=" "):
    return "\n".join(gap.join(map(cell.format, row)).rstrip(" ") for row in rows)


@pytest.mark.parametrize("drawing", DRAWINGS.values(), ids=DRAWINGS)
@pytest.mark.parametrize(
    ("free", "gap"), [(".", " "), ("0", "  "), ("__", " "), ("-1", " "), (".", "\t")]
)
@pytest.mark.parametrize("title", ["", "My puzzle:\n"])
def test_a_blank_is_a_hole_among_marked_squares(drawing, free, gap, title):
    rows = [[free if char == "o" else "" for char in row] for row in drawing]
    rows[2][2] = 1
    puzzle = judge_text(title + drawn(rows, gap=gap), as_puzzle=True)
    board = Board(len(drawing), len(drawing[0]))
    blanks = {(row, col) for row, col in board.squares() if drawing[row][col] == " "}
    assert (puzzle.board, puzzle.shape.holes) == (board, blanks)
    assert list(puzzle.legal_part()) == [(2, 2)]


def test_a_drawing_with_no_spaces_may_have_blanks():
    puzzle = judge_text(" ....\n..1...\n.. ...\n......", as_puzzle=True)
    assert (puzzle.board, puzzle.shape.holes) == ((4, 6), {(0, 0), (0, 5), (2, 2)})


@pytest.mark.parametrize(
    ("cell", "gap"), [("{:>2}", " "), ("{:<3}", ""), ("{:>2}", "|"), ("[{:>2}]", ""), ("{}", ",")]
)
@pytest.mark.parametrize("mark", ["", ".", "--", 0])
def test_a_whole_tour_of_a_shape_says_how_to_be_whole(cell, gap, mark):
    step_of = {square: step for step, square in enumerate(TOUR, 1)}
    text = drawn([[step_of.get((r, c), mark) for c in range(6)] for r in range(6)], cell, gap)
    judgement = with_note_on_holes(judge_text(text), as_puzzle=False)
    assert list(judgement.legal_part()) == TOUR
    assert judgement.doubts[-1].startswith("It is a whole tour if the 4 empty squares are holes")
    assert judge_text(text, holes=HOLES).verdict.complete


def test_the_beginning_of_a_tour_is_not_taken_for_a_shape():
    judgement = judge_text(grid(rows=table(upto=12)))
    assert with_note_on_holes(judgement, as_puzzle=False).doubts == []


def test_an_indent_that_slipped_makes_no_holes():
    chance = random.Random(0)
    for _ in range(40):
        rows = grid(rows=table(upto=chance.randint(1, 5))).split("\n")
        at = chance.randrange(len(rows))
        rows[at] = "   " + rows[at]
        assert judge_text("\n".join(rows), as_puzzle=True).shape.area == 35
