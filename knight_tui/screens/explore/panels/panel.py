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
    COLUMN_WIDTH: ClassVar[int] = 36  # of the narrowest side column that holds it

    def __init__(self) -> None:
        super().__init__()
        self._has_heading = False
        self._has_the_keys = False

    def column_width(self, screen_width: int) -> int:
        return self.COLUMN_WIDTH

    def suits(self, frame: ExploreFrame) -> bool:
        """Whether it has anything to show of this search. If not, it has no tab."""
        return True

    def place(self, is_shown: bool, has_heading: bool, has_the_keys: bool) -> None:
        self.display = is_shown
        self._has_heading = has_heading
        self._has_the_keys = has_the_keys
        self.set_class(has_heading, "-headed")
        self.repaint()

    def draw(self, canvas: Canvas, value: ExploreFrame) -> None:
        if not self._has_heading:
            self.draw_from(canvas, 0, value)
            return
        if self._has_the_keys:
            heading(canvas, self.title_for(value), self.KEYS_HINT, canvas.palette.accent)
        else:
            heading(canvas, self.title_for(value))
        self.draw_from(canvas, 1, value)

    def title_for(self, frame: ExploreFrame) -> str:
        return self.TITLE

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        raise NotImplementedError
