"""Finding the JDK, and making our own Java classes with it once."""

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
from ...running.tools import find_tool
from .programs import CannotRunHere

HEAP_MEGABYTES = 768

# These options suit a short run on one core, and keep no file in the system's temporary folder.
JAVA_OPTIONS = [
    "-XX:TieredStopAtLevel=1",
    "-XX:CICompilerCount=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    f"-Xmx{HEAP_MEGABYTES}m",
    # Left alone, Java would write in the system's code page on Windows.
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")),
]
BUILD_CLASS = "knighttui.compiler.Build"

_OUR_SOURCES = Path(__file__).parent / "java"
_OLDEST_VERSION = 11
_SECONDS = 120
_LONGEST_QUOTE = 200
_NEEDS = f"a Java program needs a JDK, version {_OLDEST_VERSION} or newer"
_making = Lock()


class Jdk(NamedTuple):
    home: Path
    version: int
    classpath: Sequence[Path] = ()
    """The jars and folders that the user gave with --classpath."""

    @property
    def java(self) -> str:
        return str(self.home / "bin" / "java")


def find_jdk(classpath: str = "") -> Jdk:
    """Find the JDK of the javac on the PATH. The java on the PATH may have no compiler."""
    javac = find_tool("javac")
    if javac is None:
        raise CannotRunHere(
            f"{_NEEDS}, and none is on the PATH. Install one, and check that javac -version answers"
        )
    paths = [Path(os.path.expanduser(part)) for part in classpath.split(os.pathsep) if part]
    for path in paths:
        if not path.exists():
            raise CannotRunHere(f"--classpath: there is no {printable(str(path))}")
    jdk = _jdk_around(javac) or _jdk_behind(javac)
    if jdk.version < _OLDEST_VERSION:
        raise CannotRunHere(f"{_NEEDS}, but the one on the PATH is version {jdk.version}")
    return jdk._replace(classpath=[path.resolve() for path in paths])


def our_jar(jdk: Jdk, runner: Runner) -> Path:
    """Return the jar of our own classes. It is made once, and kept in the user's cache folder."""
    name = f"recorder-{_digest_for(jdk.home)}-java{jdk.version}.jar"
    kept = user_cache_path("knight-tui", appauthor=False) / name
    with _making:
        if not kept.is_file():
            _compile_into(runner.folder / name, jdk, runner.heartbeat)
            _keep(runner.folder / name, kept)
    return kept if kept.is_file() else runner.folder / name


def compiler_archive(jdk: Jdk, jar: Path, runner: Runner) -> Path | None:
    """Return an archive of the compiler's loaded classes, which saves a third of a compilation.

    The archive is made once, by compiling files of our own, so nothing of a student's is in it.
    A JDK that cannot make one leaves an empty file, and the result is then None.
    """
    kept = jar.with_suffix(".jsa")
    with _making, suppress(OSError):
        if not kept.exists() and jar.parent != runner.folder:
            with runner.run_dir() as folder:
                made = folder / kept.name
                command = [jdk.java, *JAVA_OPTIONS, f"-XX:ArchiveClassesAtExit={made}", "-cp", jar]
                command += [BUILD_CLASS, folder / "report.txt", folder, jar]
                command += (_OUR_SOURCES / "edu").rglob("*.java")
                words = list(map(str, command))
                run = run_program(words, _SECONDS, folder=folder, heartbeat=runner.heartbeat)
                if run.status != 0 or not made.exists():
                    made.write_bytes(b"")
                _keep(made, kept)
        if kept.stat().st_size > 0:
            return kept
    return None


def _jdk_around(javac: str) -> Jdk | None:
    """Return the JDK whose bin folder holds javac, or None if javac is only a launcher."""
    home = Path(javac).resolve().parent.parent
    with suppress(OSError):
        release = (home / "release").read_bytes()
        if version := re.search(rb'JAVA_VERSION="(?:1\.)?([0-9]+)', release):
            return Jdk(home, int(version[1]))
    return None


@cache
def _jdk_behind(launcher: str) -> Jdk:
    """Ask a launcher of javac, such as the one that macOS has, which JDK it starts."""
    options = [*JAVA_OPTIONS, "-XshowSettings:properties", "-version"]
    command = [launcher, *(f"-J{option}" for option in options)]
    execution = run_program(command, _SECONDS, folder=Path(launcher).parent)
    said = execution.errors.decode(errors="replace")
    home = re.search(r"java\.home = ([^\r\n]+)", said)
    version = re.search(r"java\.specification\.version = (?:1\.)?([0-9]+)", said)
    if not (home and version):
        raise CannotRunHere(f"{_NEEDS}, but javac said {quoted(said.strip(), _LONGEST_QUOTE)}")
    return Jdk(Path(home[1]), int(version[1]))


@cache
def _digest_for(home: Path) -> str:
    """Return a short name that changes whenever our Java sources change, or the JDK is updated."""
    files = sorted(path for path in _OUR_SOURCES.rglob("*") if path.is_file())
    files += home.glob("release")
    return sha256(bytes(home) + b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def _keep(made: Path, kept: Path) -> None:
    """Copy a file into the cache folder if that can be written. No reader sees half of the file."""
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as beside:
            shutil.copyfile(made, Path(beside, kept.name)).replace(kept)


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
