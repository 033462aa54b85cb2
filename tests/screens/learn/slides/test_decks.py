import pytest

from knight_tui.screens.learn.slides import decks
from knight_tui.screens.learn.slides.folding import Fold, Folded
from knight_tui.solver import Board, check_path
from knight_tui.solver.scan import starts
from tests.helpers import transcript


@pytest.mark.parametrize("size", range(1, 10))
def test_three_folds_leave_the_starts_of_the_scan(size):
    folded = Folded(size, folds=tuple(Fold))
    assert list(filter(folded.is_left, folded.board.squares())) == list(starts(size))


@pytest.mark.parametrize("start", Board(6, 6).squares())
def test_a_tour_stays_a_tour_and_its_start_is_never_folded_away(start):
    for slide in decks.folds(6, start):
        tour = slide.folded.tour
        assert check_path(6, tour).complete and slide.folded.is_left(tour[0])


def test_the_lines_of_a_scan_are_the_exercises():
    (slide,) = decks.lines_of_a_scan()
    assert [line.text for line in slide.lines[1:4]] == transcript("scan-1-5").splitlines()[2:]
