"""The line that says what the colours and marks of a picture mean."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board_colours import SHADES
from ..canvas import Canvas
from ..glyphs import POCKET, TAKEN_BACK
from ..palette import Palette, ink_on

_SHADES_IN_THE_KEY = (0, 6, 12, 19, 25, SHADES - 1)
_GAP = 3


class KeyEntry(NamedTuple):
    """Some words, a swatch with one character for each of its colours, and more words."""

    before: str
    colours: Sequence[str]
    after: str
    glyph: str = " "

    @property
    def width(self) -> int:
        return len(self.before) + len(self.colours) + len(self.after)


def picture_key(palette: Palette) -> list[KeyEntry]:
    ramp = [palette.board.steps[shade] for shade in _SHADES_IN_THE_KEY]
    return [
        KeyEntry("visited first ", ramp, " last"),
        KeyEntry("", [palette.board.ground[0]] * 2, " free"),
    ]


def stuck_key(palette: Palette) -> list[KeyEntry]:
    return [
        KeyEntry("", palette.board.pocket[:1], " out of reach", POCKET),
        KeyEntry("", palette.board.taken_back[:1], " tried and undone", TAKEN_BACK),
    ]


def draw_key(canvas: Canvas, middle: int, y: int, entries: Sequence[KeyEntry]) -> None:
    """Draw as many of the first entries as fit, centred on the column `middle` if possible."""
    width = sum(entry.width + _GAP for entry in entries) - _GAP
    if width > canvas.width:
        draw_key(canvas, middle, y, entries[:-1])
        return
    x = max(min(middle - width // 2, canvas.width - width), 0)
    for entry in entries:
        canvas.write(x, y, entry.before, canvas.palette.muted)
        x += len(entry.before)
        for colour in entry.colours:
            canvas.write(x, y, entry.glyph, f"bold {ink_on(colour)}", colour)
            x += 1
        canvas.write(x, y, entry.after, canvas.palette.muted)
        x += len(entry.after) + _GAP
