"""What the scan's two tables share. Each draws only the rows on show, so length costs nothing."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message

from ...widgets.canvas import Canvas, Painted
from .ledger import Ledger

_ROWS_AHEAD = 3
"""How many rows stay in view below the selected one."""


class LedgerTable(Painted):
    """Rows under a heading. It scrolls to the selected row, and arrows point to those left out."""

    ALLOW_SELECT = False
    LINES_OF_HEADING = 1

    @dataclass
    class Picked(Message):
        """The user has changed the ledger's selection."""

        wants_to_explore: bool = False

    def __init__(self) -> None:
        super().__init__()
        self.ledger: Ledger | None = None
        self._first_row = 0

    def rows(self, ledger: Ledger) -> tuple[int, int]:
        """How many there are, and which is selected."""
        raise NotImplementedError

    def draw_heading(self, canvas: Canvas, ledger: Ledger) -> None:
        raise NotImplementedError

    def draw_row(self, canvas: Canvas, y: int, ledger: Ledger, row: int) -> None:
        raise NotImplementedError

    def choose(self, ledger: Ledger, row: int) -> None:
        raise NotImplementedError

    def footnote(self, canvas: Canvas, ledger: Ledger) -> list[str]:
        """Return the lines to put under the rows."""
        return []

    def show(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self.ledger is None:
            return
        count, selected = self.rows(self.ledger)
        footnote = self.footnote(canvas, self.ledger)
        bottom = canvas.height - len(footnote)
        for y, line in enumerate(footnote, bottom):
            canvas.write(0, y, line, canvas.palette.muted)
        room = max(bottom - self.LINES_OF_HEADING, 1)
        last_wanted = selected + min(_ROWS_AHEAD, room // 3)
        first = min(max(self._first_row, last_wanted - room + 1), selected, max(count - room, 0))
        self._first_row = first
        self.draw_heading(canvas, self.ledger)
        if first > 0:
            canvas.write(0, self.LINES_OF_HEADING - 1, "▲", canvas.palette.faint)
        if first + room < count:
            canvas.write(0, bottom - 1, "▼", canvas.palette.faint)
        for y, row in enumerate(range(first, min(first + room, count)), self.LINES_OF_HEADING):
            if row == selected:
                canvas.fill(Region(0, y, canvas.width, 1), canvas.palette.rule)
                canvas.write(0, y, "»", canvas.palette.accent)
            self.draw_row(canvas, y, self.ledger, row)

    def on_click(self, event: events.Click) -> None:
        if event.y >= self.LINES_OF_HEADING:
            row = self._first_row + event.y - self.LINES_OF_HEADING
            self._pick(row, wants_to_explore=event.chain > 1)

    def on_mouse_scroll_up(self) -> None:
        self._shift(-1)

    def on_mouse_scroll_down(self) -> None:
        self._shift(1)

    def _shift(self, direction: int) -> None:
        if self.ledger:
            _, selected = self.rows(self.ledger)
            self._pick(selected + direction)

    def _pick(self, row: int, wants_to_explore: bool = False) -> None:
        if self.ledger is None:
            return
        count, _ = self.rows(self.ledger)
        if 0 <= row < count:
            self.choose(self.ledger, row)
            self.post_message(self.Picked(wants_to_explore))
