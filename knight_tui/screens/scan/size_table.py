"""The table of a scan's results, with one row for each size that has begun."""

from textual.geometry import Size

from ...formats import sentences
from ...solver.scan import Attempt
from ...widgets.canvas import Canvas
from ...widgets.glyphs import PAUSED
from .ledger import Ledger
from .ledger_table import LedgerTable
from .outcomes import EXHAUSTED, GAVE_UP, RUNNING, TOUR, Look, SizeRecord, look_of

_RESULT_COLUMN = 8
_TRIES_COLUMN = 29
_TIME_WIDTH = 7
_LINES_LEFT_FOR_THE_STARTS = 13  # for their rows, their heading and a gap
_FEWEST_ROWS = 2
_SEARCHING = (RUNNING, "searching")


class SizeTable(LedgerTable):
    _sizes_begun = 0

    def show(self, ledger: Ledger) -> None:
        super().show(ledger)
        if ledger.sizes_begun() != self._sizes_begun:
            self._sizes_begun = ledger.sizes_begun()
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        room = container.height - self.LINES_OF_HEADING
        if not (self.ledger and self.ledger.scan.only_start):
            room -= _LINES_LEFT_FOR_THE_STARTS
        begun = self.ledger.sizes_begun() if self.ledger else 0
        return self.LINES_OF_HEADING + min(begun, max(room, _FEWEST_ROWS))

    def rows(self, ledger: Ledger) -> tuple[int, int]:
        return ledger.sizes_begun(), ledger.selection.size - ledger.scan.first

    def choose(self, ledger: Ledger, row: int) -> None:
        ledger.choose_size(ledger.scan.first + row)

    def draw_heading(self, canvas: Canvas, ledger: Ledger) -> None:
        ink = f"bold {canvas.palette.muted}"
        canvas.write(2, 0, "size", ink)
        canvas.write(_RESULT_COLUMN, 0, "result", ink)
        title = "share" if ledger.scan.every_start else "tries"
        if _TRIES_COLUMN + len(title) <= canvas.width - _TIME_WIDTH:
            canvas.write(_TRIES_COLUMN, 0, title, ink)
        canvas.write(canvas.width - _TIME_WIDTH, 0, "time".rjust(_TIME_WIDTH), ink)

    def draw_row(self, canvas: Canvas, y: int, ledger: Ledger, row: int) -> None:
        palette = canvas.palette
        size = ledger.scan.first + row
        record = ledger.records[size]
        unfinished = ledger.unfinished_on(size)
        canvas.write(2, y, f"{size:>4}", f"bold {palette.text}")
        look, words = _result(ledger, record)
        canvas.write(_RESULT_COLUMN, y, f"{look.glyph} {words}", look.colour(palette))
        room = canvas.width - _TIME_WIDTH - _TRIES_COLUMN
        if room <= 0:
            return
        if ledger.scan.every_start:
            _draw_share(canvas, y, record, room)
        else:
            _draw_tries(canvas, y, record, room, unfinished)
        seconds = record.seconds + (unfinished.seconds if unfinished else 0)
        time = f"{seconds:.1f}s"
        canvas.write(canvas.width - len(time), y, time, palette.muted)


def _result(ledger: Ledger, record: SizeRecord) -> tuple[Look, str]:
    share = record.share
    if ledger.scan.every_start and share.won:
        return TOUR, f"{sentences.percent_won(share)} of starts win"
    if share.won:
        return TOUR, f"tour from {record.attempts[-1].start}"
    if share.untried and ledger.is_over:
        return GAVE_UP, "stopped"
    if share.untried:
        return (RUNNING._replace(glyph=PAUSED), "paused") if ledger.is_paused else _SEARCHING
    if ledger.scan.only_start:  # one start cannot show that the board has no tour
        look = look_of(record.attempts[0])
        return look, look.word
    if share.gave_up:
        return GAVE_UP, "gave up"
    return EXHAUSTED, "has no tour"


def _draw_tries(
    canvas: Canvas, y: int, record: SizeRecord, room: int, unfinished: Attempt | None
) -> None:
    """A mark for each start that was searched, or their number if there are too many."""
    tries = record.share.searched + (1 if unfinished else 0)
    if 2 * tries > room:
        canvas.write(_TRIES_COLUMN, y, f"{tries:,}", canvas.palette.muted)
        return
    looks = [look_of(attempt) for attempt in record.attempts if attempt.moves]
    if unfinished:
        looks.append(look_of(unfinished))
    for index, look in enumerate(looks):
        canvas.write(_TRIES_COLUMN + 2 * index, y, look.glyph, look.colour(canvas.palette))


def _draw_share(canvas: Canvas, y: int, record: SizeRecord, room: int) -> None:
    share = record.share
    filled = round(room * share.won / max(share.searched, 1))
    canvas.write(_TRIES_COLUMN, y, "─" * room, canvas.palette.faint)
    if filled:
        canvas.write(_TRIES_COLUMN, y, "■" * filled, canvas.palette.good)
