"""Everything that one painting of a board needs, and how its special squares look."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

from ...playback.position import Position
from ...solver.problem.board import Square
from ...solver.problem.existence import can_start
from ..board_colours import SHADES, Chequer
from ..glyphs import FAULT, KNIGHT, POCKET, SUCCESS, TAKEN_BACK
from ..palette import Palette, ink_on
from .viewport import View, Viewport

_FEW_FAULTS = 4
"""More than this are given a quieter red, which does not drown the board."""


class Badge(NamedTuple):
    """A glyph as well as a colour, so that it survives NO_COLOR."""

    square: Square
    glyph: str
    ink: str
    paper: str

    @classmethod
    def solid(cls, square: Square, glyph: str, paper: str) -> Self:
        return cls(square, glyph, f"bold {ink_on(paper)}", paper)

    @classmethod
    def chequered(cls, square: Square, glyph: str, papers: Chequer) -> Self:
        return cls.solid(square, glyph, papers[sum(square) % 2])


@dataclass(frozen=True)
class Scene:
    position: Position
    viewport: Viewport
    palette: Palette
    cursor: Square | None
    degrees: bool
    heat: bool
    is_candid: bool = True

    def shade(self, number: int) -> int:
        return (number - 1) * SHADES // self.position.shape.area

    def paper_of(self, square: Square) -> str:
        """Return the colour that the square has when nothing marks it."""
        number = self.position.number(square)
        if number:
            return self.palette.board.visited[self.shade(number)]
        return self.palette.board.free[sum(square) % 2]

    @cached_property
    def most_entries(self) -> int:
        return max(self.position.taken_back.values(), default=0) + 1

    @cached_property
    def choosing_start(self) -> bool:
        """Only then is it worth marking the squares on which no tour starts."""
        if not (self.is_candid and self.position.shape.is_plain):
            return False
        if self.cursor is not None:
            return True
        knight = self.position.knight
        if knight is None or len(self.position.path) > 1:
            return False
        return not can_start(self.position.board, knight)

    def badges(self) -> Iterator[Badge]:
        """Those on show, with the most important last."""
        return (badge for badge in self._badges() if self.viewport.shows(badge.square))

    def _pockets(self) -> frozenset[Square]:
        """Of very large pockets the marks list only some squares. From close by, all are marked."""
        position = self.position
        in_play = position.marks.in_play
        if in_play is None or self.viewport.scale.height < 1:
            return position.marks.pockets
        on_show = product(self.viewport.rows, self.viewport.cols)
        return frozenset(square for square in on_show if not position.number(square)) - in_play

    def _badges(self) -> Iterator[Badge]:
        position = self.position
        marks = position.marks
        colours = self.palette.board
        if not self.heat:
            # An old footprint says nothing about a square that is a candidate again.
            footprints = {position.cell_map.square(cell) for cell in position.footprints}
            footprints -= set(marks.letters)
            for square in (*footprints, *marks.tried):
                if not position.number(square):
                    yield Badge.chequered(square, TAKEN_BACK, colours.taken_back)
            for square in self._pockets() - marks.tried:
                yield Badge.chequered(square, POCKET, colours.pocket)
        knight = position.knight
        if knight:
            yield Badge.solid(knight, KNIGHT, colours.fault if marks.stuck else colours.knight)
        for square in marks.faults:
            if len(marks.faults) > _FEW_FAULTS and self.viewport.scale.drawing is View.NUMBERS:
                yield Badge.chequered(square, FAULT, colours.taken_back)
            else:
                yield Badge.solid(square, FAULT, colours.fault)
        if marks.better:
            yield Badge.solid(marks.better, SUCCESS, colours.better)
