"""From bytes to tokens. Each has a one-letter kind, so that the line "3: (0, 2)" is "n:(n,n)"."""

import json
import re
import sys
import unicodedata
from array import array
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate

from ...solver import InputError
from ..notation import file_index

TOO_LONG = 10**18  # the value of any number with more than 18 digits
UNVISITED, HOLE, CROSS = -1, -TOO_LONG - 1, -TOO_LONG - 2
FILES = 1 << 24  # the value of a chess name is rank * FILES + file
CELLS = frozenset("n.-~hx")  # the kinds that can stand for a square of a grid

_KINDS = {  # The first pattern that fits wins. Spaces and quotation marks are not tokens.
    "n": r"(?:(?<![^\W_])-)?[0-9]++(?:(?![^\W_]|\.|[-:][0-9]{2}[-:][0-9]{2}\b)|\.0*+(?![0-9]))",
    **{sign: sign for sign in "\n,;"},
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    "t": r"\t",
    "|": "[|&│┃║]",
    ">": r"[-=]{0,9}+>|[→⇒➜⟶]|</?[a-z]{1,5}(?: [^<>\n]{0,200}+)?>|\\hline",  # arrows and tags
    "=": r"[-=]{0,20}+\+[-=+]*+|[=~]{2,}+|\*{3,}+|[\u2500-\u259f]",  # part of a ruled line
    ":": "[:=]",
    "~": r"(?<![^\W_])[-_]{3,}+",  # this and the next are a rule, or else an unvisited square
    "-": r"(?<![^\W_])[-_]{2}",
    ".": r"(?<![-\w.·•*?])[-._·•*?]++(?![0-9*])|(?:null|None|nil)\b",  # an unvisited square
    "h": r"(?<!#)#++(?!\w)",  # a hole
    "l": r"(?i:(?:step|move|jump|rank|column)(?![a-z])|(?:to|row|col)\b|[rcxy](?=[\"']? ?[:=]))"
    r"(?:[\"']? ?[:=])?",  # the label of a number
    "x": r"(?:[xX]{1,3}|×)\b",
    "f": r"(?:[N♞♘]x?)?(?:[a-z]{1,5}|[A-Z]{1,5})[0-9]++(?![A-Za-z](?![0-9]))",  # a chess name
    "c": r"[A-Za-z]\b",
    "w": r"[^\W_]++(?:[-.':\ufffd][^\W_]++)*+|[^-\s\"'`#*._\\\ufffd]",  # any other word or sign
}
_NAME = re.compile(r"(?:[♞♘]x?|Nx?(?=[a-z]))?([a-z]{1,5}|[A-Z]{1,5})([0-9]++)")
_FITS = {kind: re.compile(pattern).fullmatch for kind, pattern in _KINDS.items() if kind != "f"}
_TOKEN = re.compile("|".join(_KINDS.values()))
_COMMENT = re.compile(r"(?<!\S)(?:#++ ++(?:[^\s#./]++ ++)?(?!None)(?:[^\W\d_xX]\w|\d++x)|//).*")
_GROUP = r"[\[({][-0-9.,\s\"#Nonerulcwxy:]*+[\])}]"  # a row or a square, in brackets
_DRAWN_ROW = re.compile(r"(?m)^ *+(?=[0-9]*+[#.xX][0-9]*+[#.xX])[#.xX0-9]++ *+$")
_PLAINER = dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
_PLAINER |= dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\x85\u2028\u2029", "\n")


def clean_text(data: bytes) -> str:
    """The text with plain spaces, dashes and digits, no terminal codes, and "\\n" for line ends."""
    text = data.decode(json.detect_encoding(data), "replace").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\(B|\][^\x07\x1b\n]*(?:\x07|\x1b\\))", "", text)
    if not text.isascii():  # one character at a time, since a long run of accents is slow
        plain = {char: unicodedata.normalize("NFKC", char) for char in set(text)}
        text = text.translate(str.maketrans(plain | _PLAINER))
    if match := re.search(r"[\x00-\x06\x0e-\x19\x1c-\x1f]", text):
        raise InputError(f"line {line_at(text, match.start())} is binary data, not text")
    return text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def cell_count(kinds: str) -> int:
    return sum(map(kinds.count, CELLS))


class TextPage:
    """A text as tokens. `kinds[line]` has a letter for each token. Lines count from 1."""

    def __init__(self, text: str) -> None:
        self.text, self.values, batches = text, array("q"), []
        for batch in re.finditer(r"(?s).{1,65536}+[^\n ]*+", "\n" + _prepared(text.rstrip("\n "))):
            kinds, values = _kinds_and_values(batch[0])
            batches.append(kinds)
            self.values.extend(values)
        self.kinds = list(map(sys.intern, "".join(batches).split("\n")))
        self._starts = array("q", accumulate((len(kinds) + 1 for kinds in self.kinds), initial=0))

    @cached_property
    def lines(self) -> list[str]:
        return ["", *self.text.split("\n")]

    def values_on(self, line: int) -> "array[int]":
        return self.values[self._starts[line] : self._starts[line + 1] - 1]


def _prepared(text: str) -> str:
    """Without comments, and with each row on one line and its squares apart. No line moves."""
    if match := re.search(r"[\[({](?:\s*+[\[({]){8}", text):
        raise InputError(f"line {line_at(text, match.start())} has brackets nested too deeply")
    text = _COMMENT.sub("", text) if "#" in text or "//" in text else text
    if "e+" in text or "E+" in text:  # as numpy.savetxt writes every number
        text = re.sub(r"\b[0-9](\.[0-9]{1,20})?[eE]\+0?[0-9]\b", lambda m: str(float(m[0])), text)
    if "\ufffd" in text and not re.search("[0-9]\ufffd|\ufffd[0-9]", text):
        text = re.sub(r"(?<!\w)\ufffd(?!\w)", ".", text)  # a lost dash or dot, and no lost space
    if re.search(r"[\[({][-0-9.,\t ]*+\n", text) and re.search(rf"{_GROUP}[\s,]*+{_GROUP}", text):
        text = re.sub(_GROUP, lambda m: m[0].replace("\n", " ") + "\n" * m[0].count("\n"), text)
    drawn = sum(map(len, _DRAWN_ROW.findall(text))) if "." in text else 0
    if drawn and drawn > sum(map(text.count, "0123456789.#")) / 2:
        text = _DRAWN_ROW.sub(lambda match: " ".join(match[0]), text)  # such as ##..##
    return text


def _kinds_and_values(text: str) -> tuple[str, Iterable[int]]:
    if not re.search(r"[^0-9 ,()\n]", text) and not re.search("[0-9]{19}", text):  # a quicker way
        numbers = re.sub(r"[,()\n]", f" {UNVISITED} ", text).split()
        return re.sub("[0-9]+", "n", text).replace(" ", ""), map(int, numbers)
    tokens = list(map(_token, _TOKEN.findall(text)))
    return "".join([kind for kind, _ in tokens]), [value for _, value in tokens]


@lru_cache(1 << 13)
def _token(word: str) -> tuple[str, int]:
    if name := _NAME.fullmatch(word):
        return "f", int(name[2]) * FILES + file_index(name[1]) if len(name[2]) < 11 else TOO_LONG
    kind = next((kind for kind, fits in _FITS.items() if fits(word)), "w")
    if kind == "n":
        return kind, int(digits) if len(digits := word.partition(".")[0]) < 19 else TOO_LONG
    return kind, {"h": HOLE, "x": CROSS}.get(kind, UNVISITED)
