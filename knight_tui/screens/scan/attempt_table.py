"""The table of the triangle of starts on the selected size. Those not searched are dimmed."""

from collections.abc import Sequence

from ...solver.scan import start_at
from ...widgets.canvas import Canvas, wrapped
from ...widgets.panel import heading
from .ledger import Ledger
from .ledger_table import LedgerTable
from .outcomes import NOT_YET, RULED_OUT, RUNNING, look_of

_TITLES = ("start", "outcome", "time", "missed", "backtracks")
_WIDTH_OF_THE_COUNTS = 20
_LINES_FOR_A_FOOTNOTE = 9

_WHY_RULED_OUT = (
    f"{RULED_OUT.glyph} A knight changes colour at each move. So on an odd board a tour starts on "
    "the corners' colour."
)


class AttemptTable(LedgerTable):
    LINES_OF_HEADING = 2

    def rows(self, ledger: Ledger) -> tuple[int, int]:
        size, row = ledger.selection
        return ledger.records[size].share.starts, row

    def choose(self, ledger: Ledger, row: int) -> None:
        size = ledger.selection.size
        ledger.choose(size, max(min(row, ledger.count(size) - 1), 0))

    def footnote(self, canvas: Canvas, ledger: Ledger) -> list[str]:
        share = ledger.records[ledger.selection.size].share
        has_room = canvas.height >= _LINES_FOR_A_FOOTNOTE
        return wrapped(_WHY_RULED_OUT, canvas.width) if share.ruled_out and has_room else []

    def draw_heading(self, canvas: Canvas, ledger: Ledger) -> None:
        size = ledger.selection.size
        count, _ = self.rows(ledger)
        heading(canvas, f"Starts on {size}x{size}", f"a triangle of {count:,}")
        _write_cells(canvas, 1, _TITLES, [canvas.palette.faint] * len(_TITLES))

    def draw_row(self, canvas: Canvas, y: int, ledger: Ledger, row: int) -> None:
        size = ledger.selection.size
        attempt = ledger.attempt_at(size, row)
        palette = canvas.palette
        if attempt is None:
            words = f"{start_at(size, row)!s:<8} {NOT_YET.glyph} {_why_untried(ledger)}"
            canvas.write(2, y, words, palette.faint)
            return
        look = look_of(attempt)
        outcome = f"{look.glyph} {look.word}"
        if look == RULED_OUT:
            canvas.write(2, y, f"{attempt.start!s:<8} {outcome} by its colour", palette.faint)
            return
        texts = (
            str(attempt.start),
            outcome,
            f"{attempt.seconds:.2f}s",
            "" if look == RUNNING else f"{size * size - attempt.deepest:,}",
            f"{attempt.backtracks:,}",
        )
        inks = (palette.text, look.colour(palette), palette.muted, palette.muted, palette.muted)
        _write_cells(canvas, y, texts, inks)


def _why_untried(ledger: Ledger) -> str:
    if ledger.records[ledger.selection.size].share.won:
        return "not needed"
    return "not tried" if ledger.is_over else NOT_YET.word


def _write_cells(canvas: Canvas, y: int, texts: Sequence[str], inks: Sequence[str]) -> None:
    start, outcome, time, missed, backtracks = texts
    missed = f" {missed:>7}"
    backtracks = f" {backtracks}".rjust(_WIDTH_OF_THE_COUNTS - len(missed))
    cells = (f"{start:<8} ", f"{outcome:<11}", f"{time:>6}", missed, backtracks)
    x = 2
    for text, ink in zip(cells, inks, strict=True):
        canvas.write(x, y, text, ink)
        x += len(text)
