"""The knight, drawn as large as its square allows: in half blocks, or else in braille dots."""

from textual.geometry import Region

from ..braille import DOTS_ACROSS, DOTS_DOWN, in_braille
from ..canvas import Canvas

_IN_BLOCKS = (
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
"""From the largest. Each has two rows to a line."""

_IN_DOTS = (
    """
    ..................
    ........#..#......
    .......######.....
    ......########....
    .....##..######...
    ....###..######...
    ...#############..
    ..######.#######..
    ..####...#######..
    ...##...#######...
    .......########...
    ......########....
    .....#########....
    ....###########...
    ....###########...
    ..................
    """,
    """
    ..............
    ......#.#.....
    .....#####....
    ....#######...
    ...##.######..
    ..##########..
    ..####.#####..
    ...#..######..
    .....######...
    ....#######...
    ...#########..
    ..............
    """,
    """
    ....#.#...
    ...####...
    ..#.####..
    .#######..
    .##.####..
    ....###...
    ...####...
    ..######..
    """,
    """
    ....#...
    ...###..
    ..#####.
    .######.
    .##.###.
    ...###..
    ...###..
    ..#####.
    """,
)
"""For small squares, where blocks would only make a blot."""


def draw_knight(canvas: Canvas, region: Region, ink: str, paper: str) -> bool:
    """Draw the largest knight that keeps clear of the square's edges, and say whether any did."""
    for rows in map(str.split, _IN_BLOCKS):
        if len(rows[0]) + 2 <= region.width and len(rows) + 2 <= 2 * region.height:
            _draw_blocks(canvas, region, rows, ink, paper)
            return True
    for rows in map(str.split, _IN_DOTS):
        fits = len(rows[0]) <= DOTS_ACROSS * region.width and len(rows) <= DOTS_DOWN * region.height
        if fits and not canvas.is_ascii:
            _draw_dots(canvas, region, rows, ink)
            return True
    return False


def _draw_blocks(canvas: Canvas, region: Region, rows: list[str], ink: str, paper: str) -> None:
    margin = ["." * len(rows[0])] * (region.height - len(rows) // 2)
    colours = [[ink if dot == "#" else paper for dot in row] for row in margin + rows + margin]
    x = region.x + (region.width - len(rows[0])) // 2
    for line in range(region.height):
        canvas.pixels(x, region.y + line, colours[2 * line], colours[2 * line + 1])


def _draw_dots(canvas: Canvas, region: Region, rows: list[str], ink: str) -> None:
    lines = in_braille(rows)
    x = region.x + (region.width - len(lines[0])) // 2
    for y, line in enumerate(lines, region.y + (region.height - len(lines)) // 2):
        canvas.write(x, y, line, ink)
