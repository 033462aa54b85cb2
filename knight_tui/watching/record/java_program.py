"""Building a copy of a Java program, with the recorder and our own classes of the course."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...formats.notation import printable, quoted
from ...running.crashes import CodeLine
from ...running.processes import Execution
from ...running.runner import Runner
from . import course_library
from .jdk import BUILD_CLASS, JAVA_OPTIONS, Jdk, compiler_archive, our_jar
from .newer_java import SHORT_MAIN_VERSION, advice_on_the_version
from .programs import CannotBuild, CannotFollow, CannotRunHere, CompileError, OutsideUse, Program
from .safety import Safety
from .sources import Role, Source, names_by_copy
from .trials import Trial

# The recorder simulates the first set of clocks. It cannot see a program use any of the others.
_SIMULATED_CLOCKS = {"Stopwatch", "nanoTime", "currentTimeMillis", "Instant"}
_OTHER_CLOCKS = re.compile(
    r"\b(Timer|Executors|\w*Future|interrupt|sleep|join|await|park\w*|Date|Calendar|Clock"
    r"|\w*DateTime|LocalTime|StopwatchCPU|ThreadMXBean)\b"
)
_SECONDS_TO_BUILD = 20
_LONGEST_QUOTE = 240
_SEARCH_OPTIONS = ["-Xss256m", "-Djava.awt.headless=true"]
_RECORDER_PACKAGE = "knighttui"
_MAIN_FORMS = ("classic", "short", "invalid")  # the best is first. Editor.java explains them


class _MainMethod(NamedTuple):
    form: str  # one of _MAIN_FORMS
    owner: str  # the full name of its class


class JavaProgram(Program):
    def __init__(
        self, sources: Sequence[Source], role: Role, runner: Runner, jdk: Jdk, safety: Safety
    ) -> None:
        super().__init__(sources, role, runner)
        self._jdk = jdk
        self._safety = safety
        self._build = runner.folder / "build"
        self._classes = self._build / "classes"
        self._libraries: list[Path] = []
        self._main_class = ""

    def build(self) -> None:
        """Compile the program, with our classes in place of the student's copies if that works."""
        self._libraries = [our_jar(self._jdk, self.runner), *self._jdk.classpath]
        own = [source for source in self.sources if not course_library.is_a_library_copy(source)]
        if 0 < len(own) < len(self.sources):
            try:
                self._compile(own)
                self.sources = own
                return
            except CannotBuild:
                shutil.rmtree(self._build)
        self._compile(self.sources)

    @property
    def uses_the_courses_queue(self) -> bool:
        return any("IndexMinPQ" in source.mentions for source in self.sources)

    @property
    def has_its_own_queue(self) -> bool:
        return any(re.search(r"\bclass\s+IndexMinPQ\b", source.code) for source in self.sources)

    @property
    def may_have_a_timer(self) -> bool:
        has_a_clock = any(_OTHER_CLOCKS.search(source.code) for source in self.sources)
        return has_a_clock or self.outside_use is not None

    @property
    def may_tell_the_time(self) -> bool:
        looks = any(source.mentions & _SIMULATED_CLOCKS for source in self.sources)
        return looks or self.may_have_a_timer

    def command(self, trial: Trial, log: Path) -> list[str]:
        if not self._main_class:
            raise CannotFollow("It was not built.")
        settings = trial.settings() | {"log": log}
        return [
            self._jdk.java,
            *JAVA_OPTIONS,
            *_SEARCH_OPTIONS,
            *(f"-Dknight.{name}={value}" for name, value in settings.items()),
            *("-cp", self._classpath, self._main_class),
        ]

    def readable(self) -> list[Path]:
        return [self._classes, self._jdk.home, *self._libraries]

    @property
    def _classpath(self) -> str:
        return _joined([self._classes, *self._libraries])

    def _compile(self, sources: Sequence[Source]) -> None:
        self._classes.mkdir(parents=True)
        copies = _write_copies(sources, self._build / "sources")
        archive = compiler_archive(self._jdk, self._libraries[0], self.runner)
        lines, execution = self._run_the_compiler(copies, archive)
        # The archive is a saved file that only makes the compiler start sooner. A damaged one can
        # make Java crash, so after a failure we compile once more without it.
        if archive and execution.status:
            lines, execution = self._run_the_compiler(copies, None)
        if execution.status is None:
            raise CannotRunHere("the compiler took too long, and was stopped")
        if "unwritten" in lines:
            raise CannotRunHere("the compiler could not write its files. Is the disk full?")
        if lines[-1:] != ["done"]:
            said = (execution.errors + execution.output).decode(errors="replace").strip()
            raise CannotRunHere(f"Java's compiler failed. It said {quoted(said, _LONGEST_QUOTE)}")
        self._read_the_report(lines, sources)

    def _run_the_compiler(
        self, copies: list[Path], archive: Path | None
    ) -> tuple[list[str], Execution]:
        """Run Build.java on the copies, and return the lines of its report, and how it ended."""
        report, archives = self._build / "report.txt", [archive] if archive else []
        command = [
            *(self._jdk.java, *JAVA_OPTIONS, "-cp", self._libraries[0]),
            *(f"-XX:SharedArchiveFile={each}" for each in archives),
            *(BUILD_CLASS, report, self._classes, _joined(self._libraries), *copies),
        ]
        execution = self.runner.run(
            list(map(str, command)),
            self._build,
            seconds=_SECONDS_TO_BUILD,
            readable=[self._jdk.home, *self._libraries, *archives],
        )
        return report.read_text(encoding="utf-8").splitlines() if report.exists() else [], execution

    def _read_the_report(self, lines: list[str], sources: Sequence[Source]) -> None:
        """Take in the lines that Build.java wrote, and raise an error if the build failed."""
        errors, outside, main_methods = [], [], []
        for line in lines:
            match line.split(" ", 2):
                case ["error", where, message]:
                    errors.append(
                        CompileError(_line_at(where, sources), _without_packages(message))
                    )
                case ["outside", where, member] if place := _line_at(where, sources):
                    outside.append(OutsideUse(place, printable(member)))
                case ["outside", _, member]:
                    raise CannotFollow(f"It uses {printable(member)}, so it was not run.")
                case ["main", file, form_and_class] if file == sources[0].copy_name:
                    main_methods.append(_MainMethod(*form_and_class.split()))
                case ["recursive", name] if name not in self.recursive_methods:
                    self.recursive_methods.append(name)
        if errors:
            raise _failure_to_compile(list(dict.fromkeys(errors)), sources, self._jdk.version)
        self._require_safe_to_run(outside)
        if "unrecordable" in lines:
            raise CannotFollow("It compiles as it was written, but not with our recording.")
        if not main_methods:
            raise CannotBuild(f"{printable(sources[0].name)} has no main method")
        # The name of an outer class is shorter than the name of a class within it.
        main = min(main_methods, key=lambda main: (_MAIN_FORMS.index(main.form), len(main.owner)))
        self._main_class = main.owner
        if main.form != "classic":
            self._require_java_to_accept(main)

    def _require_java_to_accept(self, main: _MainMethod) -> None:
        """Ask Java whether it would start the program, and raise an error with its words if not."""
        options = [*JAVA_OPTIONS, "-XX:-PrintWarnings", "--dry-run", "-cp", self._classpath]
        command = [self._jdk.java, *options, main.owner]
        execution = self.runner.run(
            command, self._build, seconds=_SECONDS_TO_BUILD, readable=self.readable()
        )
        said = " ".join(execution.errors.decode(errors="replace").split())
        if not (execution.status and main.owner in said):  # a fault of the machine names no class
            return
        version = self._jdk.version
        words = f"Java {version} does not start it, and says {quoted(said, _LONGEST_QUOTE)}"
        if main.form == "short" and version < SHORT_MAIN_VERSION:
            raise CannotRunHere(f"{words}. Such a main needs Java {SHORT_MAIN_VERSION} or newer")
        raise CannotBuild(words)

    def _require_safe_to_run(self, outside: list[OutsideUse]) -> None:
        """Note what the program uses outside allowed.txt, and raise an error if it must not run."""
        self.outside_uses = outside
        for use in outside:
            if use.member.removeprefix("new ").partition(".")[0] == _RECORDER_PACKAGE:
                raise CannotFollow(f"{use} That is our recorder, so it was not run.", use.line)
        if self.outside_use and not self._safety.runs_any_program:
            raise CannotFollow(
                f"{self.outside_use} There is no sandbox here, so it was not run. "
                "Read it, and if you trust it, add --unconfined.",
                self.outside_use.line,
            )


