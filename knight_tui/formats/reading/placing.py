"""Placing a list of squares on a board, which the list itself does not state."""

from array import array

from ...solver import Board
from ..notation import file_index
from .readings import SMALLEST_TOUR, Ints, Known, Reading, SquareList

_LETTERS = 26
_FILE_NA = file_index("na")
_FILE_NZ = file_index("nz")


def from_pairs(numbers: Ints, lines: Ints, known: Known) -> list[Reading]:
    """The readings of numbers that are two to a square. `lines` has the line of each square."""
    path = SquareList(numbers[0::2], numbers[1::2])
    if known.column_first:
        path = SquareList(path.cols, path.rows)
    return from_coordinates(*without_repeated_squares(path, lines), known)


def without_size(numbers: Ints, lines: Ints) -> tuple[Ints, Ints]:
    """Remove the first pair of a list if that is the size of a board which the others fill."""
    rows, cols = numbers[0::2], numbers[1::2]
    is_the_largest = (rows[0], cols[0]) == (max(rows), max(cols)) != (rows[-1], cols[-1])
    if is_the_largest and len(rows) - 1 == rows[0] * cols[0] >= SMALLEST_TOUR:
        return numbers[2:], lines[1:]
    return numbers, lines


def without_repeated_squares(path: SquareList, lines: Ints) -> tuple[SquareList, Ints]:
    """Name each square once, if the moves are written as from and to, like a1-b3 b3-c5."""

    def once(values: Ints) -> Ints:
        return array("q", [values[0], *values[1::2]])

    is_two_or_more_moves = len(path) >= 4 and len(path) % 2 == 0
    if is_two_or_more_moves and all(side[1:-1:2] == side[2::2] for side in (path.rows, path.cols)):
        return SquareList(once(path.rows), once(path.cols)), once(lines)
    return path, lines


def from_coordinates(path: SquareList, lines: Ints, known: Known) -> list[Reading]:
    """The readings of coordinates: from 0, and from 1 or as (column, row) where plausible.

    >>> for reading in from_coordinates(SquareList([1, 2], [1, 3]), [1, 2], Known()):
    ...     print(reading.assumption, reading.shape, list(reading.path))
    counting from 0 3x4 [(1, 1), (2, 3)]
    counting from 1 2x3 [(0, 0), (1, 2)]
    """
    size = known.size
    ways = {"counting from 0": path}
    may_be_smaller = size is not None or not known.holes  # a hole might fall off a smaller board
    if min(path.rows) > 0 and min(path.cols) > 0 and may_be_smaller:
        ways["counting from 1"] = SquareList(_less_one(path.rows), _less_one(path.cols))
    if size and not any(_fits(way, size) for way in ways.values()):
        for words, way in list(ways.items()):
            swapped = SquareList(way.cols, way.rows)
            if _fits(swapped, size):
                ways[f"as (column, row), {words}"] = swapped
    return [_placed(way, lines, known)._replace(assumption=words) for words, way in ways.items()]


def from_names(ranks: Ints, files: Ints, lines: Ints, known: Known) -> list[Reading]:
    """The reading of chess names, whose ranks count up from the bottom, from 1.

    >>> [reading] = from_names([1, 3], [0, 1], [1, 2], Known())  # a1 b3
    >>> list(reading.path)
    [(2, 0), (0, 1)]
    """
    has_file_na = known.size is not None and known.size.cols > _FILE_NA
    if min(files) >= _FILE_NA and max(files) <= _FILE_NZ and not has_file_na:
        files = array("q", (file % _LETTERS for file in files))  # the n of na5 is the piece
    upside_down = _placed(SquareList(_less_one(ranks), files), lines, known)
    height = upside_down.shape.board.rows
    rows = array("q", (height - rank for rank in ranks))
    return [upside_down._replace(path=SquareList(rows, files))]


def _placed(path: SquareList, lines: Ints, known: Known) -> Reading:
    smallest = Board(max(max(path.rows) + 1, 1), max(max(path.cols) + 1, 1))
    board = known.size or smallest
    longer_side = path.rows if board.rows > board.cols else path.cols
    furthest = longer_side.index(max(longer_side))
    shape = known.shape(board, source=f"line {lines[furthest]}")
    return Reading(shape, path, lines, is_list=True)


def _fits(path: SquareList, board: Board) -> bool:
    return board.holds((max(path.rows), max(path.cols)))


def _less_one(numbers: Ints) -> Ints:
    return array("q", (number - 1 for number in numbers))
