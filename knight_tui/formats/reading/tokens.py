"""The tokenizer. Each token gets a one-letter kind, so that the line "3: (0, 2)" is "n:(n,n)"."""

import re
import sys
from array import array
from functools import cached_property, lru_cache
from itertools import accumulate

from ...solver.problem.errors import InputError
from ..notation import file_index
from .cleaning import line_at

LARGEST = 10**18
UNVISITED, HOLE, CROSS = -1, -LARGEST - 1, -LARGEST - 2
FILES = 1 << 24
"""The value of a chess name is rank * FILES + file."""

_KINDS = {  # The first pattern that fits wins. Spaces and quotation marks are no tokens.
    "n": r"(?:(?<![^\W_])-)?[0-9]++(?:(?![^\W_]|\.|[-:][0-9]{2}[-:][0-9]{2}\b)|\.0*+(?![0-9]))",
    "\n": r"\n",
    ",": ",",
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    ";": ";",
    "t": r"\t",
    "|": "[|&│┃║]",
    ">": r"[-=]*+>|[→⇒➜⟶]|</?[a-z]{1,5}(?: [^<>\n]{0,200}+)?>|\\hline",  # an arrow, or markup
    "=": r"[-=]*+\+[-=+]*+|[=~]{2,}+|\*{3,}+|[\u2500-\u259f]",  # part of a ruled line
    ":": "[:=]",
    "~": r"(?<![^\W_])[-_]{3,}+",
    "-": r"(?<![^\W_])[-_]{2}",
    ".": r"(?<![^\W_])[-._·•*]++(?![0-9*])|(?:null|None|nil)\b",  # an unvisited square
    "h": r"#++(?!\w)",  # a hole
    "l": r"(?i:(?:step|move|jump|rank|column)(?![a-z])|(?:to|row|col)\b|[rcxy](?=[\"']? ?[:=]))"
    r"(?:[\"']? ?[:=])?",  # a word that labels a number
    "x": r"(?:[xX]{1,3}|×)\b",
    "f": r"(?:[N♞♘]x?)?(?:[a-z]{1,5}|[A-Z]{1,5})[0-9]++(?![A-Za-z](?![0-9]))",  # a chess name
    "c": r"[A-Za-z]\b",
    "w": r"[^\W_]++(?:[-.':\ufffd][^\W_]++)*+|[^-\s\"'`#*._\\\ufffd]",  # any other word or sign
}
_TOKEN = re.compile("|".join(_KINDS.values()))
_WHICH_KIND = re.compile("|".join(f"({pattern})" for pattern in _KINDS.values()))
_NAME = re.compile(r"(?:[♞♘]x?|Nx?(?=[a-z]))?([A-Za-z]++)([0-9]++)")
_BATCH = re.compile(r"(?s).{1,65536}+[^\n ]*+")

_COMMENT = re.compile(r"(?<!\S)(?:#++ ++(?:[^\s#]++ ++)?(?:[^\W\d_xX]\w|[0-9]++x)|//).*")
_SCIENTIFIC = re.compile(r"(?<![\w.])[0-9](?:\.[0-9]{1,20})?[eE]\+0?[0-9](?![\w.])")
_DEEP_NESTING = re.compile(r"[\[({](?:\s*+[\[({]){8}")
_GROUP = r"[\[({][-0-9.,\s\"#Nonerulcwxy:]*+[\])}]"
_DRAWN_ROW = re.compile(r"(?m)^ *+(?=[0-9]*+[#.xX][0-9]*+[#.xX])[#.xX0-9]++ *+$")


class Page:
    """A text as tokens. `kinds[line]` has a letter for each token. Lines count from 1."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.values = array("q")
        batches = []
        for batch in _BATCH.finditer("\n" + _prepared(text.rstrip("\n "))):
            words = _TOKEN.findall(batch[0])
            batches.append("".join(map(_kind, words)))
            self.values.extend(map(_value, words))
        self.kinds = list(map(sys.intern, "".join(batches).split("\n")))

    @cached_property
    def lines(self) -> list[str]:
        return ["", *self.text.split("\n")]

    @cached_property
    def _starts(self) -> "array[int]":
        return array("q", accumulate((len(kinds) + 1 for kinds in self.kinds), initial=0))

    def values_on(self, line: int) -> "array[int]":
        return self.values[self._starts[line] : self._starts[line + 1] - 1]

    def numbers_on(self, line: int) -> list[int]:
        tokens = zip(self.kinds[line], self.values_on(line), strict=True)
        return [value for kind, value in tokens if kind == "n"]


def _prepared(text: str) -> str:
    """Without comments, and with each row on one line and its squares apart. No line moves."""
    if match := _DEEP_NESTING.search(text):
        raise InputError(f"line {line_at(text, match.start())} has brackets nested too deeply")
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    if "e+" in text or "E+" in text:  # as numpy.savetxt writes every number
        text = _SCIENTIFIC.sub(lambda match: str(float(match[0])), text)
    if "\ufffd" in text and not re.search("[0-9]\ufffd|\ufffd[0-9]", text):
        text = re.sub(r"(?<!\w)\ufffd(?!\w)", ".", text)  # a lost dash or dot, and no lost space
    if re.search(r"[\[({][-0-9.,\t ]*+\n", text):
        text = re.sub(rf"{_GROUP}(?:[\s,]*+{_GROUP})++", _each_group_on_one_line, text)
    drawn = sum(map(len, _DRAWN_ROW.findall(text))) if "." in text else 0
    if drawn and drawn > len(re.findall("[0-9]", text)) and not re.search(r"\. ++[.#]", text):
        text = _DRAWN_ROW.sub(lambda match: " ".join(match[0]), text)
    return text


def _each_group_on_one_line(groups: re.Match[str]) -> str:
    return re.sub(_GROUP, lambda m: m[0].replace("\n", " ") + "\n" * m[0].count("\n"), groups[0])


@lru_cache(1 << 13)
def _kind(word: str) -> str:
    if word.isdigit() and word.isascii():
        return "n"
    match = _WHICH_KIND.fullmatch(word)
    return list(_KINDS)[match.lastindex - 1] if match and match.lastindex else "w"


@lru_cache(1 << 13)
def _value(word: str) -> int:
    """A number that is too long has the value LARGEST."""
    kind = _kind(word)
    if kind == "n":
        digits = word.partition(".")[0]
        return int(digits) if len(digits) < 19 else LARGEST
    if kind == "f" and (name := _NAME.search(word)):
        return int(name[2]) * FILES + file_index(name[1]) % FILES if len(name[2]) < 11 else LARGEST
    return {"h": HOLE, "x": CROSS, "c": ord(word[0])}.get(kind, UNVISITED)
