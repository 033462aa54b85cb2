"""Drawing a map of starts: the colour of an outcome, and the board's mirrors."""

from collections import Counter
from collections.abc import Callable

from textual.geometry import Offset, Region

from ...solver.problem.board import Square
from ...widgets.canvas import Canvas
from ...widgets.palette import Palette, blend, ink_on
from .outcomes import EXHAUSTED, GAVE_UP, RULED_OUT, TOUR, Look

_SHADES = 6


def folded(row: int, col: int, side: int) -> Square:
    """The mirror image that lies in the triangle of starts that a scan tries."""
    row = min(row, side - 1 - row)
    col = min(col, side - 1 - col)
    return min(row, col), max(row, col)


def colour_of(palette: Palette, looks: Counter[Look] | None, chequer: int = 0) -> str:
    """The colour of their outcome. Where some win and some lose, it is a mixture."""
    if not looks:
        return palette.board.ground[chequer]
    searched = looks.total() - looks[RULED_OUT]
    if not searched:
        return palette.rule
    lost = EXHAUSTED if looks[EXHAUSTED] > looks[GAVE_UP] else GAVE_UP
    shade = round(_SHADES * looks[TOUR] / searched) / _SHADES
    return blend(lost.colour(palette), TOUR.colour(palette), shade)


def draw_tile(
    canvas: Canvas, tile: Region, look: Look | None, chequer: int = 0, is_selected: bool = False
) -> None:
    """A start, with its outcome's mark."""
    paper = colour_of(canvas.palette, Counter([look]) if look else None, chequer)
    canvas.fill(tile, paper)
    x = tile.x + tile.width // 2 - 1
    y = tile.y + (tile.height - 1) // 2
    if look:
        canvas.write(x, y, look.glyph, ink_on(paper))
    if is_selected:
        canvas.write(x + 1, y, "◄", ink_on(paper))


def draw_pixels(
    canvas: Canvas, corner: Offset, side: int, colour: Callable[[int, int], str]
) -> None:
    """A square picture, with two rows to a line."""
    for row in range(0, side, 2):
        upper = [colour(row, col) for col in range(side)]
        if row + 1 < side:
            lower = [colour(row + 1, col) for col in range(side)]
        else:
            lower = [canvas.palette.background] * side
        canvas.pixels(corner.x, corner.y + row // 2, upper, lower)
