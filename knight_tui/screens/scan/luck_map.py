"""Which starts of the triangle are lucky, and what share of them, in a scan of every start."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.color import Color
from textual.geometry import Region

from ...formats import sentences
from ...solver.problem.board import Square
from ...solver.scan import Attempt, Share
from ...widgets.canvas import Canvas
from ...widgets.palette import Palette, ink_on
from ...widgets.panel import Panel, heading
from .outcomes import EXHAUSTED, RULED_OUT, TIMED_OUT, TOUR, Look, look_of

_KEY_WIDTH = 22
_KEY_LINES = 7
_FEWEST_LINES = 4
_LARGEST_TILE = 3
_SHADES = 6


class SizeRecord:
    """The attempts on one size so far. It only ever grows."""

    def __init__(self, size: int) -> None:
        self.share = Share(size)
        self.half = (size + 1) // 2
        self._attempts: list[Attempt] = []
        self._side = self._sorted = 0
        self._spots: defaultdict[Square, Counter[Look]] = defaultdict(Counter)

    def add(self, attempt: Attempt) -> None:
        self._attempts.append(attempt)
        self.share = self.share.adding(attempt)

    def spot_of(self, start: Square, side: int) -> Square:
        return start[0] * side // self.half, start[1] * side // self.half

    def spots(self, side: int) -> defaultdict[Square, Counter[Look]]:
        """The outcomes at each spot of a map with this side. On a large board, starts share one."""
        if side != self._side:
            self._side, self._sorted, self._spots = side, 0, defaultdict(Counter)
        for attempt in self._attempts[self._sorted :]:
            look = look_of(attempt)
            look = TIMED_OUT if look.glyph == TIMED_OUT.glyph else look  # whatever the limit was
            self._spots[self.spot_of(attempt.start, side)][look] += 1
        self._sorted = len(self._attempts)
        return self._spots


class Luck(NamedTuple):
    record: SizeRecord
    share: Share  # the record's, as it is now
    selected: Square
    strategy: str
    nearby: Sequence[Share]  # of this size and those before it, to compare


class LuckMap(Panel[Luck]):
    def draw(self, canvas: Canvas, value: Luck) -> None:
        size, half = value.share.size, value.record.half
        heading(canvas, f"Lucky starts on {size}x{size}", value.strategy)
        # The key goes in the empty corner under the triangle, or beside it.
        lines = min(canvas.height - 2, canvas.width // 2)
        if canvas.width - 2 * min(lines, _KEY_LINES) < _KEY_WIDTH:
            lines = (canvas.width - _KEY_WIDTH) // 2
        if half <= lines:
            _draw_tiles(canvas, value, min(lines // half, _LARGEST_TILE))
        elif lines >= _FEWEST_LINES:
            _draw_pixels(canvas, value, min(half, 2 * lines))
        top = max(canvas.height - _KEY_LINES, 1)
        _draw_key(canvas, value.share, top)
        _draw_sizes(canvas, value, top - 1)


def _draw_tiles(canvas: Canvas, luck: Luck, tall: int) -> None:
    """A tile for each start, with its outcome's mark."""
    half, palette = luck.record.half, canvas.palette
    spots, left = luck.record.spots(half), canvas.width - 2 * tall * half
    for row in range(half):
        for col in range(row, half):
            x, y, looks = left + 2 * tall * col, 2 + tall * row, spots[row, col]
            paper = _colour(palette, looks, (row + col) % 2)
            canvas.fill(Region(x, y, 2 * tall, tall), paper)
            x, y = x + tall - 1, y + (tall - 1) // 2
            for look in looks:
                canvas.write(x, y, look.glyph, _ink(palette, look))
            if (row, col) == luck.selected:
                canvas.write(x + 1, y, "◄", ink_on(paper))
    _draw_labels(canvas, 2 * tall * half, 2 * tall)


