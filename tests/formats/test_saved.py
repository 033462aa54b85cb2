"""Files as each format version wrote them. They must open for ever, so never redraw them."""

from pathlib import Path

import pytest

from knight_tui.formats.puzzles import judge_file
from knight_tui.solver import Board
from knight_tui.solver.problem.shape import Shape
from tests.helpers import path_in

TOUR = path_in("1 4 7 10\n12 9 2 5\n3 6 11 8")
SAVED = Path(__file__).parent / "saved"

RING = Shape(Board(3, 4), frozenset({(0, 0), (1, 0), (2, 0), (1, 2)}))
RING_TOUR = [(0, 1), (1, 3), (2, 1), (0, 2), (2, 3), (1, 1), (0, 3), (2, 2)]
VERSION_2 = {
    "whole": (RING, RING_TOUR),
    "partial": (RING, RING_TOUR[:5]),
    "leaper": (Shape(Board(3, 5), frozenset({(2, 1)}), (1, 4)), [(0, 0), (1, 4), (2, 0)]),
}


@pytest.mark.parametrize("file", sorted(SAVED.glob("1/*")), ids=lambda file: file.name)
def test_a_saved_tour_still_opens(file):
    whole = file.stem == "whole"
    report = judge_file(str(file), None if whole else Board(3, 4))
    assert report.verdict.fault is None
    assert list(report.legal_part()) == (TOUR if whole else TOUR[:5])


@pytest.mark.parametrize("file", sorted(SAVED.glob("2/*")), ids=lambda file: file.name)
def test_a_saved_tour_keeps_its_holes_and_leaper(file):
    report = judge_file(str(file))
    assert (report.verdict.fault, report.verdict.complete) == (None, file.stem == "whole")
    assert (report.shape, list(report.legal_part())) == VERSION_2[file.stem]
