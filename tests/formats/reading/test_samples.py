"""Small files, in forms that tutorials, judges and other solvers print."""

from pathlib import Path

import pytest

from knight_tui.formats.puzzles import judge_file
from knight_tui.formats.reading import SeveralTours
from knight_tui.solver import Board, InputError

SAMPLES = Path(__file__).parent / "samples"


def read(name, size=None, **options):
    return judge_file(str(SAMPLES / name), size, **options)


@pytest.mark.parametrize(
    "name",
    [
        *["zero-based-padded.txt", "nested-list.txt", "bracketed-rows.txt", "spreadsheet.csv"],
        *["boxed.txt", "labelled.txt", "pasted-terminal.txt", "powershell-utf16.txt"],
        *["arrows.txt", "algebraic.txt", "numbered-moves.txt"],
    ],
)
def test_one_tour_of_5x6(name):
    assert read(name).summary() == "Valid open tour of 5x6 from (0, 0)"
    assert read(name).legal_part() == read("grid.txt").legal_part()


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("lone-number-above.txt", None),
        ("ranks-on-right.txt", None),
        ("corner-label.txt", None),
        ("braces-of-names.txt", None),
        ("dotted-pairs.txt", None),
        ("empty-board-first.txt", None),
        ("flat-wrapped.txt", Board(6, 6)),
        ("square-numbers-one-line.txt", Board(6, 6)),
    ],
)
def test_one_tour_of_6x6(name, size):
    assert read(name, size).summary() == "Valid open tour of 6x6 from (1, 2)"
    assert read(name, size).legal_part() == read("title-with-numbers.txt").legal_part()


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [
        ("bad-jump.txt", None, "Step 11 to 12, (3, 3) to (3, 4), is not a knight's move"),
        ("bad-last-step.txt", None, "Step 8 to 9, (2, 1) to (1, 1), is not a knight's move"),
        ("bad-repeat.txt", None, "7 appears at (0, 4) and (4, 2); 19 is missing"),
        ("zeros-unvisited.txt", None, "Legal so far: 10 of 30 squares"),
        ("sparse-8x8.csv", None, "Legal so far: 17 of 64 squares"),
        ("sparse-6x6.csv", None, "Legal so far: 10 of 36 squares"),
        ("sparse-5x5.csv", None, "Legal so far: 17 of 25 squares"),
        ("sparse-semicolons.csv", None, "Legal so far: 8 of 25 squares"),
        ("sparse-utf16.csv", None, "Legal so far: 6 of 12 squares"),
        ("list-from-far-corner.txt", None, "Legal so far: 13 of 20 squares, on 4x5 from (3, 4)"),
        ("dashed-row.txt", Board(6, 5), "Legal so far: 25 of 30 squares"),
        ("dashed-row.txt", None, "Took line 6 to be a rule"),
        ("foreign-8x8.json", None, "Legal so far: 25 of 64 squares"),
        ("own-partial.csv", None, "Legal so far: 6 of 12 squares"),
        (
            "own-n-files.alg",
            Board(2, 400),
            "Legal so far: 3 of 800 squares, on 2x400 from (0, 378)",
        ),
    ],
)
def test_verdicts(name, size, words):
    assert words in read(name, size).remark()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ragged.txt", "line 3 has 5 numbers and the others have 6"),
        ("blank-then-partial.txt", "line 7 may begin a second board"),
        ("no-tours-found.txt", "it holds no tour"),
        ("run-together.txt", "its columns ran together"),
    ],
)
def test_refusals(name, cause):
    with pytest.raises(InputError) as error:
        read(name)
    assert str(error.value).startswith(f"{SAMPLES / name}: {cause}")


def test_dashes_that_cannot_be_decoded_are_refused_with_that_cause():
    with pytest.raises(InputError, match="line 3 is not UTF-8"):
        read("dashes-in-cp1252.txt")


def test_a_grid_and_then_json_are_two_tours():
    with pytest.raises(SeveralTours) as error:
        read("bad-grid-then-json.txt")
    assert error.value.line == 6


def test_x_is_a_hole_among_dots():
    puzzle = read("holes-as-x.txt", as_puzzle=True)
    assert puzzle.shape.holes == {(0, 3), (1, 1), (2, 2), (3, 0)}
    assert (list(puzzle.legal_part()), puzzle.doubts) == ([(1, 2)], [])


@pytest.mark.parametrize(
    ("name", "board"),
    [
        ("banner.txt", "5x5"),
        ("command-above-csv.txt", "5x5"),
        ("prompt-with-numbers.txt", "6x6"),
        ("box-lines-lost.txt", "6x6"),
    ],
)
def test_what_surrounds_a_grid_is_no_part_of_it(name, board):
    assert read(name).summary().startswith(f"Valid open tour of {board} from")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("word-in-a-cell.txt", "line 1 has 'end' where a step number should be"),
        ("table-of-steps.txt", "from line 3, most squares are named more than once"),
        ("two-tours.txt", "line 7 begins a second grid"),
        ("side-by-side.txt", "line 1 has grids side by side"),
    ],
)
def test_a_valid_tour_that_cannot_be_read_is_not_called_faulty(name, cause):
    with pytest.raises(InputError, match=cause):
        read(name)


def test_pairs_with_a_name():
    assert read("named-pairs.txt", Board(5, 5)).summary().startswith("Legal so far: 10 of 25")


CORNERS = frozenset({(0, 0), (0, 5), (5, 0), (5, 5)})


@pytest.mark.parametrize("name", ["blank-corners.txt", "dashed-corners.txt"])
def test_empty_corners_may_be_holes(name):
    assert read(name).remark() == (
        "Legal so far: 32 of 36 squares, on 6x6 from (0, 2). "
        "It is a whole tour if the 4 empty squares are holes: "
        "write # there, or give --hole 0,0 --hole 0,5 --hole 5,0 --hole 5,5."
    )
    assert read(name, holes_on=lambda board: CORNERS).verdict.complete


@pytest.mark.parametrize("name", ["puzzle-of-underscores.txt", "puzzle-with-blank-holes.txt"])
def test_blank_corners_of_a_puzzle_are_holes(name):
    puzzle = read(name, as_puzzle=True)
    assert (puzzle.board, puzzle.shape.holes) == ((6, 6), CORNERS)
    assert list(puzzle.legal_part()) == [(0, 2)]
