"""What one run of a program did on one board: a walk from each start that it tried.

A walk may have a million steps, so steps that are alike share one object.
"""

import re
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...formats.program_output import wording_of
from ...running.crashes import CodeLine, Crash
from ...solver.problem.board import Board, Square, is_knight_move
from .sources import Role, Source
from .trials import AS_THE_EXERCISE_SAYS, Halt, Launch, Retreat, Trial

STILL_OPEN = -1

_MOST_ARGUMENTS_SHOWN = 6
# This matches "at[0]=2, at[1]=1", which a reader knows better as "at=(2, 1)".
_PAIR_IN_PARTS = re.compile(r"(\w+)\[0\]=(-?\d+), \1\[1\]=(-?\d+)(?!\d|, \1\[2\])")


class Step(NamedTuple):
    """A call that moves the knight to a square, or a return, whose `square` is None."""

    square: Square | None
    line: CodeLine | None = None
    method: str = ""
    numbers: str = ""
    """The call's logged numbers, such as "i=2 j=1 .n=5". A name with a leading dot is a field."""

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
    """The program put an item in a queue."""

    queue: int
    item: int  # the index that the program gave the item
    key: str
    line: CodeLine | None


class Take(NamedTuple):
    """The program deleted a queue's least item. `led_to` is the square of its next call."""

    queue: int
    item: int
    led_to: Square | None = None


@dataclass
class QueueUse:
    """What one call did with IndexMinPQ."""

    inserts: list[Insert] = field(default_factory=list)
    takes: list[Take] = field(default_factory=list)
    calls: list[Square] = field(default_factory=list)  # this includes calls that only test a square

    def note_a_call(self, square: Square) -> None:
        self.calls.append(square)
        if self.takes and self.takes[-1].led_to is None:
            self.takes[-1] = self.takes[-1]._replace(led_to=square)


class ClockLook(NamedTuple):
    """The program read its clock, after this many steps and calls of the present start."""

    step: int
    calls: int
    line: CodeLine | None


class Walk:
    """The moves and backtracks from one start. In the methods, a step is an index into `steps`."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._partners = array("i")
        self._calls = array("i")
        self.open_moves: list[int] = []
        """The steps that made the path, as it stands after the last step."""
        self.queue_uses: dict[int, QueueUse] = {}
        """What each call did with its queue. The key is the step that began the call."""
        self.emptied: set[int] = set()
        """The calls whose queue we emptied, to force a retreat."""
        self.looks: list[ClockLook] = []
        self.shares_a_queue_at: int | None = None
        """The first step at which a call used a queue that another open call had filled."""
        self.calls = 0
        self.deepest = 0
        """The most calls that were open at once, counting only those that moved the knight."""
        self.seconds = 0.0
        self.seconds_with_setup = 0.0
        """The seconds since the previous start ended. The program may set its timer in between."""
        self.is_cut = False
        """Whether the search went on after the last step that we recorded."""
        self.has_ended = False
        """Whether the first call returned, or the program ended by itself."""
        self.is_a_tour = False

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def start(self) -> Square:
        return self.square(0)

    @property
    def knight(self) -> Square:
        """The square on which the knight stands after the last step."""
        return self.square(self.open_moves[-1])

    def square(self, step: int) -> Square:
        """Return the square that a move lands on, or that a backtrack leaves."""
        square = self.steps[step].square or self.steps[self._partners[step]].square
        assert square is not None
        return square

    def is_move(self, step: int) -> bool:
        return self.steps[step].square is not None

    def partner(self, step: int) -> int:
        """Return the backtrack that takes a move back, or the move that a backtrack undoes."""
        return self._partners[step]

    def line(self, step: int) -> CodeLine | None:
        """Return the line that made the call, or that returned from it."""
        return self.steps[step].line

    def calls_by(self, step: int) -> int:
        """Count the calls made up to this step, which is what the simulated clock counts."""
        return self._calls[step]

    def moves_from(self, move: int) -> Iterator[int]:
        """Yield each move that was made directly from the square on which this move landed."""
        step = move + 1
        while step < len(self) and self.is_move(step):
            yield step
            if self._partners[step] == STILL_OPEN:
                return
            step = self._partners[step] + 1

    def goes_deeper_after(self, step: int) -> int:
        """Count the later moves that are followed by another move. An ending search makes none."""
        later = range(step + 1, len(self) - 1)
        return sum(1 for at in later if self.is_move(at) and self.is_move(at + 1))

    def last_real_move(self) -> int:
        """Return the last move that followed another move.

        Any later calls returned at once, as they do in a search that has been told to stop.
        """
        for step in range(len(self) - 1, 0, -1):
            if self.is_move(step) and self.is_move(step - 1):
                return step
        return 0

    def path_before(self, step: int) -> list[int]:
        """List the moves that made up the knight's path just before this step."""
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
        if len(self.open_moves) > self.deepest:
            self.deepest = len(self.open_moves)
        self.steps.append(step)
        self._partners.append(STILL_OPEN)
        self._calls.append(self.calls)

    def backtrack(self, step: Step = _A_BARE_RETURN) -> None:
        move = self.open_moves.pop()
        self._partners[move] = len(self.steps)
        self.steps.append(step)
        self._partners.append(move)
        self._calls.append(self.calls)

    def leave_every_call(self) -> None:
        """End the walk as the end of the program does, with a backtrack for each open call."""
        self.has_ended = True
        while self.open_moves and not self.is_cut:
            self.backtrack()

    def keep(self, steps: int) -> None:
        """Keep only this many steps, and forget the later ones."""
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


