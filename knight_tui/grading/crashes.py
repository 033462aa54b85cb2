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
_PLACE = re.compile(r'", line ([0-9]{1,7})|\.java:([0-9]{1,7})\)')


def explain_crash(text: str) -> str | None:
    for sign, words in _KNOWN.items():
        if sign in text:
            return words
    lines = text.split("\n")
    if not (line := next(filter(_ERROR.search, lines), None)):
        return None
    # Python lists the innermost call last. Java lists it first, and names its own library's module.
    places = _PLACE.findall("\n".join(line for line in lines if "java.base/" not in line))
    number = places and (places[-1][0] or places[0][1])
    return f"It crashed{f' on line {number}' if number else ''}: {quoted(line.strip(), 140)}"
