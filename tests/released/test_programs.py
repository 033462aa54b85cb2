import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "program", sorted(Path(__file__).parent.glob("program_*.py")), ids=lambda path: path.stem
)
def test_a_program_written_against_a_release_still_runs(program):
    result = subprocess.run([sys.executable, program], capture_output=True, text=True)
    assert (result.stderr, result.stdout) == ("", "Every promise is kept.\n")
