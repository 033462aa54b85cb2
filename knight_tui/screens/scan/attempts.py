"""The list of a scan's attempts. It draws only the lines on show, so its length costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ...solver.scan import Attempt
from ...widgets.canvas import Canvas, strip_of
from ...widgets.palette import palette_of
from .outcomes import RUNNING, look_of

_TITLES = ("size", "start", "outcome", "time", "deepest", "backtracks")


class AttemptList(ScrollView, can_focus=False, inherit_bindings=False):
    """It follows the newest attempt until the user moves away, and again once they return."""

    ALLOW_SELECT = False

    @dataclass
    class Chosen(Message):
        attempt: Attempt

    class Moved(Message):
        """The user has selected another attempt."""

    def __init__(self) -> None:
        super().__init__()
        self.finished: list[Attempt] = []
        self.running: Attempt | None = None
        self.cursor = 0
        self.following = True
        self._widths = [len(title) for title in _TITLES]

    @property
    def count(self) -> int:
        return len(self.finished) + (self.running is not None)

    def reset(self, largest_size: int) -> None:
        self.finished, self.running, self.cursor, self.following = [], None, 0, True
        self._widths = [4, 8, 11, 5, max(len(f"{largest_size**2:,}"), 7), 10]

    def extend(self, news: Sequence[Attempt], running: Attempt | None) -> None:
        only_ticked = not news and running and self.running
        self.finished += news
        self.running = running
        if only_ticked:
            self.refresh_line(self.count)
            return
        self._widths[1] = max([self._widths[1], *(len(str(attempt.start)) for attempt in news)])
        self.virtual_size = Size(0, self.count + 1)
        if self.following:
            self._place_cursor(self.count - 1)
        self.refresh()

    def attempt_at(self, index: int) -> Attempt | None:
        if 0 <= index < len(self.finished):
            return self.finished[index]
        return self.running if index == len(self.finished) else None

    def move_cursor(self, lines: int) -> None:
        self._place_cursor(self.cursor + lines)
        self.following = self.cursor >= self.count - 1
        self.post_message(self.Moved())
        self.refresh()

    def turn_page(self, pages: int) -> None:
        self.move_cursor(pages * max(self.size.height - 2, 1))

    def choose(self) -> None:
        if attempt := self.attempt_at(self.cursor):
            self.post_message(self.Chosen(attempt))

    def on_click(self, event: events.Click) -> None:
        if event.y > 0 and self.attempt_at(index := self.scroll_offset.y + event.y - 1):
            self.move_cursor(index - self.cursor)
            if event.chain > 1:
                self.choose()

    def on_resize(self) -> None:
        self._place_cursor(self.cursor)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value < min(old_value, self.max_scroll_y):
            self.following = False

    def render_line(self, y: int) -> Strip:
        palette = palette_of(self.app)
        canvas = Canvas(self.scrollable_content_region.width, 1, palette)
        index = self.scroll_offset.y + y - 1
        if y == 0:
            self._write(canvas, _TITLES, [f"bold {palette.muted}"] * 6)
        elif attempt := self.attempt_at(index):
            look = RUNNING if index == len(self.finished) else look_of(attempt)
            ink = look.colour(palette)
            if index == self.cursor:
                canvas.fill(Region(0, 0, canvas.width, 1), palette.squares[0])
            opens = attempt.start == (0, 0) or y == 1
            cells = [str(attempt.size), str(attempt.start), f"{look.glyph} {look.word}"]
            if attempt.moves:
                cells += [
                    f"{attempt.seconds:.2f}s",
                    f"{attempt.deepest:,}",
                    f"{attempt.backtracks:,}",
                ]
            size_ink = f"bold {palette.text}" if opens else palette.faint
            start_ink = palette.text if attempt.moves else palette.faint
            self._write(canvas, cells, [size_ink, start_ink, ink, *[palette.muted] * 3])
        return strip_of(canvas.lines[0])

    def _write(self, canvas: Canvas, cells: Sequence[str], inks: Sequence[str]) -> None:
        x, gap = 0, 1 + (canvas.width >= sum(self._widths) + 2 * len(self._widths))
        for column, (text, ink, width) in enumerate(zip(cells, inks, self._widths, strict=False)):
            width = max(width, len(text))
            if x + width <= canvas.width:
                canvas.write(
                    x, 0, text.ljust(width) if column in (1, 2) else text.rjust(width), ink
                )
            x += width + gap

    def _place_cursor(self, index: int) -> None:
        self.cursor = max(min(index, self.count - 1), 0)
        lowest_top = self.cursor - max(self.size.height - 2, 0)
        top = min(max(self.scroll_offset.y, lowest_top), self.cursor)
        self.scroll_to(y=top, animate=False, immediate=True, force=True)
