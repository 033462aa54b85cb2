"""Building a copy of a Java program, with the recorder and our own classes of the course."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...formats.notation import printable, quoted
from ...running.crashes import CodeLine
from ...running.runner import Runner
from .programs import CannotBuild, CannotFollow, Program
from .sources import Role, Source, names_by_copy
from .trials import Trial

JAVA = Path(__file__).parent / "java"
OUR_CLASSES = ("IndexMinPQ", "Stopwatch", "StdOut", "StdIn")
HEAP_MEGABYTES = 768

_COURSE_PACKAGE = "edu.princeton.cs.algs4"
_OTHER_COURSE_CLASSES = re.compile(
    r"\b(Bag|Queue|Stack|MinPQ|MaxPQ|IndexMaxPQ|ST|SET|In|Out|Draw|Point2D|Counter|StopwatchCPU"
    r"|StdDraw|StdRandom|StdArrayIO|StdStats|Graph|Digraph)\b"
)
_OTHER_CLOCKS = re.compile(
    r"\b(Timer|Executors|\w*Future|interrupt|sleep|Date|Calendar|Clock|\w*DateTime|LocalTime"
    r"|StopwatchCPU|ThreadMXBean|import\s+static\s+java\.lang\.System|System\s*::)\b"
)
_SECONDS_TO_BUILD = 20
_LONGEST_MESSAGE = 200
_NO_JDK = (
    "a Java program needs a JDK, version 11 or newer, and none is on the PATH. "
    "Install one, and check that javac -version answers"
)

# For a short run on one core, which keeps no file in the system's temporary folder.
_JAVA_OPTIONS = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    f"-Xmx{HEAP_MEGABYTES}m",
]
_FOR_A_SEARCH = ["-Xss256m", "-Djava.awt.headless=true"]
# Left alone, Java would write in the system's code page on Windows.
_IN_UTF_8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]


class Jdk(NamedTuple):
    java: Path
    classpath: Sequence[Path] = ()
    """Whatever else the programs need."""

    @property
    def folders(self) -> list[Path]:
        """Those that a sandbox must show. Above a mere launcher there may be a home folder."""
        home = self.java.parent.parent
        return [home, *self.classpath] if (home / "release").is_file() else list(self.classpath)


def find_jdk(classpath: str = "") -> Jdk:
    """It goes by javac, since a java that comes before it on the PATH may have no compiler."""
    javac = shutil.which("javac")
    java = javac and shutil.which("java", path=Path(javac).resolve().parent)
    java = java or (javac and shutil.which("java"))
    if not java:
        raise CannotBuild(_NO_JDK, is_their_fault=False)
    paths = [Path(os.path.expanduser(part)) for part in classpath.split(os.pathsep) if part]
    for path in paths:
        if not path.exists():
            words = f"--classpath: there is no {printable(str(path))}"
            raise CannotBuild(words, is_their_fault=False)
    return Jdk(Path(java), [path.resolve() for path in paths])


class JavaProgram(Program):
    def __init__(self, sources: Sequence[Source], role: Role, runner: Runner, jdk: Jdk) -> None:
        super().__init__(sources, role, runner)
        self._jdk = jdk
        self._build = runner.folder / f"build-{role.name.lower()}"
        self._classes = self._build / "classes"
        self._main_class = ""

    def build(self) -> None:
        """Our classes stand in for any copies of them, unless the program needs its own."""
        without_copies = [source for source in self.sources if not is_a_library_copy(source)]
        if len(without_copies) < len(self.sources):
            try:
                self._compile(without_copies or self.sources)
                self.sources = without_copies or self.sources
                return
            except CannotBuild:
                shutil.rmtree(self._build)
        self._compile(self.sources)

    @property
    def may_have_a_timer(self) -> bool:
        return any(_OTHER_CLOCKS.search(source.code) for source in self.sources)

    @property
    def has_its_own_queue(self) -> bool:
        return any(re.search(r"\bclass\s+IndexMinPQ\b", source.code) for source in self.sources)

    def command(self, trial: Trial, log: Path) -> list[str]:
        settings = trial.settings() | {"log": log}
        return [
            str(self._jdk.java),
            *_JAVA_OPTIONS,
            *_FOR_A_SEARCH,
            *_IN_UTF_8,
            *(f"-Dknight.{name}={value}" for name, value in settings.items()),
            *("-cp", self._classpath(), self._main_class),
        ]

    def readable(self) -> list[Path]:
        return [self._classes, *self._jdk.folders]

    def _classpath(self) -> str:
        return os.pathsep.join(map(str, [self._classes, *self._jdk.classpath]))

    def _compile(self, sources: Sequence[Source]) -> None:
        self._classes.mkdir(parents=True)
        report = self._build / "report.txt"
        tool = [JAVA / "Build.java", report, self._classes, JAVA, self._classpath()]
        files = _write_copies(sources, self._build / "sources")
        command = [self._jdk.java, *_JAVA_OPTIONS, *tool, *files]
        execution = self.runner.run(
            list(map(str, command)),
            self._build,
            seconds=_SECONDS_TO_BUILD,
            readable=[JAVA, *self._jdk.folders],
        )
        if execution.status is None:
            raise CannotBuild("the compiler took too long, and was stopped", is_their_fault=False)
        if not report.exists():
            said = quoted(execution.errors.decode(errors="replace").strip(), _LONGEST_MESSAGE)
            words = f"Java's compiler did not run, and it needs JDK 11 or newer. It said {said}"
            raise CannotBuild(words, is_their_fault=False)
        self._main_class = _main_class_in(report.read_text(encoding="utf-8"), sources)


def is_a_library_copy(source: Source) -> bool:
    return source.copy_name.removesuffix(".java") in OUR_CLASSES


def _write_copies(sources: Sequence[Source], folder: Path) -> list[Path]:
    """A file that uses a class of the course without importing it gets one in its own package."""
    texts = {(source.package, source.copy_name): source.text_to_build for source in sources}
    declared = {name for source in sources for name in source.offers}
    for source in sources:
        for name in source.mentions.intersection(OUR_CLASSES) - declared:
            if not re.search(rf"import\s+{_COURSE_PACKAGE}\.(\*|{name})\s*;", source.code):
                texts[source.package, f"{name}.java"] = _our_class(name, source.package)
    paths = []
    for (package, name), text in texts.items():
        path = folder.joinpath(*package.split("."), name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        paths.append(path)
    return paths


def _our_class(name: str, package: str) -> str:
    text = JAVA.joinpath(*_COURSE_PACKAGE.split("."), f"{name}.java").read_text(encoding="utf-8")
    heading = f"package {package};" if package else ""
    return text.replace(f"package {_COURSE_PACKAGE};", heading)


def _main_class_in(report: str, sources: Sequence[Source]) -> str:
    main_classes = []
    for line in report.splitlines():
        match line.split(" ", 2):
            case ["error", where, message]:
                raise _compile_error(where, message, sources)
            case ["unrecordable"]:
                raise CannotFollow("It compiles as it was written, but not with our recording.")
            case ["main", file, name] if file == sources[0].copy_name:
                main_classes.append(name)
    if not main_classes:
        raise CannotBuild(f"{printable(sources[0].name)} has no main method")
    return min(main_classes, key=len)  # an outer class comes before one within it


def _compile_error(where: str, message: str, sources: Sequence[Source]) -> CannotBuild:
    file, _, number = where.rpartition(":")
    line = CodeLine(names_by_copy(sources).get(file, file), int(number))
    words = f"{line} does not compile: {printable(message[:_LONGEST_MESSAGE])}"
    # Its `location` is the class in which the missing one is used.
    missing = _OTHER_COURSE_CLASSES.search(message.partition("location:")[0])
    uses_the_course = any(_COURSE_PACKAGE in source.code for source in sources)
    if missing and "symbol:" in message and (uses_the_course or missing[1].startswith("Std")):
        advice = f"If {missing[1]} is the course's class, give --classpath algs4.jar"
        return CannotBuild(f"{words}. {advice}", line, is_their_fault=False)
    return CannotBuild(words, line)
