"""Finding a grid of step numbers among its rules, asides, labels and padding."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress, pairwise
from math import isqrt
from typing import NamedTuple

from ...solver import Board, InputError
from ...solver.problem.words import plural
from .lists import read_pairs
from .numbering import from_cells
from .readings import Ints, Known, Reading, SquareList, second_tour
from .tokens import CELLS, HOLE, UNVISITED, TextPage, cell_count

_NAMED = r"(?:l?w|c:)[^nf.xh]{0,9}?(?=\(\(|\((?:[-~.nhx][,;|t]*+){3}|(?:n[,>]?){12})"  # a = [[
_OPENING = rf"(?!(?:[^(]*+\(++n,n\)){{3}})(?:{_NAMED}|[|t]*+(c)(?!:?n$))?"  # a name or a letter
_ENDING = r"(?(1)c?\|?|(?:(?<=n\)\),)w:[wf]\))?)"  # the letter again, or numpy's dtype=int8)
ROW = re.compile(rf"{_OPENING}(?P<body>[-~.nhx,;:|t()>=l]++){_ENDING}")
_SQUARES = re.compile(r"[nx]|hh|^[^-~=:.]*+\.[^-~=:]*+$")  # a row that cannot be a rule


class GridRow(NamedTuple):
    line: int
    kinds: str
    cells: list[int]


def read_grid(page: TextPage, lines: Ints, known: Known) -> list[Reading]:
    every_row, doubts = list(_rows_on(page, lines)), list[str]()
    rows = _only_grid(_without_comments(_without_rules(every_row, known.size, doubts)), doubts)
    # A full rectangle with one 1 is all grid, even if it counts along.
    has_labels = _odd_row(rows) or sum(cell in (1, UNVISITED) for r in rows for cell in r.cells) > 1
    is_table = len(rows[0].cells) == 3 and counts_along([row.cells[0] for row in rows])
    for edge in (0, -1) if has_labels and not is_table else ():
        if len(rows) > 3 and counts_along(rows[edge].cells):
            del rows[edge]
    rows = _with_empty_fields(rows, [row for row in every_row if not row.cells])
    _require_rectangle(page, rows)
    for edge in (0, -1) if has_labels else ():
        if len(rows[0].cells) > 2 and counts_along([row.cells[edge] for row in rows]):
            rows = [row._replace(cells=row.cells[:-1] if edge else row.cells[1:]) for row in rows]
    board, lines = Board(len(rows), len(rows[0].cells)), [row.line for row in rows]
    cells = [cell for row in rows for cell in row.cells]
    height, rest = divmod(top := max(cells), board.cols)
    if not rest and 11 < top == len(set(cells[:top])) <= len(set(cells[top : 2 * top])):
        raise second_tour(lines[height], "grid")  # with no gap before it
    may_be_other = board != known.size and not {UNVISITED, HOLE} & set(cells)
    if board.cols == 2 < board.rows and may_be_other:
        return read_pairs(cells, lines, known)  # a table of step, row and column
    if board.cols < 5 and len(set(cells)) * 2 < sum(cell > 0 for cell in cells) > 20:
        raise InputError(f"the table from line {lines[0]} is neither a grid nor a list of squares")
    if board.rows == 1 and known.size and known.size.area == board.area:
        board = known.size
    elif min(board) == 1 < board.area and may_be_other:
        raise InputError(f"line {lines[0]} begins a single row or column of numbers: give the size")
    return [r._replace(doubts=(*r.doubts, *doubts)) for r in from_cells(board, cells, lines, known)]


def guess_grid(page: TextPage, known: Known) -> Iterator[list[Reading]]:
    """One long series of numbers: a grid row after row, or the squares by number, or pairs."""
    rows = [row for row in _rows_on(page, range(len(page.kinds))) if "n" in row.kinds]
    cells = [cell for row in rows for cell in row.cells]
    lines = [row.line for row in rows for _ in row.cells]
    shown = Board(len(rows), len(rows[0].cells) if rows else 0)
    if len(cells) < 12 or (min(shown) > 2 and not _odd_row(rows) and known.size in (None, shown)):
        return  # what is laid out as a board is a grid
    board = known.size or Board(isqrt(len(cells)), isqrt(len(cells)))
    if board.area == len(cells):
        yield from_cells(board, cells, lines, known)
    first = int(0 not in cells)
    path = SquareList(*zip(*(divmod(cell - first, board.cols) for cell in cells), strict=True))
    doubt = f"Took the numbers to be squares, counted row by row from {first}"
    yield [Reading(known.shape(board), path, lines, doubts=(doubt,))]
    if len(cells) % 2 == 0:
        yield read_pairs(cells, lines[::2], known)


def counts_along(cells: list[int]) -> bool:
    """Labels run 1, 2, 3. A tour's numbers cannot, since neighbours are not a move apart."""
    runs = (list(range(first, first + len(cells))) for first in (0, 1))
    return len(cells) > 2 and any(cells in (run, run[::-1]) for run in runs)


def _rows_on(page: TextPage, lines: Ints) -> Iterator[GridRow]:
    """A line such as [[1, 2, 3], [4, 5, 6]] or [1 2 3; 4 5 6] gives several rows."""
    for line in lines:
        if match := ROW.fullmatch(page.kinds[line]):
            body, values = match["body"], page.values_on(line)[match.start("body") :]
            cells = compress(values, map(CELLS.__contains__, body))
            parts = re.split(r"\)[,;]?\(|;" if re.search("n[,t]?[n.]", body) else r"\),?\(", body)
            for part in filter(cell_count, parts) if cell_count(parts[0]) > 2 else [body]:
                yield GridRow(line, part, [next(cells) for _ in range(cell_count(part))])


