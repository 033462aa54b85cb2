"""Finding which of a call's numbers are the knight's square, and which board those squares cover.

Each way of reading the numbers is tried: two as a row and a column, or one as the number of a
square. The right way makes nearly every call a knight's move from its caller.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

from ...solver.problem.board import Board, Square, is_knight_move

Numbers = Mapping[str, int]

_MOST_LINES = 100_000
_CALLS_IN_A_SAMPLE = 600
_FEWEST_MOVES = 3
_LONGEST_STRAIGHT_RUN = 12
_LEAST_SHARE_OF_MOVES = 0.65
_BORDERS = (0, 1, 2)
_OTHER_SIZES = (8, 4, 5, 6, 7, 9, 10, 11, 12)
_NAME_OF_A_COLUMN = re.compile(r"(^|\.)(j|c|col|column|coluna)$", re.IGNORECASE)


class Coordinates(NamedTuple):
    """One way to read a call's square from its numbers."""

    methods: tuple[str, ...]
    names: tuple[str, ...]
    """The names of the row and the column, or of one number that counts squares row by row."""
    border: int = 0
    """How many rows and columns lie round the board. Counting from 1 looks like a border of 1."""
    first: int = 0
    """The number of the top left square, if one number counts the squares."""

    def square(self, numbers: Numbers, size: int) -> Square | None:
        """Return the square of a call with these numbers, or None if a number is missing.

        >>> Coordinates(methods=(), names=("at",)).square({"at": 7}, size=5)
        (1, 2)
        """
        try:
            values = [numbers[name] for name in self.names]
        except KeyError:
            return None
        if len(values) == 1:
            row, col = divmod(values[0] - self.first, size + 2 * self.border)
        else:
            row, col = values
        return row - self.border, col - self.border

    @property
    def fields(self) -> tuple[str, ...]:
        """The fields or global variables that hold the square, if arguments do not."""
        roots = (re.match(r"\.([\w$]+)", name) for name in self.names)
        return tuple({root[1]: None for root in roots if root})


@dataclass
class _Invocation:
    method: str
    numbers: Numbers
    caller: "_Invocation | None"

    def nearest_of(self, methods: Sequence[str]) -> "_Invocation | None":
        caller = self.caller
        while caller and caller.method not in methods:
            caller = caller.caller
        return caller


class Reading(NamedTuple):
    """Coordinates, and the size of board on which they make the calls into knight's moves."""

    coordinates: Coordinates
    size: int


class _Fit(NamedTuple):
    coordinates: Coordinates
    moves: int
    first_call: _Invocation
    is_from_the_corner: bool


def numbers_in(words: Iterable[str]) -> dict[str, int]:
    """Read the numbers of a logged call.

    >>> numbers_in(["row=3", ".n=5"])
    {'row': 3, '.n': 5}
    """
    numbers = {}
    for word in words:
        name, _, value = word.partition("=")
        numbers[name] = int(value)
    return numbers


def find_coordinates(
    log: Iterable[list[str]], size: int, broke_down: bool, may_ignore_the_size: bool
) -> Reading | None:
    """Find how to read the calls of a run that was given this size, or return None.

    If one number stands for a square, we need the board's size in order to read it. So for a
    program that may ignore the size that we gave it, other sizes are tried too.
    """
    calls = _sample(log)
    for supposed in dict.fromkeys((size, *_OTHER_SIZES)) if may_ignore_the_size else [size]:
        coordinates = _coordinates_on(calls, supposed, broke_down, tries_pairs=supposed == size)
        if coordinates:
            return Reading(coordinates, supposed)
    return None


