"""The bar across the top: the three screens, and what this one is showing."""

from collections.abc import Sequence

from textual import events
from textual.geometry import Region

from .canvas import Canvas, Painted, fitted
from .palette import ink_on

SCREENS = ("explore", "scan", "race")
_WIDTH_FOR_NAMES = 64


class TopBar(Painted):
    def __init__(self, current: str) -> None:
        super().__init__()
        self._current = current
        self._parts: Sequence[str] = ()
        self._tabs: dict[str, range] = {}

    def show(self, parts: Sequence[str]) -> None:
        """The most important first: the last are dropped in a narrow terminal."""
        if parts != self._parts:
            self._parts = parts
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.fill(Region(0, 0, canvas.width, 1), palette.paper[0])
        canvas.write(1, 0, "♞", f"bold {palette.knight}")
        x = 3
        for key, name in enumerate(SCREENS, 1):
            named = name == self._current or canvas.width >= _WIDTH_FOR_NAMES
            label = f" {key} {name.title()} " if named else f" {key} "
            if name == self._current:
                canvas.write(x, 0, label, f"bold {ink_on(palette.knight)}", palette.knight)
            else:
                canvas.write(x, 0, label, palette.muted)
            self._tabs[name] = range(x, x + len(label))
            x += len(label)
        text = fitted(self._parts, canvas.width - x - 2)
        canvas.write(canvas.width - len(text) - 1, 0, text, palette.text)

    async def on_click(self, event: events.Click) -> None:
        for name, span in self._tabs.items():
            if event.x in span:
                await self.run_action(f"app.show('{name}')")
