"""The triangle of starts, marked by outcome, beside the board that its mirror images cover."""

from collections.abc import Mapping

from ...solver.problem.board import Square
from ...widgets.canvas import Canvas
from ...widgets.panel import Panel, heading
from .outcomes import Look

Starts = tuple[int, Mapping[Square, Look]]
"""A size, and its starts so far in the order tried."""


class StartMap(Panel[Starts]):
    def draw(self, canvas: Canvas, value: Starts) -> None:
        size, looks = value
        heading(canvas, f"Starts on {size}x{size}", "the rest are mirror images")
        side = 2 * (canvas.height - 1)
        if size <= side:
            side -= side % size
        if 2 <= side <= canvas.width:
            _draw_board(canvas, size, looks, side)
            _draw_triangle(canvas, size, looks, side + 2)


def _draw_board(canvas: Canvas, size: int, looks: Mapping[Square, Look], side: int) -> None:
    """Every pixel is folded into the triangle, and takes the colour that it finds there."""
    palette = canvas.palette

    def folded(row: int, col: int, length: int) -> Square:
        row, col = min(row, length - 1 - row), min(col, length - 1 - col)
        return min(row, col), max(row, col)

    tried = {(row * side // size, col * side // size): look for (row, col), look in looks.items()}

    def colour(y: int, x: int) -> str:
        if y >= side:
            return palette.background
        row, col = y * size // side, x * size // side
        look = looks.get(folded(row, col, size)) if size <= side else tried.get(folded(y, x, side))
        if look:
            return look.colour(palette)
        if row <= col and 2 * col < size:
            return palette.steps[0]
        mirrorings = (
            (2 * y >= side) + (2 * x >= side) + (min(y, side - 1 - y) > min(x, side - 1 - x))
        )
        return palette.squares[mirrorings % 2]

    for y in range(0, side, 2):
        upper, lower = ([colour(line, x) for x in range(side)] for line in (y, y + 1))
        canvas.pixels(0, 1 + y // 2, upper, lower)


def _draw_triangle(canvas: Canvas, size: int, looks: Mapping[Square, Look], left: int) -> None:
    """As much of it as fits, around the latest start."""
    palette, half = canvas.palette, (size + 1) // 2
    last_row, last_col = next(reversed(list(looks)), (0, 0))
    label = len(str(half - 1)) + 1
    height, width = canvas.height - 2, (canvas.width - left - label) // 2
    top, first = max(last_row - height + 1, 0), max(last_col - width + 1, 0)
    rows, cols = range(top, min(top + height, half)), range(first, min(first + width, half))
    for x, col in enumerate(cols):
        if col % 5 == 0 or half <= 10:
            canvas.write(left + label + 2 * x, 1, str(col), palette.faint)
    for y, row in enumerate(rows, 2):
        canvas.write(left, y, str(row).rjust(label - 1), palette.faint)
        for x, col in enumerate(cols):
            if look := looks.get((row, col)):
                canvas.write(left + label + 2 * x, y, look.glyph, look.colour(palette))
            elif row <= col:
                canvas.write(left + label + 2 * x, y, "·", palette.strokes[0])
