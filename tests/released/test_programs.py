import sys
from pathlib import Path

import pytest

from tests.marks import needs_a_jdk
from tests.processes import PATIENCE, run_to_end


def as_a_case(program):
    marks = [needs_a_jdk] if "It needs a JDK." in program.read_text(encoding="utf-8") else []
    return pytest.param(program, id=program.stem, marks=marks)


@pytest.mark.parametrize(
    "program", [as_a_case(path) for path in sorted(Path(__file__).parent.glob("program_*.py"))]
)
def test_a_program_written_against_a_release_still_runs(program):
    # Such a program may start knight-tui dozens of times.
    result = run_to_end([sys.executable, program], patience=3 * PATIENCE)
    assert (result.stderr, result.stdout) == ("", "Every promise is kept.\n")
