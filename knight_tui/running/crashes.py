"""Reading what Java or Python says when a student's program crashes."""

import re
from typing import NamedTuple

from ..formats.notation import printable, quoted
from .processes import Execution

LONGEST_QUOTE = 140
"""Of a program's own complaint, in characters."""

_JAVA_UNCAUGHT = "Exception in thread "

_READS_INPUT = "It waits for input. Take the size from the command's arguments instead."
_ADVICE = {
    "EOFError": _READS_INPUT,
    "java.util.Scanner.throwFor": _READS_INPUT,
    "StackOverflowError": "Java ran out of stack. If the recursion is meant to be this deep, "
    "give it more, as in java -Xss512m.",
    "RecursionError": "Python ran out of stack. If the recursion is meant to be this deep, raise "
    "sys.setrecursionlimit.",
    "is already in the queue": "One index went into a queue twice. In insert(index, key) the "
    "index is the move, not the degree, and each call needs a new queue.",
    "OutOfMemoryError": "Java ran out of memory. Look for a list that only grows, or use -Xmx.",
    "Could not find or load main class": "Java cannot find the class. Compile it with javac, and "
    "name its folder with -cp.",
    "NoClassDefFoundError": "Java cannot find a class that the program uses. Name its folder or "
    "jar with -cp.",
    "Segmentation fault": "It crashed with a segmentation fault. A full stack can cause one.",
}
_ERROR = re.compile(r"Exception in thread|[a-z](?:Exception|Error)\b|panicked at|core dumped")
# As in: Error: Main method is not static in class Tour, please define the main method as:
_JAVA_REFUSAL = re.compile(r"Error: .*[Mm]ain'? method")
_TRACEBACK = "Traceback (most recent call last):"
_JAVA_CAUSE = "Caused by: "
_JAVA_HEADING = re.compile(
    r'^(?:.*Exception in thread "[^"]*" |Caused by: )(?:java\.(?:lang|util)\.)?'
)

# As in: at KnightOneDeluxe.go(KnightOneDeluxe.java:21)
_JAVA_CALL = re.compile(r"\s*at (?P<code>[^\s(]+)\((?P<file>[^:()]+\.java):(?P<line>[0-9]{1,7})\)")
_JAVA_LIBRARY = re.compile(
    r"""
    (app//)?
    ( (java|javax|jdk|sun|com\.sun|knighttui|edu\.princeton)\.
    | (\w+\.)* ((Index)?(Min|Max)PQ|Stopwatch|Std(Out|In|Random|Draw)) [.$]  # the course's, copied
    )
    """,
    re.VERBOSE,
)
# As in: File "tour.py", line 21, in go
_PYTHON_CALL = re.compile(r'\s*File "(?P<file>[^"]+)", line (?P<line>[0-9]{1,7})')
_PYTHON_LIBRARY = re.compile(
    r"""
    ^<  # no file at all, as in <frozen runpy>
    | (^|[/\\]) (lib(64)?[/\\]python[0-9.t]+ | Lib | site-packages | knight_tui) [/\\]
    """,
    re.VERBOSE,
)


class CodeLine(NamedTuple):
    file: str
    number: int

    def __str__(self) -> str:
        return f"line {self.number} of {printable(self.file)}"


class Crash(NamedTuple):
    error: str  # as Java or Python put it
    line: CodeLine | None = None  # the student's, and never a library's
    advice: str = ""
    is_out_of_memory: bool = False

    @property
    def is_for_lack_of_input(self) -> bool:
        return self.advice == _READS_INPUT

    @property
    def short_error(self) -> str:
        return printable(self.error[:LONGEST_QUOTE]).rstrip(".")

    def __str__(self) -> str:
        where = f" on {self.line}" if self.line else ""
        if not self.advice:
            return f"It crashed{where}: {quoted(self.error, LONGEST_QUOTE)}"
        if self.line:
            return f"It crashed{where}. {self.advice}"
        return self.advice


def has_a_trace(text: str) -> bool:
    """Whether Java or Python itself lists the calls. The mere name of an error does not count."""
    return _JAVA_UNCAUGHT in text or _TRACEBACK in text


def crash_of(execution: Execution) -> Crash | None:
    """Find what ended a run. An exception that the program caught and printed is no crash."""
    complaints = execution.errors.decode(errors="replace")
    # Java ends with status 0 if the crash was in another thread.
    if execution.status or _JAVA_UNCAUGHT in complaints:
        return crash_in(complaints)
    return None


def crash_in(text: str) -> Crash | None:
    report = _last_report(text)
    lines = report.splitlines()
    error = _error_in(lines)
    advice = next((words for sign, words in _ADVICE.items() if sign in report), "")
    if not (error or advice):
        return None
    return Crash(
        error=error,
        line=_java_line(lines) or _python_line(lines) or _java_line(text.splitlines()),
        advice=advice,
        is_out_of_memory="MemoryError" in error,
    )


def _last_report(text: str) -> str:
    """Cut the text down to the error that ended the program, or to that error's first cause."""
    if _TRACEBACK in text:
        return text[text.rindex(_TRACEBACK) :]
    if _JAVA_UNCAUGHT not in text:
        return text
    report = text[text.index(_JAVA_UNCAUGHT) :]
    # The cause of a missing class says less than the error does.
    if _JAVA_CAUSE in report and "NoClassDefFoundError" not in report:
        return report[report.rindex(_JAVA_CAUSE) :]
    return report


def _error_in(lines: list[str]) -> str:
    """The line that names the error, or "" if there is none."""
    # A traceback indents the code that it quotes, and that code may name an error too.
    unindented = [line for line in lines if line and not line.startswith((" ", "\t"))]
    if len(unindented) > 1 and unindented[0] == _TRACEBACK:
        return unindented[1].strip()  # an exception may have any name
    if unindented and unindented[0].startswith(_JAVA_CAUSE):
        return _JAVA_HEADING.sub("", unindented[0]).strip()
    if unindented and _JAVA_REFUSAL.match(unindented[0]):
        return " ".join(line.strip() for line in lines[:2])  # the second line shows a right main
    for line in [*unindented, *lines]:
        if _ERROR.search(line):
            return _JAVA_HEADING.sub("", line).strip()
    return ""


def _java_line(lines: list[str]) -> CodeLine | None:
    """Return the student's line that crashed. Java lists the innermost call first."""
    for line in lines:
        call = _JAVA_CALL.match(line)
        if call and not _JAVA_LIBRARY.match(call["code"]):
            return CodeLine(call["file"], int(call["line"]))
    return None


def _python_line(lines: list[str]) -> CodeLine | None:
    """Return the student's line that crashed. Python lists the innermost call last."""
    for line in reversed(lines):
        call = _PYTHON_CALL.match(line)
        if call and not _PYTHON_LIBRARY.search(call["file"]):
            name = re.split(r"[/\\]", call["file"])[-1]
            return CodeLine(name, int(call["line"]))
    return None
