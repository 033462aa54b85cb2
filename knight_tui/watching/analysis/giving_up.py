"""Does a scan give up a start after one second, and begin the next afresh?

Its clock is simulated: time passes with each call. On 4x4 no start has a tour, and a second is
made to end well before a start's routes do. So a right scan has to give up every start.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...running.processes import Heartbeat
from ..record.recording import ClockLook, Recording, Walk
from ..record.trials import Halt, Trial
from .evidence import visits_of
from .findings import Diagnosis, Finding, Mistake
from .judging import breakdown_in
from .keys import KeyBook
from .replay import Misstep, Symptom, first_misstep
from .rules import Rule

TOO_EARLY = 0.8
_CLEARLY_LATE = 1.1
"""In seconds, with room for any way of rounding them."""

_SHARE_OF_A_START = 0.45
"""A second is this share of the calls that the first start needs: about 1,000."""

_MOVES_TO_WIND_DOWN = 16
_CALLS_TO_SPARE = 10  # times those of the first start, for a scan that tries too many starts
_FAST_TICK = 10.0
_LONG_PAUSE = 2.0


class ClockResult(NamedTuple):
    """Each part is True only if a test that could have shown a fault showed none."""

    finding: Finding | None = None
    gives_up: bool = False
    starts_afresh: bool = False


class ClockInvestigator:
    def __init__(
        self,
        record: Callable[[Trial], Recording],
        untimed: list[Recording],
        rule: Rule | None,
        heartbeat: Heartbeat,
    ) -> None:
        """`untimed` were made with the clock stopped. `rule` is the one that they keep."""
        self.record = record
        self._untimed = untimed
        self._rule = rule
        self._heartbeat = heartbeat
        self.wrong_limit: float | None = None
        """The seconds that it gives a start, if it was found to give some other time than one."""

    def record_with_a_clock(self) -> Recording | None:
        """On the first board where it finds no tour, if there is one."""
        for untimed in self._untimed:
            if untimed.walks and not untimed.has_a_tour:
                calls = untimed.walks[0].calls
                tick = 1 / max(round(calls * _SHARE_OF_A_START), 1)
                most_calls = calls * _CALLS_TO_SPARE
                return self.record(Trial(untimed.board.rows, most_calls=most_calls, tick=tick))
        return None

    def judge(self, recording: Recording) -> ClockResult:
        gives_up = starts_afresh = False
        earlier = None
        for walk in recording.walks:
            misstep = self.where_it_gives_up(recording, walk)
            step = misstep.step if misstep else None
            if misstep and walk.calls_by(misstep.step) * recording.tick < TOO_EARLY:
                finding = self._too_early(recording, earlier, walk, misstep)
                return ClockResult(finding, gives_up=gives_up)
            starts_afresh = gives_up
            look = _first_late_look(walk, recording.tick)
            if look and walk.goes_deeper_after(look.step) > _MOVES_TO_WIND_DOWN:
                return ClockResult(self._overrun(recording, walk, look, step))
            gives_up = gives_up or step is not None
            earlier = walk
        if crash := breakdown_in(recording):
            return ClockResult(crash, gives_up=gives_up)
        if gives_up and not recording.has_a_tour:
            ending = self.false_ending(recording) or self._early_ending(recording)
            if ending:
                return ClockResult(ending)
        return ClockResult(gives_up=gives_up, starts_afresh=starts_afresh)

    def giving_up_step(self, recording: Recording, walk: Walk) -> int | None:
        misstep = self.where_it_gives_up(recording, walk)
        return misstep.step if misstep else None

    def where_it_gives_up(self, recording: Recording, walk: Walk) -> Misstep | None:
        """Find the first step that it would not have made with the clock stopped."""
        if self._rule:
            return first_misstep(walk, recording.board, self._rule, self._heartbeat)
        boards = (each for each in self._untimed if each.board == recording.board)
        twins = (twin for each in boards for twin in each.walks if twin.start == walk.start)
        steps = zip(walk.steps, next(twins, Walk()).steps, strict=False)
        for step, (made, due) in enumerate(steps):
            if made.square != due.square:
                knight = walk.square(walk.path_before(step)[-1])
                return Misstep(Symptom.GAVE_UP_EARLY, step, knight, better=due.square)
        return None

    def with_its_own_second(self, limit: float) -> "ClockInvestigator":
        """Make an investigator whose second lasts as long as this program thinks that one does."""

        def record(trial: Trial) -> Recording:
            stretched = trial._replace(tick=trial.tick * limit, pause=trial.pause * limit)
            return replace(self.record(stretched), tick=trial.tick)

        return ClockInvestigator(record, self._untimed, self._rule, self._heartbeat)

    def false_ending(self, recording: Recording) -> Finding | None:
        """For a run with no tour. Its words for a tour are known from boards that have one."""
        finished = [each for each in self._untimed if each.stop is Halt.EXIT]
        for_a_tour = {each.last_words for each in finished if each.has_a_tour}
        for_none = {each.last_words for each in finished if not each.has_a_tour}
        if recording.stop is not Halt.EXIT or recording.last_words not in for_a_tour - for_none:
            return None
        walk = recording.walks[-1]
        step = min(walk.last_real_move() + 1, len(walk) - 1)
        words = f"Your program gave up the start {walk.start}, and then said that it found a tour."
        advice = "A search that runs out of time has failed, and the scan must try the next start."
        diagnosis = Diagnosis(Mistake.GIVING_UP_IS_A_TOUR, advice, _line_of_a_look(walk))
        return clock_finding(recording, walk, step, words).diagnosed(diagnosis)

    def _early_ending(self, recording: Recording) -> Finding | None:
        """It goes through fewer starts than it did with the clock stopped."""
        untimed = [each for each in self._untimed if each.board == recording.board]
        if recording.stop is not Halt.EXIT or not untimed:
            return None
        if len(recording.walks) >= len(untimed[0].walks):
            return None
        walk, due = recording.walks[-1], untimed[0].walks[len(recording.walks)]
        words = f"Your program gave up the start {walk.start}, and never went on to {due.start}."
        return clock_finding(recording, walk, min(walk.last_real_move() + 1, len(walk) - 1), words)

    def _too_early(
        self, recording: Recording, earlier: Walk | None, walk: Walk, misstep: Misstep
    ) -> Finding:
        step, missed = misstep.step, misstep.better or "a free move"
        diagnosis = None
        if earlier is None:
            seconds = walk.calls_by(step) * recording.tick
            words = f"Your program gave up the start {walk.start} after only {seconds:.2g} s."
            if walk.looks:
                self.wrong_limit = seconds
                advice = "The limit is one second. Check it, and its unit."
                diagnosis = Diagnosis(
                    Mistake.WRONG_LIMIT, advice, _line_of_a_look(walk), blames_the_line=True
                )
        else:
            words = (
                f"After giving up {earlier.start}, your program began from {walk.start}, and "
                f"passed over {missed} long before that start's second was up."
            )
            diagnosis = self._clock_not_reset(recording, walk)
            diagnosis = diagnosis or _marks_left_over(recording, earlier, walk)
        of_the_clock = misstep._replace(symptom=Symptom.CLOCK)
        return Finding(recording, walk, of_the_clock, words, walk.line(step)).diagnosed(diagnosis)

    def _clock_not_reset(self, recording: Recording, walk: Walk) -> Diagnosis | None:
        """Let time pass only between starts. Nothing is given up, so no mark can be left over."""
        most_calls = recording.walks[0].calls * _CALLS_TO_SPARE
        again = self.record(Trial(recording.board.rows, most_calls=most_calls, pause=_LONG_PAUSE))
        if len(again.walks) < 2 or self.giving_up_step(again, again.walks[1]) is None:
            return None
        words = "Its clock was still running from before. Each start needs a new Stopwatch."
        return Diagnosis(Mistake.CLOCK_NOT_RESET, words, _line_of_a_look(walk))

    def _overrun(
        self, recording: Recording, walk: Walk, look: ClockLook, left_the_rule_at: int | None
    ) -> Finding:
        seconds = look.calls * recording.tick
        words = (
            f"Your program looked at the clock {seconds:.1f} s into the start {walk.start}, "
            "but searched on."
        )
        finding = clock_finding(recording, walk, min(look.step, len(walk) - 1), words)
        finding = finding._replace(line=look.line)
        if left_the_rule_at is not None and winds_down(walk, left_the_rule_at):
            limit = self.wrong_limit = walk.calls_by(left_the_rule_at) * recording.tick
            advice = f"It waits {limit:.1f} s, and not one. Check the limit."
            return finding.diagnosed(
                Diagnosis(Mistake.WRONG_LIMIT, advice, look.line, blames_the_line=True)
            )
        if long_limit := self._limit_with_a_fast_clock(recording):
            self.wrong_limit = long_limit
            advice = f"It waits about {long_limit:,.0f} s, not one. Check the limit, and its unit."
            return finding.diagnosed(
                Diagnosis(Mistake.WRONG_LIMIT, advice, look.line, blames_the_line=True)
            )
        if left_the_rule_at is not None or _looks_only_at_dead_ends(walk):
            advice = (
                "Only the call that sees the time returns, and its callers try their next moves. "
                "Every call must stop once the time is up."
            )
            return finding.diagnosed(Diagnosis(Mistake.DOES_NOT_UNWIND, advice))
        return finding

    def _limit_with_a_fast_clock(self, recording: Recording) -> float | None:
        """The limit, to one figure, if it is far too long but does stop the search."""
        most_calls = recording.walks[0].calls
        fast = self.record(Trial(recording.board.rows, most_calls=most_calls, tick=_FAST_TICK))
        if not fast.walks:
            return None
        walk = fast.walks[0]
        step = self.giving_up_step(fast, walk)
        calls = walk.calls_by(walk.last_real_move())
        if step is None or not winds_down(walk, step) or calls <= recording.board.area:
            return None
        return float(f"{calls * _FAST_TICK:.1g}")


def clock_finding(recording: Recording, walk: Walk, step: int, words: str) -> Finding:
    path = walk.path_before(step)
    misstep = Misstep(Symptom.CLOCK, step, walk.square(path[-1]) if path else None)
    return Finding(recording, walk, misstep, words, walk.line(step))


def _marks_left_over(recording: Recording, earlier: Walk, walk: Walk) -> Diagnosis | None:
    """Look for marks that an earlier start left. It would miss only squares of that path."""
    abandoned = set(map(earlier.square, earlier.path_before(earlier.last_real_move() + 1)))
    visits = list(visits_of(walk, recording.board, KeyBook([])))
    missed = set()
    for visit in visits:
        is_a_test_of_a_mark = visit.square in abandoned and visit.depth > 1 and not visit.tried
        if not is_a_test_of_a_mark:
            missed.update(visit.missed)
    # A flag that still says "time is up" would have ended the first call before any of this.
    has_searched = len(visits) > 1 or bool(walk.queue_uses)
    if not (has_searched and missed and missed <= abandoned):
        return None
    words = "The path that it gave up is still marked. Clear the board before each start."
    return Diagnosis(Mistake.BOARD_NOT_CLEARED, words)


def winds_down(walk: Walk, step: int) -> bool:
    return walk.goes_deeper_after(step) <= _MOVES_TO_WIND_DOWN


def _first_late_look(walk: Walk, tick: float) -> ClockLook | None:
    return next((look for look in walk.looks if look.calls * tick > _CLEARLY_LATE), None)


def _looks_only_at_dead_ends(walk: Walk) -> bool:
    steps = [look.step for look in walk.looks if 0 < look.step < len(walk)]
    return all(walk.is_move(step - 1) and not walk.is_move(step) for step in steps)


def _line_of_a_look(walk: Walk) -> CodeLine | None:
    return walk.looks[-1].line if walk.looks else None
