"""Which module may import which. docs/architecture.md gives the reasons."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import knight_tui
from tests.processes import run_to_end

PACKAGE = Path(knight_tui.__file__).parent

# Each may import only itself and those before it. The headless ones use no library that draws.
HEADLESS_LAYERS = ["solver", "formats", "running", "watching", "grading", "playback"]
LAYERS = [*HEADLESS_LAYERS, "themes", "widgets", "screens", "app", "cli", "__main__"]
LIBRARIES = ["textual", "rich", "platformdirs", "filelock"]
HEADLESS_LIBRARIES = {"watching": ["platformdirs"], "grading": ["jinja2", "markupsafe"]}
SOLVER_PARTS = [
    "problem",
    "index_min_pq",
    "exercise",
    "search",
    "blocks",
    "cycles",
    "counting",
    "solving",
    "departures",
    "examiner",
    "listing",
    "scan",
    "api",
]

# The folders under screens/. Each screen may import common/, and only learn/ imports other screens.
SCREEN_FOLDERS = {
    "common": [],
    "explore": ["common"],
    "play": ["common"],
    "race": ["common"],
    "scan": ["common"],
    "learn": ["common", "explore", "play", "race", "scan"],
}

# These modules and folders hold the screens' rules, and the work that runs beside them.
# They may import only the headless layers, and one another.
FREE_OF_TEXTUAL = [
    "common.background",
    "explore.activity",
    "explore.commentary",
    "explore.explorer",
    "explore.frame",
    "explore.inside",
    "explore.narration",
    "explore.watch.explorer",
    "explore.watch.following",
    "explore.watch.recorded",
    "explore.watch.captions",
    "explore.watch.view",
    "learn.course",
    "learn.lessons",
    "learn.pages",
    "learn.quizzes",
    "learn.samples",
    "learn.scenes",
    "learn.slides.decks",
    "learn.slides.folding",
    "learn.slides.slide",
    "play.coaching",
    "play.game",
    "play.ladder",
    "play.game_state",
    "race.race",
    "scan.picture",
    "scan.replay",
    "scan.scanner",
    "scan.stuck",
]


def imports_in(source, package):
    """The full name of each thing that this code imports, as a list of its parts.

    `from a import b` gives a.b, since b may be a module.
    """
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            dots = "." * node.level
            module = resolve_name(dots + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return [name.split(".") for name in names]


def broken_rule(importer, imported):
    """Why the one module may not import the other name, or None. Both are lists of parts."""
    layer = importer[1]
    is_headless = layer in HEADLESS_LAYERS or is_free_of_textual(importer)
    if imported[0] in (*sys.stdlib_module_names, *HEADLESS_LIBRARIES.get(layer, [])):
        return None
    if imported[0] != "knight_tui":
        if is_headless or imported[0] not in LIBRARIES:
            return "it may not use that library"
        return None
    if imported[1:] == ["__version__"]:
        return None
    if len(imported) == 1 or imported[1] not in LAYERS[: LAYERS.index(layer) + 1]:
        return "that is not its own layer, or one below"
    if is_headless and imported[1] not in HEADLESS_LAYERS and not is_free_of_textual(imported):
        return "that may load Textual"
    if layer == imported[1] == "solver":
        return broken_rule_in_the_solver(importer[2], imported[2:])
    if layer == imported[1] == "screens":
        return broken_rule_in_the_screens(importer[2], imported[2:])
    return None


def broken_rule_in_the_solver(part, imported):
    if part == "__init__":
        return None
    if not imported or imported[0] not in SOLVER_PARTS[: SOLVER_PARTS.index(part) + 1]:
        return "that is not its own part of the solver, or one below"
    return None


def broken_rule_in_the_screens(folder, imported):
    if not imported or imported[0] not in [folder, *SCREEN_FOLDERS.get(folder, [])]:
        return "that belongs to another screen"
    return None


def is_free_of_textual(name):
    """Whether this is one of those modules, or something in one."""
    dotted = ".".join(name) + "."
    return any(dotted.startswith(f"knight_tui.screens.{module}.") for module in FREE_OF_TEXTUAL)


def faults_in(path, source):
    """For a module with this path inside the package."""
    importer = ["knight_tui", *Path(path).with_suffix("").parts]
    faults = []
    for imported in imports_in(source, package=".".join(importer[:-1])):
        if why := broken_rule(importer, imported):
            faults.append(f"{path} imports {'.'.join(imported)}, but {why}")
    return faults


def parts_of(folder):
    """The names of the modules and packages in it."""
    modules = {file.stem for file in folder.glob("*.py")}
    packages = {file.parent.name for file in folder.glob("*/__init__.py")}
    return (modules | packages) - {"__init__"}


def test_every_part_has_its_place_in_the_rules():
    assert parts_of(PACKAGE) == set(LAYERS)
    assert parts_of(PACKAGE / "solver") == set(SOLVER_PARTS)
    assert parts_of(PACKAGE / "screens") == set(SCREEN_FOLDERS)


def test_every_import_keeps_to_the_rules():
    faults = []
    for file in sorted(PACKAGE.glob("**/*.py")):
        source = file.read_text(encoding="utf-8")
        if file == PACKAGE / "__init__.py":
            assert imports_in(source, "knight_tui") == []  # every layer loads this file
        else:
            faults += faults_in(file.relative_to(PACKAGE), source)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("playback/pump.py", "from .. import screens"),
        ("playback/pump.py", "from .. import solver, screens as shown"),
        ("playback/pump.py", "from .. import *"),
        ("playback/pump.py", "from ..screens.common import keys"),
        ("playback/pump.py", "from knight_tui import screens"),
        ("playback/pump.py", "import os, knight_tui.screens.common"),
        ("playback/pump.py", "import knight_tui"),
        ("playback/pump.py", "def later():\n    from .. import app"),
        ("playback/pump.py", "from rich.text import Text"),
        ("playback/__init__.py", "from .. import widgets"),
        ("widgets/board/view.py", "from ... import screens"),
        ("themes.py", "from . import app"),
        ("app.py", "import numpy"),
        ("solver/search/loop.py", "from .. import solving"),
        ("solver/search/loop.py", "from .. import solve"),
        ("solver/search/loop.py", "from ... import solver"),
        ("screens/race/screen.py", "from .. import explore"),
        ("screens/race/screen.py", "from ... import screens"),
        ("screens/explore/panels/heap.py", "from ...scan.screen import ScanScreen"),
        ("screens/explore/screen.py", "from ..learn import course"),
        ("screens/common/keys.py", "from ..play import game"),
        ("screens/play/game.py", "import textual.app"),
        ("screens/play/game.py", "from . import screen"),
        ("screens/play/game.py", "from ...widgets.board import BoardView"),
    ],
)
def test_the_checker_finds_a_fault(path, source):
    assert len(faults_in(path, source)) == 1


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("playback/pump.py", "from .. import solver, __version__"),
        ("playback/pump.py", "from . import pace"),
        ("playback/pump.py", "import os.path"),
        ("solver/__init__.py", "from .api import solve"),
        ("solver/search/loop.py", "from .. import problem"),
        ("screens/race/screen.py", "from ..common import keys"),
        ("screens/race/screen.py", "from textual.app import App"),
        ("screens/learn/screen.py", "from ..explore.screen import ExploreScreen"),
        ("screens/play/game.py", "from .ladder import LADDER"),
    ],
)
def test_the_checker_allows_what_the_rules_allow(path, source):
    assert faults_in(path, source) == []


def test_no_modules_of_the_command_line_import_one_another_in_a_circle():
    imports = {}
    for file in (PACKAGE / "cli").glob("**/*.py"):
        name = ("knight_tui", *file.relative_to(PACKAGE).with_suffix("").parts)
        found = imports_in(file.read_text(encoding="utf-8"), ".".join(name[:-1]))
        imports[name] = {tuple(each[:end]) for each in found for end in (-1, None)}
    assert list(TopologicalSorter(imports).static_order())  # it raises if there is a circle


def test_the_rules_of_the_screens_load_without_textual():
    """This also finds a name in the list that is out of date, and an import in an __init__.py."""
    lines = ["import sys", "sys.modules.update(textual=None, rich=None)"]
    lines += [f"import knight_tui.screens.{module}" for module in FREE_OF_TEXTUAL]
    result = run_to_end([sys.executable, "-c", "\n".join(lines)])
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
    result = run_to_end([sys.executable, "-c", code], cwd=PACKAGE.parent)
    assert result.returncode == 0, result.stdout[-2000:]
