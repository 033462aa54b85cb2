"""What is loaded when. The layers themselves are import-linter's contracts, in pyproject.toml."""

import sys
from pathlib import Path

import pytest

from tests.processes import run_to_end

ROOT = Path(__file__).parents[1]


def test_the_solver_needs_only_the_standard_library():
    code = "import knight_tui.solver.scan; from knight_tui.solver import *; count_tours(5)"
    result = run_to_end([sys.executable, "-S", "-c", code], cwd=ROOT)  # -S hides every library
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("argv", ["--print 9", "--print 62", "--count 5", "--print --scan 1 5"])
def test_printed_modes_load_neither_textual_nor_rich(argv):
    code = (
        f"import sys; from knight_tui.cli.main import main; main({argv.split()});"
        "sys.exit(bool({'textual', 'rich'} & sys.modules.keys()))"
    )
    assert run_to_end([sys.executable, "-c", code]).returncode == 0


def test_the_suite_can_be_collected_without_the_modules_that_windows_lacks():
    code = (
        "import sys, pytest; sys.modules.update(pty=None, termios=None, fcntl=None, resource=None);"
        "sys.exit(pytest.main(['--collect-only', '-q', '-p', 'no:cacheprovider']))"
    )
    result = run_to_end([sys.executable, "-c", code], cwd=ROOT)
    assert result.returncode == 0, result.stdout[-2000:]
