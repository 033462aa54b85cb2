"""The heading of one side of a race: who it is, and how it is doing."""

from collections.abc import Sequence

from textual.geometry import NULL_REGION, Region

from ...solver.problem.words import plural
from ...widgets.canvas import Canvas, fitted
from ...widgets.counters import state_label
from ...widgets.panel import Panel
from .race import Lane

_GAP = "  "
_ROOM_FOR_THE_FIGURES = len(" 64 of 64 · 1,000 backtracks")  # so that the bar keeps its length
_LEAST_WIDTH = 36


class LaneHeading(Panel[tuple[Sequence[str], Lane]]):
    """Shows (the words that name the search, its lane), and on a second line a bar of progress."""

    over: Region = NULL_REGION  # the squares that it lines up with

    def draw(self, canvas: Canvas, value: tuple[Sequence[str], Lane]) -> None:
        names, (state, counts) = value
        palette = canvas.palette
        label, ink = state_label(state, palette)
        left = max(min(self.over.x, canvas.width - _LEAST_WIDTH), 0)
        width = min(max(self.over.width, _LEAST_WIDTH), canvas.width - left)
        name = fitted(names, width - len(_GAP + label))
        canvas.write(left, 0, name, f"bold {palette.text}")
        canvas.write(left + len(name + _GAP), 0, label, ink)
        figures = [f"{counts.depth:,} of {counts.area:,}", plural(counts.backtracks, "backtrack")]
        if canvas.height > 1:
            text = fitted(figures, width)
            canvas.write(left + width - len(text), 1, text, palette.text)
            length = width - _ROOM_FOR_THE_FIGURES
            if length > 0 and length + len(text) < width:
                canvas.write(left, 1, "·" * length, palette.faint)
                canvas.write(left, 1, "─" * (length * counts.depth // counts.area), palette.accent)
        else:
            text = fitted(figures, width - len(name + _GAP + label + _GAP))
            canvas.write(left + width - len(text), 0, text, palette.muted)
