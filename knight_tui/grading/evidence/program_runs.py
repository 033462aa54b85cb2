"""All the runs of one Java program that the checks need. The checks only read these runs.

The program is first examined as --watch examines it. Then come the runs for the rest of the
exercise. Each run is limited by its number of calls or by processor time, so that a busy machine
does not change what the run shows.
"""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from ...solver.problem.results import Limits
from ...solver.search.limits import Budget
from ...watching.analysis.findings import Aspect, Finding, Order, Rule, Symptom
from ...watching.investigator import Investigator
from ...watching.record.java_program import JavaProgram
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt, Trial
from ...watching.survey import SECONDS_ON_A_SMALL_BOARD
from ...watching.truth import has_a_tour
from .large_boards import MOVES_FOR_A_WRONG_SEARCH, LargeBoards, fills_the_board, is_stuck
from .printout import Printout, Run

RULE = Rule(Order.DEGREE)
SECOND_WORD = "x"

HANGS = (Halt.LOOP, Halt.OUTPUT, Halt.MEMORY)
"""After a run ends in one of these ways, any other board would only take as long."""
_OF_THE_STEPS = (Aspect.BACKTRACKING, Aspect.ORDER)
_BREAKDOWNS = (Symptom.CRASH, Symptom.ENDLESS_LOOP)

# 4x4 has no tour, 5x5 has one, and 1x1 is an edge case. 3x3 shows how a scan halves an odd size.
_SMALL_SIZES = {Role.DELUXE: (4, 5, 1), Role.SCAN: (4, 5, 1, 3)}
_LARGEST_SMALL_SIZE = 12
# These tours have numbers of three digits. If a search is stuck on one size, we try the next.
_WIDE_SIZES = (11, 12, 13, 14)

_MOVES_ON_A_SMALL_BOARD = 100_000
_MOVES_IN_DETAIL = 400
_USES_OF_A_QUEUE = 5_000

_FEWEST_MOVES_TO_COMPARE = 10
MOVES_TO_COMPARE = 200

# When each call takes this many simulated seconds, every start of a scan runs out of time.
_FAST_TICK = 0.2
_MOVES_ON_A_FAST_CLOCK = 20_000

_SECONDS_FOR_THE_SOLVER = 60


