"""Examining a program: which boards to try it on, and what they show together."""

from collections.abc import Callable
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from ..running.processes import Heartbeat
from .analysis.fault_line import pointed_at_its_cause
from .analysis.findings import Finding
from .analysis.giving_up import ClockInvestigator, ClockVerdict
from .analysis.judging import breakdown_in, first_fault
from .analysis.keys import KeyBook
from .analysis.mistakes import diagnose
from .analysis.real_time import cut_where_a_timer_rang, examine_in_real_time
from .analysis.replay import Symptom, second_tries_that_count
from .record.logs import coordinates_in, recording_of
from .record.programs import CannotBuild, CannotFollow, LoggedRun, Program
from .record.recording import Recording
from .record.sources import Role
from .record.squares import Coordinates
from .record.trials import MOST_CALLS, MOST_STEPS, Halt, Trial

# 4x4 has no tour, so a right search tries all its routes. 5x5 is the least board that has one,
# and 8x8 has squares with all eight moves.
SMALL_SIZES = (4, 5, 8)

# For a program that has not yet had to backtrack, or has not yet reached a tour.
FURTHER_SIZES = (6, 7, 9, 10, 35, 45, 55, 65, 75, 85, 95, 105)

_CALLS_OF_A_SURVEY = 200_000
_MOVES_ON_A_SMALL_BOARD = {True: 3_000, False: 12_000}  # by degree, and in plain's order
_FEWEST_SECOND_TRIES = 10
_SECONDS_ON_A_SMALL_BOARD = 5
_CALLS_IN_A_SECOND = 1_000
_NO_RECURSIVE_SEARCH = (
    "No recursive method of it searches from square to square. If it keeps a stack of its own, "
    "have it print its steps as --trace does, and use --watch -- COMMAND."
)

StageListener = Callable[[str], object]
"""Hears a few words on what is being done."""


