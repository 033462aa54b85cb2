"""A student's source file: reading it, and what can be told from its text."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...formats.decoding import AS_UNDERSCORES, decode, decoding_problem
from ...formats.notation import printable
from ...running.crashes import CodeLine
from ...solver.problem.errors import InputError

SOURCE_LIMIT = 1_000_000

_JAVA_COMMENT_OR_TEXT = re.compile(
    r"""
      //[^\n]*                      # a comment to the end of its line
    | /\*.*?(?:\*/|\Z)              # a comment of any length
    | (?P<kept>"{3}) (?:\\.|[^\\])*? (?:"{3}|\Z)  # a text block
    | "(?:\\.|[^"\\\n])*+"?         # a string
    | '(?:\\.|[^'\\\n])*+'?         # a character
    """,
    re.VERBOSE | re.DOTALL,
)
# This finds "public final class Tour", "record Move", "void main(" and each brace.
_JAVA_DECLARATION_OR_BRACE = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract)\s+)?)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>\w+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)
_JAVA_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(\w+)", re.MULTILINE)


class Role(Enum):
    """Which of the exercise's programs a file is, judging by its name or its class's name."""

    PLAIN = auto()
    DELUXE = auto()
    SCAN = auto()
    OTHER = auto()


class Source(NamedTuple):
    name: str
    text: str
    is_utf_8: bool = True  # if not, the text has "_" for each letter that could not be decoded

    @property
    def is_java(self) -> bool:
        return not self.name.lower().endswith(".py")

    @property
    def code(self) -> str:
        """The Java text with spaces for its comments and strings, so the rest keeps its place.

        The quotes that open a text block are kept, to show that the file needs Java 15.

        >>> Source("Tour.java", 'print("class") /* a */;').code
        'print(       )        ;'
        """
        return _code_of(self.text)

    @property
    def package(self) -> str:
        match = _JAVA_PACKAGE.search(self.code)
        return match[1] if match else ""

    @property
    def is_compact(self) -> bool:
        """Whether the file has a main method outside any class, which Java 25 allows.

        >>> Source("Tour.java", "int n; void main() { n = 8; }").is_compact
        True
        >>> Source("Tour.java", "class Tour { } void main() { } }").is_compact  # a stray brace
        False
        """
        return _outline_of(self.code).is_compact

    @property
    def copy_name(self) -> str:
        """The name under which we save our copy. Java requires the name of the public class."""
        stem = re.sub(r"\W", "_", Path(self.name).stem)
        if not self.is_java:
            return f"{stem}.py"
        if self.is_compact:  # Java names its class after the file, so no digit may come first
            return f"_{stem}.java" if stem[:1].isdigit() else f"{stem}.java"
        return f"{_outline_of(self.code).main_type or stem}.java"

    @property
    def offers(self) -> set[str]:
        """The names by which another file would use this one."""
        return set(_outline_of(self.code).types) if self.is_java else {Path(self.name).stem}

    @property
    def mentions(self) -> set[str]:
        """The names by which this file may use another: Java's words, or Python's imports."""
        if self.is_java:
            return set(re.findall(r"\w+", self.code))
        return set(_PYTHON_IMPORT.findall(self.text))

    @property
    def role(self) -> Role:
        for name in (self.copy_name.lower(), self.name.lower()):
            if "deluxe" in name:
                return Role.SCAN if "super" in name and self.is_java else Role.DELUXE
            if "oneplain" in name:
                return Role.PLAIN
        return Role.OTHER

    @property
    def line_count(self) -> int:
        return len(_lines_of(self.text))

    def line(self, number: int) -> str:
        lines = _lines_of(self.text)
        return lines[number - 1] if 1 <= number <= len(lines) else ""


class _Outline(NamedTuple):
    types: frozenset[str]  # the classes that are not within another class
    main_type: str | None  # the public one of those, or else the first
    is_compact: bool


@lru_cache(64)
def _outline_of(code: str) -> _Outline:
    """Find what Java code declares outside all braces."""
    types, main_type, has_main, depth = set(), None, False, 0
    for match in _JAVA_DECLARATION_OR_BRACE.finditer(code):
        if match[0] == "{":
            depth += 1
        elif match[0] == "}":
            depth -= 1
        elif depth == 0 and match["main"]:
            has_main = True
        elif depth == 0:
            types.add(match["name"])
            if match["public"] or main_type is None:
                main_type = match["name"]
    return _Outline(frozenset(types), main_type, is_compact=has_main and depth == 0)


@lru_cache(64)
def _code_of(text: str) -> str:
    def blanked(match: re.Match[str]) -> str:
        kept = match["kept"] or ""
        return kept + re.sub(".", " ", match[0].removeprefix(kept))

    return _JAVA_COMMENT_OR_TEXT.sub(blanked, text)


@lru_cache(8)
def _lines_of(text: str) -> list[str]:
    return text.rstrip("\n").split("\n")


def source_from(name: str, data: bytes) -> Source:
    if len(data) > SOURCE_LIMIT:
        raise InputError(f"{printable(name)} is past the limit of 1 MB for a program")
    text = re.sub(r"\r*\n|\r", "\n", decode(data, AS_UNDERSCORES)).rstrip("\x1a\0")
    return Source(name, text, is_utf_8=decoding_problem(data) is None)


def read_source(path: Path) -> Source:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"cannot read {printable(str(path))}: it is not a regular file")
        with path.open("rb") as file:
            return source_from(path.name, file.read(SOURCE_LIMIT + 1))
    except OSError as error:
        raise InputError(f"cannot read {printable(str(path))}: {error.strerror}") from None


def names_by_copy(sources: Sequence[Source]) -> Mapping[str, str]:
    """Map the name of each of our copies to the name under which the student saved the file."""
    return {source.copy_name: source.name for source in sources}


def code_on(line: CodeLine, sources: Sequence[Source]) -> str:
    """Return the code on this line of the student's file, made safe to print."""
    for source in sources:
        if source.name == line.file:
            return printable(" ".join(source.line(line.number).split()))
    return ""
