"""A grid on its way from rows of text to a rectangle of cells."""

from dataclasses import dataclass, field

from ...lines import Line, lines_of
from ...readings import Known
from ...tokens import BLANK, CROSS, HOLE, UNVISITED
from .rows import GridRow, rows_on

_MARKS = {UNVISITED: ".", HOLE: "#", CROSS: "X", BLANK: "_"}


@dataclass
class GridDraft:
    rows: list[GridRow]
    known: Known
    empty_rows: list[GridRow]  # these have separators and no cells, like ,,,,
    wants_blanks: bool = False  # even though every row has as many cells as the next
    may_have_labels: bool = False
    doubts: list[str] = field(default_factory=list)
    question: str | None = None
    """What was assumed without proof. It rules out "Not a tour" and "Found no tour"."""
    question_if_faulty: str | None = None
    """What was assumed with enough proof for a legal puzzle, but not for "Not a tour"."""
    raggedness: str | None = None
    """The complaint about rows of different lengths, in case their blanks make no sense."""

    @classmethod
    def of(cls, lines: list[Line], known: Known) -> "GridDraft":
        rows = list(rows_on(lines))
        return cls(
            rows=[row for row in rows if row.cells],
            known=known,
            empty_rows=[row for row in rows if not row.cells],
        )

    @classmethod
    def example(cls, *lines: str) -> "GridDraft":
        return cls.of(lines_of("\n".join(lines)), Known())

    def __str__(self) -> str:
        return " / ".join(row_as_text(row.cells) for row in self.rows)


def row_as_text(cells: list[int]) -> str:
    return " ".join(_MARKS.get(cell, str(cell)) for cell in cells)
