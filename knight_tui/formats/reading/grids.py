"""Judging a grid: its cells become a path, with holes and clues."""

from array import array

from ...solver import Board, Fault, InputError, Square
from ...solver.problem.shape import Shape
from ...solver.problem.words import plural
from ..notation import quoted
from .grid_layout import rectangle_of, require_one_board, rows_of_the_grid
from .grid_rows import Row, board_of, without_banners, written_cells
from .model import Judgement, Known, Reading, SquareList, best_of
from .numbers import BLANK, CROSS, HOLE, SMALLEST_TOUR, UNVISITED, Ints

_NOWHERE = -1
_NOT_STEPS = frozenset({0, UNVISITED, HOLE, CROSS, BLANK})


def judge_one_grid(rows: list[Row], known: Known) -> Judgement | None:
    """Judge the rows as one grid, or refuse them. Return None if no line could be a row."""
    rows, banners = without_banners(rows, known.size)
    grid = rows_of_the_grid(rows)
    if not grid:
        return None
    if banners:
        raise InputError(f"line {banners[0].line} may be a rule or a row of squares: give the size")
    rectangle, length_error = rectangle_of(grid, known)
    if not known.size:
        lines = {row.line for row in rectangle}
        require_one_board([row for row in rows if row.line in lines or not row.text])
    return _judge_rectangle(rectangle, length_error, known)


def _judge_rectangle(rows: list[Row], length_error: InputError | None, known: Known) -> Judgement:
    """Judge equally long rows as a grid, but refuse numbers that may not be a grid at all.

    For example, a single row may be a list of squares. `length_error` is raised in place of a
    fault if the rows had unequal lengths, and were filled with blanks.
    """
    board = board_of(rows)
    cells = [cell for row in rows for cell in row.cells]
    lines = [row.line for row in rows]
    if board.rows == 1 and known.size and known.size.area == board.area:
        board = known.size
    try:
        judgement = best_of(from_cells(board, cells, lines, known))
    except InputError as error:
        raise length_error if length_error and not known.size else error from None
    if length_error and judgement.verdict.fault:
        raise length_error
    if not known.size and not judgement.verdict.complete:
        if min(board) == 1 and (judgement.verdict.fault or 0 in cells):
            raise InputError(
                f"line {lines[0]} begins a single row or column of numbers: give the size"
            )
        if board == (2, 3) and min(cells) >= 0 and judgement.verdict.fault:
            raise InputError(
                f"line {lines[0]} may begin a grid or a table of two steps: "
                "remove the step numbers, or give the size"
            )
    if judgement.verdict.fault:
        steps = [cell for cell in cells if cell > 0]
        if len(steps) >= max(2 * len(set(steps)), SMALLEST_TOUR) and not known.size:
            raise InputError(
                f"most numbers in the table from line {lines[0]} repeat: give a grid with "
                "each step once and . for an unvisited square, or give its size"
            )
    elif known.as_puzzle and not judgement.verdict.complete:
        _require_one_mark(
            rows, has_lined_up_blanks=bool(length_error) and judgement.reading.has_blanks
        )
    return judgement


def _require_one_mark(rows: list[Row], has_lined_up_blanks: bool) -> None:
    """Refuse a puzzle with two marks for an empty square, since one of them may mean a hole."""
    cure = "write # for a hole, and . for a free square"
    if has_lined_up_blanks:
        line = next(row.line for row in rows if BLANK in row.cells)
        raise InputError(f"line {line} has a blank square: {cure}")
    zero_is_a_mark = sum(row.cells.count(0) for row in rows) > 1
    first = None
    for row in rows:
        marks = ["0"] if zero_is_a_mark and 0 in row.cells else []
        if UNVISITED in row.cells:
            marks += [each[0] for each in written_cells(row) if each["free"] or each[0] == "-1"]
        for mark in marks:
            first = first or mark
            if set(mark) != set(first):  # "." and ".." count as the same mark.
                both = f"{quoted(mark)} as well as {quoted(first)}"
                raise InputError(f"line {row.line} has {both} for an empty square: {cure}")


def from_cells(board: Board, cells: Ints, lines: Ints, known: Known) -> list[Reading]:
    """Return the readings of a grid's cells. A single 0 may be the first step, or unvisited.

    >>> [reading] = from_cells(Board(2, 3), [1, HOLE, 0, 0, 0, 2], [1, 2], Known())
    >>> list(reading.path), set(reading.shape.holes)
    ([(0, 0), (1, 2)], {(0, 1)})
    """
    zeros = cells.count(0)
    if max(cells) < 1 and zeros != 1 and not known.as_puzzle:
        raise InputError(f"line {lines[0]} begins a grid in which no square is visited")
    marks = _NOT_STEPS.intersection(cells)
    hole_marks = _hole_marks(marks, zeros)
    holes = []
    if hole_marks:
        holes = [divmod(at, board.cols) for at, cell in enumerate(cells) if cell in hole_marks]
    shape = known.shape(board, holes)
    free_marks = marks - hole_marks

    def counting_from(first: int) -> Reading:
        steps = _Steps(shape, cells, first)
        is_full = free_marks <= {0} if first == 0 else not free_marks
        return Reading(
            shape=shape,
            path=steps.path(),
            lines=lines,
            assumption="with 0 as an unvisited square" if first else "with 0 as the first step",
            doubts=_doubts(cells, free_marks, hole_marks),
            first_number=first,
            fault=steps.fault(is_full, known.as_puzzle),
            clues=steps.clues() if known.as_puzzle else {},
            has_blanks=BLANK in free_marks,
        )

    if zeros != 1:
        return [counting_from(1)]
    from_zero = counting_from(0)
    if _zero_may_be_unvisited(from_zero):
        return [from_zero, counting_from(1)]
    return [from_zero]


