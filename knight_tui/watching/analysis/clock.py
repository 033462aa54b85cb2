"""Testing that a scan gives up a start after one second, and begins the next start afresh.

The scan first gets a simulated clock, on which time passes with each call. On 4x4 no start has a
tour, and a second is made to end well before a start's routes do, so a right scan must give up
every start. A scan that looks at the clock only now and then, or that uses a timer, passes no such
test. It is run on Java's own clock instead, on large boards where most starts get stuck.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...running.processes import Heartbeat
from ..record.recording import ClockLook, Observations, Recording, Walk
from ..record.sources import Role
from ..record.trials import NO_LIMIT, Halt, Trial
from .findings import Aspect, Diagnosis, Finding, Misstep, Mistake, Rule, Symptom, naming_a_cause
from .queue_keys import KeyBook
from .replay import first_misstep
from .search_faults import breakdown_in
from .visits import visits_of

# These are in seconds. They leave room for any way in which a program rounds its time.
_TOO_EARLY = 0.8
_CLEARLY_LATE = 1.1

_SHARE_OF_A_START = 0.45  # a simulated second is this share of the first start's calls
_MOVES_TO_WIND_DOWN = 16
_STARTS_TO_ALLOW = 10  # a faulty scan may try more starts than it should
_FAST_TICK = 10.0
_LONG_PAUSE = 2.0

_SIZES_IN_REAL_TIME = (198, 197, 196, 195, 194, 193, 191, 190, 210, 220, 230, 240)
_IN_REAL_TIME = Trial(
    0, most_calls=NO_LIMIT, calls_in_detail=200, seconds=4, real_clock=True, longest_start=2.5
)


class RunNeeded(Exception):
    """The test of the clock cannot go on until this trial has been recorded."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class ClockExamination(NamedTuple):
    """The faults of a scan's clock, what was not tested, and the run with the simulated clock."""

    faults: dict[Aspect, Finding]
    untested: dict[Aspect, str]
    timed: Recording | None = None
    is_right: bool = False


class ClockResult(NamedTuple):
    """What one run shows. A flag is true only if the run could have shown a fault, and did not."""

    finding: Finding | None = None
    gives_up: bool = False
    starts_afresh: bool = False
    wrong_limit: float | None = None
    """The seconds that the scan gives a start, if that was measured and is not one second."""


def examine_the_clock(
    observed: Observations, faults: Mapping[Aspect, Finding], rule: Rule, heartbeat: Heartbeat
) -> ClockExamination:
    """Test a scan's clock, even if its search has `faults`. For any other program, do nothing."""
    if observed.role is not Role.SCAN or observed.has_a_fixed_board:
        return ClockExamination({}, {})
    untimed = [each for each in observed.untimed if not each.retreat.from_depth]
    if any(map(breakdown_in, untimed)):
        why = "Its search broke down before its clock could be tested."
        return ClockExamination({}, {Aspect.GIVING_UP: why, Aspect.AFRESH: why})

    def recording_of(trial: Trial) -> Recording:
        if trial not in observed.timed:
            raise RunNeeded(trial)
        return observed.timed[trial]

    keeps_the_rule = not (Aspect.BACKTRACKING in faults or rule.may_stop_short)
    rule = rule.in_any_order() if Aspect.ORDER in faults else rule
    test = ClockTest(recording_of, untimed, rule if keeps_the_rule else None, heartbeat)
    timed = test.run_with_a_simulated_clock()
    result = test.judge(timed)
    if timed and timed.walks and not (result.gives_up or observed.may_tell_the_time):
        advice = "It has no clock of any kind, so it cannot tell when a second has passed."
        result = ClockResult(
            _searching_on(timed).diagnosed(Diagnosis(Mistake.NEVER_GIVES_UP, advice))
        )
    elif not (result.finding or result.starts_afresh):
        result = test.judge_in_real_time(timed)

    found, untested = {}, {}
    if result.finding and not result.gives_up:
        found[Aspect.GIVING_UP] = result.finding
        result = test.judge_by_its_own_limit(result.wrong_limit)
    elif not result.gives_up:
        untested[Aspect.GIVING_UP] = "No start had to be given up, so that was not tested."
    if result.finding:
        found[Aspect.AFRESH] = result.finding
    elif not result.starts_afresh:
        untested[Aspect.AFRESH] = "No start was seen to follow one that had been given up."
    is_right = result.starts_afresh and Aspect.GIVING_UP not in found
    for recording in observed.further:
        result = (
            test.judge(recording) if recording.tick and not (faults or found) else ClockResult()
        )
        if result.finding:
            found[Aspect.AFRESH if result.gives_up else Aspect.GIVING_UP] = result.finding
    return ClockExamination(found, untested, timed, is_right)