def _draw_pixels(canvas: Canvas, luck: Luck, side: int) -> None:
    palette, spots = canvas.palette, luck.record.spots(side)
    selected = luck.record.spot_of(luck.selected, side)

    def colour(row: int, col: int) -> str:
        if row > col:
            return palette.background
        return palette.text if (row, col) == selected else _colour(palette, spots.get((row, col)))

    for row in range(0, side, 2):
        upper, lower = ([colour(at, col) for col in range(row, side)] for at in (row, row + 1))
        canvas.pixels(canvas.width - side + row, 2 + row // 2, upper, lower)
    _draw_labels(canvas, side, 2)


def _colour(palette: Palette, looks: Counter[Look] | None, chequer: int = 0) -> str:
    """Bright where starts win and dim where they lose, so that the hue is never all that tells."""
    if not looks:
        return palette.paper[chequer]
    if not (searched := looks.total() - looks[RULED_OUT]):
        return palette.squares[0]
    lost = palette.abandoned if looks[EXHAUSTED] > looks[TIMED_OUT] else palette.cut_off
    shade = round(_SHADES * looks[TOUR] / searched) / _SHADES
    return _blend(lost[chequer], _blend(palette.good, palette.background, 0.12 * chequer), shade)


def _ink(palette: Palette, look: Look) -> str:
    return palette.background if look == TOUR else look.colour(palette)


@lru_cache(256)
def _blend(one: str, other: str, share: float) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex6


def _draw_labels(canvas: Canvas, width: int, tip_width: int) -> None:
    """Where the triangle's three points lie on the board."""
    faint, right = canvas.palette.faint, canvas.width
    if width > tip_width and right - 16 >= _KEY_WIDTH:
        canvas.write(right - max(width, 16), 1, "corner", faint)
        canvas.write(right - 8, 1, "mid-edge", faint)
        canvas.write(right - tip_width - 7, 1 + (width + 1) // 2, "centre", faint)


def _draw_key(canvas: Canvas, share: Share, top: int) -> None:
    palette = canvas.palette
    if share.searched:
        words = f"{sentences.percent_won(share)} win" + (" so far" if share.untried else "")
        canvas.write(0, top, words, f"bold {palette.good if share.won else palette.text}")
        canvas.write(0, top + 1, f"{share.won:,} of {share.searched:,} starts", palette.muted)
    rows = [
        (TOUR, "found a tour", share.won),
        (TIMED_OUT, "gave up", share.gave_up),
        (EXHAUSTED, EXHAUSTED.word, share.exhausted),
        (RULED_OUT, RULED_OUT.word, share.ruled_out),
        (None, "still to try", share.untried),
    ]
    for y, (look, words, count) in enumerate((row for row in rows if row[2]), top + 2):
        paper = _colour(palette, Counter([look]) if look else None)
        canvas.fill(Region(0, y, 2, 1), paper)
        if look:
            canvas.write(0, y, look.glyph, _ink(palette, look))
        canvas.write(3, y, f"{words:<12}{count:>7,}", palette.muted)


def _draw_sizes(canvas: Canvas, luck: Luck, bottom: int) -> None:
    """A bar for each size, as far up from `bottom` as the triangle leaves room."""
    palette = canvas.palette
    room = [y for y in range(2, bottom) if _is_blank(canvas, y)]
    shares = [share for share in luck.nearby if share.searched][-len(room) :] if room else []
    for y, share in enumerate(shares if len(shares) > 1 else (), bottom - len(shares)):
        ink = f"bold {palette.text}" if share.size == luck.share.size else palette.muted
        canvas.write(0, y, f"{share.size:>4}{sentences.percent_won(share):>18}", ink)
        canvas.write(6, y, "─" * 10, palette.squares[0])
        canvas.write(6, y, "█" * round(10 * share.won / share.searched), palette.good)


def _is_blank(canvas: Canvas, y: int) -> bool:
    chars, _, papers = (part[: _KEY_WIDTH + 2] for part in canvas.lines[y])
    return set(chars) == {" "} and set(papers) == {canvas.palette.background}