def _without_rules(rows: list[GridRow], size: Board | None, doubts: list[str]) -> list[GridRow]:
    """Dashes make a rule, unless the other rows, or the size, show them to be squares."""
    sure = [row for row in rows if re.search("[n.x]|h[-h,;|t]", row.kinds)]
    width, rule = _usual_width(sure), set("-~=") - {kind for row in sure for kind in row.kinds}
    rows = [r for r in rows if _SQUARES.search(r.kinds) or len(r.cells) == width]
    ruled = {row.line: row for row in rows if rule.intersection(row.kinds)}
    if size == (len(rows), width) or not ruled:
        return rows or sure
    is_frame = rows[0].line in ruled and rows[-1].line in ruled
    for line in [n for n, row in ruled.items() if not is_frame and "|" not in row.kinds][:1]:
        doubts.append(f"Took line {line} to be a rule. If it is a row of squares, give the size")
    return [row for row in rows if row.line not in ruled] or sure


def _without_comments(rows: list[GridRow]) -> list[GridRow]:
    """A # before numbers alone begins a comment, if they spoil the rectangle or repeat a step."""
    cut = [r._replace(cells=r.cells[: cell_count(r.kinds.partition("h")[0])]) for r in rows]
    cut = [row for row in cut if row.cells]
    if cut in ([], rows) or not all(re.fullmatch("[^h]*+(?:hn++)?", row.kinds) for row in rows):
        return rows

    def flaws(rows: list[GridRow]) -> tuple[int, int]:
        steps = [cell for row in rows for cell in row.cells if cell > 0]
        return len({len(row.cells) for row in rows}), len(steps) - len(set(steps))

    return min(rows, cut, key=flaws)


def _only_grid(rows: list[GridRow], doubts: list[str]) -> list[GridRow]:
    """Without short asides, such as a size or a time, and without an empty board beside it."""
    long = [row for row in rows if len(row.cells) > 2 or len(re.findall("[,;|t]", row.kinds)) > 1]
    if len(long) < 3:
        return rows
    gaps = [below.line - above.line for above, below in pairwise(long)]
    usual = max(sorted(gaps)[len(gaps) // 2], 1)
    cuts = [0, *(at for at, gap in enumerate(gaps, 1) if gap > usual), len(long)]
    blocks = [long[start:stop] for start, stop in pairwise(cuts) if stop - start > 2]
    steps = [{cell for row in block for cell in row.cells} for block in blocks]
    if tours := [block for block, seen in zip(blocks, steps, strict=True) if {1, 2} <= seen][1:]:
        raise second_tour(tours[0][0].line, "grid")
    if len(blocks) > 1:
        main = blocks[steps.index(most := max(steps, key=len))]
        is_full = len(most) >= sum(len(row.cells) for row in main) > 11
        if is_full and len(long) == len(main) * len(blocks) and sorted(map(len, steps))[-2] < 9:
            long = main
        else:
            doubts.append(f"Took line {blocks[1][0].line} to go on with the grid above it")
    top, bottom, side = long[0].line, long[-1].line, max(len(long), len(long[0].cells))
    top -= any(r.line == top - 1 and max(r.cells[1:], default=0) > side for r in rows)  # not a size
    return [row for row in rows if top <= row.line <= bottom + 1]


def _with_empty_fields(rows: list[GridRow], empty: list[GridRow]) -> list[GridRow]:
    """A spreadsheet leaves an unvisited square empty, but pads a whole tour with empties too."""
    for delimiter in ",;|t" if not any(UNVISITED in row.cells for row in rows) else "":
        gap = re.compile(r"\|\|" if delimiter == "|" else f"(?:^|{delimiter}){delimiter}")
        every_row = sorted(rows + [row for row in empty if gap.search(row.kinds)])
        if not any(gap.search(row.kinds) for row in every_row):
            continue
        fields = (re.sub(r"^\||\|$", "", row.kinds).split(delimiter) for row in every_row)
        counts = [tuple(map(cell_count, row)) for row in fields]
        is_padding = len(set(filter(any, counts))) == 1 and sum(map(sum, counts)) > 11
        is_lined_up = delimiter == "t" and len(set(map(len, counts))) > 1
        if not (is_padding or is_lined_up) and max(map(max, counts)) == 1:
            cells = (cell for row in rows for cell in row.cells)
            filled = ([next(cells) if count else UNVISITED for count in row] for row in counts)
            return [row._replace(cells=next(filled)) for row in every_row]
    return rows


def _usual_width(rows: list[GridRow]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _odd_row(rows: list[GridRow]) -> GridRow | None:
    width = _usual_width(rows)
    return next((row for row in rows if len(row.cells) != width), None)


def _require_rectangle(page: TextPage, rows: list[GridRow]) -> None:
    if odd := _odd_row(rows):
        lengths = {len(page.lines[line].rstrip()) for line in {row.line for row in rows}}
        if len(lengths) == 1 and max(max(row.cells) for row in rows) > len(rows) * max(lengths):
            raise InputError("its columns ran together: print a space between the numbers")
        numbers = plural(len(odd.cells), "number")
        raise InputError(f"line {odd.line} has {numbers} and the others have {_usual_width(rows)}")
