"""The course's library, algs4: the four classes that we supply, and the names of the rest."""

import re
from collections.abc import Sequence
from pathlib import Path

from .sources import Source

PACKAGE = "edu.princeton.cs.algs4"
OUR_CLASSES = ("IndexMinPQ", "Stopwatch", "StdOut", "StdIn")

# Names that java.util has too. Such a class is the course's, unless the file imports Java's.
_ALSO_JAVAS = ("Stack", "Date", "Vector")
_NAMES = Path(__file__).with_name("course_classes.txt").read_text(encoding="utf-8")
_CLASSES = frozenset(_NAMES.partition("\n")[2].split())

_IMPORT = re.compile(r"\bimport\s+(?:static\s+)?(?P<name>[\w.]+?)(?P<all>\.\*)?\s*;")
_DECLARATION = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
_AS_A_TYPE = re.compile(r"(?<=new )\w+|(?<![\w.])\w+(?=\s*(?:<|\[\]|::|\.\s*\w+\s*\()|\s+\w)")
_PACKAGE_LINE = re.compile(r"\s*package\s+[\w.]+\s*;")


def is_a_library_copy(source: Source) -> bool:
    return source.copy_name.removesuffix(".java") in OUR_CLASSES


def with_imports_mended(source: Source, program: Sequence[Source]) -> str:
    """Import each class of the course that the file uses, and drop imports of those it does not.

    The course's own command needs no imports. Every line keeps its number.
    """
    text, code = source.text, source.code
    body = _IMPORT.sub("", code)
    used = set(re.findall(r"\w+", body))
    known = {name for each in program for name in _DECLARATION.findall(each.code)}
    for statement in _IMPORT.finditer(code):
        package, _, name = statement["name"].rpartition(".")
        if statement["all"] and statement["name"] == "java.util":
            # Java's Queue is an interface, so a new Queue is the course's.
            known.update(_ALSO_JAVAS, () if re.search(r"\bnew\s+Queue\b", body) else ["Queue"])
        elif package == PACKAGE and name not in used:
            begin, end = statement.span()
            text = text[:begin] + re.sub(".", " ", text[begin:end]) + text[end:]
        else:
            known.add(name)
    wanted = sorted(_CLASSES.intersection(_AS_A_TYPE.findall(body)) - known)
    heading = _PACKAGE_LINE.match(code)
    at = heading.end() if heading else 0
    return text[:at] + "".join(f"import {PACKAGE}.{name};" for name in wanted) + text[at:]
