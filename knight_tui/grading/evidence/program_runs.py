"""The evidence on one Java program. Each run is made when a check first asks for it."""

from collections.abc import Sequence
from functools import cached_property

from ...formats.svg import LARGEST_NUMBERED
from ...running.runner import Runner
from ...solver.problem.results import Limits
from ...solver.search.limits import Budget
from ...watching.analysis.findings import Aspect, Finding, Order, Rule, Symptom
from ...watching.examination import Examination
from ...watching.investigator import Investigator
from ...watching.record.java_program import JavaProgram
from ...watching.record.jdk import Jdk
from ...watching.record.programs import CannotBuild, CannotFollow
from ...watching.record.recording import Recording
from ...watching.record.safety import Safety
from ...watching.record.sources import Role
from ...watching.record.trials import Halt, Trial
from ...watching.reports import about_the_trial, cause_of, excerpt, where_it_goes_wrong
from ...watching.survey import SECONDS_ON_A_SMALL_BOARD
from ..hand_ins import Choice
from ..results import CheckResult, WrongStep, failed, not_tested
from .printout import Printout

RULE = Rule(Order.DEGREE)

# 1x1 is an edge case, and 3x3 and 4x4 have no tour. A scan is also run from 1 to 6 in one go.
_SIZES = {Role.DELUXE: (4, 5, 8, 1, 3), Role.SCAN: (4, 5, 8, 1, 2, 3, 6)}
# These have numbers of three digits. A tie rule that is unlucky on one gets the next.
_WIDE_SIZES = (12, 11, 13, 14)
_SLOW_STOPS = (Halt.LOOP, Halt.TIME, Halt.OUTPUT, Halt.MEMORY)

_MOVES_TO_SPARE = 100_000
_MOVES_IN_DETAIL = 400
_USES_OF_A_QUEUE = 5_000
_SECONDS_FOR_THE_SOLVER = 60


