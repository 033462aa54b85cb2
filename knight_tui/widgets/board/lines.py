"""The path drawn as lines: alone in the lines view, and over the squares of the numbered view."""

from collections.abc import Iterator
from itertools import product

from ...solver.problem.board import Square
from ..braille import DOTS_ACROSS, DOTS_DOWN, stroke, with_dots
from ..canvas import Canvas
from ..palette import blend
from .badges import draw_badges
from .scene import Scene

_TRAIL = 3
"""How many of the last moves are bright."""

_HEIGHT_FOR_THE_WHOLE_PATH = 3
"""Over smaller squares, its dots would crowd out the numbers."""

_STRENGTH_OF_EARLIER_MOVES = 0.4
_STRENGTH_OF_A_TOUR = 0.7


def paint_lines(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    palette = scene.palette
    canvas.fill(viewport.area, palette.board.ground[1])
    if viewport.scale.height > 1:  # under smaller squares, a chequer would hide the lines
        for square in product(viewport.rows, viewport.cols):
            canvas.fill(viewport.region(square), palette.board.ground[sum(square) % 2])
    for square in filter(viewport.shows, scene.position.shape.holes):
        canvas.fill(viewport.region(square), palette.background)
    for number in _moves_in_view(scene):
        colour = blend(palette.board.steps[scene.shade(number)], palette.text, 0.25)
        _draw_line(canvas, _dots_of_move(scene, number), f"bold {colour}")
    draw_forced_moves(canvas, scene)
    draw_badges(canvas, scene)


def draw_forced_moves(canvas: Canvas, scene: Scene) -> None:
    if scene.viewport.scale.height > 1:
        for origin, target in scene.position.marks.forced:
            _draw_line(canvas, _dots(scene, origin, target), f"bold {scene.palette.board.trail}")


def draw_path(canvas: Canvas, scene: Scene, spared: set[tuple[int, int]]) -> None:
    """Over the numbered squares, but not over the `spared` characters."""
    position = scene.position
    colours = scene.palette.board
    height = scene.viewport.scale.height
    depth = len(position.path)
    is_whole = depth == position.shape.area
    if height >= _HEIGHT_FOR_THE_WHOLE_PATH:
        strength = _STRENGTH_OF_A_TOUR if is_whole else _STRENGTH_OF_EARLIER_MOVES
        for number in _moves_in_view(scene):
            for x, y, dots in _dots_of_move(scene, number):
                if (x, y) not in spared:
                    _, _, papers = canvas.lines[y]
                    _add_dots(canvas, x, y, dots, blend(papers[x], colours.path, strength))
    if height > 1 and not is_whole:
        for number in range(max(depth - _TRAIL, 1), depth):
            for x, y, dots in _dots_of_move(scene, number):
                if (x, y) not in spared:
                    _add_dots(canvas, x, y, dots, f"bold {colours.trail}")


def _moves_in_view(scene: Scene) -> list[int]:
    """The numbers of the squares that they leave from, in order."""
    position = scene.position
    reach = position.shape.leaper[1]  # a move can cross the view from this far outside it
    rows = _widened(scene.viewport.rows, reach, position.board.rows)
    cols = _widened(scene.viewport.cols, reach, position.board.cols)
    numbers = (position.number(square) for square in product(rows, cols))
    return sorted(number for number in numbers if 0 < number < len(position.path))


def _widened(span: range, reach: int, side: int) -> range:
    return range(max(span.start - reach, 0), min(span.stop + reach, side))


def _dots_of_move(scene: Scene, number: int) -> Iterator[tuple[int, int, int]]:
    position = scene.position
    origin, target = map(position.cell_map.square, position.path[number - 1 : number + 1])
    return _dots(scene, origin, target)


def _dots(scene: Scene, origin: Square, target: Square) -> Iterator[tuple[int, int, int]]:
    """A line between two squares, as (x, y, dots) for each character of it that is on show."""
    area_left, area_top, area_right, area_bottom = scene.viewport.area.corners
    left, top, width, height = scene.viewport.region(origin)
    x0 = width - 1  # the middle of a square, in dots
    y0 = DOTS_DOWN * height // 2
    x1 = x0 + DOTS_ACROSS * width * (target[1] - origin[1])
    y1 = y0 + DOTS_DOWN * height * (target[0] - origin[0])
    for across, down, dots in stroke(x0, y0, x1, y1):
        x = left + across
        y = top + down
        if area_left <= x < area_right and area_top <= y < area_bottom:
            yield x, y, dots


def _draw_line(canvas: Canvas, line: Iterator[tuple[int, int, int]], ink: str) -> None:
    for x, y, dots in line:
        _add_dots(canvas, x, y, dots, ink)


def _add_dots(canvas: Canvas, x: int, y: int, dots: int, ink: str) -> None:
    chars, inks, _ = canvas.lines[y]
    char = with_dots(chars[x], dots)
    if char:
        chars[x] = char
        inks[x] = ink