class Ruling(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNDECIDED = "undecided"


class Examination(NamedTuple):
    ruling: Ruling
    by_degree: bool
    recordings: list[Recording]
    """Those on which the ruling rests."""
    shown: Recording
    keys: KeyBook
    finding: Finding | None = None
    untested: str = ""
    """A sentence on what no recording could show."""
    clock: ClockVerdict | None = None


class Investigator:
    def __init__(self, program: Program, by_degree: bool, on_stage: StageListener) -> None:
        self.program = program
        self.coordinates: Coordinates | None = None
        self.calls_per_move = 1.0
        """More than 1 if it tests a square by calling itself."""
        self.untimed: list[Recording] = []
        """The recordings that were made to judge its search, with the clock stopped."""
        self._by_degree = by_degree
        self._on_stage = on_stage
        self._heartbeat = program.runner.heartbeat

    def examine(self, size: int | None = None) -> Examination:
        """A board that is asked for is the one shown. The small ones are tried all the same."""
        recordings = self.untimed = self._survey()
        if self.coordinates is None:
            return self._unfollowed(recordings)
        self._try_small_boards(recordings)
        finding = soonest_fault(recordings, self._by_degree, self._heartbeat)
        untested = "" if finding else what_is_untested(recordings)

        clock = timed = investigator = None
        if self.program.role is Role.SCAN and not finding:
            investigator = ClockInvestigator(
                self.record, recordings, self._by_degree, self._heartbeat
            )
            timed = investigator.record_with_a_clock()
            clock = investigator.judge(timed) if timed else ClockVerdict()
            if not (clock.finding or clock.starts_afresh):
                clock = examine_in_real_time(investigator, timed)
            finding = clock.finding
            if not (finding or clock.starts_afresh):
                untested = untested or "No start had to be given up, so that was not tested."

        shown = finding.recording if finding else timed or best_to_watch(recordings)
        if size:
            shown = self.record(self._trial_to_watch(size, has_a_clock=investigator is not None))
            self._on_stage(f"Checking its steps on {shown.board}")
            finding = self._fault_on_show(shown, finding, investigator) or finding
        keys = KeyBook(recordings)
        if finding and finding.misstep.symptom is not Symptom.CLOCK:
            finding = diagnose(finding, recordings, keys, self._by_degree)
        if finding:
            finding = pointed_at_its_cause(finding, self.program.sources)
        return Examination(
            ruling=ruling_of(finding, untested),
            by_degree=self._by_degree,
            recordings=[*recordings, timed] if timed else recordings,
            shown=shown,
            keys=keys,
            finding=finding,
            untested=untested,
            clock=clock,
        )

    def record(self, trial: Trial) -> Recording:
        self._on_stage(f"Running it on {trial.size}x{trial.size}")
        methods = self.coordinates.methods if self.coordinates else ()
        with self.program.run(trial._replace(methods=methods)) as run:
            self._on_stage(f"Reading its calls on {trial.size}x{trial.size}")
            self.coordinates = self.coordinates or coordinates_in(run)
            if self.coordinates and not (methods or self._by_degree):
                self.coordinates = self._way_round_for_plain(run, self.coordinates)
            recording = recording_of(run, self.program, self.coordinates)
        if recording.stop is Halt.THREADS:
            raise CannotFollow("It searches on two threads at once.")
        if not methods and _is_of_a_mere_helper(recording):
            self.coordinates = None
            raise CannotFollow(_NO_RECURSIVE_SEARCH)
        if self.program.may_have_a_timer and not trial.real_clock:
            cut_where_a_timer_rang(recording, self._by_degree, self._heartbeat)
        return recording

    def _survey(self) -> list[Recording]:
        """Log every recursive method, until a board shows which is the search."""
        recordings = []
        for size in SMALL_SIZES:
            trial = Trial(size, most_calls=_CALLS_OF_A_SURVEY, seconds=_SECONDS_ON_A_SMALL_BOARD)
            recordings.append(self.record(trial))
            if self.coordinates or recordings[-1].stop in (Halt.LOOP, Halt.TIME):
                break
        walks = recordings[-1].walks
        moves = sum(sum(map(walk.is_move, range(len(walk)))) for walk in walks)
        self.calls_per_move = sum(walk.calls for walk in walks) / moves if moves else 1
        return recordings

    def _way_round_for_plain(self, run: LoggedRun, coordinates: Coordinates) -> Coordinates:
        """Plain's order, unlike a degree, depends on which number is the row."""

        def right_steps(way: Coordinates) -> int:
            finding = first_fault(recording_of(run, self.program, way), False, self._heartbeat)
            return finding.misstep.step if finding else MOST_STEPS

        return max((coordinates, coordinates.transposed()), key=right_steps)

    def _try_small_boards(self, recordings: list[Recording]) -> None:
        for size in (*SMALL_SIZES[len(recordings) :], *FURTHER_SIZES):
            if recordings[-1].stop in (Halt.LOOP, Halt.TIME, Halt.OUTPUT):
                return  # another board would only be as slow
            if size in FURTHER_SIZES and not self._needs_more(recordings):
                return
            moves = size * size + _MOVES_ON_A_SMALL_BOARD[self._by_degree]
            trial = Trial(
                size, most_calls=self._calls_for(moves), seconds=_SECONDS_ON_A_SMALL_BOARD
            )
            recordings.append(self.record(trial))

    def _needs_more(self, recordings: list[Recording]) -> bool:
        if not what_is_untested(recordings):
            return False
        is_first_time = len(recordings) == len(SMALL_SIZES)
        unjudged = recordings if is_first_time else recordings[-1:]
        return not any(first_fault(each, self._by_degree, self._heartbeat) for each in unjudged)

    def _calls_for(self, moves: int) -> int:
        """A large board has more moves from each square, and so more tests, than a small one."""
        return min(moves * ceil(self.calls_per_move), MOST_CALLS)

    def _trial_to_watch(self, size: int, has_a_clock: bool) -> Trial:
        trial = Trial(size, most_calls=self._calls_for((MOST_STEPS + size * size) // 2))
        if has_a_clock:
            # A second must be long enough for a lucky start to fill the board.
            moves_in_a_second = max(_CALLS_IN_A_SECOND, 2 * size * size)
            return trial._replace(tick=1 / (moves_in_a_second * self.calls_per_move))
        return trial

    def _fault_on_show(
        self, shown: Recording, known: Finding | None, investigator: ClockInvestigator | None
    ) -> Finding | None:
        if investigator:
            return None if known else investigator.judge(shown).finding
        return first_fault(shown, self._by_degree, self._heartbeat)

    def _unfollowed(self, recordings: list[Recording]) -> Examination:
        for recording in recordings:
            if finding := breakdown_in(recording):
                keys = KeyBook([])
                return Examination(
                    Ruling.WRONG, self._by_degree, recordings, recording, keys, finding
                )
        last = recordings[-1]
        if last.crash and all(recording.crash for recording in recordings):
            raise CannotBuild(f"the program does not start. {last.crash}", last.crash.line)
        if last.stop is Halt.LOOP:
            where = f", on {last.looping_line}" if last.looping_line else ""
            raise CannotFollow(f"On {last.board} it ran on and on{where}, with no recursive call.")
        raise CannotFollow(_NO_RECURSIVE_SEARCH)


def _is_of_a_mere_helper(recording: Recording) -> bool:
    """A search with a stack of its own may still recurse to fill a region, or to print a path."""
    walks = recording.walks
    if len(walks) > recording.board.area:
        return True
    has_moves = any(walk.deepest > 1 for walk in walks)
    return has_moves and recording.queue_takes > 0 and not any(walk.queue_uses for walk in walks)


def soonest_fault(
    recordings: list[Recording], by_degree: bool, heartbeat: Heartbeat
) -> Finding | None:
    findings = filter(None, (first_fault(each, by_degree, heartbeat) for each in recordings))
    # One that has moves to show is better than one that has none.
    return min(findings, key=lambda each: (each.walk is None, each.misstep.step), default=None)


def what_is_untested(recordings: list[Recording]) -> str:
    if not has_backtracked_enough(recordings):
        return "It hardly had to backtrack, so its backtracking was not tested."
    if not any(recording.has_a_tour for recording in recordings):
        return "It never reached a tour, so its way of ending was not tested."
    return ""


def has_backtracked_enough(recordings: list[Recording]) -> bool:
    """Whether a move has followed a backtrack so often that a fault there would have shown."""
    second_tries = 0
    for recording in recordings:
        for walk in recording.walks:
            for _ in second_tries_that_count(walk, recording.board):
                second_tries += 1
                if second_tries == _FEWEST_SECOND_TRIES:
                    return True
    return False


def ruling_of(finding: Finding | None, untested: str) -> Ruling:
    if finding:
        return Ruling.WRONG
    return Ruling.UNDECIDED if untested else Ruling.RIGHT


def best_to_watch(recordings: list[Recording]) -> Recording:
    """The largest small board on which it finds a tour."""
    small = [each for each in recordings if each.board.rows in SMALL_SIZES and each.has_a_tour]
    return small[-1] if small else next(each for each in recordings if each.walks)