def _coordinates_on(
    calls: list[_Invocation], size: int, broke_down: bool, tries_pairs: bool
) -> Coordinates | None:
    """Choose the coordinates that give the most knight's moves, supposing a board of this size."""
    fits = [fit for group in _groups(calls) for fit in _best_fit(calls, group, size, tries_pairs)]
    # A crash or a hang may leave only one move. That is enough if the move is from the corner.
    fits = [
        fit for fit in fits if fit.moves >= _FEWEST_MOVES or (broke_down and fit.is_from_the_corner)
    ]
    # A helper such as a flood fill makes knight's moves too, but it is called by the search.
    searches = [fit for fit in fits if not _is_a_helper(fit, fits)]
    if not searches:
        return None
    coordinates = max(searches, key=lambda fit: fit.moves).coordinates
    if _NAME_OF_A_COLUMN.search(coordinates.names[0]):
        return coordinates._replace(names=coordinates.names[::-1])
    return coordinates


def _sample(log: Iterable[list[str]]) -> list[_Invocation]:
    """List the first few hundred calls of each method in the log."""
    calls: list[_Invocation] = []
    counts: dict[str, int] = {}
    stack: list[_Invocation] = []
    for kind, *words in islice(log, _MOST_LINES):
        if kind == "return":
            stack.pop()
        elif kind == "call":
            method = words[0]
            counts[method] = counts.get(method, 0) + 1
            is_sampled = counts[method] <= _CALLS_IN_A_SAMPLE
            numbers = numbers_in(words[2:]) if is_sampled else {}
            stack.append(_Invocation(method, numbers, stack[-1] if stack else None))
            if is_sampled:
                calls.append(stack[-1])
    return calls


def _groups(calls: list[_Invocation]) -> list[tuple[str, ...]]:
    """List the methods that could be the search: each alone, and each pair that call each other."""
    methods = list(dict.fromkeys(call.method for call in calls))
    pairs = {
        (call.caller.method, call.method)
        for call in calls
        if call.caller and call.caller.method != call.method
    }
    in_turns = sorted(pair for pair in pairs if pair[::-1] in pairs and pair[0] < pair[1])
    return [*((method,) for method in methods), *in_turns]


def _best_fit(
    calls: list[_Invocation], methods: tuple[str, ...], size: int, tries_pairs: bool
) -> Iterator[_Fit]:
    """Yield the way to read a square from these methods' calls that gives most knight's moves.

    Nothing is yielded if no way gives a knight's move.
    """
    own = [call for call in calls if call.method in methods]
    links = [(caller, call) for call in own if (caller := call.nearest_of(methods))]
    best, best_score = None, (0, 0, 0)
    for coordinates in _candidates(own, methods, tries_pairs):
        if any(_is_a_counter(name, links) for name in coordinates.names):
            continue
        moves = _count_moves(links, coordinates, size)
        if (
            moves
            and moves >= best_score[0]
            and _is_the_landing_square(own, links, coordinates, size)
        ):
            starts_in_the_corner = coordinates.square(own[0].numbers, size) == (0, 0)
            score = moves, _count_on_the_board(links, coordinates, size), starts_in_the_corner
            if score > best_score:
                best, best_score = _Fit(coordinates, moves, own[0], starts_in_the_corner), score
    if best:
        yield best


def _candidates(
    calls: list[_Invocation], methods: tuple[str, ...], tries_pairs: bool
) -> Iterator[Coordinates]:
    """Yield each way to make a square from the numbers that change from one call to another."""
    values: dict[str, set[int]] = {}
    for call in calls:
        for name, value in call.numbers.items():
            values.setdefault(name, set()).add(value)
    changing = [name for name in values if len(values[name]) > 1]
    pairs = combinations(changing, 2) if tries_pairs else ()
    for names in [*pairs, *combinations(changing, 1)]:
        for border in _BORDERS:
            yield Coordinates(methods, names, border)
        if len(names) == 1:
            yield Coordinates(methods, names, first=1)


_Link = tuple[_Invocation, _Invocation]
"""A caller, and a call that it made."""


