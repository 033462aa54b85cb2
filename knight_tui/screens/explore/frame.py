"""What Explore's worker hands to its screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from ...playback.frames import Counts, State
from ...playback.setup import Setup
from ...playback.timeline import Timeline
from ...playback.updates import BoardUpdate
from ...solver.problem.board import Square
from ...solver.search.decision import Entry
from ...solver.search.interface import Search
from ...solver.search.pockets import Pocket
from .inside.inspector import Inside

if TYPE_CHECKING:
    from .watch.view import ProgramView


class Chart(NamedTuple):
    """See DepthHistory."""

    buckets: Sequence[tuple[int, int]]
    bucket_width: int
    furthest: int

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        history = timeline.history
        return cls(tuple(history.buckets), history.width, history.furthest)


class TourEnds(NamedTuple):
    """What there is to say of a finished tour."""

    start: Square
    end: Square
    closed: bool

    @classmethod
    def of(cls, search: Search) -> Self | None:
        if not search.found:
            return None
        return cls(search.start, search.cell_map.square(search.path[-1]), search.closed)


class Hidden(NamedTuple):
    """What a lesson keeps from its reader. The frame leaves it out, so no widget need know."""

    letters: bool = False
    degrees: bool = False
    next_move: bool = False
    sentence: bool = False
    verdict: bool = False  # on a program that is being watched


@dataclass(frozen=True)
class ExploreFrame:
    updates: tuple[BoardUpdate]
    setup: Setup
    state: State
    speed: str
    remark: str  # it stands beside the state
    counts: Counts
    chart: Chart
    inside: Inside
    next_move: Entry | None
    pockets: Sequence[Pocket]
    sentence: str
    is_warning: bool
    tour_ends: TourEnds | None
    is_a_blur: bool  # steps go by too fast for each to be seen
    program: "ProgramView | None" = None  # if the search is a student's

    def without(self, hidden: Hidden) -> Self:
        if hidden == Hidden():
            return self
        frame = self
        (update,) = self.updates
        marks = update.marks
        if hidden.letters:
            marks = replace(marks, letters={})
        if hidden.degrees:
            marks = replace(marks, shows_degrees=False)
        if hidden.next_move:
            marks = replace(marks, next=None)
            frame = replace(frame, next_move=None)
        if hidden.sentence:
            frame = replace(frame, sentence="")
        return replace(frame, updates=(replace(update, marks=marks),))
