"""The pockets that the knight is cut off from, and how far back each was last within reach."""

from collections.abc import Sequence

from ....solver.problem.words import plural
from ....solver.search.pockets import Pocket
from ....widgets.canvas import Canvas, fitted
from ....widgets.glyphs import POCKET
from ....widgets.panel import Panel, heading


class PocketsPanel(Panel[tuple[Sequence[Pocket], int]]):
    """Lists the pockets. Its value is the pair (pockets, the length of the path)."""

    def draw(self, canvas: Canvas, value: tuple[Sequence[Pocket], int]) -> None:
        pockets, depth = value
        if not pockets or canvas.height < 2:
            return
        listed = pockets[: canvas.height - 1]
        title = plural(len(pockets), "pocket")
        if len(listed) < len(pockets):
            title = f"{len(listed)} of {title}"
        heading(canvas, title, "moves back")
        for y, (squares, number) in enumerate(listed, 1):
            ago = f"{depth - number:,}" if number else "always"
            canvas.write(0, y, POCKET, canvas.palette.warning)
            room = canvas.width - len(f"{POCKET}  {ago}")
            size_and_place = fitted([f"{len(squares):,}", f"at {squares[0]}"], room, " ")
            canvas.write(2, y, size_and_place, canvas.palette.text)
            canvas.write(canvas.width - len(ago), y, ago, canvas.palette.text)
