"""Reading the cells of a grid, row by row, as a path with holes and clues."""

from array import array

from ...solver import Board, Fault, InputError
from .readings import Ints, Known, Reading, SquareList
from .tokens import CROSS, HOLE, UNVISITED


def from_cells(board: Board, cells: list[int], lines: Ints, known: Known) -> list[Reading]:
    """A lone 0 is the first step, or else the one square that a search failed to reach."""
    zeros = cells.count(0)
    if max(cells) < 1 and zeros != 1 and not known.as_puzzle:
        raise InputError("no square of its grid is visited")
    holes = {HOLE, CROSS} if zeros > 1 or UNVISITED in cells else {HOLE}
    shape = known.shape(board, (divmod(at, board.cols) for at, n in enumerate(cells) if n in holes))
    doubts = ("Took X to be an unvisited square: write # for a hole",) if CROSS in cells else ()
    blank = Reading(shape, SquareList((), ()), lines, doubts=() if CROSS in holes else doubts)
    path = (likeliest := _numbered(blank, int(zeros != 1), cells, known.as_puzzle)).path
    is_sure = zeros != 1 or len(path) < shape.area or shape.area == 1
    if is_sure or (shape.is_move(path[0], path[1]) and not shape.is_move(path[-1], path[0])):
        return [likeliest]
    return [likeliest, _numbered(blank, 1, cells, known.as_puzzle)]


def _numbered(blank: Reading, first: int, cells: list[int], as_puzzle: bool) -> Reading:
    """The path as far as each number appears exactly once, and what is wrong after that."""
    area, width = blank.shape.area, blank.shape.board.cols
    rows, cols = array("q", [-1]) * (area + 1), array("q", [-1]) * (area + 1)
    square_of, repeated, stray = SquareList(rows, cols), {}, None
    for place, number in enumerate(cells):
        if not 0 <= (step := number - first) < area:
            if stray is None and number not in (0, UNVISITED, HOLE, CROSS):
                stray = number, divmod(place, width)
        elif rows[step] < 0:
            rows[step], cols[step] = divmod(place, width)
        elif step not in repeated:
            repeated[step] = divmod(place, width)
    length = min([gap := rows.index(-1), *repeated])
    later = [step for step in range(gap, area) if rows[step] >= 0]
    squares, words = [], ""
    if repeated:
        squares = [square_of[min(repeated)], repeated[min(repeated)]]
        words = f"{min(repeated) + first} appears at {squares[0]} and {squares[1]}"
    elif stray:
        squares, steps = [stray[1]], f"{first} to {area + first - 1}"
        words = f"{stray[0]} at {stray[1]} is not one of the steps {steps}"
    is_full = UNVISITED not in cells and CROSS not in cells and not (first and 0 in cells)
    if words and gap < area and (is_full or (later and not as_puzzle)):
        words += f"; {gap + first} is missing"
    elif later and not as_puzzle:
        squares = [square_of[later[0]]]
        words = f"{gap + first} is missing, before {later[0] + first} at {squares[0]}"
    return blank._replace(
        path=SquareList(rows[:length], cols[:length]),
        assumption="with 0 as an unvisited square" if first else "with 0 as the first step",
        first_number=first,
        fault=Fault(length + 1, tuple(squares), words) if words else None,
        clues={step + 1: square_of[step] for step in later} if as_puzzle else {},
    )
