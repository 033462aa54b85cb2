"""A chart of the search's depth against its steps, with the present marked on it."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....playback.frames import Counts
from ....widgets.braille import stroke, with_dots
from ....widgets.canvas import Canvas
from ....widgets.palette import SHADES
from ....widgets.panel import Panel, heading
from ..frame import Chart


class DepthChart(Panel[tuple[Chart, Counts]]):
    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        step: int

    def draw(self, canvas: Canvas, value: tuple[Chart, Counts]) -> None:
        chart, counts = value
        palette, left, steps = canvas.palette, _margin(counts), _steps_across(chart, counts)
        heading(canvas, "Depth", f"step {counts.steps:,} of {chart.furthest:,} so far")
        dots_across, dots_down = 2 * (canvas.width - left), 4 * (canvas.height - 1)
        if dots_across < 2 or dots_down < 4:
            return

        def dot_row(depth: int) -> int:
            return 4 + round((1 - depth / counts.area) * (dots_down - 1))

        canvas.write(0, 1, f"{counts.area:,}", palette.faint)
        canvas.write(left - 2, canvas.height - 1, "0", palette.faint)
        for x in range(dots_across):
            first, last = (steps * edge // dots_across for edge in (x, x + 1))
            if first >= chart.furthest:
                break
            buckets = chart.buckets[
                first // chart.bucket_width : max(last - 1, first) // chart.bucket_width + 1
            ]
            lowest, highest = min(low for low, _ in buckets), max(high for _, high in buckets)
            ink = palette.strokes[max(highest - 1, 0) * SHADES // counts.area]
            for _, y, dots in stroke(x % 2, dot_row(highest), x % 2, dot_row(lowest)):
                chars, inks, _ = canvas.lines[y]
                chars[left + x // 2] = with_dots(chars[left + x // 2], dots) or " "
                inks[left + x // 2] = ink if first < counts.steps else palette.faint
        now = left + min((2 * counts.steps - 1) * dots_across // (4 * steps), dots_across // 2 - 1)
        for y in range(1, canvas.height):
            if canvas.lines[y][0][now] == " ":
                canvas.write(now, y, "│", palette.faint)
        canvas.write(now, dot_row(counts.depth) // 4, "●", palette.knight)

    def on_click(self, event: events.Click) -> None:
        if self.value:
            chart, counts = self.value
            fraction = (event.x - _margin(counts) + 0.5) / max(self.size.width - _margin(counts), 1)
            self.post_message(self.Picked(round(max(fraction, 0) * _steps_across(chart, counts))))


def _margin(counts: Counts) -> int:
    return len(f"{counts.area:,}") + 1


def _steps_across(chart: Chart, counts: Counts) -> int:
    """At least a tour's worth, so that a search with no backtrack draws the diagonal."""
    return max(chart.furthest, counts.area)
