"""The map of one size's starts: the triangle, with each start marked by its outcome.

Beside it is the board that its mirror images cover. In a scan of every start, the triangle takes
that room too, and the share of lucky starts goes in its empty corner.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.color import Color
from textual.geometry import Offset, Region

from ...formats import sentences
from ...solver.problem.board import Square
from ...solver.scan import Share
from ...widgets.canvas import Canvas
from ...widgets.palette import Palette, ink_on
from ...widgets.panel import Panel, heading
from .outcomes import EXHAUSTED, RULED_OUT, RUNNING, TIMED_OUT, TOUR, Look, SizeRecord

_TOP = 2  # the triangle begins under the heading and a line of labels
_KEY_WIDTH = 22
_KEY_LINES = 7
_FEWEST_LINES = 4
_LARGEST_TILE = 3
_SHADES = 6
_CHEQUER_STRENGTH = 0.12
_MOST_COLUMNS_ALL_NUMBERED = 10
_COLUMNS_TO_A_NUMBER = 5
_BAR_WIDTH = 10


class Starts(NamedTuple):
    record: SizeRecord
    share: Share  # the record's, as it is now
    selected: Square
    running: Square | None
    every_start: bool
    strategy: str
    nearby: Sequence[Share]  # of this size and those before it, to compare

    def look_at(self, start: Square) -> Look | None:
        return RUNNING if start == self.running else self.record.looks.get(start)


class StartMap(Panel[Starts]):
    def draw(self, canvas: Canvas, value: Starts) -> None:
        size = value.record.size
        if value.every_start:
            heading(canvas, f"Lucky starts on {size}x{size}", value.strategy)
            _draw_whole_triangle(canvas, value)
            top = max(canvas.height - _KEY_LINES, 1)
            _draw_key(canvas, value.share, top)
            _draw_sizes(canvas, value, bottom=top - 1)
            return
        heading(canvas, f"Starts on {size}x{size}", "the rest are mirror images")
        side = 2 * (canvas.height - 1)
        if size <= side:
            side -= side % size  # so that every square has as many pixels
        if 2 <= side <= canvas.width:
            _draw_mirror_images(canvas, value, side)
            _draw_part_of_triangle(canvas, value, left=side + 2)


def _draw_whole_triangle(canvas: Canvas, starts: Starts) -> None:
    """At the right. The key goes in the empty corner under it, or beside it."""
    half = starts.record.half
    lines = min(canvas.height - _TOP, canvas.width // 2)
    if canvas.width - 2 * min(lines, _KEY_LINES) < _KEY_WIDTH:
        lines = (canvas.width - _KEY_WIDTH) // 2
    if half <= lines:
        tall = min(lines // half, _LARGEST_TILE)
        width = 2 * tall * half
        _draw_tiles(canvas, starts, range(half), range(half), canvas.width - width, tall)
        _name_the_points(canvas, width, tip_width=2 * tall)
    elif lines >= _FEWEST_LINES:
        side = min(half, 2 * lines)
        _draw_spots(canvas, starts, side)
        _name_the_points(canvas, side, tip_width=2)


def _draw_part_of_triangle(canvas: Canvas, starts: Starts, left: int) -> None:
    """As much of it as fits around the selected start, with its rows and columns numbered."""
    half = starts.record.half
    faint = canvas.palette.faint
    digits = len(str(half - 1))
    tiles_left = left + digits + 1
    rows = _window(starts.selected[0], canvas.height - _TOP, half)
    cols = _window(starts.selected[1], (canvas.width - tiles_left) // 2, half)
    for y, row in enumerate(rows, _TOP):
        canvas.write(left, y, str(row).rjust(digits), faint)
    for index, col in enumerate(cols):
        if half <= _MOST_COLUMNS_ALL_NUMBERED or col % _COLUMNS_TO_A_NUMBER == 0:
            canvas.write(tiles_left + 2 * index, _TOP - 1, str(col), faint)
    _draw_tiles(canvas, starts, rows, cols, tiles_left, tall=1)


def _window(wanted: int, room: int, length: int) -> range:
    first = max(wanted - room + 1, 0)
    return range(first, min(first + room, length))


def _draw_tiles(
    canvas: Canvas, starts: Starts, rows: range, cols: range, left: int, tall: int
) -> None:
    """A tile for each start, with its outcome's mark."""
    for row in rows:
        for col in range(max(row, cols.start), cols.stop):
            x = left + 2 * tall * (col - cols.start)
            y = _TOP + tall * (row - rows.start)
            tile = Region(x, y, 2 * tall, tall)
            look = starts.look_at((row, col))
            is_selected = (row, col) == starts.selected
            _draw_tile(canvas, tile, look, chequer=(row + col) % 2, is_selected=is_selected)


def _draw_tile(
    canvas: Canvas, tile: Region, look: Look | None, chequer: int = 0, is_selected: bool = False
) -> None:
    palette = canvas.palette
    paper = _colour(palette, Counter([look]) if look else None, chequer)
    canvas.fill(tile, paper)
    x = tile.x + tile.width // 2 - 1
    y = tile.y + (tile.height - 1) // 2
    if look:
        canvas.write(x, y, look.glyph, palette.background if look == TOUR else look.colour(palette))
    if is_selected and look != RUNNING:  # that one has an arrow of its own
        canvas.write(x + 1, y, "◄", ink_on(paper))