def _hole_marks(marks: frozenset[int], zeros: int) -> frozenset[int]:
    """Return which of a grid's marks mean a hole. `zeros` is how many cells hold 0.

    "#" is always a hole. An X or a blank is a hole only if unvisited squares have some other mark.
    """
    if UNVISITED in marks or zeros > 1:
        return marks & {HOLE, CROSS, BLANK}
    if BLANK in marks:
        return marks & {HOLE, CROSS}
    return marks & {HOLE}


def _doubts(cells: Ints, free_marks: frozenset[int], hole_marks: frozenset[int]) -> tuple[str, ...]:
    """Return a sentence for the user if an X or a blank could have been read another way."""
    if CROSS in free_marks:
        return ("Took X to be an unvisited square: write # for a hole",)
    if BLANK in hole_marks:
        return (f"Took each blank to be a hole, which makes {plural(cells.count(BLANK), 'hole')}",)
    return ()


def _zero_may_be_unvisited(from_zero: Reading) -> bool:
    """Return whether the single 0 of a full grid could be its one unvisited square."""
    # It could not if the 0 is a move from step 1, and is not a move from the last step.
    path = from_zero.path
    shape = from_zero.shape
    if len(path) < shape.area or shape.area == 1:
        return False
    return not shape.is_move(path[0], path[1]) or shape.is_move(path[-1], path[0])


class _Steps:
    """The place of each step number in a grid. Inside this class, steps count from 0."""

    def __init__(self, shape: Shape, cells: Ints, first: int) -> None:
        self._first = first
        self._area = area = shape.area
        self._width = shape.board.cols
        self._place_of = place_of = array("i", [_NOWHERE]) * (area + 1)
        self._second_place_of: dict[int, int] = {}
        self._stray: tuple[int, int] | None = None  # A number out of range, and its place.
        for place, number in enumerate(cells):
            step = number - first
            if not 0 <= step < area:
                if self._stray is None and number not in _NOT_STEPS:
                    self._stray = number, place
            elif place_of[step] == _NOWHERE:
                place_of[step] = place
            else:
                self._second_place_of.setdefault(step, place)
        self._gap = place_of.index(_NOWHERE)
        self._after_the_gap = [s for s in range(self._gap, area) if place_of[s] != _NOWHERE]
        self._length = min([self._gap, *self._second_place_of])

    def path(self) -> SquareList:
        """Return the squares of the steps, up to the first that is missing or repeated."""
        places = self._place_of[: self._length]
        width = self._width
        rows = array("i", (place // width for place in places))
        cols = array("i", (place % width for place in places))
        return SquareList(rows, cols)

    def clues(self) -> dict[int, Square]:
        """Return the square of each step that comes after the first missing step."""
        return {step + 1: self._square_of(step) for step in self._after_the_gap}

    def fault(self, is_full: bool, allows_clues: bool) -> Fault | None:
        """Return the fault in the numbering, if any. `is_full` means no square is unvisited."""
        skips_a_step = bool(self._after_the_gap) and not allows_clues
        missing = f"{self._gap + self._first} is missing"
        fault = self._repeat() or self._number_out_of_range()
        if fault and self._gap < self._area and (is_full or skips_a_step):
            return fault._replace(message=f"{fault.message}; {missing}")
        if skips_a_step:
            step = self._after_the_gap[0]
            square = self._square_of(step)
            return self._fault(f"{missing}, before {step + self._first} at {square}", square)
        return fault

    def _repeat(self) -> Fault | None:
        if not self._second_place_of:
            return None
        step = min(self._second_place_of)
        one = self._square_of(step)
        other = divmod(self._second_place_of[step], self._width)
        return self._fault(f"{step + self._first} appears at {one} and {other}", one, other)

    def _number_out_of_range(self) -> Fault | None:
        if self._stray is None:
            return None
        number, place = self._stray
        square = divmod(place, self._width)
        steps = f"{self._first} to {self._area + self._first - 1}"
        return self._fault(f"{number} at {square} is not one of the steps {steps}", square)

    def _fault(self, message: str, *squares: Square) -> Fault:
        return Fault(self._length + 1, squares, message)

    def _square_of(self, step: int) -> Square:
        return divmod(self._place_of[step], self._width)
