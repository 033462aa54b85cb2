"""Plain words for the ways in which a student's program fails to answer."""

import re

from ..formats.notation import quoted

_READS_INPUT = "It waits for input. Take the size from the command's arguments instead."
_KNOWN = {
    "EOFError": _READS_INPUT,
    "java.util.Scanner.throwFor": _READS_INPUT,
    "StackOverflowError": "Java ran out of stack. If the recursion is meant to be this deep, "
    "give it more, as in java -Xss512m.",
    "RecursionError": "Python ran out of stack. If the recursion is meant to be this deep, raise "
    "sys.setrecursionlimit.",
    "OutOfMemoryError": "Java ran out of memory. Look for a list that only grows, or use -Xmx.",
    "Could not find or load main class": "Java cannot find the class. Compile it with javac, and "
    "name its folder with -cp.",
    "NoClassDefFoundError": "Java cannot find a class that the program uses. Name its folder or "
    "jar with -cp.",
    "Segmentation fault": "It crashed with a segmentation fault. A full stack can cause one.",
}
_ERROR = re.compile(r"Exception in thread|[a-z](?:Exception|Error)\b|panicked at")
_PYTHON_LINE = re.compile(r'", line ([0-9]{1,7})')
_JAVA_LINE = re.compile(r"\.java:([0-9]{1,7})\)")

LONGEST_QUOTE = 140
"""Of a program's own complaint, in characters."""


def explain_crash(text: str) -> str | None:
    for sign, words in _KNOWN.items():
        if sign in text:
            return words
    lines = text.split("\n")
    errors = [line for line in lines if _ERROR.search(line)]
    if not errors:
        return None
    error = quoted(errors[0].strip(), LONGEST_QUOTE)
    if number := _line_of_the_crash(lines):
        return f"It crashed on line {number}: {error}"
    return f"It crashed: {error}"


def _line_of_the_crash(lines: list[str]) -> str | None:
    """Python lists the innermost call last. Java lists it first, among its own library's."""
    text = "\n".join(line for line in lines if "java.base/" not in line)
    if in_python := _PYTHON_LINE.findall(text):
        return str(in_python[-1])
    if in_java := _JAVA_LINE.search(text):
        return in_java[1]
    return None