def _draw_spots(canvas: Canvas, starts: Starts, side: int) -> None:
    """A pixel for each start, or for a few neighbouring ones."""
    palette = canvas.palette
    spots = starts.record.spots(side)
    selected = starts.record.spot_of(starts.selected, side)

    def colour(row: int, col: int) -> str:
        if row > col:
            return palette.background
        if (row, col) == selected:
            return palette.text
        return _colour(palette, spots.get((row, col)))

    _draw_pixels(canvas, Offset(canvas.width - side, _TOP), side, colour, is_triangle=True)


def _draw_mirror_images(canvas: Canvas, starts: Starts, side: int) -> None:
    """Every pixel is folded into the triangle, and takes the colour that it finds there."""
    palette = canvas.palette
    size = starts.record.size
    looks = dict(starts.record.looks)
    if starts.running:
        looks[starts.running] = RUNNING
    by_pixel = {
        (row * side // size, col * side // size): look for (row, col), look in looks.items()
    }

    def colour(y: int, x: int) -> str:
        row = y * size // side
        col = x * size // side
        if size <= side:
            look = looks.get(_folded(row, col, size))
        else:
            look = by_pixel.get(_folded(y, x, side))
        if look:
            return look.colour(palette)
        if row <= col and 2 * col < size:
            return palette.steps[0]
        folds = [2 * y >= side, 2 * x >= side, min(y, side - 1 - y) > min(x, side - 1 - x)]
        return palette.squares[folds.count(True) % 2]

    _draw_pixels(canvas, Offset(0, 1), side, colour, is_triangle=False)


def _folded(row: int, col: int, side: int) -> Square:
    """The mirror image that lies in the triangle."""
    row = min(row, side - 1 - row)
    col = min(col, side - 1 - col)
    return min(row, col), max(row, col)


def _draw_pixels(
    canvas: Canvas, corner: Offset, side: int, colour: Callable[[int, int], str], is_triangle: bool
) -> None:
    """A square picture, or the half of it above its diagonal, with two rows to a line."""
    for row in range(0, side, 2):
        cols = range(row if is_triangle else 0, side)
        upper = [colour(row, col) for col in cols]
        if row + 1 < side:
            lower = [colour(row + 1, col) for col in cols]
        else:
            lower = [canvas.palette.background] * len(cols)
        canvas.pixels(corner.x + cols.start, corner.y + row // 2, upper, lower)


def _colour(palette: Palette, looks: Counter[Look] | None, chequer: int = 0) -> str:
    """Bright where starts win and dim where they lose, so that the hue is never all that tells."""
    if not looks or looks[RUNNING]:
        return palette.paper[chequer]
    searched = looks.total() - looks[RULED_OUT]
    if not searched:
        return palette.squares[0]
    lost = palette.abandoned if looks[EXHAUSTED] > looks[TIMED_OUT] else palette.cut_off
    won = _blend(palette.good, palette.background, _CHEQUER_STRENGTH if chequer else 0)
    shade = round(_SHADES * looks[TOUR] / searched) / _SHADES
    return _blend(lost[chequer], won, shade)


@lru_cache(256)
def _blend(one: str, other: str, share: float) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex6


def _name_the_points(canvas: Canvas, width: int, tip_width: int) -> None:
    """Where the triangle's three points lie on the board."""
    faint = canvas.palette.faint
    right = canvas.width
    room_for_two = len("corner  mid-edge")
    if width > tip_width and right - room_for_two >= _KEY_WIDTH:
        canvas.write(right - max(width, room_for_two), 1, "corner", faint)
        canvas.write(right - len("mid-edge"), 1, "mid-edge", faint)
        canvas.write(right - tip_width - len("centre "), 1 + (width + 1) // 2, "centre", faint)


def _draw_key(canvas: Canvas, share: Share, top: int) -> None:
    palette = canvas.palette
    if share.searched:
        percent = sentences.percent_won(share)
        words = f"{percent} win so far" if share.untried else f"{percent} win"
        canvas.write(0, top, words, f"bold {palette.good if share.won else palette.text}")
        canvas.write(0, top + 1, f"{share.won:,} of {share.searched:,} starts", palette.muted)
    rows = [
        (TOUR, "found a tour", share.won),
        (TIMED_OUT, "gave up", share.gave_up),
        (EXHAUSTED, EXHAUSTED.word, share.exhausted),
        (RULED_OUT, RULED_OUT.word, share.ruled_out),
        (None, "still to try", share.untried),
    ]
    y = top + 2
    for look, words, count in rows:
        if count:
            _draw_tile(canvas, Region(0, y, 2, 1), look)
            canvas.write(3, y, f"{words:<12}{count:>7,}", palette.muted)
            y += 1


def _draw_sizes(canvas: Canvas, starts: Starts, bottom: int) -> None:
    """A bar for each size, as far up from `bottom` as the triangle leaves room."""
    palette = canvas.palette
    blank_lines = [y for y in range(_TOP, bottom) if _is_blank(canvas, y)]
    shares = [share for share in starts.nearby if share.searched]
    count = min(len(blank_lines), len(shares))
    if count <= 1:  # there is nothing to compare
        return
    for y, share in enumerate(shares[-count:], bottom - count):
        ink = f"bold {palette.text}" if share.size == starts.share.size else palette.muted
        canvas.write(0, y, f"{share.size:>4}{sentences.percent_won(share):>18}", ink)
        canvas.write(6, y, "─" * _BAR_WIDTH, palette.squares[0])
        canvas.write(6, y, "█" * round(_BAR_WIDTH * share.won / share.searched), palette.good)


def _is_blank(canvas: Canvas, y: int) -> bool:
    chars, _, papers = canvas.lines[y]
    width = _KEY_WIDTH + 2
    return set(chars[:width]) == {" "} and set(papers[:width]) == {canvas.palette.background}
