import pickle
from itertools import cycle

import pytest

from knight_tui.solver import Board, InputError, Problem


def test_natural_forms_make_the_same_problem():
    tidy = Problem(Board(5, 5), (0, 0), given=((0, 0), (2, 1)))
    loose = Problem(5, given=iter([[0, 0], [2.0, 1]]))
    assert (loose, hash(loose)) == (tidy, hash(tidy))
    assert pickle.loads(pickle.dumps(tidy)) == tidy != tidy.replace(closed=True)
    assert eval(repr(tidy)) == tidy


def test_it_is_frozen_and_a_changed_copy_is_checked():
    problem = Problem(5, (4, 4))
    with pytest.raises(AttributeError):
        problem.start = (0, 0)
    with pytest.raises(AttributeError):
        del problem.start
    with pytest.raises(InputError, match="off the 4x4 board"):
        problem.replace(board=4)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"board": "55"}, "not a board"),
        ({"board": (5, 5, 5)}, "not a board"),
        ({"board": 5.5}, "not a board"),
        ({"board": None}, "not a board"),
        ({"board": (0, 5)}, "at least one row"),
        ({"start": (0, 2, 1)}, "not a square"),
        ({"start": "a1"}, "not a square"),
        ({"start": (0.5, 1)}, "not a square"),
        ({"start": {0, 1}}, "not a square"),
        ({"start": (float("nan"), 1)}, "not a square"),
        ({"given": (0, 0)}, "not a square"),
        ({"given": 3}, "list of squares"),
        ({"given": cycle([(0, 0), (1, 2)])}, "returns to"),
        ({"given": [(0, 0)], "start": (1, 1)}, "start on"),
        ({"given": [(0, 0)], "board": 3000}, "4,000,000"),
    ],
)
def test_malformed_parts_are_refused(parts, words):
    with pytest.raises(InputError, match=words):
        Problem(**{"board": 5} | parts)
