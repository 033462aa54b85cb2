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
        ("no-tours-found.txt", "it holds no tour"),
        ("run-together.txt", "its columns ran together"),
    ],
)
def test_refusals(name, cause):
    with pytest.raises(InputError) as error:
        read(name)
    assert str(error.value).startswith(f"{SAMPLES / name}: {cause}")


def test_a_grid_and_then_json_are_two_tours():
    with pytest.raises(SeveralTours) as error:
        read("bad-grid-then-json.txt")
    assert error.value.line == 6


def test_x_is_a_hole_among_dots():
    puzzle = read("holes-as-x.txt", as_puzzle=True)
    assert puzzle.shape.holes == {(0, 3), (1, 1), (2, 2), (3, 0)}
    assert (list(puzzle.legal_part()), puzzle.doubts) == ([(1, 2)], [])
