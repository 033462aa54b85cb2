"""Moves drawn as lines: the whole path on a quiet ground, or the latest move among numbers."""

from collections.abc import Collection, Iterator
from itertools import product

from ...solver.problem.board import Square
from ..braille import DOTS_ACROSS, DOTS_DOWN, stroke, with_dots
from ..canvas import Canvas
from ..glyphs import STOP_ON_THE_PATH
from .badges import draw_badges
from .scene import Scene


def paint_lines(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    colours = scene.palette.board
    has_large_squares = viewport.scale.height > 1
    canvas.fill(viewport.area, colours.under_lines[1])
    if has_large_squares:  # under smaller squares, a chequer would hide the lines
        for square in product(viewport.rows, viewport.cols):
            canvas.fill(viewport.region(square), colours.under_lines[sum(square) % 2])
            if number := scene.position.number(square):
                _draw_stop(canvas, scene, square, number)
    for square in filter(viewport.shows, scene.position.shape.holes):
        canvas.fill(viewport.region(square), scene.palette.background)
    for number in _moves_in_view(scene):
        _draw_line(canvas, _dots_of_move(scene, number), _ink_of_move(scene, number))
    draw_forced_moves(canvas, scene)
    draw_badges(canvas, scene)


def draw_forced_moves(canvas: Canvas, scene: Scene) -> None:
    if scene.viewport.scale.height > 1:
        for origin, target in scene.position.marks.forced:
            _draw_trail(canvas, scene, _dots(scene, origin, target))


def draw_latest_move(canvas: Canvas, scene: Scene, spared: Collection[tuple[int, int]]) -> None:
    """Draw the line by which the knight arrived, except on the characters in `spared`."""
    depth = len(scene.position.path)
    if scene.viewport.scale.height > 1 and depth > 1:
        line = _dots_of_move(scene, depth - 1)
        _draw_trail(canvas, scene, ((x, y, dots) for x, y, dots in line if (x, y) not in spared))


def _draw_trail(canvas: Canvas, scene: Scene, line: Iterator[tuple[int, int, int]]) -> None:
    """Draw a line across squares of many colours, in an ink that shows on each of them."""
    for x, y, dots in line:
        _, _, papers = canvas.lines[y]
        ink = scene.palette.readable(f"bold {scene.palette.board.trail}", papers[x])
        _add_dots(canvas, x, y, dots, ink)


def _draw_stop(canvas: Canvas, scene: Scene, square: Square, number: int) -> None:
    """Mark where the path turns, or the eye would take each crossing of lines for a turn."""
    left, top, width, height = scene.viewport.region(square)
    x = left + (width - 1) // 2
    canvas.write(x, top + height // 2, STOP_ON_THE_PATH, _ink_of_move(scene, number))


def _ink_of_move(scene: Scene, number: int) -> str:
    return f"bold {scene.palette.board.lines[scene.shade(number)]}"


def _moves_in_view(scene: Scene) -> list[int]:
    """Return the number of each square from which a move may cross the view, in order."""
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
    x0 = DOTS_ACROSS * ((width - 1) // 2)  # these dots are in a square's middle character
    y0 = DOTS_DOWN * (height // 2) + 1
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
