"""Confining a stranger's code: limits on what it may use, and a sandbox where there is one.

The sandbox is bubblewrap, a Linux program that shows a process only the folders that it is given.
"""

import os
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from .tools import find_tool

MOST_MEMORY = 4_000_000_000
"""For one process. Most of it is set aside for Java's stacks, and never used."""

LARGEST_FILE = 250_000_000

_SYSTEM_FOLDERS = ("/usr", "/bin", "/lib", "/lib32", "/lib64")
_SYSTEM_SETTINGS = ("alternatives", "crypto-policies", "java*", "ld.so.*")  # in /etc
_KEPT_VARIABLES = ("PATH", "SYSTEMROOT")


class Confinement(Enum):
    NONE = auto()  # for one's own program
    LIMITS = auto()
    SANDBOX = auto()  # and the limits too


class ResourceLimits(NamedTuple):
    """Limits that the system puts on a program and each of its children, even if we are gone."""

    processor_seconds: float
    memory: int = MOST_MEMORY
    largest_file: int = LARGEST_FILE  # Windows has no such limit


def bare_environment(folder: Path) -> dict[str, str]:
    """Return the few variables that a program needs, so that no token of the user's reaches it."""
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    homes = dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), str(folder))
    return kept | homes | {"LANG": "C.UTF-8"}


def sandboxed(command: Sequence[str], writable: Path, readable: Sequence[Path]) -> list[str]:
    """Wrap a command so that it sees no network, no other process, and only the given folders."""
    words = [find_tool("bwrap") or "/usr/bin/bwrap", "--unshare-all", "--die-with-parent"]
    words += ["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    settings = [path for name in _SYSTEM_SETTINGS for path in Path("/etc").glob(name)]
    for folder in map(str, (*_SYSTEM_FOLDERS, *settings, *readable)):
        words += ["--ro-bind-try", folder, folder]
    words += ["--bind", str(writable), str(writable), "--chdir", str(writable)]
    return [*words, "--remount-ro", "/", "--", *command]
