"""The course's library, algs4: the four classes that we supply, and the names of the rest."""

import re
from collections.abc import Sequence
from pathlib import Path

from .programs import CompileError
from .sources import Source

PACKAGE = "edu.princeton.cs.algs4"
OUR_CLASSES = ("IndexMinPQ", "Stopwatch", "StdOut", "StdIn")

_NAMES = Path(__file__).with_name("course_classes.txt").read_text(encoding="utf-8")
_CLASSES = frozenset(_NAMES.partition("\n")[2].split())

# Java calls StdRandom a variable when it cannot find the class in StdRandom.uniformInt(8).
_UNKNOWN_NAME = re.compile(r"symbol: (?P<kind>class|variable) (?P<name>\w+)")


def is_a_library_copy(source: Source) -> bool:
    """Say whether the file is the student's copy of one of the classes that we supply."""
    return source.copy_name.removesuffix(".java") in OUR_CLASSES


def missing_class(errors: Sequence[CompileError], sources: Sequence[Source]) -> str | None:
    """Return the name of a class of the course that the compiler could not find, if there is one.

    >>> missing_class([CompileError(None, "cannot find symbol; symbol: class Bag")], [])
    'Bag'
    """
    for error in errors:
        if error.message.startswith("Queue is abstract"):  # new Queue() means the course's Queue
            return "Queue"
        unknown = _UNKNOWN_NAME.search(error.message)
        if unknown and unknown["name"] in _CLASSES:
            call = re.compile(rf"\b{unknown['name']}\s*(\.\s*\w+\s*\(|\.\s*[A-Z]|::)")
            if unknown["kind"] == "class" or any(call.search(source.code) for source in sources):
                return unknown["name"]
    return None
