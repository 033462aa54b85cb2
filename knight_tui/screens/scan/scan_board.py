"""The scan's board. On a large one a stuck knight is a single dot, so it is also shown enlarged."""

from itertools import product

from textual.geometry import Region, Size

from ...playback.position import Position
from ...solver.problem.board import Square
from ...widgets.board import BoardView
from ...widgets.board.badges import draw_badges
from ...widgets.board.colour_key import draw_key, picture_key, stuck_key
from ...widgets.board.scene import Scene
from ...widgets.board.viewport import Scale, View, Viewport
from ...widgets.canvas import Canvas, Painted, fitted
from ...widgets.glyphs import VISITED
from ...widgets.palette import ink_on

_SMALL_SQUARES = Scale(View.PICTURE, 2, 1)
_LARGE_SQUARES = Scale(View.PICTURE, 4, 2)
_SQUARES_ACROSS = 9  # a knight that is stuck keeps to a patch of about this size
_LINES_BELOW = 6
_GAP = 2
_ROOM_FOR_LARGE_SQUARES = Size(110, 30)
_LEAST_ROOM = Size(24, 15)
_RECENT_MOVES = 3
_MARKS_OF_THE_CLOSE_UP = (f"{VISITED} visited", "-1 one move ago")


class ColourKey(Painted):
    """The line under the scan that says what the board's colours and marks mean."""

    def paint(self, canvas: Canvas) -> None:
        entries = [*picture_key(canvas.palette), *stuck_key(canvas.palette)]
        draw_key(canvas, canvas.width // 2, 0, entries)


class ScanBoard(BoardView):
    EXPLAINS_ITS_COLOURS = False  # ColourKey does that, and has room for more
    has_a_close_up = True

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        position = self.position
        if position is None or position.marks.in_play is None or self.viewport is None:
            return
        left_over = self.size - self._kept_for_the_close_up(position, self.size)
        board = self.viewport.area
        if left_over.width < canvas.width:
            x = min(board.right, left_over.width) + _GAP
            width = canvas.width - left_over.width - _GAP
            _draw_close_up(canvas, position, Region(x, board.y - 1, width, width // 2 + 2))
        elif left_over.height < canvas.height:
            room = Region(0, left_over.height, canvas.width, _LINES_BELOW + 1)
            _draw_close_up(canvas, position, room)

    def room_for_squares(self, position: Position, size: Size) -> Region:
        kept = self._kept_for_the_close_up(position, size)
        room = super().room_for_squares(position, size - kept)
        if kept.height:  # the close-up's words take the place of the caption
            return room._replace(height=size.height - kept.height - room.y)
        return room

    def _kept_for_the_close_up(self, position: Position, size: Size) -> Size:
        """Columns at the right, or lines at the bottom: whichever leave the larger board."""
        whole = super().room_for_squares(position, size)
        is_cramped = size.width < _LEAST_ROOM.width or size.height < _LEAST_ROOM.height
        if is_cramped or not self.has_a_close_up or _SMALL_SQUARES.fits(position.board, whole.size):
            return Size(0, 0)
        is_roomy = size.contains(*_ROOM_FOR_LARGE_SQUARES)
        scale = _LARGE_SQUARES if is_roomy else _SMALL_SQUARES
        columns = _GAP + _SQUARES_ACROSS * int(scale.width)
        lines = 1 + _LINES_BELOW
        if whole.width - columns >= 2 * (whole.height - lines):
            return Size(columns, 0)
        return Size(0, lines)


def _draw_close_up(canvas: Canvas, position: Position, room: Region) -> None:
    """Draw the squares around the knight, with words that say what their marks mean."""
    assert position.knight is not None
    palette = canvas.palette
    is_large = room.height > 2 * _SQUARES_ACROSS
    scale = _LARGE_SQUARES if is_large else _SMALL_SQUARES
    viewport = _viewport(position, position.knight, scale, room.shrink((1, 0, 0, 0)))
    scene = Scene(position, viewport, palette, cursor=None, degrees=False, heat=False)
    for square in product(viewport.rows, viewport.cols):
        _draw_square(canvas, scene, square)
    draw_badges(canvas, scene)
    area = viewport.area
    if area.bottom + len(_MARKS_OF_THE_CLOSE_UP) > canvas.height:
        words = fitted(_MARKS_OF_THE_CLOSE_UP, area.width, ", ")
        canvas.write(area.x, area.y - 1, words, palette.muted)
        return
    canvas.write(area.x, area.y - 1, "Close up", palette.muted)
    for y, line in enumerate(_MARKS_OF_THE_CLOSE_UP, area.bottom):
        canvas.write(area.x, y, line, palette.muted)


def _draw_square(canvas: Canvas, scene: Scene, square: Square) -> None:
    """Draw a square of the close-up. One of the last few says how many moves ago it was visited."""
    region = scene.viewport.region(square)
    colours = canvas.palette.board
    number = scene.position.number(square)
    moves_ago = len(scene.position.path) - number
    if not number:
        paper, mark = colours.ground[0], ""
    elif 0 < moves_ago <= _RECENT_MOVES:
        paper, mark = scene.paper_of(square), f"-{moves_ago}"
    else:
        paper, mark = colours.steps[scene.shade(number)], VISITED
    canvas.fill(region, paper)
    x = region.x + (region.width - len(mark)) // 2
    canvas.write(x, region.y + region.height // 2, mark, ink_on(paper))


def _viewport(position: Position, knight: Square, scale: Scale, room: Region) -> Viewport:
    """Centre on the squares taken back nearby, so that the view stays still as the knight hops."""
    rows = [knight[0]]
    cols = [knight[1]]
    for row, col in map(position.cell_map.square, position.taken_back):
        if max(abs(row - knight[0]), abs(col - knight[1])) <= _SQUARES_ACROSS:
            rows.append(row)
            cols.append(col)
    middle = (
        _middle(rows, knight[0], squares=int(room.height / scale.height)),
        _middle(cols, knight[1], squares=int(room.width / scale.width)),
    )
    return Viewport.around(middle, position.board, scale, room)


def _middle(lines: list[int], knight: int, squares: int) -> float:
    """The middle of these rows or columns, moved as far as it must be to show the knight's."""
    middle = (min(lines) + max(lines)) / 2
    reach = (squares - 1) / 2
    return min(max(middle, knight - reach), knight + reach) + 0.5
