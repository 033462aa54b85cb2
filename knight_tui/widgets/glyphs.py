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

KNIGHT, START, TAKEN_BACK, POCKET, FAULT, BARRED, CURSOR = "♞", "1", "×", "◊", "!", "ø", "+"
FORWARDS, BACKWARDS, PAUSED, JUMPING, STOPPED, SUCCESS = "►", "◄", "II", "»", "■", "√"
CURRENT, WAITING, CLUE = "●", "○", "*"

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
    ".": "·…",
    "-": "─━╸╺",
    "|": "│┃",
}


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
    by_kind = {"BRAILLE": ".", "BOX": "+", "BLOCK": " ", "SPACE": " "}
    words = unicodedata.name(char, "").split()
    stand_ins = [plain for plain, marks in _STAND_INS.items() if char in marks]
    stand_ins += [by_kind[word] for word in words if word in by_kind]
    return (stand_ins or ["?"])[0] * cell_len(char)
