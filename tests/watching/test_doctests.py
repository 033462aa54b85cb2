import doctest

import pytest

from knight_tui.formats import program_output
from knight_tui.watching import watch
from knight_tui.watching.record import coordinates


@pytest.mark.parametrize("module", [program_output, watch, coordinates])
def test_the_examples_in_its_docstrings_are_true(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
