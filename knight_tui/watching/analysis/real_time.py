"""The test of a scan that did not look at the simulated clock in time.

It may look only now and then, or use a timer. So it is run on Java's own clock, on large boards
where most starts get stuck.
"""

from itertools import pairwise

from ...running.processes import Heartbeat
from ..record.recording import Recording
from ..record.trials import NO_LIMIT, Halt, Trial
from .findings import Diagnosis, Finding, Mistake
from .giving_up import TOO_EARLY, ClockInvestigator, ClockResult, clock_finding, winds_down
from .judging import breakdown_in
from .replay import Symptom, first_misstep
from .rules import Rule

_SIZES = (198, 197, 196, 195, 194, 193, 191, 190, 210, 220, 230, 240)
_LONGEST_START = 2.5
_SECONDS = 4
_CALLS_TO_SEE_A_START = 200


def examine_in_real_time(
    investigator: ClockInvestigator, simulated: Recording | None
) -> ClockResult:
    for size in _SIZES:
        recording = investigator.record(
            Trial(
                size,
                most_calls=NO_LIMIT,
                calls_in_detail=_CALLS_TO_SEE_A_START,
                seconds=_SECONDS,
                real_clock=True,
                longest_start=_LONGEST_START,
            )
        )
        if recording.stop is Halt.START:
            return ClockResult(_never_giving_up(recording, simulated))
        verdict = _judge(investigator, recording)
        if verdict.finding or verdict.starts_afresh or recording.stop is not Halt.EXIT:
            return verdict
    return ClockResult()


def cut_where_a_timer_rang(recording: Recording, heartbeat: Heartbeat) -> None:
    """Recording is slow, so on a busy machine a real second may end even a small search."""
    for walk in recording.walks:
        if walk.seconds_with_setup < TOO_EARLY:
            continue
        misstep = first_misstep(walk, recording.board, Rule(), heartbeat)
        has_given_up = misstep and misstep.symptom is Symptom.GAVE_UP_EARLY
        if misstep and has_given_up and winds_down(walk, misstep.step):
            walk.keep(misstep.step)
            walk.is_cut = True


def _judge(investigator: ClockInvestigator, recording: Recording) -> ClockResult:
    if finding := breakdown_in(recording):
        return ClockResult(finding)
    walks = recording.walks
    for earlier, walk in pairwise(walks):
        if earlier.seconds < TOO_EARLY:
            continue
        step = investigator.giving_up_step(recording, walk)
        if step is None and (walk is walks[-1] or walk.seconds_with_setup >= TOO_EARLY):
            return ClockResult(gives_up=True, starts_afresh=True)
        if step is not None and walk.seconds_with_setup >= TOO_EARLY and winds_down(walk, step):
            continue  # the machine is so busy that its second ended within the first few steps
        words = (
            f"After giving up {earlier.start}, your program did not give {walk.start} "
            "a fresh search of one second."
        )
        finding = clock_finding(recording, walk, len(walk) - 1 if step is None else step, words)
        return ClockResult(finding, gives_up=True)
    if walks and walks[-1].seconds >= TOO_EARLY and walks[-1].deepest < recording.board.area - 1:
        return ClockResult(investigator.false_ending(recording))
    return ClockResult()


def having_no_clock(simulated: Recording) -> Finding:
    """Describe a scan whose code has no way at all to tell the time."""
    advice = "It has no clock of any kind, so it cannot tell when a second has passed."
    return _searching_on(simulated).diagnosed(Diagnosis(Mistake.NEVER_GIVES_UP, advice))


def _searching_on(simulated: Recording) -> Finding:
    walk = simulated.walks[0]
    late = (step for step in range(len(walk)) if walk.calls_by(step) * simulated.tick > 1)
    words = f"The start {walk.start} has had its second, but your program searches on."
    return clock_finding(simulated, walk, next(late, len(walk) - 1), words)


def _never_giving_up(real: Recording, simulated: Recording | None) -> Finding:
    """It is shown on the small board, where the simulated second can be seen to pass."""
    stuck = real.walks[-1]
    proof = f"On {real.board}, it was still searching from {stuck.start} after {_LONGEST_START} s."
    if simulated is None or not simulated.walks:
        return clock_finding(real, stuck, len(stuck) - 1, f"Your program did not give up. {proof}")
    finding = _searching_on(simulated)
    if simulated.walks[0].looks or stuck.looks:
        return finding._replace(seen=f"{finding.seen} {proof}")
    advice = f"{proof} Does the search itself ever look at a clock?"
    return finding.diagnosed(Diagnosis(Mistake.NEVER_GIVES_UP, advice))
