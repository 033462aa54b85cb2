"""What a worker hands to its screen. Frames are frozen: the threads share nothing live."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, Self

from ..solver.problem.board import Square
from ..solver.search.interface import Search
from ..solver.search.pockets import Pocket
from .inside.inspector import Inside
from .setup import Setup
from .timeline import Timeline
from .updates import BoardUpdate


class Frame(Protocol):
    @property
    def updates(self) -> Sequence[BoardUpdate]:
        """One for each of the screen's boards."""


class State(StrEnum):
    PLAYING = "Playing"
    REWINDING = "Rewinding"
    PAUSED = "Paused"
    JUMPING = "Jumping"
    SOLVING = "Solving"
    FOUND = "Tour found"
    NO_TOUR = "No tour"
    GAVE_UP = "Gave up"

    @property
    def moving(self) -> bool:
        return self in (State.PLAYING, State.REWINDING, State.JUMPING, State.SOLVING)

    @classmethod
    def of(cls, timeline: Timeline, direction: int) -> "State":
        if direction >= 0 and timeline.finished:
            return cls.FOUND if timeline.search.found else cls.NO_TOUR
        return (cls.PAUSED, cls.PLAYING, cls.REWINDING)[direction]


@dataclass(frozen=True)
class Counts:
    steps: int
    moves: int
    backtracks: int
    depth: int
    deepest: int
    area: int

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        search = timeline.search
        depth, area = len(search.path), search.shape.area
        return cls(
            search.steps, search.moves, search.backtracks, depth, timeline.history.deepest, area
        )


@dataclass(frozen=True)
class Chart:
    """See DepthHistory."""

    buckets: Sequence[tuple[int, int]]
    bucket_width: int
    furthest: int

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        history = timeline.history
        return cls(tuple(history.buckets), history.width, history.furthest)


@dataclass(frozen=True)
class Ending:
    """What there is to say of a finished tour."""

    start: Square
    end: Square
    closed: bool

    @classmethod
    def of(cls, search: Search) -> Self | None:
        if not search.found:
            return None
        return cls(search.start, search.cell_map.square(search.path[-1]), search.closed)


@dataclass(frozen=True)
class ExploreFrame:
    updates: tuple[BoardUpdate]
    setup: Setup
    state: State
    speed: str
    counts: Counts
    chart: Chart
    inside: Inside
    pockets: Sequence[Pocket]
    sentence: str
    is_warning: bool
    ending: Ending | None
    is_a_blur: bool  # steps go by too fast for each to be seen
