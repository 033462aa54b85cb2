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
_JAVA_TYPE_OR_BRACE = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract)\s+)?)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>\w+)|[{}]"
)
_JAVA_MAIN_OR_BRACE = re.compile(r"\bvoid\s+main\s*\(|[{}]")
_JAVA_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(\w+)", re.MULTILINE)


class Role(Enum):
    """Which of the exercise's programs a file says that it is, by its name."""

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
        depth, has_an_outer_main = 0, False
        for token in _JAVA_MAIN_OR_BRACE.findall(self.code):
            if token == "{":
                depth += 1
            elif token == "}":
                depth -= 1
            elif depth == 0:
                has_an_outer_main = True
        return has_an_outer_main and depth == 0

    @property
    def copy_name(self) -> str:
        """Java wants a file to have the name of its public class, whatever it was saved as."""
        stem = re.sub(r"\W", "_", Path(self.name).stem)
        if not self.is_java:
            return f"{stem}.py"
        if self.is_compact:  # Java names its class after the file, so no digit may come first
            return f"_{stem}.java" if stem[:1].isdigit() else f"{stem}.java"
        return f"{self._types_and_main_one()[1] or stem}.java"

    @property
    def offers(self) -> set[str]:
        """The names by which another file would use this one."""
        return self._types_and_main_one()[0] if self.is_java else {Path(self.name).stem}

    @property
    def mentions(self) -> set[str]:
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

    def _types_and_main_one(self) -> tuple[set[str], str | None]:
        """The types that are not within another, and the public one or else the first."""
        types, main_one, depth = set(), None, 0
        for match in _JAVA_TYPE_OR_BRACE.finditer(self.code):
            if match[0] == "{":
                depth += 1
            elif match[0] == "}":
                depth -= 1
            elif depth == 0:
                types.add(match["name"])
                if match["public"] or main_one is None:
                    main_one = match["name"]
        return types, main_one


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
    return {source.copy_name: source.name for source in sources}


def code_on(line: CodeLine, sources: Sequence[Source]) -> str:
    """What is written there, fit to be shown."""
    for source in sources:
        if source.name == line.file:
            return printable(" ".join(source.line(line.number).split()))
    return ""
