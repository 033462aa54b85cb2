"""What the parts of the reader hand to one another, and how a path gets its verdict."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from ...solver import Board, Fault, InputError, Square, Tour, Verdict
from ...solver.problem.checking import check_squares
from ...solver.problem.shape import KNIGHT, Leaper, Shape, checked_shape
from .numbers import Ints

BOARD_LIMIT = 16_000_000  # A file within the limit of 100 MB cannot hold a larger tour.


class SeveralTours(InputError):
    line: int  # where the second tour begins, counted from 1
    side_by_side: bool  # the first two share their lines
    parts: list[tuple[int, int, str]]  # each tour's line, the line where its text begins, that text


class Known(NamedTuple):
    """What has been said apart from the tour itself."""

    size: Board | None = None
    leaper: Leaper | None = None
    holes: frozenset[Square] = frozenset()
    as_puzzle: bool = False  # a grid may then have clues, or no numbers at all
    column_first: bool = False  # as a heading such as "col,row" says
    size_source: str = "the size given is"
    first_line: int = 1  # the number that the text's first line has in its file

    def shape(self, board: Board, holes: Iterable[Square] = (), source: str = "it") -> Shape:
        """The board that `source` shows, with everything else that is known about it."""
        if board.area > BOARD_LIMIT:
            limit = f"the limit of {BOARD_LIMIT:,} squares for a file"
            raise InputError(f"{source} needs a {board} board, past {limit}")
        if self.size not in (None, board):
            raise InputError(f"the board is {board}, but {self.size_source} {self.size}")
        return checked_shape(board, [*holes, *self.holes], self.leaper or KNIGHT)


class SquareList:
    """Squares as two columns of numbers, which take a tenth of the memory of tuples."""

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
    """One way to take a text as a path."""

    shape: Shape
    path: SquareList
    lines: Ints = ()  # the line of each row, or of each square of a list
    is_list: bool = False  # a list does not state its board
    assumption: str = ""  # what sets it apart from other readings of the same text
    doubts: tuple[str, ...] = ()
    first_number: int = 1
    fault: Fault | None = None  # in a grid's numbering, just past the end of the path
    clues: Mapping[int, Square] = {}
    has_blanks: bool = False  # some unvisited squares of a grid have no mark at all


class Judgement(NamedTuple):
    """`doubts` are whole sentences about what was assumed, and what another reading would give."""

    reading: Reading
    verdict: Verdict
    shape: Shape
    board: Board
    clues: Mapping[int, Square]  # a puzzle's steps after its first gap, counted from 1
    doubts: list[str]
    skipped_lines: Ints = ()
    must_close: bool = False  # a saved puzzle's heading can ask for a closed tour
    states_its_board: bool = False  # in fields of its own, so that no title can change it

    def with_doubts(self, *doubts: str) -> "Judgement":
        return self._replace(doubts=[*self.doubts, *doubts])

    def legal_part(self) -> Tour:
        return Tour.from_squares(self.shape, islice(self.reading.path, self.verdict.length))

    def number_of(self, step: int) -> int:
        """The number that the file gives to a step, since it may count from 0."""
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
    """Where a text holds something that looks like a tour."""

    notation: str
    lines: Ints
    outcome: Judgement | InputError | None = None  # A grid that is not whole has None.
    is_proven: bool = False  # It is a whole tour, or JSON or SVG, so other text may be skipped.
    text: str = ""  # A grid that stands beside another one is written out alone here.


def outcome_of(judge: Callable[..., Judgement], *arguments: Any) -> Judgement | InputError:
    """Call `judge`, and give back its refusal instead of raising it."""
    try:
        return judge(*arguments)
    except InputError as error:
        return error


def best_of(readings: list[Reading]) -> Judgement:
    """Of the readings of one text, likeliest first, the one that fares best."""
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
    """Rank a whole tour first, then a legal path, then a faulty one that stays on its board."""
    path = judgement.reading.path
    stays_on_board = not path or judgement.board.holds((max(path.rows), max(path.cols)))
    return judgement.verdict.complete, not judgement.verdict.fault, stays_on_board


def whole_tour(read: Callable[..., list[Reading]], *arguments: Any) -> Judgement | None:
    """The verdict on what `read` gives, if that is a whole tour. A lone square proves nothing."""
    try:
        judgement = best_of(read(*arguments))
    except InputError:
        return None
    return judgement if judgement.verdict.complete and judgement.verdict.length > 1 else None


def checked(reading: Reading) -> Judgement:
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
    """A closed tour may name its first square again at the end."""
    path = reading.path
    if len(path) != reading.shape.area + 1:
        return False
    return path[0] == path[-1] and reading.shape.is_move(path[-2], path[-1])