class ProgramRuns:
    def __init__(
        self, choice: Choice, role: Role, runner: Runner, jdk: Jdk, safety: Safety
    ) -> None:
        self.choice = choice
        self.role = role
        self.heartbeat = runner.heartbeat
        self.program = JavaProgram(choice.sources, role, runner, jdk, safety)
        self.investigator = Investigator(self.program, RULE, on_stage=lambda words: None)
        self.is_ready = False
        """Whether it has been built, and may be run."""
        self.examination: Examination | None = None
        """What --watch finds, or None if the search cannot be followed."""
        self.why_unfollowed: CannotFollow | CannotBuild | None = None
        self.untimed: Sequence[Recording] = ()
        """The runs by which --watch judged the search, with the program's clock stopped."""
        self.takes_a_size = True
        self.results: dict[str, CheckResult] = {}
        """Of the checks that have been made so far, by their topics."""
        self._recordings: dict[Trial, Recording] = {}

    def build_and_examine(self) -> None:
        self.program.build()
        try:
            examination = self.investigator.examine()
        except CannotFollow as why:
            self.why_unfollowed = why
        else:
            self.untimed = examination.observed.untimed
            self.takes_a_size = not examination.observed.has_a_fixed_board
            self.why_unfollowed = examination.why_unfollowed
            self.examination = None if self.why_unfollowed else examination
        self.is_ready = True

    @property
    def is_followed(self) -> bool:
        return self.examination is not None and self.examination.observed.is_followed

    @property
    def finds_tours(self) -> bool:
        """Whether it was seen to, or would in the end, since it misses no route."""
        if not (self.is_followed and self.takes_a_size):
            return False
        has_found_one = any(recording.has_a_tour for recording in self.untimed)
        return has_found_one or Aspect.BACKTRACKING not in self.faults

    @cached_property
    def small_boards(self) -> list[Recording]:
        """Its runs on the boards where its answers are checked."""
        recordings = []
        for size in _SIZES[self.role] if self.takes_a_size else ():
            recordings.append(self.run_on(size))
            if recordings[-1].stop in _SLOW_STOPS:
                return recordings  # another board would only be as slow
        if recordings and self.role is Role.DELUXE:
            wide = (self.run_on(size) for size in _WIDE_SIZES)
            recordings += next(([each] for each in wide if each.stop is not Halt.CALLS), [])
        return recordings

    @cached_property
    def faults(self) -> dict[Aspect, Finding]:
        """Those that --watch finds, or else any on the further boards that are run here."""
        faults = dict(self.examination.faults) if self.examination else {}
        if not self.is_followed or faults.keys() & {Aspect.BACKTRACKING, Aspect.ORDER}:
            return faults
        further = [each for each in self.small_boards if each not in self.untimed]
        return self.faults_in(further) | faults

    def faults_in(self, recordings: list[Recording]) -> dict[Aspect, Finding]:
        """Return the faults that these further runs show, as `--watch FILE SIZE` judges them."""
        faults = self.investigator.examine_with(recordings).faults
        return {aspect: each for aspect, each in faults.items() if each.recording in recordings}

    def run_on(self, size: int, second_word: str = "") -> Recording:
        """Run it with the clock stopped, for long enough to answer."""
        for recording in [] if second_word else self.untimed:
            is_whole = recording.stop is not Halt.CALLS and not recording.retreat.from_depth
            if recording.board.rows == size and is_whole:
                return recording
        calls_for = self.investigator.calls_for
        trial = Trial(
            size,
            second_word,
            most_calls=calls_for(_MOVES_TO_SPARE),
            most_uses=_USES_OF_A_QUEUE,
            calls_in_detail=calls_for(_MOVES_IN_DETAIL),
            seconds=SECONDS_ON_A_SMALL_BOARD,
        )
        return self.record(trial)

    def record(self, trial: Trial) -> Recording:
        if trial not in self._recordings:
            self._recordings[trial] = self.investigator.record(trial)
        return self._recordings[trial]

    def printout_of(self, recording: Recording, wants_the_tour: bool = True) -> Printout:
        board, budget = recording.board, Budget(Limits(_SECONDS_FOR_THE_SOLVER))
        if self.role is Role.SCAN:
            sizes = range(board.rows, board.rows + 1)
            return Printout(recording.output, sizes=sizes, role=self.role, budget=budget)
        return Printout(
            recording.output, board, wants_the_tour=wants_the_tour, role=self.role, budget=budget
        )

    def shown_by(self, result: CheckResult, recording: Recording) -> CheckResult:
        """Add what was run, and what it printed."""
        if result.has_passed:
            return result
        name = self.program.sources[0].copy_name.removesuffix(".java")
        ran = " ".join(["java", name, *recording.arguments])
        return result._replace(
            ran=ran, about_the_run=about_the_trial(recording), printed=excerpt(recording.output)
        )

    def failed_at(self, finding: Finding) -> CheckResult:
        """Make the result for a wrong step."""
        recording = finding.recording
        words = f"{where_it_goes_wrong(finding)} {finding.seen}"
        was_watched = self.examination and finding in self.examination.faults.values()
        result = failed(words)._replace(
            cause=finding.mistake,
            cause_words=cause_of(finding),
            line=finding.line,
            blames_the_line=finding.blames_the_line or finding.misstep.symptom is Symptom.CRASH,
            wrong_step=_wrong_step_of(finding),
            watch_with=[] if was_watched else [str(recording.board.rows)],
        )
        result = self.shown_by(result, recording)
        follows = finding.follows_another
        return result._replace(follows_another=follows, keeps_its_weight=follows)

    def has_failed(self, *topics: str) -> bool:
        return any(self.results[topic].has_failed for topic in topics if topic in self.results)

    def excused(self, result: CheckResult) -> CheckResult:
        """Put a result down to another fault. That costs nothing more, if it still finds tours."""
        if result.has_passed:
            return result
        return result._replace(follows_another=True, keeps_its_weight=self.finds_tours)

    def untested(self, why: str, *causes: str) -> CheckResult:
        """Leave a check to a person, unless a check that could be the cause has failed."""
        does_not_start = isinstance(self.why_unfollowed, CannotBuild)
        if self.has_failed(*causes) or does_not_start or not self.takes_a_size:
            return self.excused(not_tested(why))
        return not_tested(why)

    def unfollowed(self) -> CheckResult:
        if isinstance(self.why_unfollowed, CannotFollow):
            return not_tested(f"Its search could not be followed. {self.why_unfollowed}")
        return self.excused(not_tested("It broke down before its search could be followed."))


def _wrong_step_of(finding: Finding) -> WrongStep | None:
    board, walk, misstep = finding.recording.board, finding.walk, finding.misstep
    if walk is None or misstep.knight is None or max(board) > LARGEST_NUMBERED:
        return None
    path = [walk.square(move) for move in walk.path_before(misstep.step)]
    if not (path and all(map(board.holds, path))):
        return None
    return WrongStep(board, path, misstep.taken, misstep.better)
