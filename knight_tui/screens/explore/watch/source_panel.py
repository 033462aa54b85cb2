"""The student's own source, with the line of the next call or return lit."""

import re
from textwrap import wrap
from typing import NamedTuple

from textual.geometry import Region

from ....formats.notation import printable
from ....playback.frames import State
from ....widgets.canvas import Canvas, one_cell_each
from ....widgets.glyphs import FAULT, FORWARDS
from ..frame import ExploreFrame
from ..panels.panel import InsidePanel
from .view import Listing

_NARROWEST, _WIDEST = 36, 84
_SHARE_OF_THE_SCREEN = 0.6
_ROOM_FOR_THE_BOARD = 32
_LONGEST_LINE = 2_000
_HANGING_INDENT = "  "
_NO_SOURCE = "There is no source to show."

# These are the keywords of Java and Python that decide what runs next.
_KEYWORD = re.compile(r"if|else|elif|for|while|do|return|break|continue|def|try|catch|except|new")
_COMMENT = re.compile(r"\s*(//|/\*|\*|#)")


class _ScreenLine(NamedTuple):
    """One line on the screen. A long line of the source is wrapped onto several."""

    number: int
    text: str
    is_first: bool
    is_a_comment: bool


class SourcePanel(InsidePanel):
    TITLE = "Code"
    KEYS_HINT = "↑↓ scroll"

    def column_width(self, screen_width: int) -> int:
        """Return this panel's width. It is wide, as Java's lines are long and the board small."""
        share = min(round(screen_width * _SHARE_OF_THE_SCREEN), screen_width - _ROOM_FOR_THE_BOARD)
        return min(max(share, _NARROWEST), _WIDEST)

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        listing = frame.program.listing if frame.program else None
        if listing is None:
            words = "Running the program…" if frame.state is State.RUNNING else _NO_SOURCE
            canvas.paragraph(top, words, canvas.palette.muted)
            return
        room = canvas.height - top - 1
        margin = len(str(listing.source.line_count)) + 2
        lines = _lines_on_show(listing, room, canvas.width - margin)
        for y, line in enumerate(lines, top):
            _draw_line(canvas, y, line, margin, listing)
        canvas.paragraph(top + room, listing.note, canvas.palette.accent, lines=1)


def _lines_on_show(listing: Listing, room: int, width: int) -> list[_ScreenLine]:
    """Choose the lines that fit in `room` rows, with the lit line a little below the middle.

    The code that leads up to the lit line matters more than the code after it.
    """
    source = listing.source
    middle = min(max((listing.lit or 1) + listing.scroll, 1), source.line_count)
    numbers = range(max(middle - room, 1), min(middle + room, source.line_count) + 1)
    lines = [each for number in numbers for each in _wrapped(number, source.line(number), width)]
    at = next(index for index, line in enumerate(lines) if line.number == middle)
    length = sum(line.number == middle for line in lines)
    above = max((room - length) * 2 // 3, 0)
    first = max(min(at - above, len(lines) - room), 0)
    return lines[first : first + room]


def _wrapped(number: int, code: str, width: int) -> list[_ScreenLine]:
    """Wrap one line of the source to this width. Its indent is halved, to leave room for code."""
    code = code.expandtabs(4).rstrip()
    indent = " " * min((len(code) - len(code.lstrip())) // 2, width // 2)
    text = one_cell_each(printable(code.lstrip()[:_LONGEST_LINE]))
    parts = wrap(
        text,
        max(width, len(indent) + len(_HANGING_INDENT) + 1),
        initial_indent=indent,
        subsequent_indent=indent + _HANGING_INDENT,
        break_on_hyphens=False,
    )
    is_a_comment = bool(_COMMENT.match(code))
    return [
        _ScreenLine(number, part, is_first=index == 0, is_a_comment=is_a_comment)
        for index, part in enumerate(parts or [""])
    ]


def _draw_line(canvas: Canvas, y: int, line: _ScreenLine, margin: int, listing: Listing) -> None:
    palette = canvas.palette
    is_lit = line.number == listing.lit
    if is_lit:
        paper = palette.lit_as_wrong if listing.is_at_fault else palette.lit
        canvas.fill(Region(0, y, canvas.width, 1), paper)
    if line.is_first:
        canvas.write(0, y, str(line.number).rjust(margin - 2), palette.faint)
    if is_lit and line.is_first and listing.is_at_fault:
        canvas.write(margin - 2, y, FAULT, f"bold {palette.bad}")
    elif is_lit and line.is_first:
        canvas.write(margin - 2, y, FORWARDS, palette.accent)
    for word in re.finditer(r"\w+|[^\w\s]+", line.text):
        ink = palette.keyword if _KEYWORD.fullmatch(word[0]) else palette.text
        if line.is_a_comment:
            ink = palette.faint
        canvas.write(margin + word.start(), y, word[0], f"bold {ink}" if is_lit else ink)
