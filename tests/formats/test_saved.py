"""Files as each format version wrote them. They must open for ever, so never redraw them."""

from pathlib import Path

import pytest

from knight_tui.formats.reading import judge_file
from knight_tui.solver import Board
from tests.helpers import path_in

TOUR = path_in("1 4 7 10\n12 9 2 5\n3 6 11 8")
SAVED = sorted(Path(__file__).parent.glob("saved/*/*"))


@pytest.mark.parametrize("file", SAVED, ids=lambda file: f"{file.parent.name}-{file.name}")
def test_a_saved_tour_still_opens(file):
    whole = file.stem == "whole"
    report = judge_file(str(file), None if whole else Board(3, 4))
    assert report.verdict.fault is None
    assert list(report.legal_part()) == (TOUR if whole else TOUR[:5])
