"""A label of one line that drops whole phrases, the last first, when it is short of room."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label

from .canvas import fitted


class Phrases(Label):
    ALLOW_SELECT = False

    parts: reactive[Sequence[str]] = reactive(())

    def __init__(self, gap: str = " · ", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._gap = gap

    def render(self) -> Content:
        return Content(fitted(self.parts, self.size.width, self._gap))
