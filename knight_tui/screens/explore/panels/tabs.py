"""The line of tabs over Explore's panels."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....widgets.canvas import Canvas
from ....widgets.panel import Panel


class PanelTabs(Panel[tuple[Sequence[str], str]]):
    """Shows (the names of the panels, the one that is chosen)."""

    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        name: str

    def __init__(self) -> None:
        super().__init__()
        self._columns: dict[str, range] = {}

    def draw(self, canvas: Canvas, value: tuple[Sequence[str], str]) -> None:
        names, chosen = value
        palette = canvas.palette
        self._columns.clear()
        x = 0
        for name in names:
            ink = f"bold underline {palette.accent}" if name == chosen else palette.muted
            canvas.write(x, 0, name.title(), ink)
            self._columns[name] = range(x, x + len(name) + 1)
            x += len(name) + 1

    def on_click(self, event: events.Click) -> None:
        for name, columns in self._columns.items():
            if event.x in columns:
                self.post_message(self.Picked(name))
