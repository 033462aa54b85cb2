"""Checking a program on large boards: that its moves are quick, and its search still right."""

from ...watching.record.jdk import HEAP_MEGABYTES
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import NO_LIMIT, Halt, Trial
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, not_tested, passed
from .answers import answer_of
from .modes import SECOND_WORD

# The exercise's largest boards, and the processor seconds for one move to each square.
# Its own programs need about a tenth of that.
_LIMITS = {Role.DELUXE: (215, 3), Role.SCAN: (490, 8)}
# Processor time grows on a busy machine. So between these shares of the limit, a person decides.
_CLEARLY_WITHIN, _CLEARLY_OVER = 0.5, 3

# For a search that is stuck on the first. Each has more squares than a short can count.
_OTHER_SIZES = (200, 190, 186, 185, 184, 183, 182)
_MOVES_TO_SPARE = 1_000
_MOVES_IN_DETAIL = 2_000


def is_quick(runs: ProgramRuns) -> CheckResult:
    size, limit = _LIMITS[runs.role]
    has_hung = any(recording.stop is Halt.LOOP for recording in runs.small_boards)
    if has_hung or not runs.takes_a_size:
        return runs.untested("It could not be timed, since it fails on small boards.", "answers")
    timed = _run(runs, size)
    if slowness := _slowness(timed, limit):
        return runs.shown_by(slowness, timed)

    if runs.has_failed("backtracking", "order") or not runs.is_followed:
        result = answer_of(runs, timed, wants_the_tour=False)
        if result.has_passed and not (runs.is_followed and _falls_short(timed)):
            return passed(f"It answered for {timed.board} in good time.")
        if timed.stop is Halt.CALLS or result.has_passed:
            result = not_tested(f"Its moves are quick, but it was not seen to fill {timed.board}.")
        return (
            runs.excused(result) if runs.has_failed("backtracking", "order", "answers") else result
        )
    return _search_on_large_boards(runs, timed)


def _run(runs: ProgramRuns, size: int, in_detail: bool = False) -> Recording:
    """Run its first start, for a few more moves than the board has squares."""
    calls_for = runs.investigator.calls_for
    trial = Trial(
        size,
        SECOND_WORD if runs.role is Role.DELUXE and not runs.has_failed("modes") else "",
        most_calls=calls_for(size * size + _MOVES_TO_SPARE),
        most_starts=1 if runs.is_followed and not runs.program.may_have_a_timer else NO_LIMIT,
        most_uses=0,
        calls_in_detail=NO_LIMIT if in_detail else calls_for(_MOVES_IN_DETAIL),
        seconds=_LIMITS[runs.role][1] * _CLEARLY_OVER * (2 if in_detail else 1),
    )
    return runs.record(trial)


def _slowness(recording: Recording, limit: float) -> CheckResult | None:
    board, seconds = recording.board, recording.processor_seconds
    if recording.stop is Halt.MEMORY:
        line = recording.crash.line if recording.crash else None
        return failed(f"On {board} it used up {HEAP_MEGABYTES} MB of memory.")._replace(line=line)
    moves = f"On {board}, a move for each square took"
    if recording.has_used_its_time:
        return failed(f"{moves} over {limit * _CLEARLY_OVER:g} s. The limit is {limit} s.")
    if seconds > limit * _CLEARLY_WITHIN and recording.stop is not Halt.LOOP:
        result = not_tested(f"{moves} a time that is near the limit of {limit} s.")
        return result._replace(figure=f"It took {seconds:.1f} s.")
    return None


def _search_on_large_boards(runs: ProgramRuns, timed: Recording) -> CheckResult:
    """Try sizes until it finishes one. If none, only its steps can show that it was bad luck."""
    if runs.program.may_have_a_timer:  # how far it gets then depends on this machine
        fault = _wrong_step_in(runs, _run(runs, _OTHER_SIZES[0], in_detail=True))
        quick = passed(f"Its moves on {timed.board} are quick enough.")
        return fault or _bad_ending(runs, timed) or quick
    is_stuck_there = f"Its moves on {timed.board} are quick, but it gets stuck there."
    for size in (timed.board.rows, *_OTHER_SIZES):
        recording = _run(runs, size)
        is_stuck = recording.stop is Halt.CALLS
        is_odd = recording.deepest >= size * size if is_stuck else _falls_short(recording)
        followed = _run(runs, size, in_detail=True) if is_odd else recording
        if fault := _wrong_step_in(runs, followed) or _bad_ending(runs, recording):
            return fault
        if not is_stuck and recording.board == timed.board:
            return passed(f"It found a tour of {recording.board} in good time.")
        if not is_stuck:
            luck = f"That can be bad luck with ties, and it found a tour of {recording.board}."
            return passed(f"{is_stuck_there} {luck}")
    followed = _run(runs, _OTHER_SIZES[0], in_detail=True)
    luck = f"That is no fault, since every step on {followed.board} kept to the rule."
    return _wrong_step_in(runs, followed) or passed(f"{is_stuck_there} {luck}")


def _wrong_step_in(runs: ProgramRuns, recording: Recording) -> CheckResult | None:
    if recording.stop is Halt.EXIT and not recording.walks:
        result = runs.shown_by(failed(f"On {recording.board} it does not search."), recording)
        return runs.excused(result) if runs.has_failed("modes", "answers") else result
    return next(map(runs.failed_at, runs.faults_in([recording]).values()), None)


def _bad_ending(runs: ProgramRuns, recording: Recording) -> CheckResult | None:
    if recording.stop is Halt.CALLS:
        return None
    wants_the_tour = SECOND_WORD not in recording.arguments
    if wants_the_tour and runs.role is Role.DELUXE and recording.stop is Halt.EXIT:
        return None  # its second mode has failed, and its tours have a check of their own
    result = answer_of(runs, recording, wants_the_tour=False)
    if result.has_passed:
        return None
    return runs.excused(result) if runs.has_failed("answers") and not recording.crash else result


def _falls_short(recording: Recording) -> bool:
    """Say whether it never came to the last square. That square may need no call."""
    return recording.deepest < recording.board.area - 1
