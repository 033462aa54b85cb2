"""Telling which of the exercise's two programs a file is."""

import re

from ...watching.record.course_library import is_a_library_copy
from ...watching.record.sources import Role, Source

FILE_NAMES = {Role.DELUXE: "KnightOneDeluxe.java", Role.SCAN: "KnightOneSuperDeluxe.java"}

_MAIN_METHOD = re.compile(r"\bvoid\s+main\s*\(")
_SPEAKS_OF_THE_EXERCISE = re.compile(r"knight|cavalo|passeio|\btour|IndexMinPQ", re.IGNORECASE)
_READS_A_SECOND_NUMBER = re.compile(r"(?:parseInt|valueOf)\s*\(\s*\w+\s*\[\s*1\s*\]")
_CLOCKS = {"Stopwatch", "StopwatchCPU", "nanoTime", "currentTimeMillis", "Instant", "Timer"}


def has_a_main_method(source: Source) -> bool:
    return bool(_MAIN_METHOD.search(source.code))


def is_the_courses(source: Source) -> bool:
    """Say whether a file is from the course's library, or is one of the course's own searches."""
    names = (source.name + source.copy_name).lower()
    if "deluxe" in names:
        return False
    is_a_given_search = "plain" in names or "total" in names
    is_in_the_library = is_a_library_copy(source) or source.package.startswith("edu.princeton")
    return is_a_given_search or is_in_the_library


def role_in(name: str) -> Role | None:
    """Find the program that a name speaks of."""
    if "super" in name.lower():
        return Role.SCAN
    return Role.DELUXE if "deluxe" in name.lower() else None


def role_by_name(source: Source) -> Role | None:
    """Find the program that a file says it is. Its class's name counts before its own."""
    if "deluxe" not in (source.name + source.copy_name).lower() and not has_a_main_method(source):
        return None  # such as SuperBoard.java
    return role_in(source.copy_name) or role_in(source.name)


def role_by_code(source: Source) -> Role | None:
    """Find the program that a file is most like. Only the scan takes two numbers."""
    if not has_a_main_method(source) or not _SPEAKS_OF_THE_EXERCISE.search(source.text):
        return None
    if is_the_courses(source):
        return None
    return Role.SCAN if _READS_A_SECOND_NUMBER.search(source.code) else Role.DELUXE


def is_clear_from_code(source: Source) -> bool:
    """Say whether a second sign agrees with `role_by_code`: only the scan needs a clock."""
    has_a_clock = bool(source.mentions & _CLOCKS)
    return has_a_clock == (role_by_code(source) is Role.SCAN)


def is_a_program(source: Source) -> bool:
    return bool(role_by_name(source) or role_by_code(source))
