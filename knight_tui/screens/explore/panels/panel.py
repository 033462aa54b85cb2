"""What the panels that look inside a search share."""

from typing import ClassVar

from ....widgets.canvas import Canvas
from ....widgets.panel import Panel, heading
from ..frame import ExploreFrame


class InsidePanel(Panel[ExploreFrame]):
    """A panel of the side column, which draws one view of the search.

    When several panels are on show, each has a heading, and the chosen panel's is highlighted.
    When only one is on show, it has no heading, since its tab names it.
    """

    ALLOW_SELECT = False
    TITLE: ClassVar[str]
    KEYS_HINT: ClassVar[str] = ""
    COLUMN_WIDTH: ClassVar[int] = 36  # the least width that the side column needs for this panel

    def __init__(self) -> None:
        super().__init__()
        self._has_heading = False
        self._is_chosen = False

    def column_width(self, screen_width: int) -> int:
        return self.COLUMN_WIDTH

    def suits(self, frame: ExploreFrame) -> bool:
        """Say whether this panel has anything to show of the search. If not, its tab is hidden."""
        return True

    def place(self, is_shown: bool, has_heading: bool, is_chosen: bool) -> None:
        self.display = is_shown
        self._has_heading = has_heading
        self._is_chosen = is_chosen
        self.set_class(has_heading, "-headed")
        self.repaint()

    def draw(self, canvas: Canvas, value: ExploreFrame) -> None:
        if not self._has_heading:
            self.draw_from(canvas, 0, value)
            return
        if self._is_chosen:
            heading(canvas, self.title_for(value), self.KEYS_HINT, canvas.palette.accent)
        else:
            heading(canvas, self.title_for(value))
        self.draw_from(canvas, 1, value)

    def title_for(self, frame: ExploreFrame) -> str:
        return self.TITLE

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        raise NotImplementedError
