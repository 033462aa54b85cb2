"""What a page of a lesson puts on its screen, and the facts that its words may quote.

Every fact comes from the solver, so the words cannot disagree with the board.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...playback.opening import open_timeline
from ...playback.setup import Setup
from ...playback.timeline import Timeline
from ...solver import solve
from ...solver.problem.board import Square
from ...solver.problem.results import Limits, Outcome
from ...solver.scan import Attempt, Scan, starts
from ...solver.search.decision import Decision, Entry, decision
from ...solver.search.pockets import find_pockets
from ...watching.analysis.findings import Mistake
from ...watching.watch import Subject
from ..explore.inside.calls import Call, Fate, call_stack
from ..race.race import Contest
from .slides.slide import Slide

_BEYOND_ANY_LESSON = 10**6
_BACKTRACKS_OF_A_STUCK_START = 1_000


class Moment(NamedTuple):
    """A step of a search, named by what happens there."""

    setup: Setup
    dead_end: bool = False  # go to the first one, before anything else
    steps: int = 0
    new_move: bool = False  # then go on until a move has been made

    def timeline(self) -> Timeline:
        _, timeline = open_timeline(self.setup)
        timeline.forward(len(self.setup.problem.given) - 1)
        if self.dead_end:
            list(timeline.to_next_dead_end())
        timeline.forward(self.steps)
        moves = timeline.search.moves
        while self.new_move and timeline.search.moves == moves:
            timeline.forward(1)
        return timeline


def end_of(setup: Setup) -> Moment:
    return Moment(setup, steps=_BEYOND_ANY_LESSON)


class Facts:
    """What is true at a moment of a search."""

    def __init__(self, moment: Moment) -> None:
        search = moment.timeline().search
        self.search = search
        self.decision: Decision = decision(search)
        self.path = search.path
        self.depth = len(search.path)
        self.area = search.shape.area
        self.steps = search.steps
        self.moves = search.moves
        self.backtracks = search.backtracks
        self.knight = self.square_at(self.depth)
        self.candidates = {entry.letter: entry for entry in self.decision.candidates}
        self.squares_left = self.area - self.depth

    def square_at(self, depth: int) -> Square:
        return self.search.cell_map.square(self.path[depth - 1])

    @property
    def next(self) -> Entry:
        assert self.decision.next is not None
        return self.decision.next

    @property
    def call_with_a_move_left(self) -> Call:
        calls = reversed(call_stack(self.search, self.depth).calls)
        return next(call for call in calls if Fate.WAITING in dict(call.candidates).values())

    @cached_property
    def moves_since_pocket(self) -> int:
        return self.depth - find_pockets(self.search)[0].last_in_reach

    @property
    def tied(self) -> list[Entry]:
        """The candidates of equal degree, in the order that they are tried."""
        return [entry for entry in self.decision.candidates if entry.tied]


@dataclass(frozen=True)
class ExploreScene:
    """`now` and `goal` are the facts where the page begins, and where playing stops."""

    begins: Moment
    ends: Moment | None = None
    panel: str | None = None
    speed: float = 2
    degrees: bool = False
    letters: bool = True
    from_the_first_line: bool = False  # of the code

    @cached_property
    def now(self) -> Facts:
        return Facts(self.begins)

    @cached_property
    def goal(self) -> Facts:
        assert self.ends is not None
        return Facts(self.ends)

    @cached_property
    def most_taken_back(self) -> int:
        """How far below its first depth the search goes, on its way to the goal."""
        change = self.begins.timeline().search.run(self.goal.steps - self.now.steps)
        return self.now.depth - change.lowest


@dataclass(frozen=True)
class RaceScene:
    contest: Contest
    deluxe_has_won: bool = False
    speed: float = 8

    @cached_property
    def steps(self) -> dict[str, int]:
        """How many each side needs, by the name of its algorithm."""
        steps = {}
        for strategy in self.contest.strategies:
            result = solve(self.contest.problem, strategy)
            steps[str(result.algorithm)] = (result.moves or 0) + (result.backtracks or 0)
        return steps

    @property
    def ratio(self) -> int:
        return round(self.steps["plain"] / self.steps["deluxe"])


@dataclass(frozen=True)
class ScanScene:
    scan: Scan

    @property
    def area(self) -> int:
        return self.scan.first * self.scan.first

    @cached_property
    def winner(self) -> Attempt:
        """Found by a limit of backtracks and not of time, so that it is alike on every machine."""
        quick = self.scan._replace(limits=Limits(max_backtracks=_BACKTRACKS_OF_A_STUCK_START))
        size = self.scan.first
        attempts = (quick.attempt(size, start) for start in starts(size))
        return next(attempt for attempt in attempts if attempt.outcome is Outcome.FOUND)


@dataclass(frozen=True)
class ProgramScene:
    """A program, as --watch shows it. If it opens early, its wrong step is not pointed out."""

    subject: Subject
    steps_early: int = 0
    mistake: Mistake | None = None  # what was put into it. A test holds --watch to the same


@dataclass(frozen=True)
class SlideScene:
    """`now` is the position that the slides are about, if any."""

    deck: Callable[..., Sequence[Slide]]
    about: Moment | None = None

    @cached_property
    def now(self) -> Facts:
        assert self.about is not None
        return Facts(self.about)

    @cached_property
    def slides(self) -> Sequence[Slide]:
        return self.deck(self.now) if self.about else self.deck()


AnyScene = ExploreScene | RaceScene | ScanScene | ProgramScene | SlideScene
