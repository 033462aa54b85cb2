"""Examining a command that prints its own steps, as --trace does."""

import re
from collections.abc import Sequence

from ..formats.notation import parse_size
from ..running.processes import Execution, Heartbeat, run_program
from ..solver.problem.board import Board
from .analysis.judging import first_fault
from .analysis.keys import KeyBook
from .analysis.mistakes import diagnose
from .examination import (
    SMALL_SIZES,
    Examination,
    Ruling,
    StageListener,
    best_to_watch,
    ruling_of,
    soonest_fault,
    what_is_untested,
)
from .record.programs import CannotFollow
from .record.recording import Recording, Walk
from .record.traces import recording_in
from .record.trials import LARGEST_SIZE, MOST_OUTPUT, MOST_SECONDS

_OUTPUT_ON_A_SMALL_BOARD = 1_000_000
_A_SIZE = re.compile(r"[1-9][0-9]{0,2}(x[1-9][0-9]{0,2})?")


class CommandInvestigator:
    """The command gets each size as its last word, unless it has a size among its words."""

    def __init__(
        self, command: Sequence[str], by_degree: bool, on_stage: StageListener, heartbeat: Heartbeat
    ) -> None:
        self._command = command
        self._by_degree = by_degree
        self._on_stage = on_stage
        self._heartbeat = heartbeat
        self._typed = [parse_size(word) for word in command[1:] if _A_SIZE.fullmatch(word)]

    def examine(self, board: Board | None) -> Examination:
        if self._typed:
            return self._as_typed(board)
        runs = {size: self._run([str(size)], _OUTPUT_ON_A_SMALL_BOARD) for size in SMALL_SIZES}
        if len({execution.output for execution in runs.values()}) == 1:  # it does not heed a size
            return self._as_typed(board)
        recordings = [self._read(execution, Board(size, size)) for size, execution in runs.items()]
        finding = soonest_fault(recordings, self._by_degree, self._heartbeat)
        shown = finding.recording if finding else best_to_watch(recordings)
        if board:
            word = str(board.rows) if board.rows == board.cols else str(board)
            shown = self._read(self._run([word], MOST_OUTPUT), board)
            finding = first_fault(shown, self._by_degree, self._heartbeat) or finding
        untested = "" if finding else what_is_untested(recordings)
        if finding:
            finding = diagnose(finding, recordings, KeyBook([]), self._by_degree)
        return Examination(
            ruling=ruling_of(finding, untested),
            by_degree=self._by_degree,
            recordings=recordings,
            shown=shown,
            keys=KeyBook([]),
            finding=finding,
            untested=untested,
        )

    def _as_typed(self, board: Board | None) -> Examination:
        """The ruling is on this one search, and not on the program that made it."""
        recording = self._read(self._run([], MOST_OUTPUT), board)
        finding = first_fault(recording, self._by_degree, self._heartbeat)
        if finding:
            finding = diagnose(finding, [recording], KeyBook([]), self._by_degree)
        ruling = Ruling.UNDECIDED if recording.walks[-1].is_cut else Ruling.RIGHT
        return Examination(
            ruling=Ruling.WRONG if finding else ruling,
            by_degree=self._by_degree,
            recordings=[recording],
            shown=recording,
            keys=KeyBook([]),
            finding=finding,
            untested="" if finding else what_is_untested([recording]),
        )

    def _run(self, more_words: list[str], output_limit: int) -> Execution:
        self._on_stage(" with ".join(["Running it", *more_words]))
        return run_program(
            [*self._command, *more_words],
            MOST_SECONDS,
            output_limit=output_limit,
            heartbeat=self._heartbeat,
        )

    def _read(self, execution: Execution, board: Board | None) -> Recording:
        self._on_stage("Reading its steps")
        return recording_in(
            execution, lambda walks: board or self._board_of(walks), self._heartbeat
        )

    def _board_of(self, walks: list[Walk]) -> Board:
        """The size that was typed, or else the board that the steps themselves show."""
        squares = {walk.square(step) for walk in walks for step in range(len(walk))}
        reached = Board(max(row for row, _ in squares) + 1, max(col for _, col in squares) + 1)
        if len(squares) == reached.area and max(reached) <= LARGEST_SIZE:
            return reached
        if len(self._typed) == 1 and max(self._typed[0]) <= LARGEST_SIZE:
            return self._typed[0]
        raise CannotFollow("Its steps do not show the size of its board: give it after --watch.")
