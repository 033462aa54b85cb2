"""Examining a program from its source: which boards to try it on, and what to ask of each."""

from collections.abc import Callable

from .analysis.fault_line import with_the_line_to_mend
from .analysis.findings import Aspect, Finding
from .analysis.giving_up import ClockInvestigator
from .analysis.judging import (
    faults_of_the_search,
    first_faults,
    has_backtracked_enough,
    may_be_for_a_closed_tour,
    order_kept,
)
from .analysis.keys import KeyBook
from .analysis.real_time import cut_where_a_timer_rang
from .analysis.replay import Symptom
from .analysis.rules import Order, Rule
from .around_the_search import examine_the_rest, keep_to_the_first_tour
from .clock_examination import examine_the_clock
from .examination import SMALL_SIZES, Examination, best_to_watch, what_is_untested
from .record.programs import Program
from .record.recording import Recording
from .record.sources import Role
from .record.trials import MOST_STEPS, MOST_USES_ON_SHOW, Halt, Retreat, Trial
from .survey import SECONDS_ON_A_SMALL_BOARD, StageListener, Survey
from .unfollowed import fault_without_a_move

# A slip such as 8 for N shows only on a larger board.
_LARGER_SIZES = (11, 12)
_RETREAT = Trial(12, retreat=Retreat(from_depth=120, to_depth=20))
# For a search in order of degree that has not yet had to backtrack, or has not reached a tour.
_FURTHER_SIZES = (6, 7, 9, 10, 35, 45, 55, 65, 75, 85, 95, 105)

_MOVES_TO_SPARE = 1_000
_MOVES_OF_A_LONG_SEARCH = 12_000
_MOVES_TO_A_TOUR = 80_000
_FIRST_MOVES_TO_SHOW = 5_000
_CALLS_IN_A_SECOND = 1_000

# These are faults on a board of any size.
_NEED_NO_BOARD = (Symptom.VISITED, Symptom.TRIED_TWICE, Symptom.CRASH, Symptom.ENDLESS_LOOP)


