"""The exercise's recursive function, with the line that runs next and its variables."""

import keyword
import re

from textual.geometry import Region

from ....widgets.canvas import Canvas, fitted
from ....widgets.glyphs import FORWARDS
from ..frame import ExploreFrame
from .panel import InsidePanel

_LINES_BELOW = 3


class CodePanel(InsidePanel):
    TITLE, KEYS_HINT = "Code", "↑↓ run a line"

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        (listing, stops), at, palette = frame.inside.code, frame.inside.stop, canvas.palette
        lit = stops[at].line if stops else -1
        has_run = {stop.line for stop in stops[:at]}
        room = max(min(canvas.height - top - _LINES_BELOW, len(listing)), 1)
        first = min(max(lit - room + 2, 0), len(listing) - room)
        for y, line in enumerate(range(first, first + room), top):
            if line == lit:
                canvas.fill(Region(0, y, canvas.width, 1), palette.reachable[0])
                canvas.write(0, y, FORWARDS, palette.knight)
            elif line in has_run:
                canvas.write(0, y, "·", palette.knight)
            for word in re.finditer(r"\w+|\S", listing[line]):
                ink = palette.keyword if keyword.iskeyword(word[0]) else palette.text
                canvas.write(1 + word.start(), y, word[0], f"bold {ink}" if line == lit else ink)

        y = top + room
        if not stops:
            given = "The next move is given, so the search has not begun."
            canvas.paragraph(
                y, given if frame.counts.depth else "It returned False.", palette.muted
            )
            return
        variables = [f"{name} = {value}" for name, value in stops[at].variables]
        canvas.write(0, y, fitted(variables[:2], canvas.width, "   "), palette.muted)
        canvas.write(0, y + 1, fitted(variables[2:], canvas.width), palette.muted)
        call = f"call {frame.counts.depth:,}"
        if len("".join(variables[2:]) + call) < canvas.width:
            canvas.write(canvas.width - len(call), y + 1, call, palette.faint)
        canvas.paragraph(y + 2, stops[at].note, palette.knight)
