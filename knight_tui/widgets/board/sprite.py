"""A knight drawn in half blocks, for squares with room for more than a glyph."""

from textual.geometry import Region

from ..canvas import Canvas

_SPRITES = (
    """
    ...........
    .....#.#...
    ....####...
    ...#.####..
    ..########.
    .####.####.
    ..#..#####.
    ....#####..
    ...#######.
    ...........
    """,
    """
    .........
    ....#.#..
    ...####..
    ..#.####.
    .#######.
    .##..###.
    ....####.
    ...#####.
    """,
)


def draw_knight(canvas: Canvas, region: Region, ink: str, paper: str) -> bool:
    """Draw the largest knight that fits, and say whether any did."""
    for rows in map(str.split, _SPRITES):
        spare_x, spare_y = region.width - len(rows[0]), region.height - len(rows) // 2
        if spare_x >= 0 and spare_y >= 0:
            colours = [[ink if dot == "#" else paper for dot in row] for row in rows]
            for y in range(len(rows) // 2):
                corner = region.x + spare_x // 2, region.y + spare_y // 2 + y
                canvas.pixels(*corner, colours[2 * y], colours[2 * y + 1])
            return True
    return False
