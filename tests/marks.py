import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

IS_WINDOWS = sys.platform == "win32"


def is_wine():
    return IS_WINDOWS and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


on_posix = pytest.mark.skipif(IS_WINDOWS, reason="needs a POSIX shell")
needs_signals = pytest.mark.skipif(IS_WINDOWS, reason="sends a POSIX signal to another process")
needs_a_pty = pytest.mark.skipif(IS_WINDOWS, reason="needs a POSIX pseudo-terminal")
needs_links = pytest.mark.skipif(IS_WINDOWS, reason="makes a link, which on Windows is a privilege")
needs_real_limits = pytest.mark.skipif(is_wine(), reason="Wine does not enforce a job's limits")
on_windows = pytest.mark.skipif(not IS_WINDOWS, reason="is about Windows")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and fork")

# CI sets KNIGHT_TUI_TESTS=all. Then a test that lacks a tool is run all the same, and fails.
MAY_SKIP = os.environ.get("KNIGHT_TUI_TESTS") != "all"


def has_a_jdk():
    if sys.platform == "darwin":  # it has a javac that only says where to get one
        return subprocess.run(["/usr/libexec/java_home"], capture_output=True).returncode == 0
    return shutil.which("javac") is not None


needs_a_jdk = pytest.mark.skipif(
    MAY_SKIP and not has_a_jdk(), reason="needs a JDK, and there is no javac on the PATH"
)

TESTS = Path(__file__).parent

# These get the mark "searches", and CI runs them again with the Python engine.
# test_marks.py fails if one of them has been moved or renamed.
SEARCHING_PATHS = [
    "cli/printed/test_scan.py",
    "cli/printed/test_tour.py",
    "playback",
    "released",
    "screens/explore/test_explorer.py",
    "screens/race/test_race.py",
    "screens/scan",
    "solver/search",
    "solver/test_exercise.py",
    "solver/test_listing.py",
    "solver/test_scan.py",
    "solver/test_solving.py",
]
SEARCHING_SCENES = ["backtrack", "heat", "inside", "picture", "race", "scanned", "scanning"]

SNAPSHOTS = "screens/test_snapshots.py"
COMPARES_BOTH_ENGINES = "solver/search/test_c_loop.py"  # so one run is enough


def depends_on_the_engine(test):
    if test.path == TESTS / COMPARES_BOTH_ENGINES:
        return False
    if test.path == TESTS / SNAPSHOTS:
        return any(f"[{scene}-" in test.name for scene in SEARCHING_SCENES)
    return any(test.path.is_relative_to(TESTS / path) for path in SEARCHING_PATHS)
