"""Which of a call's numbers are its square?

Each way of reading them is tried: two numbers as a row and a column, or one as a count of squares.
The right one makes nearly every call a knight's move from its caller.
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
_LEAST_SHARE_OF_MOVES = 0.65
_BORDERS = (0, 1, 2)
_OTHER_SIZES = (8, 4, 5, 6, 7, 9, 10, 11, 12)
_NAME_OF_A_COLUMN = re.compile(r"(^|\.)(j|c|col|column|coluna)$", re.IGNORECASE)


class Coordinates(NamedTuple):
    """One way to read a call's square from its numbers."""

    methods: tuple[str, ...]
    names: tuple[str, ...]
    """A row's and a column's, or that of one number which counts squares row by row."""
    border: int = 0
    """The rows and columns round the board. Counting from 1 looks like a border of 1."""
    first: int = 0
    """Where the count of squares begins."""

    def square(self, numbers: Numbers, size: int) -> Square | None:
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
        """The variables that hold the square, other than arguments."""
        roots = (re.match(r"\.([\w$]+)", name) for name in self.names)
        return tuple({root[1]: None for root in roots if root})

    def transposed(self) -> "Coordinates":
        return self._replace(names=self.names[::-1])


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
    coordinates: Coordinates
    size: int
    """The size with which they give knight's moves. It matters only to a count of squares."""


class _Fit(NamedTuple):
    coordinates: Coordinates
    moves: int
    first_call: _Invocation
    is_from_the_corner: bool


def numbers_in(words: Iterable[str]) -> dict[str, int]:
    """From words such as row=3."""
    numbers = {}
    for word in words:
        name, _, value = word.partition("=")
        numbers[name] = int(value)
    return numbers


def find_coordinates(log: Iterable[list[str]], size: int, broke_down: bool) -> Reading | None:
    """Find how to read the calls of a run that was given this size, which it may have ignored."""
    calls = _sample(log)
    for supposed in dict.fromkeys((size, *_OTHER_SIZES)):
        coordinates = _coordinates_on(calls, supposed, broke_down, tries_pairs=supposed == size)
        if coordinates:
            return Reading(coordinates, supposed)
    return None


def _coordinates_on(
    calls: list[_Invocation], size: int, broke_down: bool, tries_pairs: bool
) -> Coordinates | None:
    fits = [fit for group in _groups(calls) for fit in _best_fit(calls, group, size, tries_pairs)]
    # A crash or a hang may leave a single move to go by. That will do, from the corner.
    fits = [
        fit for fit in fits if fit.moves >= _FEWEST_MOVES or (broke_down and fit.is_from_the_corner)
    ]
    # A helper may follow knight's moves too, as a flood fill does. But the search calls it.
    searches = [fit for fit in fits if not _is_a_helper(fit, fits)]
    if not searches:
        return None
    coordinates = max(searches, key=lambda fit: fit.moves).coordinates
    if _NAME_OF_A_COLUMN.search(coordinates.names[0]):
        return coordinates.transposed()
    return coordinates


def _sample(log: Iterable[list[str]]) -> list[_Invocation]:
    """The first calls of each method."""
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
    """The search is one method, or two that take turns to move."""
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
    own = [call for call in calls if call.method in methods]
    links = [(caller, call) for call in own if (caller := call.nearest_of(methods))]
    best, best_score = None, (0, 0, 0)
    for coordinates in _candidates(own, methods, tries_pairs):
        moves = _count_moves(links, coordinates, size)
        if moves and moves >= best_score[0] and _is_beyond_doubt(own, links, coordinates, size):
            starts_in_the_corner = coordinates.square(own[0].numbers, size) == (0, 0)
            score = moves, _count_on_the_board(links, coordinates, size), starts_in_the_corner
            if score > best_score:
                best, best_score = _Fit(coordinates, moves, own[0], starts_in_the_corner), score
    if best:
        yield best


def _candidates(
    calls: list[_Invocation], methods: tuple[str, ...], tries_pairs: bool
) -> Iterator[Coordinates]:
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
"""A call's caller, and the call."""


def _count_moves(links: list[_Link], coordinates: Coordinates, size: int) -> int:
    """How many calls are a knight's move from their caller, or 0 if too many are not."""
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
    """Of the callers, since a call that returns at once may be a test of a square off it."""
    squares = (coordinates.square(caller.numbers, size) for caller, _ in links)
    return sum(1 for square in squares if square and Board(size, size).holds(square))


def _is_beyond_doubt(
    calls: list[_Invocation], links: list[_Link], coordinates: Coordinates, size: int
) -> bool:
    """The square that the knight comes from follows knight's moves too, one call behind.

    It gives itself away: one caller makes several calls with that square, and other arguments.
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
    others = {method for other in fits for method in other.coordinates.methods}
    return bool(fit.first_call.nearest_of(sorted(others - set(fit.coordinates.methods))))
