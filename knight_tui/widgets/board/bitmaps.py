"""The knight, letters and digits drawn in half blocks, for squares with room to spare."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from ..canvas import Canvas

_KNIGHTS = (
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


_FONT_HEIGHT = 5
_ROOM_FOR_LETTERING = Size(9, 4)
_CHARACTERS = "ABCDEFGH012345678"
_FONT = """
    .#. ##. .## ##. ### ### .## #.# ### .#. ### ### #.# ### ### ### ###
    #.# #.# #.. #.# #.. #.. #.. #.# #.# ##. ..# ..# #.# #.. #.. ..# #.#
    ### ##. #.. #.# ##. ##. #.# ### #.# .#. ### .## ### ### ### ..# ###
    #.# #.# #.. #.# #.. #.. #.# #.# #.# .#. #.. ..# ..# ..# #.# ..# #.#
    #.# ##. .## ##. ### #.. .## #.# ### ### ### ### ..# ### ### ..# ###
"""
_DOTS = {char: _FONT.split()[at :: len(_CHARACTERS)] for at, char in enumerate(_CHARACTERS)}


def draw_knight(canvas: Canvas, region: Region, ink: str, paper: str) -> bool:
    """Draw the largest knight that fits, and say whether any did."""
    for rows in map(str.split, _KNIGHTS):
        if len(rows[0]) <= region.width and len(rows) <= 2 * region.height:
            _draw(canvas, region, [_colours(row, ink, paper) for row in rows], paper)
            return True
    return False


def draw_lettering(
    canvas: Canvas,
    region: Region,
    inked: Sequence[tuple[str, str]],
    paper: str,
    underlined: bool = False,
) -> bool:
    """Draw these (character, ink) pairs side by side if the square is large, and say if it was."""
    if region.width < _ROOM_FOR_LETTERING.width or region.height < _ROOM_FOR_LETTERING.height:
        return False
    rows: list[list[str]] = [[] for _ in range(_FONT_HEIGHT)]
    for char, ink in inked:
        ink = canvas.palette.readable(ink, paper).split()[-1]
        for row, dots in zip(rows, _DOTS[char], strict=True):
            if row:
                row.append(paper)  # the gap between two characters
            row += _colours(dots, ink, paper)
    if underlined:
        first_ink = canvas.palette.readable(inked[0][1], paper).split()[-1]
        rows += [[paper] * len(rows[0]), [first_ink] * len(rows[0])]
    _draw(canvas, region, rows, paper, height=_FONT_HEIGHT + 1)
    return True


def _colours(dots: str, ink: str, paper: str) -> list[str]:
    return [ink if dot == "#" else paper for dot in dots]


def _draw(
    canvas: Canvas, region: Region, rows: list[list[str]], paper: str, height: int | None = None
) -> None:
    """Centre the rows of colours in the region, as if there were `height` of them."""
    blank = [paper] * len(rows[0])
    above = (2 * region.height - (height or len(rows))) // 2
    rows = [blank] * above + rows + [blank] * (2 * region.height - above - len(rows))
    for y in range(region.height):
        x = region.x + (region.width - len(blank)) // 2
        canvas.pixels(x, region.y + y, rows[2 * y], rows[2 * y + 1])
