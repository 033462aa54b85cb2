"""What a worker hands to its screen. Frames are frozen: the threads share nothing live."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

from .timeline import Timeline
from .updates import BoardUpdate


class Frame(Protocol):
    @property
    def updates(self) -> Sequence[BoardUpdate]:
        """One for each of the screen's boards."""


class Sentence(NamedTuple):
    """What the caption under a board says."""

    words: str = ""
    is_warning: bool = False


class State(StrEnum):
    PLAYING = "Playing"
    STUCK = "Stuck"  # still searching, with no hope
    REWINDING = "Rewinding"
    PAUSED = "Paused"
    JUMPING = "Jumping"
    SOLVING = "Solving"
    FOUND = "Tour found"
    NO_TOUR = "No tour"
    GAVE_UP = "Gave up"

    # These are said of a student's program.
    RUNNING = "Running"
    NOT_RUN = "Not followed"
    RIGHT = "Search is right"
    WRONG_STEP = "Wrong step"
    ENDED = "Ended"

    @property
    def moving(self) -> bool:
        return self in _MOVING

    @classmethod
    def of(cls, timeline: Timeline, direction: int) -> "State":
        if direction >= 0 and timeline.finished:
            return cls.FOUND if timeline.search.found else cls.NO_TOUR
        if direction == 0:
            return cls.PAUSED
        return cls.PLAYING if direction > 0 else cls.REWINDING


_MOVING = {State.PLAYING, State.STUCK, State.REWINDING, State.JUMPING, State.SOLVING, State.RUNNING}


class Counts(NamedTuple):
    steps: int
    moves: int
    backtracks: int
    depth: int
    deepest: int
    area: int
    furthest: int  # the latest step that has been seen

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        search = timeline.search
        return cls(
            steps=search.steps,
            moves=search.moves,
            backtracks=search.backtracks,
            depth=len(search.path),
            deepest=timeline.history.deepest,
            area=search.shape.area,
            furthest=timeline.history.furthest,
        )

    @property
    def steps_in_sight(self) -> int:
        """How far time is known to reach: at least a tour's worth of steps."""
        return max(self.furthest, self.area)
