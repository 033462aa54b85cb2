import sys
from pathlib import Path

import pytest

from tests.processes import run_to_end


@pytest.mark.parametrize(
    "program", sorted(Path(__file__).parent.glob("program_*.py")), ids=lambda path: path.stem
)
def test_a_program_written_against_a_release_still_runs(program):
    result = run_to_end([sys.executable, program])
    assert (result.stderr, result.stdout) == ("", "Every promise is kept.\n")
