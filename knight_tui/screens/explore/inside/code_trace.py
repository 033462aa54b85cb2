"""The lines that the exercise's own function runs, in the call for the knight's square.

We run the real function from exercise.py under Python's tracer, for that one call. We give it a
fake route, which answers from the search on the board. Its recursive calls return False at once.
"""

import ast
import inspect
import sys
from collections.abc import Callable
from functools import cache
from types import FrameType, FunctionType
from typing import Any, NamedTuple

from ....solver import exercise
from ....solver.index_min_pq import IndexMinPQ
from ....solver.problem.board import Square
from ....solver.search.decision import Decision, MoveStatus
from ....solver.search.interface import Search

_SHOWN_VARIABLES = ("square", "move", "target")


class Stop(NamedTuple):
    """The state of the function just before it runs one line, as a debugger would show it."""

    line: int  # an index into the listing
    variables: tuple[tuple[str, object], ...]
    note: str = ""


class CodeRun(NamedTuple):
    """The function's source, and the lines that it runs between the last step and the next.

    `stops` is empty if the next move is given, since the function does not choose that move.
    """

    listing: tuple[str, ...]
    stops: tuple[Stop, ...]


def code_run(search: Search, decision: Decision) -> CodeRun:
    function = exercise.plain if decision.keys is None else exercise.deluxe
    listing, line_numbers = _listing(function)
    if not search.path or search.in_opening:
        return CodeRun(listing, ())
    route = _FakeRoute(search, decision, line_numbers)
    names: dict[str, object] = {function.__name__: route.call_again, "queue_at": route.queue_at}
    names["jump"] = lambda square, move: search.shape.targets(square)[move]  # any piece
    copy = FunctionType(function.__code__, vars(exercise) | names)

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code is not function.__code__:
            return None
        if event == "line":
            route.reach(frame)
        return trace

    debugger = sys.gettrace()
    sys.settrace(trace)
    try:
        copy(route, search.cell_map.square(search.path[-1]))
    finally:
        sys.settrace(debugger)
    failed_calls = len(decision.with_status(MoveStatus.TRIED))
    return CodeRun(listing, tuple(route.between_calls[failed_calls]))


class _FakeRoute:
    """A substitute for exercise.Route, which also notes in plain words what each line does."""

    def __init__(self, search: Search, decision: Decision, line_numbers: tuple[int, ...]) -> None:
        self._search = search
        self._decision = decision
        self._line_numbers = line_numbers
        self.between_calls: list[list[Stop]] = [[]]
        self._has_ended = False

    def reach(self, frame: FrameType) -> None:
        if not self._has_ended:
            values = frame.f_locals
            shown = tuple((name, values[name]) for name in _SHOWN_VARIABLES if name in values)
            self.between_calls[-1].append(Stop(self._line_numbers.index(frame.f_lineno), shown))

    def visit(self, square: Square) -> None:
        self._note(f"The knight lands on {square}.")

    def is_tour(self) -> bool:
        left = self._search.shape.area - len(self._search.path)
        self._note(f"Not yet: {left:,} more to visit." if left else "Yes: no square is left.")
        return not left

    def queue_at(self, route: object, square: Square) -> IndexMinPQ:
        self._note("All eight moves go in the heap.")
        return IndexMinPQ.of(self._decision.keys or ())

    def is_free(self, square: Square) -> bool:
        if not self._search.board.holds(square):
            self._note(f"{square} is off the board.")
        elif square in self._search.shape.holes:
            self._note(f"{square} is a hole.")
        elif not self._search.is_free(square):
            self._note(f"{square} is already visited.")
        elif self._decision.why_cut:
            self._note(f"{square} is free, but cut off.")
        else:
            self._note(f"{square} is free.")
            return True
        return False

    def call_again(self, route: object, square: Square) -> bool:
        self._note(f"Next: it calls itself for {square}.")
        returned = self.between_calls[-1][-1]._replace(note="That call has returned False.")
        self.between_calls.append([returned])
        return False

    def take_back(self, square: Square) -> None:
        self._note("Next: backtrack, and return False.")
        self._has_ended = True

    def _note(self, note: str) -> None:
        stops = self.between_calls[-1]
        stops[-1] = stops[-1]._replace(note=note)


@cache
def _listing(function: Callable[..., bool]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the function's source lines, and their line numbers in its file.

    So that the lines fit a panel, the types and the docstring are left out, and indents are halved.
    """
    source, first = inspect.getsourcelines(function)
    (definition,) = ast.parse("".join(source)).body
    assert isinstance(definition, ast.FunctionDef)
    parameters = ", ".join(parameter.arg for parameter in definition.args.args)
    lines = {first: f"def {definition.name}({parameters}):"}
    for at in range(definition.body[1].lineno - 1, len(source)):
        code = source[at].strip()
        lines[first + at] = " " * (source[at].index(code) // 2) + code
    return tuple(lines.values()), tuple(lines)
