"""Where one rectangle holds several boards, with no gap between them."""

from collections.abc import Sequence

from .numbering import BLANK, HOLE
from .readings import SHORTEST_SIDE, SMALLEST_TOUR, Ints
from .rows import Row

_FIRST_STEPS = {1, 2, 3}


def boards_in(rows: list[Row]) -> list[list[Row]]:
    """The boards, which may be one above another or side by side."""
    cells = [row.cells for row in rows]
    if len(parts := _parts_of(cells)) > 1:
        return [rows[part] for part in parts]
    columns = [column for column in zip(*cells, strict=True) if set(column) != {BLANK}]
    if len(parts := _parts_of(columns)) > 1:
        return [
            [
                row._replace(cells=[each[at] for each in columns[part]])
                for at, row in enumerate(rows)
            ]
            for part in parts
        ]
    return [rows]


def _parts_of(strips: Sequence[Ints]) -> list[slice]:
    """Cut rows, or columns, into equal parts that each begin a tour, or else after a full one."""
    count = sum(strip.count(2) for strip in strips)
    if count > 1 and len(strips) % count == 0 and len(strips) // count >= SHORTEST_SIDE:
        extent = len(strips) // count
        parts = [slice(start, start + extent) for start in range(0, len(strips), extent)]
        if all(_begins_a_tour(strips[part]) for part in parts):
            return parts
    parts = []
    start = largest = 0
    for stop, strip in enumerate(strips[:-SHORTEST_SIDE], 1):
        largest = max(largest, *strip)
        area = (stop - start) * len(strip)
        may_be_full = area >= SMALLEST_TOUR and area - largest in (0, 1)
        if may_be_full and _is_numbered_in_full(strips[start:stop]):
            parts.append(slice(start, stop))
            start, largest = stop, 0
    return [*parts, slice(start, None)] if _begins_a_tour(strips[start:]) else [slice(None)]


def _begins_a_tour(strips: Sequence[Ints]) -> bool:
    return {cell for strip in strips for cell in strip} >= _FIRST_STEPS


def _is_numbered_in_full(strips: Sequence[Ints]) -> bool:
    cells = sorted(cell for strip in strips for cell in strip if cell != HOLE)
    return cells[0] in (0, 1) and cells == list(range(cells[0], cells[0] + len(cells)))
