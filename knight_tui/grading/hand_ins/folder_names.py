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
_NUMBERED_VERSION = re.compile(r"(v|version|vers.o)[ _.-]?[0-9.]+(\.zip)?", re.IGNORECASE)


def is_part_of_a_project(name: str) -> bool:
    return bool(_OF_A_PROJECT.fullmatch(name))


def lateness(path: str) -> int:
    """Give 1 if a path says that it is the final version, -1 for an old one, and else 0."""
    words = set(re.findall(r"[^\W\d_]+", path.lower()))
    return bool(words & _LATER) - bool(words & _EARLIER)


def may_be_a_student(name: str) -> bool:
    is_a_version = lateness(name) != 0 or _NUMBERED_VERSION.fullmatch(name)
    return not is_a_version and not is_part_of_a_project(name)