def cut_where_a_timer_rang(recording: Recording, heartbeat: Heartbeat) -> None:
    """Cut each walk at the step where the program's real timer made it give up.

    We cannot stop a real timer, and on a busy machine its second may end even a small search.
    """
    for walk in recording.walks:
        if walk.seconds_with_setup < _TOO_EARLY:
            continue
        misstep = first_misstep(walk, recording.board, Rule(), heartbeat)
        has_given_up = misstep and misstep.symptom is Symptom.GAVE_UP_EARLY
        if misstep and has_given_up and _winds_down(walk, misstep.step):
            walk.keep(misstep.step)
            walk.is_cut = True


class ClockTest(NamedTuple):
    """Compares a scan's runs on a running clock with its runs on a stopped clock."""

    recording_of: Callable[[Trial], Recording]
    untimed: Sequence[Recording]
    """The runs that were made with the clock stopped."""
    rule: Rule | None
    """The rule that those runs keep, or None if their backtracking is wrong."""
    heartbeat: Heartbeat

    def run_with_a_simulated_clock(self) -> Recording | None:
        """Return a timed run on the first board where the scan finds no tour, if there is one."""
        for untimed in self.untimed:
            if untimed.walks and not untimed.has_a_tour:
                calls = untimed.walks[0].calls
                tick = 1 / max(round(calls * _SHARE_OF_A_START), 1)
                most_calls = calls * _STARTS_TO_ALLOW
                return self.recording_of(
                    Trial(untimed.board.rows, most_calls=most_calls, tick=tick)
                )
        return None

    def judge(self, recording: Recording | None) -> ClockResult:
        """Check that each start of a run on the simulated clock lasts for one second."""
        if recording is None:
            return ClockResult()
        gives_up = starts_afresh = False
        for earlier, walk in zip([None, *recording.walks], recording.walks, strict=False):
            misstep = self._where_it_gives_up(recording, walk)
            if misstep and walk.calls_by(misstep.step) * recording.tick < _TOO_EARLY:
                result = self._too_early(recording, earlier, walk, misstep)
                return result._replace(gives_up=gives_up)
            starts_afresh = gives_up
            late = (look for look in walk.looks if look.calls * recording.tick > _CLEARLY_LATE)
            if (look := next(late, None)) and not _winds_down(walk, look.step):
                return self._too_late(recording, walk, look, misstep)
            gives_up = gives_up or misstep is not None
        if crash := breakdown_in(recording):
            return ClockResult(crash, gives_up=gives_up)
        if gives_up and not recording.has_a_tour:
            ending = self._false_ending(recording) or self._early_ending(recording)
            if ending:
                return ClockResult(ending)
        return ClockResult(gives_up=gives_up, starts_afresh=starts_afresh)

    def judge_by_its_own_limit(self, limit: float | None) -> ClockResult:
        """See whether a scan whose limit is not one second still begins each start afresh."""
        if not limit:
            return ClockResult()

        def recording_of(trial: Trial) -> Recording:
            stretched = trial._replace(tick=trial.tick * limit, pause=trial.pause * limit)
            return replace(self.recording_of(stretched), tick=trial.tick)

        test = self._replace(recording_of=recording_of)
        result = test.judge(test.run_with_a_simulated_clock())
        causes = (Mistake.CLOCK_NOT_RESET, Mistake.BOARD_NOT_CLEARED)
        if result.finding and result.finding.mistake not in causes:
            return ClockResult()  # we know the limit only roughly, so this may be no fault
        return result

    def judge_in_real_time(self, simulated: Recording | None) -> ClockResult:
        """Run the scan on Java's own clock, on large boards, until a start has to be given up."""
        for size in _SIZES_IN_REAL_TIME:
            recording = self.recording_of(_IN_REAL_TIME._replace(size=size))
            if recording.stop is Halt.START:
                return ClockResult(_never_giving_up(recording, simulated))
            result = self._judge_a_real_run(recording)
            if result.finding or result.starts_afresh or recording.stop is not Halt.EXIT:
                return result
        return ClockResult()

    def _judge_a_real_run(self, recording: Recording) -> ClockResult:
        """Check the start that follows one which was given up, in a run on Java's own clock."""
        if finding := breakdown_in(recording):
            return ClockResult(finding)
        walks = recording.walks
        for earlier, walk in pairwise(walks):
            if earlier.seconds < _TOO_EARLY:
                continue
            misstep = self._where_it_gives_up(recording, walk)
            had_its_second = walk.seconds_with_setup >= _TOO_EARLY
            if misstep is None and (walk is walks[-1] or had_its_second):
                return ClockResult(gives_up=True, starts_afresh=True)
            if misstep and had_its_second and _winds_down(walk, misstep.step):
                continue  # the machine is so busy that the second ended within the first few steps
            words = (
                f"After giving up {earlier.start}, your program did not give {walk.start} "
                "a fresh search of one second."
            )
            step = misstep.step if misstep else len(walk) - 1
            return ClockResult(_finding_at(recording, walk, step, words), gives_up=True)
        last = walks[-1] if walks else None
        if last and last.seconds >= _TOO_EARLY and last.deepest < recording.board.area - 1:
            return ClockResult(self._false_ending(recording))
        return ClockResult()

    def _where_it_gives_up(self, recording: Recording, walk: Walk) -> Misstep | None:
        """Find the first step of a timed walk that the scan would not make on a stopped clock."""
        if self.rule:
            return first_misstep(walk, recording.board, self.rule, self.heartbeat)
        boards = (each for each in self.untimed if each.board == recording.board)
        twins = (twin for each in boards for twin in each.walks if twin.start == walk.start)
        steps = zip(walk.steps, next(twins, Walk()).steps, strict=False)
        for step, (made, due) in enumerate(steps):
            if made.square != due.square:
                knight = walk.square(walk.path_before(step)[-1])
                return Misstep(Symptom.GAVE_UP_EARLY, step, knight, better=due.square)
        return None

    def _false_ending(self, recording: Recording) -> Finding | None:
        """Return a finding if this run found no tour, yet ends in the words for a tour."""
        finished = [each for each in self.untimed if each.stop is Halt.EXIT]
        for_a_tour = {each.last_words for each in finished if each.has_a_tour}
        for_none = {each.last_words for each in finished if not each.has_a_tour}
        if recording.stop is not Halt.EXIT or recording.last_words not in for_a_tour - for_none:
            return None
        walk = recording.walks[-1]
        words = f"Your program gave up the start {walk.start}, and then said that it found a tour."
        advice = "A search that runs out of time has failed, and the scan must try the next start."
        diagnosis = Diagnosis(Mistake.GIVING_UP_IS_A_TOUR, advice, _line_of_a_look(walk))
        return _finding_at(recording, walk, walk.last_real_move() + 1, words).diagnosed(diagnosis)

    def _early_ending(self, recording: Recording) -> Finding | None:
        """Find that the scan tries fewer starts than it did with the clock stopped."""
        untimed = [each for each in self.untimed if each.board == recording.board]
        if recording.stop is not Halt.EXIT or not untimed:
            return None
        if len(recording.walks) >= len(untimed[0].walks):
            return None
        walk, due = recording.walks[-1], untimed[0].walks[len(recording.walks)]
        words = f"Your program gave up the start {walk.start}, and never went on to {due.start}."
        return _finding_at(recording, walk, walk.last_real_move() + 1, words)

    def _too_early(
        self, recording: Recording, earlier: Walk | None, walk: Walk, misstep: Misstep
    ) -> ClockResult:
        """Describe a start that is given up before its second. `earlier` is the start before it."""
        diagnosis = limit = None
        if earlier is None:
            seconds = walk.calls_by(misstep.step) * recording.tick
            words = f"Your program gave up the start {walk.start} after only {seconds:.2g} s."
            if walk.looks:
                advice = "The limit is one second. Check it, and its unit."
                diagnosis, limit = _wrong_limit(advice, _line_of_a_look(walk)), seconds
        else:
            words = (
                f"After giving up {earlier.start}, your program began from {walk.start}, and "
                f"passed over {misstep.better or 'a free move'} long before that start's second "
                "was up."
            )
            diagnosis = self._clock_not_reset(recording, walk)
            with naming_a_cause():
                diagnosis = diagnosis or _left_over(recording, earlier, walk)
        misstep = misstep._replace(symptom=Symptom.CLOCK)
        finding = Finding(recording, walk, misstep, words, walk.line(misstep.step))
        return ClockResult(finding.diagnosed(diagnosis), wrong_limit=limit)

    def _clock_not_reset(self, recording: Recording, walk: Walk) -> Diagnosis | None:
        """Test whether the time of one start is counted against the next.

        In this test, time passes only between starts. So the first start is never given up, and
        leaves no marks. If the second start is still cut short, the clock must be the cause.
        """
        most_calls = recording.walks[0].calls * _STARTS_TO_ALLOW
        trial = Trial(recording.board.rows, most_calls=most_calls, pause=_LONG_PAUSE)
        again = self.recording_of(trial)
        if len(again.walks) < 2 or self._where_it_gives_up(again, again.walks[1]) is None:
            return None
        words = "Its clock was still running from before. Each start needs a new Stopwatch."
        return Diagnosis(Mistake.CLOCK_NOT_RESET, words, _line_of_a_look(walk))

    def _too_late(
        self, recording: Recording, walk: Walk, look: ClockLook, giving_up: Misstep | None
    ) -> ClockResult:
        """Describe a start that goes on although the scan has seen that its second is over."""
        words = (
            f"Your program looked at the clock {look.calls * recording.tick:.1f} s into the start "
            f"{walk.start}, but searched on."
        )
        finding = _finding_at(recording, walk, look.step, words)._replace(line=look.line)
        diagnosis, limit = None, None
        if giving_up and _winds_down(walk, giving_up.step):
            limit = walk.calls_by(giving_up.step) * recording.tick
            advice = f"It waits {limit:.1f} s, and not one. Check the limit."
            diagnosis = _wrong_limit(advice, look.line)
        elif limit := self._limit_with_a_fast_clock(recording):
            advice = f"It waits about {limit:,.0f} s, not one. Check the limit, and its unit."
            diagnosis = _wrong_limit(advice, look.line)
        elif giving_up or _looks_only_at_dead_ends(walk):
            advice = (
                "It still makes new moves when the time is up. Check that every call then stops, "
                "and not only the one that saw the time."
            )
            diagnosis = Diagnosis(Mistake.DOES_NOT_UNWIND, advice)
        return ClockResult(finding.diagnosed(diagnosis), wrong_limit=limit)

    def _limit_with_a_fast_clock(self, recording: Recording) -> float | None:
        """Measure a limit that is far too long, such as 1000 s, by making each call take 10 s."""
        trial = Trial(recording.board.rows, most_calls=recording.walks[0].calls, tick=_FAST_TICK)
        fast = self.recording_of(trial)
        if not fast.walks:
            return None
        walk = fast.walks[0]
        misstep = self._where_it_gives_up(fast, walk)
        calls = walk.calls_by(walk.last_real_move())
        if misstep is None or not _winds_down(walk, misstep.step) or calls <= fast.board.area:
            return None
        return float(f"{calls * _FAST_TICK:.1g}")


