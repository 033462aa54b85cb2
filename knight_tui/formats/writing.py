"""A tour as text, in pieces of bounded size so that any board can be streamed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from ..solver.problem.board import Board, Square
from ..solver.problem.results import Reason, Result
from ..solver.problem.shape import Shape, as_shape
from ..solver.problem.tour import Tour
from .notation import file_name

FORMATS = {
    "grid": "the board, with a number on each square",
    "moves": "one row,column to a line",
    "algebraic": "one chess name to a line",
    "csv": "the grid, for a spreadsheet",
    "json": "for other programs",
    "svg": "a picture",
}
NEWEST_VERSION = 2
"""Version 2 adds holes and leapers. A file that has neither says version 1."""
UNVISITED = "."
HOLE = "#"

_PIECE = 4096
_CACHED_FILE_NAMES = 1 << 14
_LARGEST_EXACT_FLOAT = 2**53

FractionListener = Callable[[float], None]
"""Hears what fraction of the work is done."""


def _ignore(fraction: float) -> None:
    pass


def tour_text(
    result: Result,
    form: str,
    on_fraction: FractionListener = _ignore,
    labels: Mapping[Square, str] | None = None,
) -> Iterator[str]:
    """The result's tour, whole or partial, in one of FORMATS. A picture shows the `labels` too."""
    tour = result.tour
    assert tour is not None
    if form == "grid":
        return _grid(tour, gap=" ", width=len(str(len(tour))), on_fraction=on_fraction)
    if form == "csv":
        return _grid(tour, gap=",", width=1, on_fraction=on_fraction)
    if form == "moves":
        return _in_pieces(_formatted("%d,%d\n", tour), len(tour), on_fraction)
    if form == "algebraic":
        return _in_pieces(_chess_names(tour), len(tour), on_fraction)
    if form == "json":
        outcome = "found" if tour.complete else "partial"
        return tour_json(tour.shape, result, outcome, tour.closed, on_fraction=on_fraction)
    from .svg import tour_svg

    return tour_svg(tour, labels or {})


def json_line(board: Board | Shape, **fields: object) -> str:
    import json  # imported late: most runs print no JSON

    record: dict[str, object] = {}
    shape = as_shape(board)
    head: dict[str, object] = {"version": 1, "rows": shape.board.rows, "cols": shape.board.cols}
    if not shape.is_plain:
        head |= {"version": 2, "holes": sorted(shape.holes), "leaper": list(shape.leaper)}
    for name, value in (head | fields).items():
        record[name] = value
        if name == "count" or _is_too_large_for_a_float(value):
            record[f"{name}_digits"] = _as_digits(value)
    return json.dumps(record) + "\n"


def _is_too_large_for_a_float(value: object) -> bool:
    """jq and JavaScript silently round such a number."""
    if isinstance(value, list):
        return any(map(_is_too_large_for_a_float, value))
    return isinstance(value, int) and value > _LARGEST_EXACT_FLOAT


def _as_digits(value: object) -> object:
    if isinstance(value, list):
        return list(map(_as_digits, value))
    return None if value is None else str(value)


def tour_json(
    board: Board | Shape,
    result: Result,
    outcome: str,
    closed: bool | None,
    on_fraction: FractionListener = _ignore,
    **extras: object,
) -> Iterator[str]:
    line = json_line(
        board,
        outcome=outcome,
        reason=result.reason,
        cause=result.reason.cause if isinstance(result.reason, Reason) else None,
        algorithm=result.algorithm,
        closed=closed,
        moves=result.moves,
        backtracks=result.backtracks,
        **extras,
        path=None,
    )
    if result.tour is None:
        yield line
        return
    # The path may be huge, so it is streamed in place of the null that ends the line.
    yield line.removesuffix("null}\n") + "["
    pieces = _in_pieces(_formatted(", [%d, %d]", result.tour), len(result.tour), on_fraction)
    yield next(pieces, "").removeprefix(", ")
    yield from pieces
    yield "]}\n"


def _formatted(pattern: str, tour: Tour) -> Iterator[str]:
    """`pattern % square` for each square. Written so, the loop runs in C."""
    return map(pattern.__mod__, tour)


def _chess_names(tour: Tour) -> Iterator[str]:
    name = lru_cache(_CACHED_FILE_NAMES)(file_name)
    rows = tour.board.rows
    return (f"{name(col)}{rows - row}\n" for row, col in tour)


def _in_pieces(items: Iterable[str], count: int, on_fraction: FractionListener) -> Iterator[str]:
    items = iter(items)
    for done in range(0, count, _PIECE):
        on_fraction(done / count)
        yield "".join(islice(items, _PIECE))


def _grid(tour: Tour, gap: str, width: int, on_fraction: FractionListener) -> Iterator[str]:
    area = tour.board.area
    cols = tour.board.cols
    numbers = tour.numbers(lambda done: on_fraction(done / area / 2))
    is_full = len(tour) == area
    holes = {row * cols + col for row, col in tour.shape.holes}
    field = f"%{width}d" if is_full else f"%{width}s"

    @lru_cache(2)
    def pattern(count: int, ends_a_row: bool) -> str:
        if count > cols:
            return pattern(cols, True) * (count // cols)
        return gap.join([field] * count) + ("\n" if ends_a_row else gap)

    # A piece is part of one long row, or else several short rows.
    band = cols * max(_PIECE // cols, 1)
    for first in range(0, area, band):
        on_fraction(0.5 + first / area / 2)
        last = min(first + band, area)
        for at in range(first, last, _PIECE):
            stop = min(at + _PIECE, last)
            shown: Sequence[int | str] = numbers[at:stop]
            if not is_full:
                shown = [numbers[n] or (HOLE if n in holes else UNVISITED) for n in range(at, stop)]
            yield pattern(stop - at, stop == last) % tuple(shown)
