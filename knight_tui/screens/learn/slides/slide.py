"""A slide is a still picture. A page has one, or a few that its reader turns through."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from ....playback.pump import IDLE
from ....playback.updates import BoardUpdate, Marks
from ....solver.problem.board import Board, Square
from ....solver.problem.shape import as_shape
from ....solver.search.cells import CellMap
from .folding import Folded


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    COMMAND = auto()
    LIT = auto()


class SlideLine(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN
    aside: str = ""  # a remark, in a column of its own


@dataclass(frozen=True)
class Slide:
    """It is also the frame that its screen is given."""

    lines: Sequence[SlideLine] = ()
    lines_to_come: Sequence[SlideLine] = ()
    updates: Sequence[BoardUpdate] = ()
    board_title: str = ""
    folded: Folded | None = None
    has_more: bool = False


def still_board(board: Board, path: Sequence[Square], marks: Marks) -> BoardUpdate:
    cell_map = CellMap(board)
    return BoardUpdate(
        shape=as_shape(board),
        backtrack_to=0,
        moves=[cell_map.cell(square) for square in path],
        backtracked=False,
        taken_back={},
        marks=marks,
    )


class Projector:
    """It stands where the other screens have a search."""

    busy_interval = IDLE

    def __init__(self) -> None:
        self.changed = True
        self._slides: Sequence[Slide] = [Slide()]
        self._at = 0

    def load(self, slides: Sequence[Slide]) -> None:
        self._slides = slides
        self._at = 0

    def turn(self, shift: int) -> None:
        self._at = min(max(self._at + shift, 0), len(self._slides) - 1)

    def frame(self) -> Slide:
        return replace(self._slides[self._at], has_more=self._at < len(self._slides) - 1)

    def work(self) -> float:
        return IDLE

    def set_covered(self, covered: bool) -> None:
        """Nothing here moves by itself."""
