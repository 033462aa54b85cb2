"""The examples in the reader's docstrings."""

import doctest
import importlib
import pkgutil

import pytest

from knight_tui.formats import reading

MODULES = [each.name for each in pkgutil.walk_packages(reading.__path__, f"{reading.__name__}.")]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_the_reader_are_true(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0
