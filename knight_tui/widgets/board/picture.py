"""The picture: each half character takes the colour of one square, however many lie behind it."""

from ..board_colours import SHADES
from ..canvas import Canvas
from .badges import draw_badges
from .scene import Scene


def paint_picture(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    palette = scene.palette
    area = viewport.area
    size = viewport.scale.width
    cols = _sampled(viewport.cols, size, area.width)
    pixels = [
        _row_colours(scene, row, cols) for row in _sampled(viewport.rows, size, 2 * area.height)
    ]
    if scene.heat:
        _add_heat(scene, pixels)
    pixels += [[palette.background] * len(cols)] * (2 * area.height - len(pixels))
    for y in range(area.height):
        canvas.pixels(area.x, area.y + y, pixels[2 * y], pixels[2 * y + 1])
    draw_badges(canvas, scene)


def _sampled(lines: range, size: float, pixels: int) -> list[int]:
    """The row or column of squares under the middle of each pixel."""
    count = min(pixels, max(round(len(lines) * size), 1))
    return [lines[min(int((pixel + 0.5) / size), len(lines) - 1)] for pixel in range(count)]


def _row_colours(scene: Scene, row: int, cols: list[int]) -> list[str]:
    position = scene.position
    palette = scene.palette
    first = position.cell_map.cell((row, 0))
    numbers = position.numbers
    area = position.shape.area
    holes = position.shape.holes
    ramp = palette.board.heat[:1] * SHADES if scene.heat else palette.board.steps
    empty = palette.board.ground
    if scene.viewport.scale.width < 2:  # a chequer finer than the pixels would only make stripes
        empty = (empty[0], empty[0])
    in_play = None if scene.heat else position.marks.in_play
    colours = []
    for col in cols:
        number = numbers[first + col]
        if number:
            colours.append(ramp[(number - 1) * SHADES // area])
        elif holes and (row, col) in holes:
            colours.append(palette.background)
        elif in_play is not None and (row, col) not in in_play:
            colours.append(palette.board.pocket[0])
        else:
            colours.append(empty[(row + col) % 2])
    return colours


def _add_heat(scene: Scene, pixels: list[list[str]]) -> None:
    """Sampling would miss a few hot squares, so each is put in, with the hottest last."""
    position = scene.position
    viewport = scene.viewport
    most = scene.most_entries
    size = viewport.scale.width
    for cell in sorted(position.taken_back, key=position.entries):
        row, col = position.cell_map.square(cell)
        if viewport.shows((row, col)):
            colour = scene.palette.heat_of(position.entries(cell), most)
            y = min(int((row - viewport.rows.start) * size), len(pixels) - 1)
            x = min(int((col - viewport.cols.start) * size), len(pixels[0]) - 1)
            span = max(int(size), 1)
            for line in pixels[y : y + span]:
                line[x : x + span] = [colour] * len(line[x : x + span])
