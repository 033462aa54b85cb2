"""The less usual ways to write a tour. Each is believed only if it makes a whole tour."""

from collections import Counter
from collections.abc import Iterator
from math import isqrt

from ....solver import Board
from ..lines import Line
from ..numbering import from_cells
from ..readings import SHORTEST_SIDE, SMALLEST_TOUR, Ints, Judgement, Known, Reading, SquareList
from ..tokens import Kind
from ..verdicts import best_of
from .grid import Grid
from .grid.rows import odd_row, rows_on
from .lists import ListNotation
from .notation import Notation
from .pairs import from_pairs


class NumberSeries(Notation):
    """One long series of numbers: a grid row after row, or the squares by number, or pairs."""

    def guess(self, page: list[Line], known: Known) -> Iterator[Judgement]:
        rows = [row for row in rows_on(page) if Kind.NUMBER in row.kinds]
        cells = [cell for row in rows for cell in row.cells]
        if len(cells) < SMALLEST_TOUR:
            return
        lines = [row.line.number for row in rows for _ in row.cells]
        shown = Board(len(rows), len(rows[0].cells))
        objection = None
        if min(shown) >= SHORTEST_SIDE and not odd_row(rows) and known.size in (None, shown):
            if min(cells) < 0:
                return  # it has holes or unvisited squares, so it is a grid
            objection = (
                f"the numbers from line {lines[0]} are no tour as a {shown} grid, but are one as "
                "a single series: if that is meant, put them on one line"
            )
        for readings in _readings_of_series(cells, lines, shown, known):
            yield best_of(readings)._replace(objection=objection)

    def damage_in(self, line: Line, judgement: Judgement) -> str | None:
        return Grid().damage_in(line, judgement)


def _readings_of_series(
    cells: list[int], lines: Ints, shown: Board, known: Known
) -> Iterator[list[Reading]]:
    side = isqrt(len(cells))
    board = known.size or Board(side, side)
    if board.area == len(cells) and board != shown:
        yield from_cells(board, cells, lines, known)
    first = 0 if 0 in cells else 1
    rows = [(cell - first) // board.cols for cell in cells]
    cols = [(cell - first) % board.cols for cell in cells]
    doubt = f"Took the numbers to be squares, counted row by row from {first}"
    yield [Reading(known.shape(board), SquareList(rows, cols), lines, doubts=(doubt,))]
    if len(cells) % 2 == 0:
        yield from_pairs(cells, lines[::2], known)


class InSentences(Notation):
    """Squares amid words, as in "The knight goes to (1, 2)"."""

    def __init__(self, notation: ListNotation) -> None:
        self._notation = notation

    def guess(self, page: list[Line], known: Known) -> Iterator[Judgement]:
        """All the squares, or else only those on the commonest kind of line."""
        if not any(Kind.WORD in line.kinds for line in page):
            return
        lines = [line for line in page if self._has_a_square(line)]
        if not any(Kind.WORD in line.kinds for line in lines):
            return
        yield self._notation.read_squares(lines, known, skips_headings=False)
        [(commonest, _)] = Counter(line.kinds for line in lines).most_common(1)
        alike = [line for line in lines if line.kinds == commonest]
        yield self._notation.read_squares(alike, known, skips_headings=False)

    def damage_in(self, line: Line, judgement: Judgement) -> str | None:
        return self._notation.damage_in(line, judgement)

    def _has_a_square(self, line: Line) -> bool:
        before_any_comment = line.kinds.partition(Kind.HASH)[0]
        return bool(self._notation.square.search(before_any_comment))
