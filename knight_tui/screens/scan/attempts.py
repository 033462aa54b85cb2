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
from ...widgets.palette import Palette, palette_of
from .outcomes import RUNNING, Look, look_of

_TITLES = ("size", "start", "outcome", "time", "deepest", "backtracks")
_LEAST_WIDTHS = (4, 8, 11, 5, 7, 10)
_START = _TITLES.index("start")
_OUTCOME = _TITLES.index("outcome")
_DEEPEST = _TITLES.index("deepest")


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
        self._widths = list(_LEAST_WIDTHS)

    @property
    def count(self) -> int:
        return len(self.finished) + 1 if self.running else len(self.finished)

    def reset(self, largest_size: int) -> None:
        self.finished = []
        self.running = None
        self.cursor = 0
        self.following = True
        self._widths = list(_LEAST_WIDTHS)
        self._widen(_DEEPEST, f"{largest_size**2:,}")

    def extend(self, news: Sequence[Attempt], running: Attempt | None) -> None:
        only_ticked = not news and running and self.running
        self.finished += news
        self.running = running
        if only_ticked:
            self.refresh_line(self.count)
            return
        for attempt in news:
            self._widen(_START, str(attempt.start))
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
        attempt = self.attempt_at(self.cursor)
        if attempt:
            self.post_message(self.Chosen(attempt))

    def on_click(self, event: events.Click) -> None:
        index = self.scroll_offset.y + event.y - 1
        if event.y > 0 and self.attempt_at(index):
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
        attempt = self.attempt_at(index)
        if y == 0:
            self._write(canvas, [(title, f"bold {palette.muted}") for title in _TITLES])
        elif attempt:
            if index == self.cursor:
                canvas.fill(Region(0, 0, canvas.width, 1), palette.squares[0])
            look = RUNNING if index == len(self.finished) else look_of(attempt)
            opens_a_size = attempt.start == (0, 0) or y == 1
            self._write(canvas, _cells(attempt, look, opens_a_size, palette))
        return strip_of(canvas.lines[0])

    def _widen(self, column: int, text: str) -> None:
        self._widths[column] = max(self._widths[column], len(text))

    def _write(self, canvas: Canvas, cells: Sequence[tuple[str, str]]) -> None:
        is_roomy = canvas.width >= sum(self._widths) + 2 * len(self._widths)
        gap = 2 if is_roomy else 1
        x = 0
        for column, (text, ink) in enumerate(cells):
            width = self._widths[column]
            text = text.ljust(width) if column in (_START, _OUTCOME) else text.rjust(width)
            canvas.write(x, 0, text, ink)
            x += len(text) + gap

    def _place_cursor(self, index: int) -> None:
        self.cursor = max(min(index, self.count - 1), 0)
        lowest_top = self.cursor - max(self.size.height - 2, 0)
        top = min(max(self.scroll_offset.y, lowest_top), self.cursor)
        self.scroll_to(y=top, animate=False, immediate=True, force=True)


def _cells(
    attempt: Attempt, look: Look, opens_a_size: bool, palette: Palette
) -> list[tuple[str, str]]:
    """The text and ink of each column. A start that was ruled out has no figures."""
    cells = [
        (str(attempt.size), f"bold {palette.text}" if opens_a_size else palette.faint),
        (str(attempt.start), palette.text if attempt.moves else palette.faint),
        (f"{look.glyph} {look.word}", look.colour(palette)),
    ]
    if attempt.moves:
        cells.append((f"{attempt.seconds:.2f}s", palette.muted))
        cells.append((f"{attempt.deepest:,}", palette.muted))
        cells.append((f"{attempt.backtracks:,}", palette.muted))
    return cells
