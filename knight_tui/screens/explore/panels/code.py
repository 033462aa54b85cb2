"""The exercise's recursive function, with the line that runs next and its variables."""

import keyword
import re

from textual.geometry import Region

from ....widgets.canvas import Canvas, fitted
from ....widgets.glyphs import FORWARDS
from ..frame import ExploreFrame
from ..inside.code_trace import Stop
from .panel import InsidePanel

_LINES_BELOW = 3
_NOT_BEGUN = "The next move is given, so the search has not begun."


class CodePanel(InsidePanel):
    TITLE = "Code"
    KEYS_HINT = "↑↓ run a line"

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        listing, stops = frame.inside.code
        now = frame.inside.stop
        lit = stops[now].line if stops else None
        has_run = {stop.line for stop in stops[:now]}
        room = max(min(canvas.height - top - _LINES_BELOW, len(listing)), 1)
        first = 0
        if lit is not None:  # the listing scrolls to show the line after the highlighted one
            first = min(max(lit - room + 2, 0), len(listing) - room)
        for y, line in enumerate(range(first, first + room), top):
            _draw_line(canvas, y, listing[line], is_lit=line == lit, has_run=line in has_run)

        y = top + room
        if stops:
            _draw_stop(canvas, y, stops[now], frame.counts.depth)
        elif frame.counts.depth:
            canvas.paragraph(y, _NOT_BEGUN, canvas.palette.muted)
        else:
            canvas.paragraph(y, "It returned False.", canvas.palette.muted)


def _draw_line(canvas: Canvas, y: int, code: str, is_lit: bool, has_run: bool) -> None:
    palette = canvas.palette
    if is_lit:
        canvas.fill(Region(0, y, canvas.width, 1), palette.lit)
        canvas.write(0, y, FORWARDS, palette.accent)
    elif has_run:
        canvas.write(0, y, "·", palette.accent)
    for word in re.finditer(r"\w+|\S", code):
        ink = palette.keyword if keyword.iskeyword(word[0]) else palette.text
        canvas.write(1 + word.start(), y, word[0], f"bold {ink}" if is_lit else ink)


def _draw_stop(canvas: Canvas, y: int, stop: Stop, depth: int) -> None:
    """Draw two lines of variables, and then a note on what the highlighted line does."""
    palette = canvas.palette
    variables = [f"{name} = {value}" for name, value in stop.variables]
    first_line = variables[:2]
    second_line = variables[2:]
    canvas.write(0, y, fitted(first_line, canvas.width, "   "), palette.muted)
    canvas.write(0, y + 1, fitted(second_line, canvas.width), palette.muted)
    call = f"call {depth:,}"
    if len("".join(second_line) + call) < canvas.width:
        canvas.write(canvas.width - len(call), y + 1, call, palette.faint)
    canvas.paragraph(y + 2, stop.note, palette.accent)
