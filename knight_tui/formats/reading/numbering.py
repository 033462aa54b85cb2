"""Reading the cells of a grid, row by row, as a path with holes and clues."""

from array import array
from collections.abc import Sequence
from itertools import repeat
from operator import floordiv, mod

from ...solver.problem.board import Board, Square
from ...solver.problem.checking import Fault
from ...solver.problem.errors import InputError
from .readings import Known, Reading, SquareList
from .tokens import CROSS, HOLE, UNVISITED

_ABSENT = -1
_MARKS = (0, UNVISITED, HOLE, CROSS)


def from_cells(
    board: Board, cells: Sequence[int], lines: Sequence[int], known: Known
) -> list[Reading]:
    """A lone 0 is the first step, or else the one square that a search failed to reach."""
    zeros = cells.count(0)
    holes = {HOLE, CROSS} if zeros > 1 or UNVISITED in cells else {HOLE}
    shape = known.shape(board, (divmod(at, board.cols) for at, n in enumerate(cells) if n in holes))
    if max(cells) < 1 and zeros != 1 and not known.as_puzzle:
        raise InputError("no square of its grid is visited")
    blank = Reading(shape, SquareList((), ()), lines)
    if CROSS not in holes and CROSS in cells:
        blank = blank._replace(doubts=("Took X to be an unvisited square: write # for a hole",))
    likeliest = _numbered(blank, int(zeros != 1), cells, known.as_puzzle)
    path = likeliest.path
    if zeros != 1 or len(path) < shape.area or shape.area == 1:
        return [likeliest]
    if shape.is_move(path[0], path[1]) and not shape.is_move(path[-1], path[0]):
        return [likeliest]
    return [likeliest, _numbered(blank, 1, cells, known.as_puzzle)]


def _numbered(blank: Reading, first: int, cells: Sequence[int], as_puzzle: bool) -> Reading:
    """The path as far as each number appears exactly once, and what is wrong after that."""
    area, width = blank.shape.area, blank.shape.board.cols
    place_of = array("q", [_ABSENT]) * (area + 1)
    repeated: dict[int, int] = {}
    stray = None
    for place, number in enumerate(cells):
        step = number - first
        if not 0 <= step < area:
            stray = place if stray is None and number not in _MARKS else stray
        elif place_of[step] == _ABSENT:
            place_of[step] = place
        else:
            repeated.setdefault(step, place)

    def at(place: int) -> Square:
        return divmod(place, width)

    gap = place_of.index(_ABSENT)
    length = min(gap, min(repeated, default=area))
    later = (step for step in range(gap, area) if place_of[step] != _ABSENT)
    clues = {step + 1: at(place_of[step]) for step in later} if as_puzzle else {}
    resumed = next(later, None)  # none is left once a puzzle has taken them as clues
    squares, words = [], ""
    if repeated:
        squares = [at(place_of[min(repeated)]), at(repeated[min(repeated)])]
        words = f"{min(repeated) + first} appears at {squares[0]} and {squares[1]}"
    elif stray is not None:
        squares, steps = [at(stray)], f"{first} to {area + first - 1}"
        words = f"{cells[stray]} at {at(stray)} is not one of the steps {steps}"
    is_full = UNVISITED not in cells and CROSS not in cells and not (first and 0 in cells)
    if words and gap < area and (resumed is not None or is_full):
        words += f"; {gap + first} is missing"
    elif resumed is not None:
        squares = [at(place_of[resumed])]
        words = f"{gap + first} is missing, before {resumed + first} at {squares[0]}"

    rows, cols = (array("q", map(op, place_of[:length], repeat(width))) for op in (floordiv, mod))
    return blank._replace(
        path=SquareList(rows, cols),
        assumption="with 0 as an unvisited square" if first else "with 0 as the first step",
        first_number=first,
        fault=Fault(length + 1, tuple(squares), words) if words else None,
        clues=clues,
    )
