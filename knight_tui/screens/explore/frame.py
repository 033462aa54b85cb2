"""The frozen picture of a search that Explore's worker thread hands to its screen."""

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
    """The data of the depth chart.

    Each bucket has the least and the greatest depth of `bucket_width` steps. `furthest` is the
    latest step that has been reached.
    """

    buckets: Sequence[tuple[int, int]]
    bucket_width: int
    furthest: int

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        history = timeline.history
        return cls(tuple(history.buckets), history.width, history.furthest)


class TourEnds(NamedTuple):
    """Where a finished tour starts and ends, and whether it is closed."""

    start: Square
    end: Square
    closed: bool

    @classmethod
    def of(cls, search: Search) -> Self | None:
        if not search.found:
            return None
        return cls(search.start, search.cell_map.square(search.path[-1]), search.closed)


class Hidden(NamedTuple):
    """The parts of the screen that a lesson hides, since they would give its answer away.

    The worker leaves those parts out of the frame, so the widgets need not know about lessons.
    """

    letters: bool = False
    degrees: bool = False
    next_move: bool = False
    sentence: bool = False
    verdict: bool = False  # the verdict on a student's program


@dataclass(frozen=True)
class ExploreFrame:
    updates: tuple[BoardUpdate]
    setup: Setup
    state: State
    speed: str
    remark: str  # shown beside the state, such as "step 12"
    counts: Counts
    chart: Chart
    inside: Inside
    next_move: Entry | None
    pockets: Sequence[Pocket]
    sentence: str
    is_warning: bool
    tour_ends: TourEnds | None
    is_too_fast_to_see: bool
    program: "ProgramView | None" = None  # set if the search is a student's recording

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
