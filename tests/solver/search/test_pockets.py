from knight_tui.solver import Board, Strategy
from knight_tui.solver.search.pockets import find_pockets
from tests.helpers import search_on


def test_191_is_lost_long_before_it_sticks():
    search = search_on(Board(191, 191), Strategy("deluxe"))
    search.run(10**6, max_backtracks=0)
    pockets = find_pockets(search)
    assert search.moves == 36_449
    assert (len(pockets[0].squares), pockets[0].last_in_reach) == (8, 17_873)
    assert (2, 171) in pockets[0].squares
    assert sum(len(pocket.squares) for pocket in pockets) == 191 * 191 - 36_449


def test_squares_within_reach_are_no_pocket():
    search = search_on(Board(3, 3), Strategy("plain"))
    search.run(3)
    assert find_pockets(search) == [(((1, 1),), 0)]
