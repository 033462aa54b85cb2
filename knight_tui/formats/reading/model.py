"""The types that the reader's modules share, and the check that gives a path its verdict."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from ...solver import Board, Fault, InputError, Square, Tour, Verdict
from ...solver.problem.checking import check_squares
from ...solver.problem.shape import KNIGHT, Leaper, Shape, checked_shape
from .numbers import Ints

BOARD_LIMIT = 16_000_000  # A file within the limit of 100 MB cannot hold a larger tour.


class SeveralTours(InputError):
    """The error for a text that has more than one tour. --all uses it to judge each of them."""

    line: int  # The second tour begins on this line, counted from 1.
    side_by_side: bool  # The first two tours are on the same lines.
    parts: list[tuple[int, int, str]]  # Each is a tour's line, its title's line, and its text.


class Known(NamedTuple):
    """What is known about a tour before it is read, from options, a title or a heading."""

    size: Board | None = None
    leaper: Leaper | None = None
    holes: frozenset[Square] = frozenset()
    as_puzzle: bool = False  # A puzzle's grid may have clues, or no numbers at all.
    column_first: bool = False  # A heading such as "col,row" puts the column first.
    size_source: str = "the size given is"  # An error uses these words before the size.
    first_line: int = 1  # The text begins on this line of its file.

    def shape(self, board: Board, holes: Iterable[Square] = (), source: str = "it") -> Shape:
        """Return a board with its holes and piece. `source` names its origin in an error."""
        if board.area > BOARD_LIMIT:
            limit = f"the limit of {BOARD_LIMIT:,} squares for a file"
            raise InputError(f"{source} needs a {board} board, past {limit}")
        if self.size not in (None, board):
            raise InputError(f"the board is {board}, but {self.size_source} {self.size}")
        return checked_shape(board, [*holes, *self.holes], self.leaper or KNIGHT)


class SquareList:
    """A path, stored as its rows and its columns. That needs a tenth of the memory of tuples."""

    def __init__(self, rows: Ints, cols: Ints) -> None:
        self.rows = rows
        self.cols = cols

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Square]:
        return zip(self.rows, self.cols, strict=True)

    def __getitem__(self, index: int) -> Square:
        return self.rows[index], self.cols[index]

    def part(self, start: int, stop: int) -> "SquareList":
        return SquareList(self.rows[start:stop], self.cols[start:stop])


class Reading(NamedTuple):
    """One way to understand a text as a path on a board. A text may have more than one."""

    shape: Shape
    path: SquareList
    lines: Ints = ()  # This has the line number of each row of a grid, or square of a list.
    is_list: bool = False  # A list of squares, unlike a grid, does not show the board.
    assumption: str = ""  # This tells readings apart, such as "counting from 1".
    doubts: tuple[str, ...] = ()
    first_number: int = 1
    fault: Fault | None = None  # A grid's path stops before a repeated or missing number.
    clues: Mapping[int, Square] = {}
    has_blanks: bool = False  # Some unvisited squares of the grid have no mark at all.


class Judgement(NamedTuple):
    """A reading and its verdict. `doubts` are sentences for the user on what was assumed."""

    reading: Reading
    verdict: Verdict
    shape: Shape
    board: Board
    clues: Mapping[int, Square]  # These are a puzzle's numbers after its first missing step.
    doubts: list[str]
    skipped_lines: Ints = ()
    must_close: bool = False  # The heading of a saved puzzle asks for a closed tour.
    states_its_board: bool = False  # JSON and SVG state a size, which no title can change.

    def with_doubts(self, *doubts: str) -> "Judgement":
        return self._replace(doubts=[*self.doubts, *doubts])

    def legal_part(self) -> Tour:
        return Tour.from_squares(self.shape, islice(self.reading.path, self.verdict.length))

    def number_of(self, step: int) -> int:
        """Return the number that the file gives to a step, since a file may count from 0."""
        return step + self.reading.first_number - 1

    def summary(self) -> str:
        verdict = self.verdict
        if verdict.fault:
            return f"Not a tour: {verdict.fault.message}"
        where = str(self.shape)
        if verdict.length:
            where += f" from {self.reading.path[0]}"
        if verdict.closed:
            return f"Valid closed tour of {where}"
        if verdict.complete:
            return f"Valid open tour of {where}"
        return f"Legal so far: {verdict.length} of {self.shape.area} squares, on {where}"

    def remark(self) -> str:
        return ". ".join([self.summary(), *self.doubts]) + "."


class Found(NamedTuple):
    """A grid, list, JSON object or SVG figure in a text that looks like a tour."""

    notation: str
    lines: Ints
    outcome: Judgement | InputError | None = None  # None means that it was not judged.
    is_proven: bool = False  # Text around a whole tour, JSON or SVG may be skipped.
    text: str = ""  # A grid that stands beside another one is written out alone here.


def outcome_of(judge: Callable[..., Judgement], *arguments: Any) -> Judgement | InputError:
    """Call `judge`, and return its InputError instead of raising that error."""
    try:
        return judge(*arguments)
    except InputError as error:
        return error


def best_of(readings: list[Reading]) -> Judgement:
    """Judge each reading of a text, given likeliest first, and return the best verdict.

    The verdict also tells the user of the likeliest reading, and of any other that is legal.
    """
    judgements = [checked(reading) for reading in readings]
    best = max(judgements, key=_rank) if len(judgements) > 1 else judgements[0]
    doubts = []
    for other in judgements:
        is_worth_naming = other is judgements[0] or not other.verdict.fault
        if other is not best and is_worth_naming:
            doubts.append(
                f"Read {best.reading.assumption}. "
                f"Read {other.reading.assumption}, it would be: {other.summary()}"
            )
    return best.with_doubts(*doubts)


def _rank(judgement: Judgement) -> tuple[bool, bool, bool]:
    """Rank a whole tour first, then a legal path, then a faulty path that stays on the board."""
    path = judgement.reading.path
    stays_on_board = not path or judgement.board.holds((max(path.rows), max(path.cols)))
    return judgement.verdict.complete, not judgement.verdict.fault, stays_on_board


def whole_tour(read: Callable[..., list[Reading]], *arguments: Any) -> Judgement | None:
    """Call `read`, and return its best verdict if that is a whole tour larger than 1x1."""
    try:
        judgement = best_of(read(*arguments))
    except InputError:
        return None
    return judgement if judgement.verdict.complete and judgement.verdict.length > 1 else None


def checked(reading: Reading) -> Judgement:
    """Check that each step of a reading's path is a legal move, and return the verdict."""
    shape = reading.shape
    if _goes_back_to_its_start(reading):
        reading = reading._replace(path=reading.path.part(0, shape.area))
    verdict = check_squares(shape, reading.path, reading.first_number)
    if reading.fault:
        fault = verdict.fault or reading.fault
        verdict = Verdict(length=verdict.length, complete=False, closed=False, fault=fault)
    return Judgement(
        reading=reading,
        verdict=verdict,
        shape=shape,
        board=shape.board,
        clues=reading.clues,
        doubts=list(reading.doubts),
    )


def _goes_back_to_its_start(reading: Reading) -> bool:
    """Return whether a path is one square too long because a last move returns to its start."""
    path = reading.path
    if len(path) != reading.shape.area + 1:
        return False
    return path[0] == path[-1] and reading.shape.is_move(path[-2], path[-1])
