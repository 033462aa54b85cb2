"""The knight, drawn in half blocks, for squares with room for it."""

from textual.geometry import Region

from ..canvas import Canvas

_KNIGHTS = (
    """
    ...............
    .......#.#.....
    ......#####....
    .....#######...
    ....##.######..
    ...##########..
    ..###########..
    ..####.######..
    ...#..#######..
    .....#######...
    .....#######...
    ....#########..
    ...###########.
    ...............
    """,
    """
    ...........
    .....#.#...
    ....#####..
    ...#.#####.
    ..########.
    .###.#####.
    .##..####..
    ....#####..
    ...#######.
    ...........
    """,
    """
    ....#.#..
    ...####..
    ..#.####.
    .#######.
    .##.####.
    ....###..
    ...####..
    ..######.
    """,
    """
    ....#..
    ..####.
    .##.##.
    ######.
    ...###.
    ..#####
    """,
)
"""From the largest. Each has two rows of dots to a line."""


def draw_knight(canvas: Canvas, region: Region, ink: str, paper: str) -> bool:
    """Draw the largest knight that fits, and say whether any did."""
    for rows in map(str.split, _KNIGHTS):
        if len(rows[0]) <= region.width and len(rows) <= 2 * region.height:
            _draw_in_the_middle(canvas, region, rows, ink, paper)
            return True
    return False


def _draw_in_the_middle(
    canvas: Canvas, region: Region, rows: list[str], ink: str, paper: str
) -> None:
    margin = ["." * len(rows[0])] * (region.height - len(rows) // 2)
    colours = [[ink if dot == "#" else paper for dot in row] for row in margin + rows + margin]
    x = region.x + (region.width - len(rows[0])) // 2
    for line in range(region.height):
        canvas.pixels(x, region.y + line, colours[2 * line], colours[2 * line + 1])
