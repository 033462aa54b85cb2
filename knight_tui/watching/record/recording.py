"""What one run of a program did on one board: a walk from each start that it tried.

A walk may have a million steps, so steps that are alike share one object.
"""

import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...running.crashes import CodeLine, Crash
from ...solver.problem.board import Board, Square, is_knight_move
from .trials import Halt, Retreat

STILL_OPEN = -1

_MOST_ARGUMENTS_SHOWN = 6
_PAIR_IN_PARTS = re.compile(r"(\w+)\[0\]=(-?\d+), \1\[1\]=(-?\d+)(?!\d|, \1\[2\])")


class Step(NamedTuple):
    """A call for a square, or with no square a return."""

    square: Square | None
    line: CodeLine | None = None
    method: str = ""
    numbers: str = ""
    """Each as NAME=NUMBER, as they were logged. A name that begins with a dot is a field."""

    @property
    def call(self) -> str:
        """The call as a person would write it, such as visit(row=2, col=1)."""
        if not self.method:
            return ""
        arguments = [word for word in self.numbers.split() if not word.startswith(".")]
        # The ends of a list are logged in case they are the square, but would puzzle a reader.
        arguments = [word for word in arguments if "[first]" not in word and "[last]" not in word]
        written = _PAIR_IN_PARTS.sub(r"\1=(\2, \3)", ", ".join(arguments[:_MOST_ARGUMENTS_SHOWN]))
        return f"{self.method.partition('@')[0]}({written})"


_A_BARE_RETURN = Step(None)


class Insert(NamedTuple):
    queue: int
    item: int  # its index
    key: str
    line: CodeLine | None


class Take(NamedTuple):
    """The queue gave up its least item. `led_to` is the square of the call that came next."""

    queue: int
    item: int
    led_to: Square | None = None


@dataclass
class QueueUse:
    """What one call did with IndexMinPQ."""

    inserts: list[Insert] = field(default_factory=list)
    takes: list[Take] = field(default_factory=list)
    calls: list[Square] = field(default_factory=list)  # the tests of squares included

    def note_a_call(self, square: Square) -> None:
        self.calls.append(square)
        if self.takes and self.takes[-1].led_to is None:
            self.takes[-1] = self.takes[-1]._replace(led_to=square)


class ClockLook(NamedTuple):
    step: int  # how many had been taken
    calls: int
    line: CodeLine | None


