"""The knight: a solid figure on a large square, and elsewhere its glyph beside its number."""

from textual.geometry import Region

from ..canvas import Canvas
from ..glyphs import KNIGHT
from ..palette import ink_on

_FIGURES = (
    """
    .....#.#...
    ....#####..
    ...#######.
    ..##.######
    .##########
    ###########
    ####.######
    .#..#######
    ...#######.
    ...#######.
    ..#########
    .##########
    """,
    """
    ....#.#..
    ...#####.
    ..#.#####
    .########
    ###.#####
    ##..####.
    ...#####.
    ..#######
    """,
)
"""The figures, from the largest. A line of the terminal holds two of their rows."""


def draw_knight(canvas: Canvas, region: Region, paper: str, number: int | None = None) -> None:
    """Fill the region with the knight. Its number is left out only if there is no room for it."""
    ink = f"bold {ink_on(paper)}"
    label = "" if number is None else str(number)
    canvas.fill(region, paper, ink)
    figure = _largest_figure(region)
    if figure and not canvas.is_ascii:
        _draw_figure(canvas, region, figure, paper)
        canvas.write(region.x, region.y, label, ink, paper)
        return
    if region.height == 2:
        lines = [KNIGHT, label]
    else:
        # Many fonts draw the glyph wider than one cell, so a space follows it where possible.
        wordings = (f"{KNIGHT} {label}".strip(), f"{KNIGHT}{label}", KNIGHT)
        lines = [next(words for words in wordings if len(words) <= region.width)]
    for y, line in enumerate(lines, region.y + (region.height - len(lines) + 1) // 2):
        canvas.write(region.x + (region.width - len(line)) // 2, y, line, ink)


def _largest_figure(region: Region) -> list[str] | None:
    """Return the rows of the largest figure that keeps clear of the region's edges."""
    for rows in map(str.split, _FIGURES):
        if len(rows[0]) + 2 <= region.width and len(rows) + 2 <= 2 * region.height:
            return rows
    return None


def _draw_figure(canvas: Canvas, region: Region, rows: list[str], paper: str) -> None:
    ink = ink_on(paper)
    margin = ["." * len(rows[0])] * (region.height - len(rows) // 2)
    colours = [[ink if dot == "#" else paper for dot in row] for row in margin + rows + margin]
    x = region.x + (region.width - len(rows[0])) // 2
    for line in range(region.height):
        canvas.pixels(x, region.y + line, colours[2 * line], colours[2 * line + 1])
