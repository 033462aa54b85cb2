"""What Explore's worker hands to its screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ...playback.frames import Counts, State
from ...playback.setup import Setup
from ...playback.timeline import Timeline
from ...playback.updates import BoardUpdate
from ...solver.problem.board import Square
from ...solver.search.interface import Search
from ...solver.search.pockets import Pocket
from .inside.inspector import Inside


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
