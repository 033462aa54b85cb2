"""The table of a scan's results, with one row for each size."""

from textual.geometry import Size

from ...formats import sentences
from ...solver.problem.words import plural
from ...widgets.canvas import Canvas
from .ledger import Ledger
from .outcomes import EXHAUSTED, RUNNING, TIMED_OUT, TOUR, Look, SizeRecord, look_of
from .table import LedgerTable

_RESULT_COLUMN = 8
_TRIES_COLUMN = 31
_TIME_WIDTH = 7


class SizeTable(LedgerTable):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.LINES_OF_HEADING + (len(self.ledger.records) if self.ledger else 0)

    def rows(self, ledger: Ledger) -> tuple[int, int]:
        return len(ledger.records), ledger.selection.size - ledger.scan.first

    def choose(self, ledger: Ledger, row: int) -> None:
        ledger.choose_size(ledger.scan.first + row)

    def draw_heading(self, canvas: Canvas, ledger: Ledger) -> None:
        ink = f"bold {canvas.palette.muted}"
        canvas.write(2, 0, "size", ink)
        canvas.write(_RESULT_COLUMN, 0, "result", ink)
        canvas.write(_TRIES_COLUMN, 0, "share" if ledger.scan.every_start else "tries", ink)
        canvas.write(canvas.width - _TIME_WIDTH, 0, "time".rjust(_TIME_WIDTH), ink)

    def draw_row(self, canvas: Canvas, y: int, ledger: Ledger, row: int) -> None:
        palette = canvas.palette
        size = ledger.scan.first + row
        record = ledger.records[size]
        if not ledger.count(size):
            canvas.write(2, y, f"{size:>4}", palette.faint)
            return
        canvas.write(2, y, f"{size:>4}", f"bold {palette.text}")
        look, words = _result(ledger, record)
        canvas.write(_RESULT_COLUMN, y, f"{look.glyph} {words}", look.colour(palette))
        room = canvas.width - _TIME_WIDTH - _TRIES_COLUMN
        if room <= 0:
            return
        if ledger.scan.every_start:
            _draw_share(canvas, y, record, room)
        else:
            _draw_tries(canvas, y, record, room, is_running=ledger.is_running(size))
        seconds = f"{record.seconds:.1f}s".rjust(_TIME_WIDTH)
        canvas.write(canvas.width - len(seconds), y, seconds, palette.muted)


def _result(ledger: Ledger, record: SizeRecord) -> tuple[Look, str]:
    share = record.share
    if ledger.scan.every_start and share.won:
        return TOUR, f"{sentences.percent_won(share)} of starts win"
    if share.won:
        return TOUR, f"tour from {record.attempts[-1].start}"
    if ledger.is_running(record.size):
        return RUNNING, "searching"
    if share.untried:
        return TIMED_OUT, "none so far"
    if share.gave_up:
        return TIMED_OUT, "gave up"
    return EXHAUSTED, "has no tour"


def _draw_tries(canvas: Canvas, y: int, record: SizeRecord, room: int, is_running: bool) -> None:
    """A mark for each, or their number if there are too many."""
    if len(record.attempts) >= room:
        canvas.write(_TRIES_COLUMN, y, plural(len(record.attempts), "start"), canvas.palette.muted)
        return
    looks = [look_of(attempt) for attempt in record.attempts]
    if is_running:
        looks.append(RUNNING)
    pitch = 2 if 2 * len(looks) <= room else 1
    for index, look in enumerate(looks):
        canvas.write(_TRIES_COLUMN + pitch * index, y, look.glyph, look.colour(canvas.palette))


def _draw_share(canvas: Canvas, y: int, record: SizeRecord, room: int) -> None:
    share = record.share
    filled = round(room * share.won / max(share.searched, 1))
    canvas.write(_TRIES_COLUMN, y, "─" * room, canvas.palette.faint)
    if filled:
        canvas.write(_TRIES_COLUMN, y, "■" * filled, canvas.palette.good)
