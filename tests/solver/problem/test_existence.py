import pytest

from knight_tui.solver import Board, Strategy, why_no_tour
from tests.helpers import every_tour_from, search_on

SMALL = [Board(rows, cols) for rows in range(1, 9) for cols in range(1, 9) if rows * cols <= 25]


def search_finds(board, start, closed=False):
    search = search_on(board, Strategy("deluxe", prune=True, closed=closed), start)
    search.run(10**9)
    return search.found


@pytest.mark.parametrize("board", [*SMALL, Board(3, 9), Board(3, 10), Board(4, 7)], ids=str)
def test_the_rule_agrees_with_exhaustive_search(board):
    found = {start: search_finds(board, start) for start in board.squares()}
    assert {start: why_no_tour(board, start) is None for start in found} == found
    assert (why_no_tour(board) is None) == any(found.values()) == found[0, 0]
    if board.area > 1:
        assert (why_no_tour(board, closed=True) is None) == search_finds(board, (0, 0), True)


@pytest.mark.parametrize("board", [Board(3, 4), Board(3, 5), Board(3, 6), Board(4, 4)], ids=str)
def test_the_rule_agrees_with_a_search_that_prunes_nothing(board):
    for start in board.squares():
        assert (why_no_tour(board, start) is None) == any(every_tour_from(board, [start]))


@pytest.mark.parametrize(
    ("board", "start", "closed", "words"),
    [
        (Board(10**18 - 1, 7), (0, 1), False, "colour"),
        (Board(10**18, 4), (5, 2), False, "outer columns"),
        (Board(4, 10**18), None, True, "outer rows"),
        (Board(1, 1), None, True, "no move"),
        (Board(9, 9), None, True, "odd"),
    ],
)
def test_reasons(board, start, closed, words):
    assert words in why_no_tour(board, start, closed)
    assert len(why_no_tour(board, start, closed)) < 170
