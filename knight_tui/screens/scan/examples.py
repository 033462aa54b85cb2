"""The picture on Scan's first page: a few starts of one board, and how far each one gets."""

from functools import cache
from typing import NamedTuple

from textual.geometry import Offset

from ...playback.timeline import Timeline
from ...solver.problem.board import Square
from ...solver.problem.problem import Problem
from ...solver.search.strategy import DELUXE
from ...solver.solving import new_search
from ...widgets.board.colour_key import draw_key, picture_key
from ...widgets.board_colours import SHADES
from ...widgets.canvas import Canvas, Painted
from ...widgets.glyphs import STOPPED, SUCCESS
from .map_tiles import draw_pixels

_SIZE = 62
_STARTS = ((10, 12), (5, 20), (0, 1))
_GAP = 2
_LINES_OF_WORDS = 3


class _Example(NamedTuple):
    numbers: dict[Square, int]  # of the squares visited, from 0
    is_a_tour: bool


class Examples(Painted):
    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        pitch = canvas.width // len(_STARTS)
        side = min(2 * (canvas.height - _LINES_OF_WORDS), pitch - _GAP)
        if side <= 0:
            return
        below = (side + 1) // 2
        for index, start in enumerate(_STARTS):
            left = index * pitch
            example = _up_to_the_first_dead_end(start)
            _draw_board(canvas, example, left + (pitch - side) // 2, side)
            if example.is_a_tour:
                outcome, ink = f"{SUCCESS} a tour", palette.good
            else:
                missed = _SIZE**2 - len(example.numbers)
                outcome, ink = f"{STOPPED} stuck, {missed:,} missed", palette.warning
            canvas.write(left, below, f"{_SIZE}x{_SIZE} from {start}".center(pitch), palette.text)
            canvas.write(left, below + 1, outcome.center(pitch), ink)
        draw_key(canvas, canvas.width // 2, below + 2, picture_key(palette))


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