class Investigator:
    def __init__(self, program: Program, rule: Rule, on_stage: StageListener) -> None:
        self.program = program
        self.survey = Survey(program, on_stage)
        self.untimed: list[Recording] = []
        """The recordings that were made to judge its search, with the clock stopped."""
        self._rule = rule
        self._on_stage = on_stage
        self._heartbeat = program.runner.heartbeat
        self._clock: ClockInvestigator | None = None

    def examine(self) -> Examination:
        self.untimed = [self._tidied(recording) for recording in self.survey.make()]
        if self.survey.coordinates is None:
            finding = fault_without_a_move(self.program, self.survey.first_runs, self.untimed)
            faults = {Aspect.BACKTRACKING: finding}
            return Examination(self._rule, self.untimed, finding.recording, faults=faults)
        if not self.survey.doubt_about_its_board:
            self._record_enough()
        examination = self._judge_the_search()
        examine_the_rest(examination, self.program, self.survey.fixed_board)
        if self.program.role is Role.SCAN and not self.survey.fixed_board:
            self._clock = examine_the_clock(examination, self.program, self.record)
        if border := self.survey.coordinates.border:
            note = f"Its rows and columns count from {border}. Ours count from 0."
            examination.notes.append(note)
        for aspect, finding in examination.faults.items():
            examination.faults[aspect] = with_the_line_to_mend(finding, self.program.sources)
        if examination.finding:
            examination.shown = examination.finding.recording
        return examination

    def show_on(
        self,
        size: int,
        examination: Examination,
        on_first_steps: Callable[[Recording], object] | None,
    ) -> None:
        """Run it on the board that was asked for, and judge that run too."""
        if self.survey.coordinates is None or self.survey.doubt_about_its_board:
            return
        if self.survey.fixed_board:
            examination.notes.append(f"It takes no size, so it cannot be shown on {size}x{size}.")
            return
        trial = Trial(size, most_uses=MOST_USES_ON_SHOW if on_first_steps else 0)
        if self._clock:
            # A second must be long enough for a lucky start to fill the board.
            moves_in_a_second = max(_CALLS_IN_A_SECOND, 2 * size * size)
            trial = trial._replace(tick=1 / (moves_in_a_second * self.survey.calls_per_move))
        shown = None
        if on_first_steps:
            shown = self.record(trial._replace(most_calls=self._calls(_FIRST_MOVES_TO_SHOW)))
            on_first_steps(shown)
        if shown is None or shown.stop is Halt.CALLS:
            shown = self.record(trial._replace(most_calls=self._calls((MOST_STEPS + size**2) // 2)))
        examination.shown = shown
        self._on_stage(f"Checking its steps on {shown.board}")
        for aspect, finding in self._faults_on_show(examination).items():
            examination.faults[aspect] = with_the_line_to_mend(finding, self.program.sources)

    def record(self, trial: Trial) -> Recording:
        recording = self.survey.record(trial)
        return recording if trial.real_clock else self._tidied(recording)

    def _tidied(self, recording: Recording) -> Recording:
        if self.program.may_have_a_timer:
            cut_where_a_timer_rang(recording, self._heartbeat)
        if self.program.role is not Role.OTHER:
            keep_to_the_first_tour(recording)
        return recording

    def _calls(self, moves: int) -> int:
        return self.survey.calls_for(moves)

    def _record_enough(self) -> None:
        """Try further boards, until its backtracking and its way of ending have been tested."""
        if self.survey.fixed_board:
            self.untimed = self.untimed[:1]
        else:
            self._try_the_usual_boards()
        if self._is_settled():
            return
        if self._goes_by_degree() and not self.survey.fixed_board:
            for size in _FURTHER_SIZES:
                self._try(Trial(size), _MOVES_TO_SPARE)
                if self._is_settled():
                    return
        else:
            self._search_on_to_a_tour()

    def _try_the_usual_boards(self) -> None:
        for size in (*SMALL_SIZES, *_LARGER_SIZES) if self._goes_by_degree() else SMALL_SIZES:
            known = [each for each in self.untimed if each.board.rows == size]
            if size >= max(SMALL_SIZES) and not known:
                self._try(Trial(size), _MOVES_TO_SPARE)
            elif size < max(SMALL_SIZES) and (not known or self._needs_a_longer_run(known[0])):
                self._try(Trial(size), _MOVES_OF_A_LONG_SEARCH)
        if self.program.uses_the_courses_queue and not self._has_a_fault(Order.ANY):
            self._try(_RETREAT._replace(most_starts=1), _MOVES_TO_SPARE)

    def _needs_a_longer_run(self, recording: Recording) -> bool:
        """Say whether it was cut before it could show anything new."""
        if recording.stop is not Halt.CALLS:
            return False
        if self.program.role is Role.SCAN and recording.board.rows == min(SMALL_SIZES):
            return True  # its clock is tested against every start of this board
        return len(recording.walks) < 2 and not self._has_a_fault(self._rule.order)

    def _try(self, trial: Trial, moves_to_spare: int) -> None:
        if any(each.stop in (Halt.LOOP, Halt.TIME, Halt.OUTPUT) for each in self.untimed):
            return  # another board would only be as slow
        most_calls = self._calls(trial.size**2 + moves_to_spare)
        new = self.record(trial._replace(most_calls=most_calls, seconds=SECONDS_ON_A_SMALL_BOARD))
        if not trial.retreat.from_depth:
            self.untimed = [each for each in self.untimed if each.board != new.board]
        elif new.crash:
            return  # it may have counted on the items that we took from its queue
        self.untimed.append(new)
        self.untimed.sort(key=lambda each: each.board)

    def _search_on_to_a_tour(self) -> None:
        """Give a search with a poor order the many moves that it needs."""
        size = (self.survey.fixed_board or (5, 5))[0]
        if size <= 6:
            self._try(Trial(size), _MOVES_TO_A_TOUR)

    def _has_a_fault(self, order: Order) -> bool:
        rule = self._rule._replace(order=order)
        return any(first_faults(self.untimed, rule, self._heartbeat))

    def _goes_by_degree(self) -> bool:
        if self._rule.order is Order.ANY:
            return not self._has_a_fault(Order.DEGREE)
        return self._rule.order is Order.DEGREE

    def _is_settled(self) -> bool:
        has_a_tour = any(each.has_a_tour for each in self.untimed)
        # To go on after a tour counts as a fault here, since that shows a tour as well.
        return self._has_a_fault(self._rule.order) or not what_is_untested(self.untimed, has_a_tour)

    def _judge_the_search(self) -> Examination:
        recordings, rule = self.untimed, self._rule
        symptoms = [
            each.misstep.symptom for each in first_faults(recordings, rule, self._heartbeat)
        ]
        may_count = self.program.role is Role.OTHER and not self.program.uses_the_courses_queue
        if may_count and Symptom.SEARCHED_ON in symptoms:
            rule = self._rule = rule._replace(may_go_on=True)
        keys = KeyBook(recordings)
        faults = faults_of_the_search(recordings, rule, keys, self._heartbeat)
        has_a_tour = any(each.has_a_tour for each in recordings)
        untested = what_is_untested(recordings, has_a_tour or rule.may_go_on)
        if doubt := self._doubt_about(faults.get(Aspect.BACKTRACKING), may_count):
            faults, untested = {}, {Aspect.BACKTRACKING: doubt}
        elif self.survey.doubt_about_its_board:
            faults.pop(Aspect.ORDER, None)
        return Examination(
            rule=rule,
            recordings=list(recordings),
            shown=best_to_watch(recordings),
            keys=keys,
            faults=faults,
            untested=untested,
            order_kept=rule.order if faults else order_kept(recordings, rule, self._heartbeat),
            is_in_doubt=bool(doubt),
            has_a_fixed_board=self.survey.fixed_board is not None,
        )

    def _doubt_about(self, finding: Finding | None, may_count: bool) -> str:
        """Say why no verdict can be given, if what looks like a fault need not be one."""
        is_plain_to_see = finding is not None and finding.misstep.symptom in _NEED_NO_BOARD
        if self.survey.doubt_about_its_board and not is_plain_to_see:
            return self.survey.doubt_about_its_board
        has_no_start = any(recording.begins_with_no_square for recording in self.untimed)
        if (
            has_no_start
            and not is_plain_to_see
            and (finding or not has_backtracked_enough(self.untimed))
        ):
            return "Its first call has no square, so we cannot tell which squares are free."
        if finding and may_count and may_be_for_a_closed_tour(finding):
            return (
                f"It passes over {finding.misstep.better}, where no tour could come back to its "
                "start. That is right only if it looks for closed tours, which cannot be seen."
            )
        if finding and finding.walk and may_count and self._rule.order is not Order.DEGREE:
            depth = len(finding.walk.path_before(finding.misstep.step))
            is_a_square_short = depth == finding.recording.board.area - 1
            if is_a_square_short and finding.walk.goes_deeper_after(finding.misstep.step):
                return (
                    "It makes no call for the last square of a tour, and searches on. "
                    "Whether it counts that tour cannot be seen."
                )
        return ""

    def _faults_on_show(self, examination: Examination) -> dict[Aspect, Finding]:
        shown = examination.shown
        if self._clock is None:
            return faults_of_the_search([shown], self._rule, examination.keys, self._heartbeat)
        clock = self._clock.judge(shown) if not examination.faults else None
        if clock and clock.finding:
            return {Aspect.AFRESH if clock.gives_up else Aspect.GIVING_UP: clock.finding}
        return {}
