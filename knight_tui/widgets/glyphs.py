"""The marks that the screens draw, and their stand-ins for a terminal that shows only ASCII.

Apart from the knight and braille dots, each is in WGL4, the set that the default fonts of Windows
and macOS cover. None has an emoji form.
"""

import unicodedata
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

KNIGHT = "♞"
START = "1"
TAKEN_BACK = "×"
POCKET = "◊"
FAULT = "!"
BARRED = "ø"
CURSOR = "+"
CLUE = "*"
STOP_ON_THE_PATH = "●"
VISITED = "•"

FORWARDS = "►"
BACKWARDS = "◄"
PAUSED = "II"
JUMPING = "»"
STOPPED = "■"
SUCCESS = "√"
CURRENT = "●"
WAITING = "○"

_STAND_INS = {
    "N": KNIGHT,
    "x": TAKEN_BACK,
    "o": POCKET + WAITING,
    "/": BARRED,
    ">": FORWARDS + JUMPING + "→",
    "<": BACKWARDS + "←",
    "^": "↑▲",
    "v": "↓▼",
    "#": STOPPED + "█",
    "*": SUCCESS + CURRENT,
    ".": "·…" + VISITED,
    "-": "─━╸╺",
    "|": "│┃",
}
_STAND_INS_BY_UNICODE_NAME = {"BRAILLE": ".", "BOX": "+", "BLOCK": " ", "SPACE": " "}


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else Segment("".join(map(_ascii, each.text)), each.style)
            for each in segments
        ]


@cache
def _ascii(char: str) -> str:
    """A stand-in of the same width."""
    if char.isascii():
        return char
    return _stand_in(char) * cell_len(char)


def _stand_in(char: str) -> str:
    for plain, marks in _STAND_INS.items():
        if char in marks:
            return plain
    for word in unicodedata.name(char, "").split():
        if word in _STAND_INS_BY_UNICODE_NAME:
            return _STAND_INS_BY_UNICODE_NAME[word]
    return "?"
