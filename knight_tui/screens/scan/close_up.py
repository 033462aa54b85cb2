"""The squares around the knight. On the whole of a large board, its struggle is a single dot."""

from itertools import product

from textual.geometry import Region

from ...playback.position import Position
from ...solver.problem.board import Square
from ...widgets.board import BoardView
from ...widgets.board.badges import draw_badges
from ...widgets.board.scene import Scene
from ...widgets.board.viewport import Scale, View, Viewport
from ...widgets.canvas import Canvas, Painted
from ...widgets.glyphs import POCKET, TAKEN_BACK
from ...widgets.panel import heading

_SMALL_SQUARES = Scale(View.PICTURE, 2, 1)
_LARGE_SQUARES = Scale(View.PICTURE, 4, 2)
_WIDTH_FOR_LARGE_SQUARES = 36
_LINES_FOR_A_KEY = 12
_NEARBY = 9  # squares. A knight that is stuck keeps within this distance of where it has been


class CloseUp(Painted):
    position: Position | None = None

    def paint(self, canvas: Canvas) -> None:
        position = self.position
        if position is None or position.knight is None or canvas.height < 2:
            return
        palette = canvas.palette
        room = Region(0, 1, canvas.width, canvas.height - 1)
        if canvas.height < _LINES_FOR_A_KEY:
            heading(canvas, "Close up", f"{TAKEN_BACK} tried, undone")
        else:
            heading(canvas, "Close up")
            room = room.shrink((0, 0, 2, 0))
            canvas.write(0, room.bottom, f"{TAKEN_BACK} tried, and undone", palette.bad)
            canvas.write(0, room.bottom + 1, f"{POCKET} left behind", palette.warning)
        scale = _LARGE_SQUARES if canvas.width >= _WIDTH_FOR_LARGE_SQUARES else _SMALL_SQUARES
        viewport = _viewport(position, position.knight, scale, room)
        scene = Scene(position, viewport, palette, cursor=None, degrees=False, heat=False)
        for square in product(viewport.rows, viewport.cols):
            canvas.fill(viewport.region(square), scene.paper_of(square))
        draw_badges(canvas, scene)


class BoardWithCloseUp(BoardView):
    """Whenever it is painted, so is its close-up, and from the same position."""

    def __init__(self, close_up: CloseUp) -> None:
        super().__init__()
        self._close_up = close_up

    def repaint(self) -> None:
        super().repaint()
        self._close_up.position = self.position
        self._close_up.repaint()


def _viewport(position: Position, knight: Square, scale: Scale, room: Region) -> Viewport:
    """It holds the squares that were taken back nearby, and so stays still as the knight hops."""
    rows = [knight[0]]
    cols = [knight[1]]
    if position.marks.in_play is not None:
        for row, col in map(position.cell_map.square, position.taken_back):
            if abs(row - knight[0]) <= _NEARBY and abs(col - knight[1]) <= _NEARBY:
                rows.append(row)
                cols.append(col)
    middle = (
        _middle(rows, knight[0], squares=int(room.height / scale.height)),
        _middle(cols, knight[1], squares=int(room.width / scale.width)),
    )
    return Viewport.around(middle, position.board, scale, room)


def _middle(lines: list[int], knight: int, squares: int) -> float:
    """The middle of these rows or columns, moved as far as it must be to show the knight's."""
    middle = (min(lines) + max(lines)) / 2
    reach = (squares - 1) / 2
    return min(max(middle, knight - reach), knight + reach) + 0.5
