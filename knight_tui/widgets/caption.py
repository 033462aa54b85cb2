"""Words that are never cut in the middle, since half a number would be another number."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label

from .canvas import Canvas, fitted, wrapped
from .panel import Panel


class Caption(Panel[tuple[str, bool]]):
    """Shows (sentence, whether it is a warning). It breaks and cuts between words only."""

    def draw(self, canvas: Canvas, value: tuple[str, bool]) -> None:
        sentence, is_warning = value
        lines = wrapped(sentence, canvas.width - 2, canvas.height)
        ink = canvas.palette.warning if is_warning else canvas.palette.text
        for y, line in enumerate(lines, canvas.height - len(lines)):
            canvas.write((canvas.width - len(line)) // 2, y, line, ink)


class Phrases(Label):
    """One line, which drops whole phrases, the last first, when it is short of room."""

    ALLOW_SELECT = False

    parts: reactive[Sequence[str]] = reactive(())

    def __init__(self, gap: str = " · ", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._gap = gap

    def render(self) -> Content:
        return Content(fitted(self.parts, self.size.width, self._gap))