def _is_a_counter(name: str, links: list[_Link]) -> bool:
    """Say whether a number changes in the same way at every call, as `step + 1` does.

    Beside a row that changes by 2, such a number looks like a column. But a knight must soon turn.
    """
    changes = (call.numbers.get(name, 0) - caller.numbers.get(name, 0) for caller, call in links)
    first = next(changes, None)
    return len(links) > _LONGEST_STRAIGHT_RUN and all(change == first for change in changes)


def _count_moves(links: list[_Link], coordinates: Coordinates, size: int) -> int:
    """Count the calls that are a knight's move from their caller. Return 0 if too many are not."""
    moves = others = 0
    for caller, call in links:
        here = coordinates.square(caller.numbers, size)
        there = coordinates.square(call.numbers, size)
        if here and there and is_knight_move(here, there):
            moves += 1
        elif here != there:
            others += 1
            if others > len(links) * (1 - _LEAST_SHARE_OF_MOVES):
                return 0
    return moves if moves >= _LEAST_SHARE_OF_MOVES * (moves + others) else 0


def _count_on_the_board(links: list[_Link], coordinates: Coordinates, size: int) -> int:
    """Count the callers whose square is on the board. A callee may only test a square outside."""
    squares = (coordinates.square(caller.numbers, size) for caller, _ in links)
    return sum(1 for square in squares if square and Board(size, size).holds(square))


def _is_the_landing_square(
    calls: list[_Invocation], links: list[_Link], coordinates: Coordinates, size: int
) -> bool:
    """Say whether the coordinates give the square that the knight goes to, not the one it leaves.

    In `go(from_row, from_col, move)` the numbers also change by knight's moves, one call behind.
    We can tell, because one caller then makes several calls with that square and other arguments.
    """
    start = coordinates.square(calls[0].numbers, size)
    if start and min(start) < 0:
        return False
    arguments_seen: dict[tuple[int, Square | None], Numbers] = {}
    for caller, call in links:
        square = coordinates.square(call.numbers, size)
        if square != coordinates.square(caller.numbers, size):
            arguments = {name: n for name, n in call.numbers.items() if not name.startswith(".")}
            if arguments_seen.setdefault((id(caller), square), arguments) != arguments:
                return False
    return True


def _is_a_helper(fit: _Fit, fits: list[_Fit]) -> bool:
    """Say whether this fit's method was called from another method that makes knight's moves."""
    others = {method for other in fits for method in other.coordinates.methods}
    return bool(fit.first_call.nearest_of(sorted(others - set(fit.coordinates.methods))))


class Box(NamedTuple):
    """The smallest rectangle round the squares that a program moved from."""

    corner: Square
    """The top left square, as the program counts."""
    board: Board
    squares: int
    """The number of squares that the program moved from."""

    @property
    def is_square(self) -> bool:
        return self.board.rows == self.board.cols and self.corner[0] == self.corner[1]

    @property
    def is_full(self) -> bool:
        """Whether the program moved from so many squares that the box must be its whole board."""
        return 2 * self.squares > self.board.area >= 16

    def is_like(self, other: "Box") -> bool:
        return (self.corner, self.board) == (other.corner, other.board)


def first_box_in(log: Iterable[list[str]], reading: Reading) -> Box | None:
    """Return the box round the squares that the knight moves from, in the first start with a move.

    A square from which no move is made does not count, since its call may only have tested it.
    """
    coordinates, size = reading
    path: list[Square | None] = []
    moved_from: set[Square] = set()
    for kind, *words in log:
        if kind == "call" and words[0] in coordinates.methods:
            square = coordinates.square(numbers_in(words[2:]), size)
            if path and path[-1] and square != path[-1]:
                moved_from.add(path[-1])
            path.append(square)
        elif kind == "return" and words[0] in coordinates.methods:
            path.pop()
            if moved_from and not path:
                break
    if not moved_from:
        return None
    rows, cols = [row for row, _ in moved_from], [col for _, col in moved_from]
    corner = min(rows) + coordinates.border, min(cols) + coordinates.border
    return Box(corner, Board(max(rows) - min(rows) + 1, max(cols) - min(cols) + 1), len(moved_from))
