"""A chart of the search's depth against its steps, with the present marked on it."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....playback.frames import Counts
from ....widgets.board_colours import SHADES
from ....widgets.braille import DOTS_ACROSS, DOTS_DOWN, stroke, with_dots
from ....widgets.canvas import Canvas
from ....widgets.panel import Panel, heading
from ..frame import Chart


class DepthChart(Panel[tuple[Chart, Counts]]):
    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        step: int

    def draw(self, canvas: Canvas, value: tuple[Chart, Counts]) -> None:
        chart, counts = value
        palette = canvas.palette
        left = _margin(counts)
        steps = counts.steps_in_sight
        heading(canvas, "Depth", f"step {counts.steps:,} of {chart.furthest:,} so far")
        columns = canvas.width - left
        lines = canvas.height - 1
        if columns < 1 or lines < 1:
            return
        dots_across = DOTS_ACROSS * columns

        def dot_row(depth: int) -> int:
            """Return the row of braille dots for this depth, counted from the panel's top."""
            return DOTS_DOWN + round((1 - depth / counts.area) * (DOTS_DOWN * lines - 1))

        canvas.write(0, 1, f"{counts.area:,}", palette.faint)
        canvas.write(left - 2, canvas.height - 1, "0", palette.faint)
        for dot in range(dots_across):
            first = steps * dot // dots_across
            if first >= chart.furthest:
                break
            last = max(steps * (dot + 1) // dots_across - 1, first)
            lowest, highest = _depths_between(chart, first, last)
            ink = palette.faint
            if first < counts.steps:
                ink = palette.board.steps[max(highest - 1, 0) * SHADES // counts.area]
            x = left + dot // DOTS_ACROSS
            half = dot % DOTS_ACROSS
            for _, y, dots in stroke(half, dot_row(highest), half, dot_row(lowest)):
                chars, inks, _ = canvas.lines[y]
                chars[x] = with_dots(chars[x], dots) or " "
                inks[x] = ink

        column_now = int((counts.steps - 0.5) * columns / steps)  # the middle of the current step
        x = left + min(column_now, columns - 1)
        for y in range(1, canvas.height):
            chars, _, _ = canvas.lines[y]
            if chars[x] == " ":
                canvas.write(x, y, "│", palette.faint)
        canvas.write(x, dot_row(counts.depth) // DOTS_DOWN, "●", palette.accent)

    def on_click(self, event: events.Click) -> None:
        if self.value:
            _, counts = self.value
            fraction = (event.x - _margin(counts) + 0.5) / max(self.size.width - _margin(counts), 1)
            self.post_message(self.Picked(round(max(fraction, 0) * counts.steps_in_sight)))


def _depths_between(chart: Chart, first: int, last: int) -> tuple[int, int]:
    """Return the least and the greatest depth that the steps from `first` to `last` had."""
    buckets = chart.buckets[first // chart.bucket_width : last // chart.bucket_width + 1]
    return min(low for low, _ in buckets), max(high for _, high in buckets)


def _margin(counts: Counts) -> int:
    return len(f"{counts.area:,}") + 1
