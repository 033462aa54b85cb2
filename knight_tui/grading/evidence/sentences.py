"""Reading a program's sentences, and the lines of a scan, as kindly as a person would."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...solver.problem.board import Board, Square

LINES_OF_AN_ANSWER = 6
"""A sentence may come with a heading, a time or an empty board. More lines are for debugging."""

_NUMBER = r"([0-9]{1,9})(?![0-9])"
_THERE_IS = re.compile(
    rf"there\s++is\s++a\s++knight.?s\s++tour\s++on\s++an?\s++{_NUMBER}\s*+[x×]\s*+{_NUMBER}",
    re.IGNORECASE,
)
_FOUND_NONE = re.compile(r"found\s++no\s++tour", re.IGNORECASE)
_GAVE_UP = re.compile(r"gave\s++up", re.IGNORECASE)
_SCAN_LINE = re.compile(rf"\s*+{_NUMBER}\s*+:(.*)")
_START = re.compile(rf"\(\s*+{_NUMBER}\s*+,\s*+{_NUMBER}\s*+\)")

# An accented letter may reach us as any character outside ASCII, or as "_" or "?".
_ACCENTED = r"(?:[^\0-~]|[_?])"
# In Portuguese, "no" means "on the".
_DENIES = re.compile(
    rf"\bn(?:a|{_ACCENTED}){{1,2}}o\b|\bnenhum|\bsem\b|imposs|inexist"
    r"|\bno\b(?!\s+(?:tabuleiro|[0-9]))|\bnot\b|n't\b|\bnone\b|\bcannot\b|\bfalse\b|\bfail",
    re.IGNORECASE,
)
_AFFIRMS = re.compile(
    rf"\bexist|\bh(?:a|{_ACCENTED})(?!\w)|\btem\b|possui|encontr|\bach[eoa]|\bsim\b|poss.vel"
    r"|\bthere(?: i|')s\b|\bhas\b|\bfound\b|\byes\b|\btrue\b|possible|success|solved",
    re.IGNORECASE,
)


class Claim(NamedTuple):
    """That a board has a tour, or has none. "Found no tour" does not name its board."""

    has_tour: bool
    line: str
    board: Board | None = None
    is_a_guess: bool = False
    """Whether it is in other words than the exercise's, so that we may have misread it."""


class ScanLine(NamedTuple):
    size: int
    starts: list[Square]
    claim: Claim | None
    gave_up: bool = False


def lines_of(output: str) -> list[str]:
    """List the lines that have a letter or a digit, which leaves out the rules of a table."""
    return [line.strip() for line in output.splitlines() if re.search(r"[^\W_]", line)]


def wording_of(line: str) -> str:
    """Keep what stays the same from one size to another."""
    return " ".join(re.findall(r"[^\W\d_]+", line))


def starts_in(text: str) -> list[Square]:
    return [(int(row), int(col)) for row, col in _START.findall(text)]


def claim_in(line: str) -> Claim | None:
    """Find a claim in the exercise's own words."""
    if match := _THERE_IS.search(line):
        return Claim(True, line, Board(int(match[1]), int(match[2])))
    return Claim(False, line) if _FOUND_NONE.search(line) else None


def last_claim_in(output: str) -> Claim | None:
    """Find the answer near the end of the output or at its top, in English or Portuguese."""
    worded = [line for line in lines_of(output) if wording_of(line)]
    latest_first = worded[::-1][:LINES_OF_AN_ANSWER] + worded[:1]
    for line in latest_first:
        if claim := claim_in(line):
            return claim
    for line in latest_first:
        after_the_starts = _START.split(line)[-1]
        words = after_the_starts if wording_of(after_the_starts) else line
        if _DENIES.search(words) or _AFFIRMS.search(words):
            return Claim(not _DENIES.search(words), line, is_a_guess=True)
    return None


def scan_lines_in(lines: Iterable[str]) -> list[ScanLine]:
    """Find the lines of a scan. Those that follow one another with one size are joined."""
    found: list[ScanLine] = []
    for line in filter(None, map(_scan_line_in, lines)):
        if found and found[-1].size == line.size:
            line = line._replace(starts=found.pop().starts + line.starts)
        found.append(line)
    return found


def _scan_line_in(line: str) -> ScanLine | None:
    match = _SCAN_LINE.match(line)
    if not match:
        return None
    size, rest = int(match[1]), match[2]
    tried = starts_in(rest)
    # A numbered list of moves, such as "1: (0, 0)", has no colon after its square.
    if not (claim_in(rest) or (tried and ":" in rest)):
        return None
    if _GAVE_UP.search(rest) and not claim_in(rest):
        return ScanLine(size, tried, None, gave_up=True)
    return ScanLine(size, tried, last_claim_in(rest))
