import sys
from pathlib import Path

import pytest

from tests.processes import PATIENCE, run_to_end


@pytest.mark.parametrize(
    "program", sorted(Path(__file__).parent.glob("program_*.py")), ids=lambda path: path.stem
)
def test_a_program_written_against_a_release_still_runs(program):
    # Such a program may start knight-tui dozens of times.
    result = run_to_end([sys.executable, program], patience=3 * PATIENCE)
    assert (result.stderr, result.stdout) == ("", "Every promise is kept.\n")
