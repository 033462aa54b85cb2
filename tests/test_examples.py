"""The examples in the package's docstrings."""

import doctest
import importlib
from pathlib import Path

import pytest

import knight_tui

PACKAGE = Path(knight_tui.__file__).parent
MODULES = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(PACKAGE.glob("**/*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_are_true(name):
    failed, attempted = doctest.testmod(importlib.import_module(name))
    assert attempted and not failed