def _joined(paths: Sequence[Path]) -> str:
    return os.pathsep.join(map(str, paths))


def _write_copies(sources: Sequence[Source], folder: Path) -> list[Path]:
    paths = []
    for source in sources:
        path = folder.joinpath(*source.package.split("."), source.copy_name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.text, encoding="utf-8", newline="\n")
        paths.append(path)
    return paths


def _line_at(where: str, sources: Sequence[Source]) -> CodeLine | None:
    """Turn a place such as "Tour.java:12" into a line of the file that the student saved."""
    file, _, number = where.rpartition(":")
    name = names_by_copy(sources).get(file)
    return CodeLine(name, int(number)) if name and int(number) > 0 else None


def _without_packages(message: str) -> str:
    """Shorten a compiler's message as javac does, so that java.lang.String becomes String."""
    words = re.sub(rf"\b(java\.lang|java\.util|{course_library.PACKAGE})\.(?=[A-Z])", "", message)
    return printable(" ".join(words.split()))


def _failure_to_compile(
    errors: list[CompileError], sources: Sequence[Source], version: int
) -> CannotBuild | CannotRunHere:
    """Return the error to raise: CannotRunHere if a newer Java or the course's jar may help."""
    first = errors[0]
    words = f"{first.line or 'it'} does not compile with Java {version}: {first.message}"
    if advice := advice_on_the_version(version, errors, sources):
        return CannotRunHere(f"{words.rstrip('.')}. {advice}")
    if missing := course_library.missing_class(errors, sources):
        return CannotRunHere(
            f"it uses {missing}, which seems to be the course's class, and is not among "
            "those that we supply. Give --classpath algs4.jar"
        )
    return CannotBuild(words, first.line, errors, compiler=f"Java {version}")