def _finding_at(recording: Recording, walk: Walk, step: int, words: str) -> Finding:
    """Make a finding about the clock at this step, or at the last step if the walk is shorter."""
    step = min(step, len(walk) - 1)
    path = walk.path_before(step)
    misstep = Misstep(Symptom.CLOCK, step, walk.square(path[-1]) if path else None)
    return Finding(recording, walk, misstep, words, walk.line(step))


def _wrong_limit(advice: str, line: CodeLine | None) -> Diagnosis:
    return Diagnosis(Mistake.WRONG_LIMIT, advice, line, blames_the_line=True)


def _searching_on(simulated: Recording) -> Finding:
    """Make the finding that a scan goes on with its first start after its simulated second."""
    walk = simulated.walks[0]
    late = (step for step in range(len(walk)) if walk.calls_by(step) * simulated.tick > 1)
    words = f"The start {walk.start} has had its second, but your program searches on."
    return _finding_at(simulated, walk, next(late, len(walk)), words)


def _never_giving_up(real: Recording, simulated: Recording | None) -> Finding:
    """Describe a scan that stayed on one start for too long on Java's own clock.

    `real` is the run on a large board that proves the fault. The finding points into `simulated`,
    the run on a small board with our clock, since that run is short enough for a student to watch.
    """
    stuck, seconds = real.walks[-1], _IN_REAL_TIME.longest_start
    proof = f"On {real.board}, it was still searching from {stuck.start} after {seconds} s."
    if simulated is None or not simulated.walks:
        return _finding_at(real, stuck, len(stuck), f"Your program did not give up. {proof}")
    finding = _searching_on(simulated)
    if simulated.walks[0].looks or stuck.looks:
        return finding._replace(seen=f"{finding.seen} {proof}")
    advice = f"{proof} Does the search itself ever look at a clock?"
    return finding.diagnosed(Diagnosis(Mistake.NEVER_GIVES_UP, advice))


