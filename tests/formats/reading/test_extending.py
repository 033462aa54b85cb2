"""The reader is for people to read, and to extend."""

import doctest
import importlib
import pkgutil

import pytest

from knight_tui.formats import reading
from knight_tui.formats.reading import judge_text, judging
from knight_tui.solver import InputError

from .compass import Compass

MODULES = [each.name for each in pkgutil.walk_packages(reading.__path__, f"{reading.__name__}.")]


def test_a_notation_is_one_module_and_one_row(monkeypatch):
    text = "My tour\nESE WSW NNE\nESE WSW NNE"
    with pytest.raises(InputError, match="holds no grid"):
        judge_text(text)

    monkeypatch.setattr(judging, "NOTATIONS", (*judging.NOTATIONS, Compass()))

    judgement = judge_text(text)
    assert list(judgement.legal_part())[:3] == [(0, 0), (1, 2), (2, 0)]
    assert judgement.skipped_lines == [1]
    assert judge_text("ESE WNW").summary().startswith("Not a tour: Step 3 returns to (0, 0)")
    with pytest.raises(InputError, match="line 2 is not a list of directions"):
        judge_text("ESE WSW\nNNE oops\nESE WSW")
    assert judge_text("a1 b3").verdict.length == 2


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_the_reader_are_true(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0
