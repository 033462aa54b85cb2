"""Making every one-token slip of the solutions in solutions/."""

import random
import re
from pathlib import Path
from typing import NamedTuple

from knight_tui.watching.record.sources import Source

SOLUTIONS = sorted(Path(__file__).parent.glob("solutions/*/*.java"))

_SWAPS = [
    *(("<", "<="), (">", ">="), ("==", "!="), ("&&", "||"), ("+", "-"), ("++", "--")),
    *(("true", "false"), ("i", "j"), ("row", "col"), ("x", "y"), ("DI", "DJ"), ("dx", "dy")),
]
_OTHER_TOKEN = dict(_SWAPS) | {new: old for old, new in _SWAPS} | {"while": "if", "!": ""}
_TOKEN = re.compile(r"[0-9]+\.[0-9]+|\w+|[<>=!]=|&&|\|\||\+\+|--|\S")
# This matches a statement that is not a declaration, at the end of a line, as in `count++;`.
_LAST_STATEMENT = re.compile(r"(?m)(?:^ +|\) |else )((?:return\b|[\w.]+[\[(+-]|[\w.]+ =)[^;\n]*);$")


class Slip(NamedTuple):
    """A solution in which the text from `begin` to `end` has been replaced by `new`."""

    solution: Path
    begin: int
    end: int
    new: str

    @property
    def name(self):
        return f"{self.solution.parent.name}-{self.begin}-{self.new.encode().hex() or self.end}"

    @property
    def text(self):
        text = self.solution.read_text(encoding="utf-8")
        return text[: self.begin] + self.new + text[self.end :]

    @property
    def is_a_scan(self):
        return "Super" in self.solution.name

    def __str__(self):
        text = self.solution.read_text(encoding="utf-8")
        before, after = text[: self.begin].rpartition("\n")[2], text[self.end :].partition("\n")[0]
        return f"{before}[{text[self.begin : self.end]} -> {self.new}]{after}".strip()


def solution(style):
    """Return the text of the right solution in this style, such as "guard"."""
    (file,) = (file for file in SOLUTIONS if file.parent.name == style)
    return file.read_text(encoding="utf-8")


def slips_of(file):
    """Yield each slip of one solution. Some of them do not compile."""
    code = Source(file.name, file.read_text(encoding="utf-8")).code
    for token in _TOKEN.finditer(code):
        if token[0] in _OTHER_TOKEN:
            yield Slip(file, *token.span(), _OTHER_TOKEN[token[0]])
        elif token[0][0].isdigit():
            number = float(token[0]) if "." in token[0] else int(token[0])
            for new in filter(lambda new: new >= 0, (number - 1, number + 1)):
                yield Slip(file, *token.span(), str(new))
    for statement in _LAST_STATEMENT.finditer(code):
        yield Slip(file, *statement.span(1), "")


def shuffled_slips(seed):
    """List the slips of all the solutions, in an order that depends only on the seed."""
    slips = [slip for file in SOLUTIONS for slip in slips_of(file)]
    return random.Random(seed).sample(slips, len(slips))
