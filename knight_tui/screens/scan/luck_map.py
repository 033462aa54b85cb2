"""The map of a scan of every start: the whole board, with each start's luck in all its mirrors."""

from collections import Counter
from functools import cache
from itertools import product

from textual import events
from textual.geometry import NULL_REGION, Offset, Region

from ...formats import sentences
from ...solver.problem.board import Square
from ...solver.scan import Share
from ...widgets.canvas import Canvas, Painted
from ...widgets.panel import heading
from .ledger import Ledger
from .ledger_table import LedgerTable
from .map_tiles import colour_of, draw_pixels, draw_tile, folded
from .outcomes import EXHAUSTED, GAVE_UP, RULED_OUT, TOUR, SizeRecord

_KEY_WIDTH = 21
_LARGEST_TILE = 3


class LuckMap(Painted):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.ledger: Ledger | None = None
        self.area = NULL_REGION

    def show(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self.ledger is None:
            return
        if self.app.no_color:  # as greys, winning and losing would look alike
            dim = canvas.palette.faint
            canvas.palette = canvas.palette._replace(good=canvas.palette.text, warning=dim, bad=dim)
        size = self.ledger.selection.size
        record = self.ledger.records[size]
        selected = self.ledger.selected.start if self.ledger.selected else (0, 0)
        heading(canvas, f"Lucky starts on {size}x{size}", "click one")
        lines = max(min(canvas.height - 1, (canvas.width - _KEY_WIDTH - 2) // 2), 0)
        if size <= lines:
            side = _draw_tiles(canvas, record, selected, tall=min(lines // size, _LARGEST_TILE))
        else:
            side = _draw_spots(canvas, record, selected, most_pixels=2 * lines)
        self.area = Region(0, 1, side, (side + 1) // 2)
        _draw_key(canvas, record.share, left=side + 2, has_mixtures=side < size)

    def on_click(self, event: events.Click) -> None:
        if self.ledger is None or not self.area.contains_point(event.offset):
            return
        size = self.ledger.selection.size
        side = self.area.width
        row = 2 * (event.y - self.area.y) * size // side
        col = event.x * size // side
        self.ledger.choose_near(folded(row, col, size))
        self.post_message(LedgerTable.Picked(wants_to_explore=event.chain > 1))


def _draw_tiles(canvas: Canvas, record: SizeRecord, selected: Square, tall: int) -> int:
    """A tile for each square. Gives the map's width."""
    for row, col in product(range(record.size), repeat=2):
        start = folded(row, col, record.size)
        tile = Region(2 * tall * col, 1 + tall * row, 2 * tall, tall)
        draw_tile(canvas, tile, record.looks.get(start), (row + col) % 2, start == selected)
    return 2 * tall * record.size


def _draw_spots(canvas: Canvas, record: SizeRecord, selected: Square, most_pixels: int) -> int:
    """A pixel for each square, or for a few neighbouring ones. Gives the map's width."""
    side = min(record.size, most_pixels)
    half = (side + 1) // 2
    if not half:
        return 0
    spots = record.spots(half)
    selected_spot = record.spot_of(selected, half)

    @cache
    def colour(spot: Square) -> str:
        if spot == selected_spot:
            return canvas.palette.board.cursor
        return colour_of(canvas.palette, spots.get(spot))

    draw_pixels(canvas, Offset(0, 1), side, lambda row, col: colour(folded(row, col, side)))
    return side


def _draw_key(canvas: Canvas, share: Share, left: int, has_mixtures: bool) -> None:
    palette = canvas.palette
    if share.searched:
        percent = sentences.percent_won(share)
        words = f"{percent} win so far" if share.untried else f"{percent} win"
        canvas.write(left, 1, words, f"bold {palette.good if share.won else palette.text}")
        canvas.write(left, 2, f"{share.won:,} of {share.searched:,} starts", palette.muted)
    rows = [
        (TOUR, "found a tour", share.won),
        (GAVE_UP, GAVE_UP.word, share.gave_up),
        (EXHAUSTED, EXHAUSTED.word, share.exhausted),
        (RULED_OUT, RULED_OUT.word, share.ruled_out),
        (None, "still to try", share.untried),
    ]
    y = 4
    for look, words, count in rows:
        if count:
            draw_tile(canvas, Region(left, y, 2, 1), look)
            canvas.write(left + 3, y, f"{words:<12}{count:>6,}", palette.muted)
            y += 1
    if has_mixtures:
        mixture = colour_of(palette, Counter([TOUR, GAVE_UP]))
        for words, paper in (("some of each", mixture), ("selected", palette.board.cursor)):
            canvas.fill(Region(left, y, 2, 1), paper)
            canvas.write(left + 3, y, words, palette.muted)
            y += 1
