"""The path drawn as lines: all of it in the lines view, and its last moves as a trail."""

from itertools import pairwise, product

from textual.geometry import NULL_REGION, Region

from ...solver.problem.board import Square
from ..braille import DOTS_ACROSS, DOTS_DOWN, stroke, with_dots
from ..canvas import Canvas
from .badges import draw_badges
from .scene import Scene

_TRAIL = 3


def paint_lines(canvas: Canvas, scene: Scene) -> None:
    position = scene.position
    viewport = scene.viewport
    palette = scene.palette
    canvas.fill(viewport.area, palette.paper[1])
    if viewport.scale.height > 1:  # under smaller squares, a chequer would hide the lines
        for square in product(viewport.rows, viewport.cols):
            canvas.fill(viewport.region(square), palette.paper[sum(square) % 2])
    for square in filter(viewport.shows, position.shape.holes):
        canvas.fill(viewport.region(square), palette.background)
    reach = position.shape.leaper[1]  # a move can cross the view from this far outside it
    rows = _widened(viewport.rows, reach, position.board.rows)
    cols = _widened(viewport.cols, reach, position.board.cols)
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
            _draw_move(canvas, scene, origin, target, scene.palette.knight, spared=knight)


def _widened(span: range, reach: int, side: int) -> range:
    return range(max(span.start - reach, 0), min(span.stop + reach, side))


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
    x0 = width - 1  # the middle of a square, in dots
    y0 = DOTS_DOWN * height // 2
    x1 = x0 + DOTS_ACROSS * width * (target[1] - origin[1])
    y1 = y0 + DOTS_DOWN * height * (target[0] - origin[0])
    for across, down, dots in stroke(x0, y0, x1, y1):
        x = left + across
        y = top + down
        if area.x <= x < area.right and area.y <= y < area.bottom and not spared.contains(x, y):
            chars, inks, _ = canvas.lines[y]
            char = with_dots(chars[x], dots)
            if char:
                chars[x] = char
                inks[x] = ink