def _left_over(recording: Recording, earlier: Walk, walk: Walk) -> Diagnosis:
    """Say what `earlier`, a start that was given up, may have left behind to spoil `walk`.

    Old marks on the board look much like a flag that still says "time is up". We name the marks
    only if `walk` misses nothing but squares of the abandoned path, and shows that it is still
    searching: it tries a second move from some square, or keeps those squares out of its queue.
    """
    abandoned = set(map(earlier.square, earlier.path_before(earlier.last_real_move() + 1)))
    visits = list(visits_of(walk, recording.board, KeyBook([])))
    # A call for an abandoned square that returns at once has only tested that square.
    visits = [
        each for each in visits if each.tried or each.depth == 1 or each.square not in abandoned
    ]
    missed = {square for visit in visits for square in visit.missed}
    is_searching = any(len(each.tried) > 1 for each in visits)
    first_queue = walk.queue_uses.get(0)
    is_kept_out = visits and first_queue and len(first_queue.inserts) < len(visits[0].degrees)
    if missed and missed <= abandoned and (is_searching or is_kept_out):
        words = (
            "It misses only squares of the path that it gave up. Clear the board for each start."
        )
        return Diagnosis(Mistake.BOARD_NOT_CLEARED, words)
    words = (
        "Check two things before each start: that the board is cleared, and that any flag which "
        "says that the time is up is set back."
    )
    return Diagnosis(None, words)


def _winds_down(walk: Walk, step: int) -> bool:
    """Say whether the search does little more than return from its calls after this step."""
    return walk.goes_deeper_after(step) <= _MOVES_TO_WIND_DOWN


def _looks_only_at_dead_ends(walk: Walk) -> bool:
    steps = [look.step for look in walk.looks if 0 < look.step < len(walk)]
    return all(walk.is_move(step - 1) and not walk.is_move(step) for step in steps)


def _line_of_a_look(walk: Walk) -> CodeLine | None:
    return walk.looks[-1].line if walk.looks else None
