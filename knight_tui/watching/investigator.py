"""Choosing the runs of a program whose source we have, until there are enough to judge it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..solver.problem.board import Board
from .analysis.clock import RunNeeded, cut_where_a_timer_rang
from .analysis.findings import Mistake, Order, Rule
from .analysis.search_faults import first_faults, what_is_untested
from .examination import SMALL_SIZES, Examination, Verdict, examine
from .record.programs import CannotBuild, CannotFollow, Program
from .record.recording import Observations, Recording
from .record.sources import Role, Source
from .record.trials import MOST_STEPS, MOST_USES_ON_SHOW, Halt, Retreat, Trial
from .survey import SECONDS_ON_A_SMALL_BOARD, StageListener, Survey, resized_copies

Builder = Callable[[Sequence[Source]], Program]
"""A function that builds a program from its sources."""

# A slip such as 8 for N shows only on a board that is larger than a chessboard.
_LARGER_SIZE = 11
_RETREAT = Trial(12, most_starts=1, retreat=Retreat(from_depth=120, to_depth=20))
_UNLOGGED = Trial(0, most_uses=0, calls_in_detail=0, seconds=SECONDS_ON_A_SMALL_BOARD)
# These are tried if a search in order of degree has not yet backtracked, or not reached a tour.
_FURTHER_SIZES = (6, 7, 9, 10, 35, 45, 55, 65, 75, 85, 95, 105)

_MOVES_TO_SPARE = 1_000
_MOVES_OF_A_LONG_SEARCH = 12_000
_MOVES_TO_A_TOUR = 80_000
_FIRST_MOVES_TO_SHOW = 5_000
_MOVES_IN_A_SECOND = 1_000

# In a resized copy, any other fault may come from a second number that we did not change, as 64.
_FAULTS_AT_ANY_SIZE = (Mistake.LEFT_MARKED, Mistake.ONE_MOVE_ONLY)


class Investigator:
    """Records the runs of one built program, and has `examine` judge them."""

    def __init__(
        self,
        program: Program,
        rule: Rule,
        on_stage: StageListener,
        blocked_use: str = "",
        runs_at_once: int = 1,
    ) -> None:
        """Prepare to run the program. `runs_at_once` is how many of its runs may be made together.

        `blocked_use` is empty, unless the program uses something that the sandbox would block. It
        is then a sentence for the student, such as "On line 9 it uses new FileWriter, which ...".
        """
        self.program = program
        self.untimed: list[Recording] = []
        """The recordings that were made to judge the search, with the program's clock stopped."""
        self._survey = Survey(program, on_stage, runs_at_once)
        self._rule = rule
        self._on_stage = on_stage
        self._heartbeat = program.runner.heartbeat
        self._blocked_use = blocked_use
        self._timed: dict[Trial, Recording] = {}
        self._unlogged: list[Recording] = []
        self._notes: list[str] = []

    def examine(self, build_a_copy: Builder | None = None) -> Examination:
        """Run the program on enough boards, and return what they show.

        If the program's size is written in its file, `build_a_copy` lets us test other sizes too.
        """
        with self._survey.runs.allowed():
            self._record_the_search()
        examination = self.examine_with(())
        if not examination.faults and (trials := self._for_missing_answers()):
            self._unlogged = self.record_all(trials)
            examination = self.examine_with(())
        if build_a_copy and self._survey.fixed_board and not examination.in_doubt:
            # A search in order of degree has seldom had to backtrack, and 4x4 forces it to.
            # Any other search has seldom reached a tour, and 5x5 is where it does so soonest.
            for size in (4, 5) if examination.order_kept is Order.DEGREE else (5, 4):
                if examination.verdict is Verdict.UNDECIDED:
                    examination = self._add_a_resized_copy(size, build_a_copy) or examination
        return examination

    def examine_with(self, further: Sequence[Recording]) -> Examination:
        """Judge the runs that `examine` made together with these, and make any run still needed."""
        while True:
            try:
                return examine(self._observations(further), self._rule, self._heartbeat)
            except RunNeeded as needed:
                self._timed[needed.trial] = self.record(needed.trial)

    def examine_on(
        self, size: int, on_first_steps: Callable[[Recording], object] | None
    ) -> Examination:
        """Run the program on the board that the user asked for, and judge that run as well.

        `on_first_steps` gets a short recording first, to show while the long one is being made.
        """
        survey = self._survey
        if survey.fixed_board:
            self._notes.append(f"It takes no size, so it cannot be shown on {size}x{size}.")
        if survey.fixed_board or survey.coordinates is None or survey.doubt_about_its_board:
            return self.examine_with(())
        trial = Trial(size, most_uses=MOST_USES_ON_SHOW if on_first_steps else 0)
        if self._timed:
            # A simulated second must be long enough for a lucky start to fill the board.
            moves_in_a_second = max(_MOVES_IN_A_SECOND, 2 * size * size)
            trial = trial._replace(tick=1 / (moves_in_a_second * survey.calls_per_move))
        shown = None
        if on_first_steps:
            shown = self.record(trial._replace(most_calls=self.calls_for(_FIRST_MOVES_TO_SHOW)))
            on_first_steps(shown)
        if shown is None or shown.stop is Halt.CALLS:
            most_calls = self.calls_for((MOST_STEPS + size**2) // 2)
            shown = self.record(trial._replace(most_calls=most_calls))
        self._on_stage(f"Checking its steps on {shown.board}")
        return self.examine_with([shown])

    def record(self, trial: Trial) -> Recording:
        """Run the program once, and return its recording."""
        recording = self._survey.record(trial)
        return recording if trial.real_clock else self._trimmed(recording)

    def record_all(self, trials: Sequence[Trial]) -> list[Recording]:
        """Return a recording for each trial. Several run at once if `runs_at_once` allows it."""
        with self._survey.runs.allowed():
            self._survey.start(trials)
            return [self.record(trial) for trial in trials]

    def calls_for(self, moves: int) -> int:
        """Return how many calls the program needs for this many moves."""
        return self._survey.calls_for(moves)

    def _observations(self, further: Sequence[Recording]) -> Observations:
        observations = self._survey.observations(self.untimed)
        return replace(
            observations,
            timed=dict(self._timed),
            unlogged=self._unlogged,
            further=further,
            blocked_use=self._blocked_use,
            notes=[*observations.notes, *self._notes],
        )

    def _trimmed(self, recording: Recording) -> Recording:
        """Cut from a new recording the steps that say nothing about the program's search."""
        if self.program.may_have_a_timer:
            cut_where_a_timer_rang(recording, self._heartbeat)
        if self.program.role is not Role.OTHER:
            recording.set_aside_starts_after_a_tour()
        return recording

    def _record_the_search(self) -> None:
        """Try boards until the program's backtracking and its way of ending have been tested."""
        survey = self._survey
        # One of the exercise's programs takes its size, so we know which boards will come next.
        is_of_the_exercise = self.program.role is not Role.OTHER
        likely = (
            self._on_larger_boards(self._rule.order is Order.DEGREE) if is_of_the_exercise else []
        )
        self.untimed = [self._trimmed(recording) for recording in survey.make(likely)]
        if survey.coordinates is None or survey.doubt_about_its_board:
            return
        if survey.fixed_board:
            self.untimed = self.untimed[:1]
        else:
            self._try_the_usual_boards()
        if self._has_seen_enough():
            return
        if self._goes_by_degree() and not survey.fixed_board:
            for size in _FURTHER_SIZES:
                self._try(self._limited(Trial(size), _MOVES_TO_SPARE))
                if self._has_seen_enough():
                    return
        elif (size := (survey.fixed_board or (5, 5))[0]) <= 6:
            self._try(self._limited(Trial(size), _MOVES_TO_A_TOUR))  # a poor order needs many

    def _try_the_usual_boards(self) -> None:
        """Finish any run on 4x4 or 5x5 that was stopped too soon, then try the larger boards."""
        for size in SMALL_SIZES[:2]:
            known = [each for each in self.untimed if each.board.rows == size]
            if not known or self._needs_a_longer_run(known[0]):
                self._try(self._limited(Trial(size), _MOVES_OF_A_LONG_SEARCH))
        trials = self._on_larger_boards(self._goes_by_degree())
        self._survey.start(trials)
        for trial in trials:
            if trial.retreat.from_depth:
                # A search that always stops one square short may still backtrack rightly.
                never_fills = all(each.deepest < each.board.area for each in self.untimed)
                is_needed = not self._has_a_fault(Order.ANY, may_stop_short=never_fills)
            else:
                is_needed = all(each.board.rows != trial.size for each in self.untimed)
            if is_needed:
                self._try(trial)

    def _on_larger_boards(self, goes_by_degree: bool) -> list[Trial]:
        """List the trials that follow those on 4x4 and 5x5."""
        trials = [Trial(max(SMALL_SIZES))]
        if goes_by_degree:
            trials.append(Trial(_LARGER_SIZE))
        if self.program.uses_the_courses_queue:
            trials.append(_RETREAT)
        return [self._limited(trial, _MOVES_TO_SPARE) for trial in trials]

    def _limited(self, trial: Trial, moves_to_spare: int) -> Trial:
        """Limit a trial to a move for each square, and some to spare."""
        most_calls = self.calls_for(trial.size**2 + moves_to_spare)
        return trial._replace(most_calls=most_calls, seconds=SECONDS_ON_A_SMALL_BOARD)

    def _for_missing_answers(self) -> list[Trial]:
        """List a trial that logs nothing, and so is quick, for 4x4 or 5x5 if we cut its run short.

        For example, a deluxe that tries all 16 starts of 4x4 needs too many steps to log them all.
        """
        if self.program.role is Role.OTHER or self.program.may_have_a_timer:
            return []  # we could not call such a program's answer false
        cut = [each.board.rows for each in self.untimed if each.stop is Halt.CALLS]
        return [_UNLOGGED._replace(size=size) for size in SMALL_SIZES[:2] if size in cut]

    def _needs_a_longer_run(self, recording: Recording) -> bool:
        """Say whether we stopped this run before it could show all that we need from its board."""
        if recording.stop is not Halt.CALLS:
            return False
        if self.program.role is Role.SCAN and recording.board.rows == min(SMALL_SIZES):
            return True  # the scan's clock is tested against every start of this board
        return len(recording.walks) < 2 and not self._has_a_fault(self._rule.order)

    def _try(self, trial: Trial) -> None:
        """Record a run, and put it in `untimed` in place of any shorter run on the same board."""
        if any(each.stop in (Halt.LOOP, Halt.TIME, Halt.OUTPUT) for each in self.untimed):
            return  # the program has hung, and another board would only be as slow
        new = self.record(trial)
        if not trial.retreat.from_depth:
            self.untimed = [each for each in self.untimed if each.board != new.board]
        elif new.crash:
            return  # the program may have counted on the items that we took from its queue
        self.untimed = sorted([*self.untimed, new], key=lambda each: each.board)

    def _has_a_fault(self, order: Order, may_stop_short: bool = False) -> bool:
        """Say whether the program has broken this order, missed a move, or gone on after a tour."""
        rule = self._rule._replace(order=order, may_go_on=False, may_stop_short=may_stop_short)
        return any(first_faults(self.untimed, rule, self._heartbeat))

    def _goes_by_degree(self) -> bool:
        """Say whether the program must go in order of degree, or has done so until now."""
        if self._rule.order is Order.ANY:
            return not self._has_a_fault(Order.DEGREE)
        return self._rule.order is Order.DEGREE

    def _has_seen_enough(self) -> bool:
        """Say whether more boards could not change the verdict.

        That is so once the program has made a wrong step, or has been tested in full. It is also
        so once the program has gone on after a tour, since it will never end its search early.
        """
        rule = self._rule._replace(may_go_on=False)
        return self._has_a_fault(rule.order) or not what_is_untested(self.untimed, rule)

    def _add_a_resized_copy(self, size: int, build: Builder) -> Examination | None:
        """Judge the program together with a copy in which we changed its size.

        Return None if no copy took the new size, or if our change may have broken the copy.
        """
        for line, sources in resized_copies(self._survey, size):
            try:
                copy = Investigator(build(sources), self._rule, self._on_stage).examine()
            except (CannotBuild, CannotFollow):
                continue
            if not copy.observed.has_a_fixed_board or copy.shown.board != Board(size, size):
                continue
            note = f"To test it on {size}x{size} too, we changed {line} in our copy."
            if copy.finding and copy.finding.mistake in _FAULTS_AT_ANY_SIZE:
                note += f" On its own {self._survey.fixed_board} the fault did not show."
                self.untimed = []  # the verdict now rests on the copy alone
            elif copy.finding or copy.in_doubt:
                return None
            self.untimed = [*self.untimed, *copy.observed.untimed]
            self._notes.append(note)
            return self.examine_with(())
        return None