class Walk:
    """The moves and backtracks from one start. Here a step is an index, from 0."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._partners = array("i")
        self._calls = array("i")
        self.open_moves: list[int] = []
        """The steps that made the path, as it stands after the last step."""
        self.queue_uses: dict[int, QueueUse] = {}
        """By the step that began the call."""
        self.emptied: set[int] = set()
        """The calls whose queue we emptied, to force a retreat."""
        self.looks: list[ClockLook] = []
        self.shares_a_queue_at: int | None = None
        """The first step at which a call used a queue that another open call had a use for."""
        self.calls = 0
        self.deepest = 0
        self.seconds = 0.0
        self.seconds_with_setup = 0.0
        """From the end of the start before it. A timer may be set at any time after that."""
        self.is_cut = False
        """It went on, but we did not record that."""
        self.has_ended = False
        """The first call returned, or the program ended of its own accord."""
        self.is_a_tour = False

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def start(self) -> Square:
        return self.square(0)

    @property
    def knight(self) -> Square:
        """Where it stands after the last step."""
        return self.square(self.open_moves[-1])

    def square(self, step: int) -> Square:
        """Where a move lands, or what a backtrack leaves."""
        square = self.steps[step].square or self.steps[self._partners[step]].square
        assert square is not None
        return square

    def is_move(self, step: int) -> bool:
        return self.steps[step].square is not None

    def partner(self, step: int) -> int:
        """The backtrack that takes a move back, or the move that a backtrack undoes."""
        return self._partners[step]

    def line(self, step: int) -> CodeLine | None:
        """The line that made the call, or that returned from it."""
        return self.steps[step].line

    def calls_by(self, step: int) -> int:
        """How many calls this start had made by then. They are what the simulated clock counts."""
        return self._calls[step]

    def moves_from(self, move: int) -> Iterator[int]:
        """The moves that were made, in all, from the square on which this move landed."""
        step = move + 1
        while step < len(self) and self.is_move(step):
            yield step
            if self._partners[step] == STILL_OPEN:
                return
            step = self._partners[step] + 1

    def goes_deeper_after(self, step: int) -> int:
        """How many later moves lead to a further move. Unwinding makes none that do."""
        later = range(step + 1, len(self) - 1)
        return sum(1 for at in later if self.is_move(at) and self.is_move(at + 1))

    def last_real_move(self) -> int:
        """The last move, but for calls that return at once while the search unwinds."""
        for step in range(len(self) - 1, 0, -1):
            if self.is_move(step) and self.is_move(step - 1):
                return step
        return 0

    def path_before(self, step: int) -> list[int]:
        """The moves that had not been taken back by then."""
        path = []
        at = step - 1
        while at >= 0:
            if self.is_move(at):
                path.append(at)
                at -= 1
            else:
                at = self._partners[at] - 1
        return path[::-1]

    def move(self, step: Step) -> None:
        self.open_moves.append(len(self.steps))
        self.steps.append(step)
        self._partners.append(STILL_OPEN)
        self._calls.append(self.calls)

    def backtrack(self, step: Step = _A_BARE_RETURN) -> None:
        move = self.open_moves.pop()
        self._partners[move] = len(self.steps)
        self.steps.append(step)
        self._partners.append(move)
        self._calls.append(self.calls)

    def keep(self, steps: int) -> None:
        """Forget all but so many."""
        while len(self) > steps:
            step = len(self) - 1
            if self.is_move(step):
                self.open_moves.pop()
                self.queue_uses.pop(step, None)
            else:
                self.open_moves.append(self._partners[step])
                self._partners[self._partners[step]] = STILL_OPEN
            for column in (self.steps, self._partners, self._calls):
                column.pop()


@dataclass
class Recording:
    board: Board
    walks: list[Walk]
    stop: Halt
    output: str = ""
    crash: Crash | None = None
    looping_line: CodeLine | None = None
    tick: float = 0
    """The simulated seconds that each call took."""
    failed_in_a_recursion: bool = False
    begins_with_no_square: bool = False
    """Whether what we take for starts may be first moves, from a square that we did not see."""
    has_used_its_time: bool = False
    """Its processor time, that is, and not the laxer time on the clock."""
    processor_seconds: float = 0
    retreat: Retreat = Retreat()  # noqa: RUF009
    arguments: Sequence[str] = ()
    after_the_tour: Walk | None = None
    """A start that it went on to, though it had a tour. It is not among the walks."""
    queue_takes: int = 0
    """How often an IndexMinPQ gave up its least item, within the search or not."""

    @property
    def steps(self) -> int:
        return sum(map(len, self.walks))

    @property
    def has_a_tour(self) -> bool:
        return any(walk.is_a_tour for walk in self.walks)

    @property
    def last_words(self) -> str:
        """The end of its output, with no numbers. In any language, one answer has one wording."""
        lines = self.output.strip().splitlines()
        return " ".join(re.findall(r"[^\W\d]+", lines[-1])) if lines else ""

    @property
    def is_within_the_search(self) -> bool:
        """Whether the run stopped with a start still going on."""
        return bool(self.walks) and not (self.walks[-1].has_ended or self.walks[-1].is_a_tour)


def end_at_the_tour(
    walk: Walk, board: Board, may_leave_out_the_last_call: Callable[[], bool]
) -> None:
    """Drop the returns that follow a tour, which are no backtracks.

    A program may mark its last square and see that the board is full, with no call for that square.
    Then the move is added. One that fills the board and searches on is left as it is.
    """
    if min(walk.deepest, len(walk)) < board.area - 1:
        return
    if len(walk.path_before(walk.last_real_move() + 1)) < board.area - 1:
        return  # it did not end on a full board, so a million steps need not be looked through
    step, last_square = _first_tour_in(walk, board)
    if step is None or walk.goes_deeper_after(step):
        return
    if last_square is None or (walk.has_ended and may_leave_out_the_last_call()):
        walk.keep(step + 1)
        if last_square:
            walk.move(Step(last_square))
        walk.is_a_tour = True
        walk.is_cut = False


def _first_tour_in(walk: Walk, board: Board) -> tuple[int | None, Square | None]:
    """The move that fills the board, or that stops a move short; and then the square left."""
    unvisited = set(board.squares())
    for step in range(len(walk)):
        square = walk.square(step)
        if not walk.is_move(step):
            unvisited.add(square)
            continue
        if square not in unvisited:
            break  # an illegal move, after which nothing is a tour
        unvisited.remove(square)
        if not unvisited:
            return step, None
        goes_on = step + 1 < len(walk) and walk.is_move(step + 1)
        if len(unvisited) == 1 and not goes_on:
            last_square = unvisited.pop()
            if is_knight_move(square, last_square):
                return step, last_square
            unvisited = {last_square}  # a new set, since one that was large stays slow to search
    return None, None
