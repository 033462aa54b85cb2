import random

import pytest

from knight_tui.solver import Board, Strategy
from knight_tui.solver.rewind import at_dead_end, rewind
from knight_tui.solver.strategy import new_search
from tests.helpers import ORDERINGS


def state(search):
    return search.path.copy(), search.moves, search.backtracks


@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize("strategy", ORDERINGS)
def test_n_forward_and_k_back_is_n_minus_k_forward(strategy, prune):
    chance = random.Random(7)
    for _ in range(12):
        board = chance.choice([Board(3, 4), Board(4, 4), Board(5, 5), Board(4, 7), Board(6, 6)])
        start = chance.choice(list(board.squares()))
        given = chance.choice([(), [start, board.neighbours(start)[0]]])
        chosen = strategy._replace(prune=prune, closed=chance.random() < 0.3)
        rewound, direct = (new_search(board, chosen, start, given) for _ in range(2))
        rewound.run(chance.randrange(1, 900))
        n = rewound.steps
        k = chance.randint(0, n)
        rewind(rewound, k)
        direct.run(n - k)
        assert state(rewound) == state(direct)
        for search in (rewound, direct):
            search.run(k)
        assert state(rewound) == state(direct)


def test_an_exhausted_search_rewinds_to_its_start():
    search = new_search(Board(3, 3), Strategy("plain"))
    search.run(1000)
    rewind(search, search.steps - 1)
    assert (state(search), search.exhausted) == (([search.opening[0]], 1, 0), False)


def test_a_dead_end_is_a_move_that_a_backtrack_follows():
    search = new_search(Board(5, 5), Strategy("plain"))
    moved = not search.run(1).taken_back
    for _ in range(500):
        dead_end = at_dead_end(search)
        backtracked = bool(search.run(1).taken_back)
        assert dead_end == (moved and backtracked)
        moved = not backtracked
