"""Examining a scan's clock, whatever else is wrong with its search."""

from collections.abc import Callable

from .analysis.findings import Aspect, Mistake
from .analysis.giving_up import ClockInvestigator, ClockResult
from .analysis.judging import breakdown_in
from .analysis.real_time import examine_in_real_time, having_no_clock
from .examination import Examination
from .record.programs import Program
from .record.recording import Recording
from .record.trials import Trial


def examine_the_clock(
    examination: Examination, program: Program, record: Callable[[Trial], Recording]
) -> ClockInvestigator | None:
    """Add the results for giving up, and for starting afresh."""
    faults, untested = examination.faults, examination.untested
    untimed = [each for each in examination.recordings if not each.retreat.from_depth]
    if any(map(breakdown_in, untimed)):
        why = "Its search broke down before its clock could be tested."
        untested[Aspect.GIVING_UP] = untested[Aspect.AFRESH] = why
        return None
    rule = examination.rule.in_any_order() if Aspect.ORDER in faults else examination.rule
    investigator = ClockInvestigator(
        record, untimed, None if Aspect.BACKTRACKING in faults else rule, program.runner.heartbeat
    )
    timed = investigator.record_with_a_clock()
    result = investigator.judge(timed) if timed else ClockResult()
    if timed and timed.walks and not (result.gives_up or program.may_tell_the_time):
        result = ClockResult(having_no_clock(timed))
    elif not (result.finding or result.starts_afresh):
        result = examine_in_real_time(investigator, timed)

    if timed:
        examination.recordings.append(timed)
        examination.shown = timed
    if result.finding and not result.gives_up:
        faults[Aspect.GIVING_UP] = result.finding
        result = _behind_a_wrong_limit(investigator)
    elif not result.gives_up:
        untested[Aspect.GIVING_UP] = "No start had to be given up, so that was not tested."
    if result.finding:
        faults[Aspect.AFRESH] = result.finding
    elif not result.starts_afresh:
        untested[Aspect.AFRESH] = "No start was seen to follow one that had been given up."
    examination.has_a_right_clock = result.starts_afresh and Aspect.GIVING_UP not in faults
    return investigator


def _behind_a_wrong_limit(investigator: ClockInvestigator) -> ClockResult:
    """See whether a scan starts afresh after its own time, though that is not one second."""
    if not investigator.wrong_limit:
        return ClockResult()
    stretched = investigator.with_its_own_second(investigator.wrong_limit)
    timed = stretched.record_with_a_clock()
    result = stretched.judge(timed) if timed else ClockResult()
    causes = (Mistake.CLOCK_NOT_RESET, Mistake.BOARD_NOT_CLEARED)
    if result.finding and result.finding.mistake not in causes:
        return ClockResult()  # its time is known only roughly, so that may be no fault
    return result
