"""What a student's program printed, read as kindly as a person would read it."""

import re
from typing import NamedTuple

from ...formats.reading import Judgement, judge_text
from ...solver.problem.board import Board, Square
from ...solver.problem.errors import InputError
from ..claims import claim_in

LINES_OF_AN_ANSWER = 6
"""A sentence may come with a heading, a time or an empty board. More lines are for debugging."""

# In Portuguese, "no" means "on the". An accent may have been lost on its way to us.
_DENIES = re.compile(
    r"\bn[aã_?\ufffd]{1,2}o\b|\bnenhum|\bsem\b|imposs|inexist"
    r"|\bno\b(?!\s+(?:tabuleiro|[0-9]))|\bnot\b|n't\b|\bnone\b|\bcannot\b|\bfalse\b|\bfail",
    re.IGNORECASE,
)
_AFFIRMS = re.compile(
    r"\bexist|\bh[aá_?\ufffd](?!\w)|\btem\b|possui|encontr|\bach[eoa]|\bsim\b|poss.vel"
    r"|\bthere(?: i|')s\b|\bhas\b|\bfound\b|\byes\b|\btrue\b|possible|success|solved",
    re.IGNORECASE,
)
_A_SQUARE = re.compile(r"(?<![0-9.,])([0-9]{1,4})\s*,\s*([0-9]{1,4})(?![0-9])")
_A_NUMBER = re.compile(r"[0-9]+")
_A_LETTER = re.compile(r"[^\W\d_]")


class Answer(NamedTuple):
    """Whether the program says that there is a tour, or None if its words are not known."""

    has_tour: bool | None
    line: str
    is_in_the_exercises_words: bool = False

    @property
    def wording(self) -> str:
        """What stays the same from one size to another."""
        return " ".join(re.findall(r"[^\W\d]+", self.line))


def lines_of(output: str) -> list[str]:
    """Those with a letter or a digit, which leaves out the rules of a table."""
    return [line.strip() for line in output.splitlines() if re.search(r"[^\W_]", line)]


def answer_in(output: str) -> Answer | None:
    worded = [line for line in lines_of(output) if _A_LETTER.search(line)]
    latest_first = worded[::-1][:LINES_OF_AN_ANSWER] + worded[:1]
    for line in latest_first:
        if claim := claim_in(line):
            return Answer(claim.has_tour, line, is_in_the_exercises_words=True)
    for line in latest_first:
        if _DENIES.search(line):
            return Answer(False, line)
        if _AFFIRMS.search(line):
            return Answer(True, line)
    return Answer(None, worded[-1]) if worded else None


def grid_in(output: str, size: int) -> Judgement | None:
    """The last rows that are as wide as the board, or else whatever the reader makes of it all."""
    rows = [
        line
        for line in lines_of(output)
        if len(_A_NUMBER.findall(line)) == size and not _A_LETTER.search(line)
    ]
    texts = ["\n".join(rows[-size:]), output] if len(rows) >= size else [output]
    readings = []
    for text in texts:
        try:
            readings.append(judge_text(text, Board(size, size)))
        except InputError:
            continue
        if is_a_whole_tour(readings[-1]):
            return readings[-1]
    return readings[0] if readings else None


def is_a_whole_tour(judgement: Judgement | None) -> bool:
    return judgement is not None and judgement.verdict.complete and judgement.shape.is_plain


def run_together(output: str, size: int) -> str | None:
    """Digits that are too many for one step, in a row of numbers."""
    for line in lines_of(output):
        if not _A_LETTER.search(line):
            for number in _A_NUMBER.findall(line):
                if len(number) > len(str(size * size)) + 1:
                    return str(number)
    return None


def starts_in(output: str) -> list[Square]:
    return [(int(row), int(col)) for row, col in _A_SQUARE.findall(output)]
