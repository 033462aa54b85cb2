"""The board widget. It receives the worker's moves and backtracks, and owns zoom and cursor."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message

from ...formats.svg import LARGEST_NUMBERED
from ...playback.position import Position
from ...playback.updates import BoardUpdate
from ...solver.problem.board import Square
from ..canvas import Canvas, Painted, fitted
from .colour_key import draw_key, picture_key
from .labels import draw_labels
from .lines import paint_lines
from .numbers import paint_numbers
from .picture import paint_picture
from .scene import Scene
from .viewport import Scale, View, Viewport, best_fit, scales

_PAINTERS = {View.NUMBERS: paint_numbers, View.LINES: paint_lines, View.PICTURE: paint_picture}
_ROWS_FOR_A_CAPTION = 10
_RIGHT_BUTTON = 3
_FEWEST_SQUARES_TO_PAN_OVER = 4  # so that a quarter of them is a whole square
_REACH_OF_A_MOVE = 2


class BoardView(Painted):
    ALLOW_SELECT = False
    EXPLAINS_ITS_COLOURS = True

    @dataclass
    class Stepped(Message, bubble=False):
        """The moves and backtracks that the worker thread has made since the last."""

        update: BoardUpdate

    @dataclass
    class Clicked(Message):
        square: Square
        is_right: bool

    class KeysChanged(Message):
        """The cursor or the numbers have appeared or gone, so other keys now apply."""

    class Refitted(Message):
        """It may now need more room than before, or less."""

    def __init__(self, *, is_candid: bool = True) -> None:
        super().__init__()
        self.position: Position | None = None
        self.viewport: Viewport | None = None
        self.view = View.AUTO
        self.degrees = False
        self.following = True
        self.is_candid = is_candid  # about degrees and bad starts, which a game keeps to itself
        self.cursor: Square | None = None
        self.slack = 0  # columns at its right, which a wider panel may come to take
        self.hides_its_numbers = False  # to show the path of a finished tour
        self._zoom = 0
        self._last_fit: tuple[Size, Size] | None = None  # its own size, and that of its squares
        self._centre = (0.0, 0.0)
        self._pointer: Offset | None = None
        self._dragged = False

    def on_board_view_stepped(self, message: Stepped) -> None:
        shape = message.update.shape
        if self.position is None or self.position.board != shape.board:
            self._zoom = 0
            self.following = True
            self.put_cursor(None)
        if self.position is None or self.position.shape != shape:
            self.position = Position(shape)
        looks_closer = message.update.marks.close_up and not self.position.marks.close_up
        self.position.apply(message.update)
        if looks_closer:
            self._zoom_to_the_numbers(self.position)
        self.repaint()

    def next_view(self) -> View:
        """The next one that looks different from what is on show."""
        views = list(View)
        at = views.index(self.view) + 1
        if self.view is View.AUTO and self.viewport and self.viewport.scale.drawing is views[at]:
            at += 1
        return views[at % len(views)]

    def set_view(self, view: View) -> None:
        self.view = view
        self._zoom = 0
        self._recentre()

    def labels(self) -> dict[Square, str]:
        """The letters and degrees that are on the board, for a saved figure."""
        position = self.position
        if position is None or max(position.board) > LARGEST_NUMBERED:
            return {}
        labels = {}
        for square in position.shape.squares():
            if position.number(square):
                continue
            label = position.marks.letters.get(square, "")
            if self.degrees:
                label += f"({position.degree(square)})"
            if label:
                labels[square] = label
        return labels

    def toggle_degrees(self) -> None:
        """Degrees need numbered squares, so this changes the view if it must."""
        self.degrees = not self.degrees
        drawn = self.viewport and self.viewport.scale.drawing
        if self.degrees and (drawn is not View.NUMBERS or self.view is View.HEAT):
            self.view = View.NUMBERS
            self._zoom = 0
        self._recentre()

    def zoom(self, levels: int) -> None:
        if self.position:
            ladder, fit = self._ladder(self.position)
            self._zoom = min(max(fit + self._zoom + levels, 0), len(ladder) - 1) - fit
            self._recentre()

    def size_needed(self, size: Size) -> Size:
        """How much of this size it would use, with its labels and its caption."""
        position = self.position
        if position is None or self._zoom > 0:
            return size
        room = self.room_for_squares(position, size)
        if not room.area:
            return size
        ladder = scales(self.view, position.board, room.size)
        scale = ladder[best_fit(ladder, position.board, room.size)]
        area = Viewport.around(self._centre, position.board, scale, room).area
        return size - room.size + area.size

    def pan(self, down: float, across: float) -> None:
        """By fractions of what is on show."""
        viewport = self.viewport
        if viewport:
            rows = max(len(viewport.rows), _FEWEST_SQUARES_TO_PAN_OVER)
            cols = max(len(viewport.cols), _FEWEST_SQUARES_TO_PAN_OVER)
            self._centre = viewport.centre[0] + down * rows, viewport.centre[1] + across * cols
            self.following = False
            self.put_cursor(None)

    def follow(self) -> None:
        self.following = not self.following
        self._recentre()

    def put_cursor(self, square: Square | None) -> None:
        if (square is None) != (self.cursor is None):
            self.post_message(self.KeysChanged())
        self.cursor = square
        self._pointer = None
        self.repaint()

    def cursor_after(self, down: int, across: int) -> Square | None:
        """One square on, or one pixel where that is more. A new cursor begins on the knight."""
        if not (self.position and self.viewport):
            return None
        row, col = self.cursor or self.position.knight or (0, 0)
        if self.cursor:
            row += down * max(round(1 / self.viewport.scale.height / 2), 1)
            col += across * max(round(1 / self.viewport.scale.width), 1)
        rows, cols = self.position.board
        return min(max(row, 0), rows - 1), min(max(col, 0), cols - 1)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragged = False
        self._pointer = event.offset

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before = self._pointer
        if event.button and before and self.viewport and not self._shows_all():
            moved = before - event.offset
            _, width, height = self.viewport.scale
            self._centre = self._centre[0] + moved.y / height, self._centre[1] + moved.x / width
            self._dragged = True
            self.following = False
            self.put_cursor(None)
        self._pointer = event.offset
        self.repaint()

    def on_leave(self) -> None:
        self._pointer = None
        self.repaint()

    def on_click(self, event: events.Click) -> None:
        square = self.viewport and self.viewport.square_at(*event.offset)
        if square and not self._dragged:
            self.post_message(self.Clicked(square, event.button == _RIGHT_BUTTON))

    def on_mouse_scroll_up(self) -> None:
        self.zoom(1)

    def on_mouse_scroll_down(self) -> None:
        self.zoom(-1)

    def paint(self, canvas: Canvas) -> None:
        position = self.position
        if position is None or not self.room_for_squares(position, self.size).area:
            self.viewport = None
            return
        viewport = self._frame(position)
        if self.hides_its_numbers != self._prefers_the_path(position, viewport.scale):
            self.hides_its_numbers = not self.hides_its_numbers
            self.post_message(self.KeysChanged())
        if self.hides_its_numbers:
            viewport = viewport._replace(scale=viewport.scale._replace(drawing=View.LINES))
        self.viewport = viewport
        if self._last_fit != (self.size, viewport.area.size):
            self._last_fit = (self.size, viewport.area.size)
            self.post_message(self.Refitted())
        scene = Scene(
            position=position,
            viewport=viewport,
            palette=canvas.palette,
            cursor=self.cursor,
            degrees=self.degrees,
            heat=self.view is View.HEAT,
            is_candid=self.is_candid,
        )
        draw_labels(canvas, viewport)
        _PAINTERS[viewport.scale.drawing](canvas, scene)
        self._draw_caption(canvas, position, viewport)

    def _prefers_the_path(self, position: Position, scale: Scale) -> bool:
        """Say whether the automatic view should draw a finished tour as lines.

        On squares of one line, the lines would be too close together to follow.
        """
        is_a_tour = 1 < len(position.path) == position.shape.area and not position.marks.faults
        return is_a_tour and self.view is View.AUTO and scale.height > 1 and not self.degrees

    def _draw_caption(self, canvas: Canvas, position: Position, viewport: Viewport) -> None:
        caption = fitted(self._caption(position, viewport), canvas.width)
        y = viewport.area.bottom
        if not caption and viewport.scale.drawing is View.PICTURE and self.EXPLAINS_ITS_COLOURS:
            draw_key(canvas, int(viewport.area.center[0]), y, picture_key(canvas.palette))
        is_pointing = self.cursor or self._pointer
        if y >= canvas.height and caption and is_pointing:  # with no line, it covers the labels
            caption = caption.center(viewport.area.width)
            y = viewport.area.y - 1
        x = viewport.area.x + (viewport.area.width - len(caption)) // 2
        canvas.write(max(min(x, canvas.width - len(caption)), 0), y, caption, canvas.palette.muted)

    def room_for_squares(self, position: Position, size: Size) -> Region:
        """The widget, less its labels, and less its slack and caption if it can spare them."""
        board = position.board
        left = len(str(board.rows - 1)) + 1
        whole = Region(left, 1, max(size.width - left, 0), max(size.height - 1, 0))
        numbered = scales(View.NUMBERS, board, Size(1, 1))
        narrower = whole.shrink((0, self.slack, 0, 0))
        if numbered[0].fits(board, narrower.size) or not numbered[0].fits(board, whole.size):
            whole = narrower
        fills_the_height = any(
            scale.fits(board, whole.size) and scale.height * board.rows == whole.height
            for scale in numbered
        )
        if fills_the_height or size.height < _ROWS_FOR_A_CAPTION:
            return whole
        return whole.shrink((0, 0, 1, 0))

    def _ladder(self, position: Position) -> tuple[list[Scale], int]:
        room = self.room_for_squares(position, self.size).size
        room = Size(max(room.width, 1), max(room.height, 1))
        ladder = scales(self.view, position.board, room)
        return ladder, best_fit(ladder, position.board, room)

    def _zoom_to_the_numbers(self, position: Position) -> None:
        if self.view is not View.NUMBERS:
            self.view = View.AUTO
        ladder, fit = self._ladder(position)
        close = next(level for level, scale in enumerate(ladder) if scale.height > 1)
        self._zoom = max(close - fit, 0)
        self.following = True
        self._recentre()

    def _frame(self, position: Position) -> Viewport:
        ladder, fit = self._ladder(position)
        scale = ladder[min(max(fit + self._zoom, 0), len(ladder) - 1)]
        room = self.room_for_squares(position, self.size)
        viewport = Viewport.around(self._centre, position.board, scale, room)
        focus = self._focus()
        if focus and not _well_inside(focus, viewport, position):
            self._centre = focus[0] + 0.5, focus[1] + 0.5
            viewport = Viewport.around(self._centre, position.board, scale, room)
        return viewport

    def _focus(self) -> Square | None:
        return self.cursor or (self.position.knight if self.following and self.position else None)

    def _recentre(self) -> None:
        focus = self._focus()
        if focus:
            self._centre = focus[0] + 0.5, focus[1] + 0.5
        elif self.viewport:
            self._centre = self.viewport.centre
        self.repaint()

    def _shows_all(self) -> bool:
        if self.viewport is None or self.position is None:
            return False
        return (len(self.viewport.rows), len(self.viewport.cols)) == self.position.board

    def _caption(self, position: Position, viewport: Viewport) -> list[str]:
        pointed = self._pointer and viewport.square_at(*self._pointer)
        square = pointed or self.cursor
        if square:
            name, *facts = position.describe(square)
            return [name, *facts] if self.is_candid else [name]
        parts = [] if self.view is View.AUTO else [f"{self.view} view"]
        if self.hides_its_numbers:
            parts = ["v shows the numbers"]
        elif self.view is View.HEAT:
            most = max(map(position.entries, position.taken_back), default=1)
            parts = [f"times entered, 1 to {most:,}"]
        elif self.degrees and viewport.scale.drawing is View.NUMBERS:
            parts = ["(n) is a degree: moves on from there"]
        if not self._shows_all():
            parts.append("following the knight" if self.following else "k follows the knight")
            if self._zoom > 0:
                parts.append("x zooms out")
        return parts


def _well_inside(square: Square, viewport: Viewport, position: Position) -> bool:
    """With room for its moves to show as well, as far as the board and the view allow."""
    for at, span, side in zip(square, (viewport.rows, viewport.cols), position.board, strict=True):
        margin = min(_REACH_OF_A_MOVE, (len(span) - 1) // 2)
        if max(at - margin, 0) not in span or min(at + margin, side - 1) not in span:
            return False
    return True