class ProgramRuns:
    """Runs a built program when it is created, and keeps the recordings and their faults."""

    def __init__(self, program: JavaProgram, runs_at_once: int = 1) -> None:
        self.program = program
        self.role = program.role
        self._investigator = Investigator(program, RULE, lambda _: None, runs_at_once=runs_at_once)
        self._printouts: dict[Recording, Printout] = {}
        self.examination = self._investigator.examine()
        self.untimed = self.examination.observed.untimed
        """The runs by which --watch judged the search, with the program's clock stopped."""
        self.is_followed = self.examination.observed.is_followed
        self.takes_a_size = not self.examination.observed.has_a_fixed_board
        self.faults = self._by_topic(self.examination.faults)
        """The faults that --watch would show, each under the topic of the check it belongs to."""

        self.small_boards: list[Recording] = []
        """The runs on which the program's answers are checked."""
        self.second_mode: list[Recording] = []
        """Deluxe's runs with a second word, on a board with no tour and on a board with one."""
        self.large_boards: list[Recording] = []
        """The runs for the check on speed. The first one is timed."""
        self.with_queues_reversed: Recording | None = None
        self.several_sizes: Recording | None = None
        """One run of a scan from size 1 up to 5."""
        self.on_a_fast_clock: list[Recording] = []
        """Runs in which a scan must give up every start, so that all of its starts are seen."""
        if self.takes_a_size:
            # A real timer would ring sooner in the search if the run had to share a core.
            self._record_the_rest(1 if program.may_have_a_timer else runs_at_once)

    @property
    def has_a_wrong_search(self) -> bool:
        """Whether the program's backtracking or its order of moves is wrong."""
        return "backtracking" in self.faults or "order" in self.faults

    @property
    def finds_tours(self) -> bool:
        """Whether the program was seen to fill a board, or would in the end as it skips no move."""
        if not (self.is_followed and self.takes_a_size):
            return False
        filled = [each.board for each in self.untimed if fills_the_board(each)]
        return any(map(has_a_tour, filled)) or Aspect.BACKTRACKING not in self.examination.faults

    @property
    def long_searches(self) -> list[Recording]:
        """The runs of --watch whose path is long enough to show if a queue decides the moves."""
        unforced = [each for each in self.untimed if each.walks and not each.retreat.from_depth]
        return [each for each in unforced if each.walks[0].deepest >= _FEWEST_MOVES_TO_COMPARE]

    def printout_of(self, recording: Recording) -> Printout:
        """Return what a run printed, together with what its arguments asked for."""
        if recording not in self._printouts:  # several checks read it, and reading a tour is slow
            size = str(recording.board.rows)
            asked = [size, size] if self.role is Role.SCAN else recording.arguments
            run = Run(asked, recording.output.split("\n"))
            budget = Budget(Limits(_SECONDS_FOR_THE_SOLVER))
            self._printouts[recording] = run.printout(self.role, recording.board, budget)
        return self._printouts[recording]

    def _record_the_rest(self, runs_at_once: int) -> None:
        """Make the runs that --watch does not make, and add any wrong steps in them to `faults`."""
        self.small_boards = list(self._record_small_boards())
        others = [each for each in self._finished_by_watch() if each not in self.small_boards]
        self.small_boards += [each for each in others if each.board.rows <= _LARGEST_SMALL_SIZE]
        independent_jobs = [self._record_large_boards, self._record_with_queues_reversed]
        if self.role is Role.DELUXE:
            self.second_mode = self._record_the_second_mode()
        else:
            independent_jobs += [self._record_several_sizes, self._record_on_a_fast_clock]
        with ThreadPoolExecutor(runs_at_once) as pool:
            for job in [pool.submit(each) for each in independent_jobs]:
                job.result()
        has_a_wrong_step = any(aspect in self.examination.faults for aspect in _OF_THE_STEPS)
        if self.is_followed and not (has_a_wrong_step or self.examination.rule.may_stop_short):
            self._look_for_wrong_steps([*self.small_boards, *self.second_mode, *self.large_boards])

    def _look_for_wrong_steps(self, recordings: Sequence[Recording]) -> None:
        """Have --watch judge the steps of these runs too. The checks judge how each run ends."""
        new = [each for each in recordings if each not in self.untimed and not each.tick]
        unbroken = [each for each in new if each.stop is Halt.EXIT or is_stuck(each)]
        found = self._investigator.examine_with(unbroken).faults
        of_the_steps = {key: found[key] for key in _OF_THE_STEPS if key in found}
        self.faults = self._by_topic(of_the_steps) | self.faults

    def _by_topic(self, faults: Mapping[Aspect, Finding]) -> dict[str, Finding]:
        """Put each fault of an examination under the topic of the check that it belongs to.

        For example, --watch counts any crash within the search as a fault of backtracking. Unless
        it has found a cause there, all that we know is that the program gives no answer.
        """
        by_topic: dict[str, Finding] = {}
        for aspect, finding in faults.items():
            symptom, topic = finding.misstep.symptom, aspect.value
            breaks_down = aspect is Aspect.BACKTRACKING and symptom in _BREAKDOWNS
            if symptom is Symptom.WENT_ON and self.role is Role.SCAN:
                topic = "triangle"
            elif aspect is Aspect.THE_REST or (breaks_down and not finding.mistake):
                topic = "answers"
            by_topic.setdefault(topic, finding)
        return by_topic

    def _record_small_boards(self) -> Iterator[Recording]:
        """Run the program on small boards, until one of the runs shows that it is too slow."""
        for size in _SMALL_SIZES[self.role]:
            yield (recording := self._run_to_its_answer(size))
            if recording.stop in HANGS:
                return
        if self.role is Role.SCAN:
            return
        if self.has_a_wrong_search:  # a wrong search may be stuck on any size, so we try them all
            for size in range(_LARGEST_SMALL_SIZE, 5, -1):
                yield (recording := self._run_to_its_answer(size))
                if recording.stop is not Halt.EXIT:
                    return
        else:
            for size in _WIDE_SIZES:
                yield (recording := self._run_to_its_answer(size))
                if not is_stuck(recording):
                    return

    def _finished_by_watch(self) -> list[Recording]:
        """List the runs of --watch that were neither cut short nor forced to retreat."""
        return [each for each in self.untimed if not (is_stuck(each) or each.retreat.from_depth)]

    def _run_to_its_answer(self, size: int, second_word: str = "") -> Recording:
        """Run the program with its clock stopped, unless --watch has already made the same run."""
        for recording in self._finished_by_watch():
            if recording.board.rows == size and not second_word:
                return recording
        moves = MOVES_FOR_A_WRONG_SEARCH if self.has_a_wrong_search else _MOVES_ON_A_SMALL_BOARD
        trial = Trial(
            size,
            second_word,
            most_calls=self._calls_for(moves),
            most_uses=_USES_OF_A_QUEUE,
            calls_in_detail=self._calls_for(_MOVES_IN_DETAIL),
            seconds=SECONDS_ON_A_SMALL_BOARD,
        )
        return self._investigator.record(trial)

    def _record_the_second_mode(self) -> list[Recording]:
        """Run deluxe with a second word, on two boards for which it answered without that word."""
        finished = [each.board for each in self.small_boards if each.stop is Halt.EXIT]
        without_a_tour = [board for board in finished if not has_a_tour(board)]
        with_a_tour = [board for board in finished if has_a_tour(board) and board.area > 1]
        boards = without_a_tour[:1] + with_a_tour[:1]
        return [self._run_to_its_answer(board.rows, SECOND_WORD) for board in boards]

    def _record_several_sizes(self) -> None:
        """Run a scan from size 1 to 5, if it finished each of the small sizes alone."""
        sizes = _SMALL_SIZES[Role.SCAN]
        if all(each.stop is Halt.EXIT for each in self.small_boards[: len(sizes)]):
            most_calls = self._calls_for(2 * MOVES_FOR_A_WRONG_SEARCH)
            trial = Trial(max(sizes), first_size=1, most_calls=most_calls, calls_in_detail=0)
            self.several_sizes = self._investigator.record(trial)

    def _record_on_a_fast_clock(self) -> None:
        """Make a scan give up every start of 11x11, and of 12x12 if it does not search 4x4."""
        if not self.examination.has_a_right_clock or "backtracking" in self.faults:
            return
        has_searched_4x4 = any(each.board.rows == 4 and each.walks for each in self.untimed)
        most_calls = self._calls_for(_MOVES_ON_A_FAST_CLOCK)
        self.on_a_fast_clock = [
            self._investigator.record(Trial(size, most_calls=most_calls, tick=_FAST_TICK))
            for size in ((11,) if has_searched_4x4 else (11, 12))
        ]

    def _record_with_queues_reversed(self) -> None:
        """Repeat one of --watch's runs, with each IndexMinPQ giving its greatest key first."""
        if self.long_searches and self.long_searches[-1].queue_takes:
            trial = Trial(
                self.long_searches[-1].board.rows,
                most_calls=self._calls_for(MOVES_TO_COMPARE),
                seconds=SECONDS_ON_A_SMALL_BOARD,
                reverses_queues=True,
            )
            self.with_queues_reversed = self._investigator.record(trial)

    def _record_large_boards(self) -> None:
        """Run the program on large boards, unless a small board already shows that it is slow."""
        is_a_wrong_deluxe = self.role is Role.DELUXE and self.has_a_wrong_search
        too_slow = (*HANGS, Halt.CALLS) if is_a_wrong_deluxe else HANGS
        if any(each.stop in too_slow for each in self.small_boards):
            return
        # With a second word, deluxe prints no huge tour. But some programs then skip the search.
        tours = [run for run in self.second_mode if run.stop is Halt.EXIT and has_a_tour(run.board)]
        searches_with_a_word = any(fills_the_board(run) or not self.is_followed for run in tours)
        large_boards = LargeBoards(
            self._investigator,
            second_word=SECOND_WORD if searches_with_a_word else "",
            is_followed=self.is_followed,
            has_a_wrong_search=self.has_a_wrong_search,
            has_a_wrong_clock="giving_up" in self.faults or "afresh" in self.faults,
        )
        self.large_boards = list(large_boards.record())

    def _calls_for(self, moves: int) -> int:
        """Return how many calls the program needs for this many moves."""
        return moves * self._investigator.calls_for(1)
