"""Plain words for the ways in which a student's program fails to answer."""

import re

from ..formats.notation import quoted

_KNOWN = {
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


def explain_crash(text: str) -> str | None:
    for sign, words in _KNOWN.items():
        if sign in text:
            return words
    line = next(filter(_ERROR.search, text.split("\n")), None)
    return line and f"It crashed: {quoted(line.strip(), 140)}"
