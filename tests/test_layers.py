import ast
import sys
from pathlib import Path

import pytest

import knight_tui
from tests.processes import run_to_end

PACKAGE = Path(knight_tui.__file__).parent
LAYERS = [
    "solver",
    "formats",
    "grading",
    "playback",
    "themes",
    "widgets",
    "screens",
    "app",
    "cli",
    "__main__",
]
HEADLESS = LAYERS[:4]


def imports_of(file):
    package = ["knight_tui", *file.relative_to(PACKAGE).parts[:-1]]
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            yield base + (node.module.split(".") if node.module else [])


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    files = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    assert files
    for file in files:
        for top, *rest in imports_of(file):
            if top != "knight_tui":
                allowed = () if layer in HEADLESS else ("textual", "rich")
                assert top in sys.stdlib_module_names or top in allowed, file
            elif rest:
                assert LAYERS.index(rest[0]) <= LAYERS.index(layer), file


@pytest.mark.parametrize("argv", ["--print 9", "--print 62", "--count 5", "--print --scan 1 5"])
def test_printed_modes_load_neither_textual_nor_rich(argv):
    code = (
        f"import sys; from knight_tui.cli.main import main; main({argv.split()});"
        "sys.exit(bool({'textual', 'rich'} & sys.modules.keys()))"
    )
    assert run_to_end([sys.executable, "-c", code]).returncode == 0


SOLVER = [
    *["problem", "index_min_pq", "exercise", "search", "blocks", "cycles", "counting"],
    *["solving", "listing", "scan", "api"],
]


@pytest.mark.parametrize("part", SOLVER)
def test_imports_run_one_way_within_the_solver(part):
    files = [*PACKAGE.glob(f"solver/{part}.py"), *PACKAGE.glob(f"solver/{part}/*.py")]
    used = {name[2] for file in files for name in imports_of(file) if name[0] == "knight_tui"}
    assert files and used <= set(SOLVER[: SOLVER.index(part) + 1])


def test_the_suite_can_be_collected_without_the_modules_that_windows_lacks():
    code = (
        "import sys, pytest; sys.modules.update(pty=None, termios=None, fcntl=None, resource=None);"
        "sys.exit(pytest.main(['--collect-only', '-q', '-p', 'no:cacheprovider']))"
    )
    result = run_to_end([sys.executable, "-c", code], cwd=PACKAGE.parent)
    assert result.returncode == 0, result.stdout[-2000:]
