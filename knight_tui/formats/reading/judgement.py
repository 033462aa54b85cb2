"""The verdict on one reading, and the words for it."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ...solver.problem.board import Board, Square
from ...solver.problem.checking import Verdict, check_squares
from ...solver.problem.shape import Shape
from ...solver.problem.tour import Tour
from ...solver.search.detours import first_detour
from .readings import Reading, SquareList


class Judgement(NamedTuple):
    """`doubts` are whole sentences about what was assumed, and what another reading would give."""

    reading: Reading
    verdict: Verdict
    doubts: Sequence[str] = ()
    skipped_lines: Sequence[int] = ()

    @property
    def shape(self) -> Shape:
        return self.reading.shape

    @property
    def board(self) -> Board:
        return self.shape.board

    @property
    def clues(self) -> Mapping[int, Square]:
        """The squares of a puzzle's steps after its first gap, by step number from 1."""
        return self.reading.clues

    def legal_part(self) -> Tour:
        return Tour.from_squares(self.shape, islice(self.reading.path, self.verdict.length))

    def summary(self) -> str:
        verdict, shape = self.verdict, self.shape
        if verdict.fault:
            return f"Not a tour: {verdict.fault.message}"
        where = f"{shape} from {self.reading.path[0]}" if verdict.length else shape
        if verdict.complete:
            return f"Valid {'closed' if verdict.closed else 'open'} tour of {where}"
        return f"Legal so far: {verdict.length} of {shape.area} squares, on {where}"

    def remark(self) -> str:
        """The summary and the doubts, as running text."""
        return ". ".join([self.summary(), *self.doubts]) + "."

    def warnsdorff(self) -> tuple[int | None, str]:
        """The first step against Warnsdorff's rule, if any, and a sentence about it."""
        detour = first_detour(self.shape, islice(self.reading.path, self.verdict.length))
        if detour is None:
            return None, "Follows Warnsdorff's rule"
        step = detour.step + self.reading.first_number - 1
        return step, (
            f"Leaves Warnsdorff's rule at step {step}: {detour.taken} has degree "
            f"{detour.taken_degree}, but {detour.better} has {detour.better_degree}"
        )


def checked(reading: Reading) -> Judgement:
    shape, path = reading.shape, reading.path
    if len(path) == shape.area + 1 and path[0] == path[-1] and shape.is_move(path[-2], path[-1]):
        reading = reading._replace(path=SquareList(path.rows[:-1], path.cols[:-1]))
    verdict = check_squares(shape, reading.path, reading.first_number)
    if reading.fault:
        verdict = Verdict(verdict.length, False, False, verdict.fault or reading.fault)
    return Judgement(reading, verdict, reading.doubts)
