"""A rectangle of characters to paint on, and a widget that shows one through the Line API."""

import re
from collections.abc import Sequence
from itertools import groupby
from textwrap import wrap

from rich.cells import cell_len
from rich.segment import Segment
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from .glyphs import AsciiOnly
from .palette import Palette, palette_of, style_of

CanvasRow = tuple[list[str], list[str], list[str]]
"""Characters, inks and papers."""

_RULES = " ─│┌┐└┘├┴"


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette, is_ascii: bool = False) -> None:
        self.width = width
        self.height = height
        self.palette = palette
        self.is_ascii = is_ascii  # whether the terminal will show stand-ins for our marks
        self.lines: list[CanvasRow] = [
            ([" "] * width, [palette.text] * width, [palette.background] * width)
            for _ in range(height)
        ]

    def write(self, x: int, y: int, text: str, ink: str, paper: str | None = None) -> None:
        """Text that does not fit whole is left out: half a number would be another number.

        The ink is strengthened if it would be hard to read, unless the text is only a rule.
        """
        end = x + len(text)
        if 0 <= y < self.height and x >= 0 and end <= self.width:
            chars, inks, papers = self.lines[y]
            if text.strip(_RULES):
                ink = self.palette.readable(ink, paper or papers[x])
            chars[x:end] = text
            inks[x:end] = [ink] * len(text)
            if paper:
                papers[x:end] = [paper] * len(text)

    def paragraph(self, y: int, text: str, ink: str, lines: int | None = None) -> int:
        """Wrapped text, down to the bottom or on this many lines. Gives the next free line."""
        room = min(self.height - y, lines or self.height)
        if room <= 0:
            return y
        for line in wrapped(text, self.width, room):
            self.write(0, y, line, ink)
            y += 1
        return y

    def fill(self, area: Region, paper: str, ink: str | None = None) -> None:
        left, top, width, height = area
        right = left + width
        if left < 0 or right > self.width:
            return
        for chars, inks, papers in self.lines[max(top, 0) : max(top + height, 0)]:
            chars[left:right] = " " * width
            inks[left:right] = [ink or paper] * width
            papers[left:right] = [paper] * width

    def pixels(self, x: int, y: int, upper: Sequence[str], lower: Sequence[str]) -> None:
        """Two rows of colours, in one line of half blocks. In xterm the upper one leaves a gap."""
        end = x + len(upper)
        if 0 <= y < self.height and x >= 0 and end <= self.width:
            chars, inks, papers = self.lines[y]
            chars[x:end] = [" " if a == b else "▄" for a, b in zip(upper, lower, strict=True)]
            inks[x:end] = lower
            papers[x:end] = upper


def strip_of(line: CanvasRow) -> Strip:
    chars, inks, papers = line
    text = "".join(chars)
    segments = []
    at = 0
    for colours, run in groupby(zip(inks, papers, strict=True)):
        end = at + len(list(run))
        segments.append(Segment(text[at:end], style_of(*colours)))
        at = end
    return Strip(segments, len(text))


def wrapped(text: str, width: int, lines: int | None = None) -> list[str]:
    """It breaks and cuts between words only, and a square such as (3, 4) counts as one word."""
    glued = re.sub(r"(\(-?\d+,) ", "\\1\u00a0", text)
    broken = wrap(
        glued,
        max(width, 3),
        break_long_words=False,
        break_on_hyphens=False,
        max_lines=lines,
        placeholder=" …",
    )
    return [line.replace("\u00a0", " ") for line in broken]


def one_cell_each(text: str) -> str:
    """A canvas has one cell for each character, so one that is wider or narrower is replaced."""
    return "".join(char if cell_len(char) == 1 else "?" for char in text)


def fitted(parts: Sequence[str], width: int, gap: str = " · ") -> str:
    """As many of the first parts as fit, each one whole."""
    for count in range(len(parts), 0, -1):
        text = gap.join(parts[:count])
        if len(text) <= width:
            return text
    return ""


class Painted(Widget):
    """Paints itself on a canvas, and refreshes only the lines that came out different."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.repaint())

    def on_resize(self) -> None:
        self.repaint()

    def repaint(self) -> None:
        old = self._canvas
        new = self._paint_afresh()
        if old is None or (old.width, old.height) != (new.width, new.height):
            self._strips.clear()
            self.refresh()
            return
        changed = [y for y, line in enumerate(new.lines) if line != old.lines[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual would restyle each line, and that takes longer than all our painting.

        So a painted widget can have a margin, but no padding or border.
        """
        canvas = self._canvas_of_its_size()
        return [self._strip_at(canvas, y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strip_at(self._canvas_of_its_size(), y)

    def _canvas_of_its_size(self) -> Canvas:
        if self._canvas and (self._canvas.width, self._canvas.height) == self.size:
            return self._canvas
        self._strips.clear()
        return self._paint_afresh()

    def _strip_at(self, canvas: Canvas, y: int) -> Strip:
        if y >= canvas.height:
            return Strip.blank(canvas.width, self.rich_style)
        if y not in self._strips:
            self._strips[y] = self._filtered(strip_of(canvas.lines[y]))
        return self._strips[y]

    def _filtered(self, strip: Strip) -> Strip:
        """For NO_COLOR, and for a terminal that shows only ASCII."""
        for each in self.get_line_filters():
            if not isinstance(each, ANSIToTruecolor):  # our colours are never ANSI's
                strip = strip.apply_filter(each, self.background_colors[1])
        return strip

    def _paint_afresh(self) -> Canvas:
        is_ascii = any(isinstance(each, AsciiOnly) for each in self.app.get_line_filters())
        self._canvas = Canvas(*self.size, palette_of(self.app), is_ascii)
        if self.size.area:
            self.paint(self._canvas)
        return self._canvas
