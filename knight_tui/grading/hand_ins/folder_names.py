"""The names that a student, or an editor, gives to the folders within one hand-in."""

import re

_OF_A_PROJECT = re.compile(
    r"(src|sources?|code|c.digos?|fontes?|main|java|tests?|libs?|algs4|docs?|out|bin|build|dist"
    r"|target|classes|production|nbproject|(knight.?one.?)?(super.?)?deluxe|super|scan"
    r"|parte?.?[12ab])(\.zip)?",
    re.IGNORECASE,
)
_EARLIER = {"old", "backup", "bak", "draft", "copy", "antigo", "antiga", "rascunho", "cópia"}
_LATER = {"final", "new", "latest"}
_OF_A_VERSION = _EARLIER | _LATER | {"v", "version", "versão", "versao"}
_OF_THE_WORK = {"ep", "e", "ex", "exercise", "src", "code", "knight", "tour", "of", "zip"}


def is_part_of_a_project(name: str) -> bool:
    return bool(_OF_A_PROJECT.fullmatch(name))


def lateness(path: str) -> int:
    """Give 1 if a path says that it is the final version, -1 for an old one, and else 0."""
    words = _words_in(path)
    return bool(words & _LATER) - bool(words & _EARLIER)


def may_be_a_student(name: str) -> bool:
    """Say whether a folder may be named for a student: Ana New may, but not ep13-new."""
    words = _words_in(name)
    is_a_version = bool(words & _OF_A_VERSION) and words <= _OF_A_VERSION | _OF_THE_WORK
    return not is_a_version and not is_part_of_a_project(name)


def _words_in(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name.lower()))