@dataclass(eq=False)
class Recording:
    """One run of a program: its walks, what it printed, and how it ended."""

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
    """Whether the run was stopped for its processor time, and not for the time on the clock."""
    processor_seconds: float = 0
    retreat: Retreat = Retreat()  # noqa: RUF009
    arguments: Sequence[str] = ()
    after_the_tour: Walk | None = None
    """A start that the program tried although it already had a tour. It is not among `walks`."""
    queue_takes: int = 0
    """How often an IndexMinPQ gave up its least item, within the search or not."""
    first_call: Step | None = None
    """The first call of any recursive method. This and the next two are only for a run whose
    squares could not be read."""
    first_return: CodeLine | None = None
    has_recursed: bool = False
    is_measured: bool = True
    """Whether the program is known to use `board`. If not, `board` is only the size we gave it."""

    @property
    def place(self) -> str:
        """Words such as "on 5x5", or "given the size 5" if we do not know the program's board."""
        return f"on {self.board}" if self.is_measured else f"given the size {self.board.rows}"

    @property
    def deepest(self) -> int:
        """The number of squares in the longest path of any start."""
        return max((walk.deepest for walk in self.walks), default=0)

    @property
    def steps(self) -> int:
        return sum(map(len, self.walks))

    @property
    def has_a_tour(self) -> bool:
        return any(walk.is_a_tour for walk in self.walks)

    @property
    def last_words(self) -> str:
        """The words of the last printed line, without numbers, for comparing two runs' answers."""
        lines = self.output.strip().splitlines()
        return wording_of(lines[-1]) if lines else ""

    @property
    def is_within_the_search(self) -> bool:
        """Whether the program was still searching from its last start when this run ended."""
        return bool(self.walks) and not (self.walks[-1].has_ended or self.walks[-1].is_a_tour)

    def set_aside_starts_after_a_tour(self) -> None:
        """Drop the starts that follow a tour. They may begin on a full board, and show nothing."""
        for index, walk in enumerate(self.walks[:-1]):
            if walk.is_a_tour:
                self.after_the_tour = self.walks[index + 1]
                del self.walks[index + 1 :]
                return


@dataclass(frozen=True)
class Observations:
    """All the recordings of one program, with what was found out while they were made."""

    untimed: Sequence[Recording]
    """The runs on boards of our choice, with the program's clock stopped."""
    timed: Mapping[Trial, Recording] = field(default_factory=dict)
    """The runs that the test of a scan's clock has asked for."""
    unlogged: Sequence[Recording] = ()
    """Runs with no steps logged, to get the answers on boards where we cut a logged run short."""
    further: Sequence[Recording] = ()
    """The runs on boards that the user or the grader chose. The last of them is shown."""
    sources: Sequence[Source] = ()
    role: Role = Role.OTHER
    launch: Launch = AS_THE_EXERCISE_SAYS
    launch_is_a_guess: bool = False
    """Whether the program may need other arguments or input than those that we gave it."""
    is_followed: bool = True
    """Whether the program's calls could be read as the moves of a knight."""
    is_one_search: bool = False
    """Whether the verdict is on just this run of a command, and not on the program behind it."""
    has_a_fixed_board: bool = False
    doubt_about_its_board: str = ""
    recursive_methods: Sequence[str] = ()
    may_tell_the_time: bool = True
    advice_on_its_crash: str = ""
    blocked_use: str = ""
    """A sentence that names something in the program that the sandbox may have blocked."""
    notes: Sequence[str] = ()


def end_at_the_tour(
    walk: Walk, board: Board, may_leave_out_the_last_call: Callable[[], bool]
) -> None:
    """If the walk ends in a tour, mark it so, and drop the returns that follow the last move.

    A program may mark its last square and see that the board is full, with no call for that square.
    We then add that move. A walk that fills the board and searches on is left as it is.
    """
    if min(walk.deepest, len(walk)) < board.area - 1:
        return
    if len(walk.path_before(walk.last_real_move() + 1)) < board.area - 1:
        return  # the walk did not end on a full board, so we need not look at every step
    step, last_square = _first_tour_in(walk, board)
    if step is None or walk.goes_deeper_after(step):
        return
    if last_square is None or (walk.has_ended and may_leave_out_the_last_call()):
        walk.keep(step + 1)
        if last_square:
            walk.move(Step(last_square))
            walk.deepest = board.area - 1  # the program made no call for this square
        walk.is_a_tour = True
        walk.is_cut = False


def _first_tour_in(walk: Walk, board: Board) -> tuple[int | None, Square | None]:
    """Return the first step that completes a tour, or leaves the knight one move from a tour.

    In the second case, the square that is left comes with the step.
    """
    unvisited = set(board.squares())
    for step in range(len(walk)):
        square = walk.square(step)
        if not walk.is_move(step):
            unvisited.add(square)
            continue
        if square not in unvisited:
            break  # this move is illegal, so nothing after it is a tour
        unvisited.remove(square)
        if not unvisited:
            return step, None
        goes_on = step + 1 < len(walk) and walk.is_move(step + 1)
        if len(unvisited) == 1 and not goes_on:
            last_square = unvisited.pop()
            if is_knight_move(square, last_square):
                return step, last_square
            unvisited = {last_square}  # we make a new set, since a once large set is slow to pop
    return None, None
