"""Examining a command that prints its own steps, as --trace does."""

import re
from collections.abc import Sequence

from ..formats.notation import parse_size
from ..running.processes import Execution, Heartbeat, run_program
from ..solver.problem.board import Board
from .analysis.findings import Aspect
from .analysis.judging import faults_of_the_search, first_faults, order_kept
from .analysis.keys import KeyBook
from .analysis.replay import Symptom
from .analysis.rules import Order, Rule
from .examination import SMALL_SIZES, Examination, best_to_watch, what_is_untested
from .record.programs import CannotFollow
from .record.recording import Recording, Walk
from .record.traces import recording_in
from .record.trials import LARGEST_SIZE, MOST_OUTPUT, MOST_SECONDS
from .survey import StageListener

_OUTPUT_ON_A_SMALL_BOARD = 1_000_000
_A_SIZE = re.compile(r"[1-9][0-9]{0,2}(x[1-9][0-9]{0,2})?")


class CommandInvestigator:
    """The command gets each size as its last word, unless it has a size among its words."""

    def __init__(
        self, command: Sequence[str], rule: Rule, on_stage: StageListener, heartbeat: Heartbeat
    ) -> None:
        self._command = command
        self._rule = rule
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
        examination = self._judge(recordings)
        if board:
            word = str(board.rows) if board.rows == board.cols else str(board)
            shown = self._read(self._run([word], MOST_OUTPUT), board)
            examination.shown = shown
            examination.faults |= self._judge([shown]).faults
        return examination

    def _as_typed(self, board: Board | None) -> Examination:
        """Judge this one search, and not the program that made it."""
        recording = self._read(self._run([], MOST_OUTPUT), board)
        examination = self._judge([recording])
        if not recording.walks[-1].is_cut:
            examination.notes += examination.untested.values()
            examination.untested = {}
        elif not examination.untested:
            examination.untested = {Aspect.THE_REST: "Its steps break off before its search ends."}
        return examination

    def _judge(self, recordings: list[Recording]) -> Examination:
        rule, heartbeat = self._rule, self._heartbeat
        symptoms = [each.misstep.symptom for each in first_faults(recordings, rule, heartbeat)]
        if rule.order is not Order.DEGREE and Symptom.SEARCHED_ON in symptoms:
            rule = rule._replace(may_go_on=True)
        faults = faults_of_the_search(recordings, rule, KeyBook([]), heartbeat) if symptoms else {}
        has_a_tour = rule.may_go_on or any(each.has_a_tour for each in recordings)
        examination = Examination(
            rule=rule,
            recordings=recordings,
            shown=best_to_watch(recordings),
            faults=faults,
            untested=what_is_untested(recordings, has_a_tour),
            order_kept=rule.order if faults else order_kept(recordings, rule, heartbeat),
        )
        if examination.finding:
            examination.shown = examination.finding.recording
        return examination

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
