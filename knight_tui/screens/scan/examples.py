"""The picture on Scan's first page: a few starts of one board, and how far each one gets."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Offset

from ...playback.timeline import Timeline
from ...solver.problem.board import Square
from ...solver.problem.problem import Problem
from ...solver.search.strategy import DELUXE
from ...solver.solving import new_search
from ...widgets.board_colours import SHADES
from ...widgets.canvas import Canvas, Painted
from ...widgets.glyphs import STOPPED, SUCCESS
from .map_tiles import draw_pixels

_SIZE = 62
_STARTS = ((10, 12), (5, 20), (0, 1))
_GAP = 4


class _Example(NamedTuple):
    numbers: dict[Square, int]  # of the squares visited, from 0
    is_a_tour: bool


class Examples(Painted):
    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        side = min(2 * (canvas.height - 1), canvas.width // len(_STARTS) - _GAP)
        if side <= 0:
            return
        pitch = (canvas.width - side) // (len(_STARTS) - 1)
        for index, start in enumerate(_STARTS):
            example = _up_to_the_first_dead_end(start)
            _draw_board(canvas, example, index * pitch, side)
            if example.is_a_tour:
                label, ink = f"{SUCCESS} {start} wins", palette.good
            else:
                label, ink = f"{STOPPED} {start} sticks", palette.warning
            canvas.write(index * pitch, (side + 1) // 2, label.center(side), ink)


def _draw_board(canvas: Canvas, example: _Example, left: int, side: int) -> None:
    colours = canvas.palette.board

    def colour(y: int, x: int) -> str:
        number = example.numbers.get((y * _SIZE // side, x * _SIZE // side))
        return colours.ground[0] if number is None else colours.steps[number * SHADES // _SIZE**2]

    draw_pixels(canvas, Offset(left, 0), side, colour)


@cache
def _up_to_the_first_dead_end(start: Square) -> _Example:
    timeline = Timeline(new_search(Problem(_SIZE, start), DELUXE))
    list(timeline.to_next_dead_end())
    search = timeline.search
    numbers = {search.cell_map.square(cell): number for number, cell in enumerate(search.path)}
    return _Example(numbers, search.found)
