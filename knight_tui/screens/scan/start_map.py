"""The map of an ordinary scan: the triangle of starts, beside the board that its mirrors cover."""

from textual.geometry import Offset, Region

from ...solver.problem.board import Square
from ...widgets.canvas import Canvas, Painted
from ...widgets.panel import heading
from .ledger import Ledger
from .map_tiles import draw_pixels, draw_tile, folded
from .outcomes import RUNNING, Look

_TOP = 2  # the triangle begins under the heading and a line of labels
_MOST_COLUMNS_ALL_NUMBERED = 10
_COLUMNS_TO_A_NUMBER = 5


class StartMap(Painted):
    ledger: Ledger | None = None

    def show(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        ledger = self.ledger
        if ledger is None or ledger.selected is None:
            return
        size = ledger.selection.size
        looks = dict(ledger.records[size].looks)
        if ledger.running and ledger.is_running(size):
            looks[ledger.running.start] = RUNNING
        heading(canvas, f"Starts on {size}x{size}", "the rest are mirror images")
        side = 2 * (canvas.height - 1)
        if size <= side:
            side -= side % size  # so that every square has as many pixels
        if 2 <= side <= canvas.width:
            _draw_mirror_images(canvas, looks, size, side)
            _draw_triangle(canvas, looks, size, ledger.selected.start, left=side + 2)


def _draw_triangle(
    canvas: Canvas, looks: dict[Square, Look], size: int, selected: Square, left: int
) -> None:
    """As much of it as fits around the selected start, with its rows and columns numbered."""
    half = (size + 1) // 2
    faint = canvas.palette.faint
    digits = len(str(half - 1))
    tiles_left = left + digits + 1
    rows = _window(selected[0], canvas.height - _TOP, half)
    cols = _window(selected[1], (canvas.width - tiles_left) // 2, half)
    for index, col in enumerate(cols):
        if half <= _MOST_COLUMNS_ALL_NUMBERED or col % _COLUMNS_TO_A_NUMBER == 0:
            canvas.write(tiles_left + 2 * index, _TOP - 1, str(col), faint)
    for y, row in enumerate(rows, _TOP):
        canvas.write(left, y, str(row).rjust(digits), faint)
        for col in range(max(row, cols.start), cols.stop):
            tile = Region(tiles_left + 2 * (col - cols.start), y, 2, 1)
            draw_tile(canvas, tile, looks.get((row, col)), (row + col) % 2, (row, col) == selected)


def _window(wanted: int, room: int, length: int) -> range:
    first = max(wanted - room + 1, 0)
    return range(first, min(first + room, length))


def _draw_mirror_images(canvas: Canvas, looks: dict[Square, Look], size: int, side: int) -> None:
    """Every pixel is folded into the triangle, and takes the colour that it finds there."""
    palette = canvas.palette
    by_pixel = {
        (row * side // size, col * side // size): look for (row, col), look in looks.items()
    }

    def colour(y: int, x: int) -> str:
        row = y * size // side
        col = x * size // side
        if size <= side:
            look = looks.get(folded(row, col, size))
        else:
            look = by_pixel.get(folded(y, x, side))
        if look:
            return look.colour(palette)
        if row <= col and 2 * col < size:
            return palette.board.free[0]
        folds = [2 * y >= side, 2 * x >= side, min(y, side - 1 - y) > min(x, side - 1 - x)]
        return palette.board.ground[folds.count(True) % 2]

    draw_pixels(canvas, Offset(0, 1), side, colour)
