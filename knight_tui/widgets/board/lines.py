"""The path drawn as lines: all of it in the lines view, and its last moves as a trail."""

from itertools import pairwise, product

from textual.geometry import NULL_REGION, Region

from ...solver.problem.board import Square
from ..braille import stroke, with_dots
from ..canvas import Canvas
from .badges import draw_badges
from .scene import Scene

_TRAIL = 3


def paint_lines(canvas: Canvas, scene: Scene) -> None:
    position, viewport, palette = scene.position, scene.viewport, scene.palette
    canvas.fill(viewport.area, palette.paper[1])
    if viewport.scale.height > 1:  # under smaller squares, a chequer would hide the lines
        for square in product(viewport.rows, viewport.cols):
            canvas.fill(viewport.region(square), palette.paper[sum(square) % 2])
    for square in filter(viewport.shows, position.shape.holes):
        canvas.fill(viewport.region(square), palette.background)
    reach = position.shape.leaper[1]  # a move can cross the view from this far outside it
    rows, cols = (
        range(max(span.start - reach, 0), min(span.stop + reach, side))
        for span, side in zip((viewport.rows, viewport.cols), position.board, strict=True)
    )
    numbers = sorted(position.number((row, col)) for row in rows for col in cols)
    for number in numbers:
        if 0 < number < len(position.path):
            origin, target = map(position.cell_map.square, position.path[number - 1 : number + 1])
            _draw_move(
                canvas, scene, origin, target, f"bold {palette.strokes[scene.shade(number)]}"
            )
    draw_forced_moves(canvas, scene)
    draw_badges(canvas, scene)


def draw_forced_moves(canvas: Canvas, scene: Scene) -> None:
    if scene.viewport.scale.height > 1:
        for origin, target in scene.position.marks.forced:
            _draw_move(canvas, scene, origin, target, f"bold {scene.palette.warning}")


def draw_trail(canvas: Canvas, scene: Scene) -> None:
    position = scene.position
    if scene.viewport.scale.height > 1 and len(position.path) < position.shape.area:
        knight = scene.viewport.region(position.knight or (0, 0))
        recent = map(position.cell_map.square, position.path[-_TRAIL - 1 :])
        for origin, target in pairwise(recent):
            _draw_move(canvas, scene, origin, target, scene.palette.knight, knight)


def _draw_move(
    canvas: Canvas,
    scene: Scene,
    origin: Square,
    target: Square,
    ink: str,
    spared: Region = NULL_REGION,
) -> None:
    area = scene.viewport.area
    left, top, width, height = scene.viewport.region(origin)
    x0, y0 = width - 1, 2 * height  # the middle of a square, in dots
    x1, y1 = x0 + 2 * width * (target[1] - origin[1]), y0 + 4 * height * (target[0] - origin[0])
    for across, down, dots in stroke(x0, y0, x1, y1):
        x, y = left + across, top + down
        if area.x <= x < area.right and area.y <= y < area.bottom:
            chars, inks, _ = canvas.lines[y]
            if not spared.contains(x, y) and (char := with_dots(chars[x], dots)):
                chars[x], inks[x] = char, ink
