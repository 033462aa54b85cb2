"""Finding the JDK, and compiling our own Java with it once."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple
from zipfile import ZipFile

from platformdirs import user_cache_path

from ...formats.notation import printable, quoted
from ...running.processes import Heartbeat, run_program
from ...running.runner import Runner
from ...running.tools import environment_for_tools, find_tool
from .programs import CannotRunHere

HEAP_MEGABYTES = 768

# For a short run on one core, which keeps no file in the system's temporary folder.
JAVA_OPTIONS = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    f"-Xmx{HEAP_MEGABYTES}m",
    # Left alone, Java would write in the system's code page on Windows.
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")),
]

_OUR_SOURCES = Path(__file__).parent / "java"
_OLDEST_VERSION = 11
_SECONDS = 120
_LONGEST_QUOTE = 200
_NEEDS = f"a Java program needs a JDK, version {_OLDEST_VERSION} or newer"
_compiling = Lock()


class Jdk(NamedTuple):
    home: Path
    version: int
    classpath: Sequence[Path] = ()
    """Whatever else the programs need."""

    @property
    def java(self) -> str:
        return str(self.home / "bin" / "java")

    @property
    def folders(self) -> list[Path]:
        """Those that a sandbox must show."""
        return [self.home, *self.classpath]


def find_jdk(classpath: str = "") -> Jdk:
    """Find the JDK of the javac on the PATH. A java that comes before it may have no compiler."""
    javac = find_tool("javac")
    if javac is None:
        raise CannotRunHere(
            f"{_NEEDS}, and none is on the PATH. Install one, and check that javac -version answers"
        )
    paths = [Path(os.path.expanduser(part)) for part in classpath.split(os.pathsep) if part]
    for path in paths:
        if not path.exists():
            raise CannotRunHere(f"--classpath: there is no {printable(str(path))}")
    return _jdk_behind(javac)._replace(classpath=[path.resolve() for path in paths])


def our_jar(jdk: Jdk, runner: Runner) -> Path:
    """Give the jar of our own classes. It is kept among the user's caches, if it can be."""
    name = f"recorder-{_digest_of_our_sources()}-java{jdk.version}.jar"
    kept = user_cache_path("knight-tui", appauthor=False) / name
    with _compiling:
        if kept.is_file():
            return kept
        made = runner.folder / name
        _compile_into(made, jdk, runner.heartbeat)
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=kept.parent) as beside:  # so that none sees half of it
                Path(shutil.copy(made, beside)).replace(kept)
        return made


@cache
def _jdk_behind(javac: str) -> Jdk:
    """Ask Java where it lives, since what is on the PATH may be only a launcher."""
    options = [*JAVA_OPTIONS, "-XshowSettings:properties", "-version"]
    command = [javac, *(f"-J{option}" for option in options)]
    execution = run_program(command, _SECONDS, environment=environment_for_tools())
    said = execution.errors.decode(errors="replace")
    home = re.search(r"java\.home = ([^\r\n]+)", said)
    version = re.search(r"java\.specification\.version = (?:1\.)?([0-9]+)", said)
    if not (home and version):
        raise CannotRunHere(f"{_NEEDS}, but javac said {quoted(said.strip(), _LONGEST_QUOTE)}")
    if int(version[1]) < _OLDEST_VERSION:
        raise CannotRunHere(f"{_NEEDS}, but the one on the PATH is version {version[1]}")
    return Jdk(Path(home[1]), int(version[1]))


@cache
def _digest_of_our_sources() -> str:
    files = sorted(path for path in _OUR_SOURCES.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def _compile_into(jar: Path, jdk: Jdk, heartbeat: Heartbeat) -> None:
    classes = jar.with_suffix("")
    command = [
        str(jdk.home / "bin" / "javac"),
        *(f"-J{option}" for option in JAVA_OPTIONS),
        "-XDstringConcat=inline",  # the usual way of joining strings slows every start
        # Left alone, javac would take classes, and run annotation processors, from the current
        # folder or from CLASSPATH. Either may hold a student's files.
        *("-proc:none", "-classpath", str(classes)),
        *("-d", str(classes), *map(str, _OUR_SOURCES.rglob("*.java"))),
    ]
    execution = run_program(command, _SECONDS, heartbeat=heartbeat)
    if execution.status != 0:
        said = quoted(execution.errors.decode(errors="replace").strip(), _LONGEST_QUOTE)
        raise CannotRunHere(f"Java's compiler failed on this machine. It said {said}")
    with ZipFile(jar, "w") as archive:
        for folder, pattern in ((classes, "*.class"), (_OUR_SOURCES, "*.txt")):
            for path in folder.rglob(pattern):
                archive.write(path, path.relative_to(folder))
