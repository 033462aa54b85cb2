"""Reading a grid of step numbers as a path."""

from array import array
from itertools import chain, repeat
from operator import floordiv, mod

from ...solver.problem.board import Board, Square, is_knight_move
from ...solver.problem.checking import Fault
from ...solver.problem.errors import InputError
from .placing import coordinate_readings
from .readings import Reading, Readings, SquareList, require_readable, require_same
from .rows import UNVISITED
from .tables import find_table

_ABSENT = -1


def read_grid(lines: list[str], size: Board | None) -> Readings:
    table = find_table(lines)
    board = require_readable(Board(len(table.cells), len(table.cells[0])), "it")
    cells = list(chain.from_iterable(table.cells))
    if board.cols == 2 and board.rows > 2 and UNVISITED not in cells and board != size:
        # Nothing tours a board two wide: this is a table of step, row and column.
        path = SquareList(cells[::2], cells[1::2])
        options = coordinate_readings(path, size, table.lines.__getitem__)
        return Readings(options, table.skipped_lines, size is None)
    if board.rows == 1 and size and size.area == board.area:
        board = size
    elif board.rows == 1 and board.cols > 1 and UNVISITED not in cells and board != size:
        raise InputError(f"line {table.lines[0]} is a single row of numbers: give the board's size")
    require_same(board, size)
    if max(cells) < 1 and cells.count(0) != 1:
        raise InputError("no square of its grid is visited")
    return Readings(_readings(board, cells), table.skipped_lines)


def _readings(board: Board, cells: list[int]) -> list[Reading]:
    """A lone 0 is the first step, or else the one square that a search failed to reach."""
    if cells.count(0) != 1:
        return [_numbered_from(1, board, cells)]
    from_zero = _numbered_from(0, board, cells)
    path = from_zero.path
    if len(path) < board.area or board.area == 1:
        return [from_zero]
    if is_knight_move(path[0], path[1]) and not is_knight_move(path[-1], path[0]):
        return [from_zero]
    return [from_zero, _numbered_from(1, board, cells)]


def _numbered_from(first: int, board: Board, cells: list[int]) -> Reading:
    """The path as far as each number appears exactly once, and what is wrong after that."""
    area = board.area
    place_of = array("q", [_ABSENT]) * (area + 1)
    repeated: dict[int, int] = {}
    stray = None
    for place, number in enumerate(cells):
        step = number - first
        if 0 <= step < area:
            if place_of[step] == _ABSENT:
                place_of[step] = place
            else:
                repeated.setdefault(step, place)
        elif number not in (0, UNVISITED) and stray is None:
            stray = place

    def at(place: int) -> Square:
        return divmod(place, board.cols)

    gap = place_of.index(_ABSENT)
    length = min(gap, min(repeated, default=area))
    beyond_gap = next((step for step in range(gap, area) if place_of[step] != _ABSENT), None)
    full = UNVISITED not in cells and (first == 0 or 0 not in cells)
    problems, squares = [], []
    if repeated:
        step = min(repeated)
        squares += [at(place_of[step]), at(repeated[step])]
        problems.append(f"{step + first} appears at {squares[0]} and {squares[1]}")
    elif stray is not None:
        squares.append(at(stray))
        steps = f"{first} to {area + first - 1}"
        problems.append(f"{cells[stray]} at {at(stray)} is not one of the steps {steps}")
    if beyond_gap is not None and not problems:
        squares.append(at(place_of[beyond_gap]))
        problems.append(f"{gap + first} is missing, before {beyond_gap + first} at {squares[0]}")
    elif problems and (beyond_gap is not None or full):
        problems.append(f"{gap + first} is missing")

    places = place_of[:length]
    rows, cols = (array("q", map(part, places, repeat(board.cols))) for part in (floordiv, mod))
    fault = Fault(length + 1, tuple(squares), "; ".join(problems)) if problems else None
    assumption = "with 0 as the first step" if first == 0 else "with 0 as an unvisited square"
    return Reading(board, SquareList(rows, cols), assumption, first, fault)
