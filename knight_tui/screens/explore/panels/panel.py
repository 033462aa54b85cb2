"""What the panels that look inside a search share."""

from typing import ClassVar

from ....widgets.canvas import Canvas
from ....widgets.panel import Panel, heading
from ..frame import ExploreFrame


class InsidePanel(Panel[ExploreFrame]):
    """Alone, it has its tab for a title. Among others it has a heading, lit if it has the keys."""

    ALLOW_SELECT = False
    TITLE: ClassVar[str]
    KEYS_HINT: ClassVar[str] = ""

    has_heading = False
    has_the_keys = False

    def draw(self, canvas: Canvas, value: ExploreFrame) -> None:
        if self.has_heading:
            ink = canvas.palette.knight if self.has_the_keys else None
            heading(canvas, self.title_for(value), self.KEYS_HINT * self.has_the_keys, ink)
        self.draw_from(canvas, int(self.has_heading), value)

    def title_for(self, frame: ExploreFrame) -> str:
        return self.TITLE

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        raise NotImplementedError
