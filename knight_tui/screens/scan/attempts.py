"""The table of the starts on the selected size. Those that were ruled out are dimmed."""

from collections.abc import Sequence

from ...widgets.canvas import Canvas
from ...widgets.panel import heading
from .ledger import Ledger
from .outcomes import RULED_OUT, look_of
from .table import LedgerTable

_TITLES = ("start", "outcome", "time", "deepest", "backtracks")
_WIDTH_OF_THE_COUNTS = 20


class AttemptTable(LedgerTable):
    LINES_OF_HEADING = 2

    def rows(self, ledger: Ledger) -> tuple[int, int]:
        size, row = ledger.selection
        return ledger.count(size), row

    def choose(self, ledger: Ledger, row: int) -> None:
        ledger.choose(ledger.selection.size, row)

    def draw_heading(self, canvas: Canvas, ledger: Ledger) -> None:
        size = ledger.selection.size
        heading(canvas, f"Starts on {size}x{size}", f"a tour is {size * size:,} deep")
        _write_cells(canvas, 1, _TITLES, [canvas.palette.faint] * len(_TITLES))

    def draw_row(self, canvas: Canvas, y: int, ledger: Ledger, row: int) -> None:
        attempt = ledger.attempt_at(ledger.selection.size, row)
        assert attempt is not None
        palette = canvas.palette
        look = look_of(attempt)
        outcome = f"{look.glyph} {look.word}"
        if look == RULED_OUT:
            canvas.write(2, y, f"{attempt.start!s:<8} {outcome} by its colour", palette.faint)
            return
        texts = (
            str(attempt.start),
            outcome,
            f"{attempt.seconds:.2f}s",
            f"{attempt.deepest:,}",
            f"{attempt.backtracks:,}",
        )
        inks = (palette.text, look.colour(palette), palette.muted, palette.muted, palette.muted)
        _write_cells(canvas, y, texts, inks)


def _write_cells(canvas: Canvas, y: int, texts: Sequence[str], inks: Sequence[str]) -> None:
    start, outcome, time, deepest, backtracks = texts
    depth = f" {deepest:>7}"
    count = f" {backtracks}".rjust(_WIDTH_OF_THE_COUNTS - len(depth))
    cells = (f"{start:<8} ", f"{outcome:<11}", f"{time:>6}", depth, count)
    x = 2
    for text, ink in zip(cells, inks, strict=True):
        canvas.write(x, y, text, ink)
        x += len(text)
