import pytest

from knight_tui.solver import Board, Strategy
from tests.helpers import every_tour_from, search_on


@pytest.mark.parametrize(
    ("board", "start"), [(Board(3, 4), (0, 0)), (Board(3, 7), (1, 1)), (Board(4, 5), (0, 2))]
)
def test_no_position_on_the_way_to_a_tour_is_cut(board, start):
    tours = list(every_tour_from(board, [start]))
    assert tours
    for tour in tours:
        search = search_on(board, Strategy("plain", prune=True), given=tour)
        for _ in tour:
            search.run(1)
            assert search.why_cut() is None
