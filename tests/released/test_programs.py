import sys
from pathlib import Path

import pytest

from tests.processes import run_to_end

# The programs are never edited. These lines of theirs expect a refusal of something that has
# since become a feature, so they alone are not run.
LIFTED_REFUSALS = ['assert knight_tui("--count 5 --hole 0,0") == (BAD_INPUT, "")']


@pytest.mark.parametrize(
    "program", sorted(Path(__file__).parent.glob("program_*.py")), ids=lambda path: path.stem
)
def test_a_program_written_against_a_release_still_runs(program, tmp_path):
    source = program.read_text(encoding="utf-8")
    for line in LIFTED_REFUSALS:
        source = source.replace(line, "pass")
    copy = tmp_path / program.name
    copy.write_text(source, encoding="utf-8")
    result = run_to_end([sys.executable, copy])
    assert (result.stderr, result.stdout) == ("", "Every promise is kept.\n")
