"""The check that a program is quick. evidence/large_boards.py chooses the runs that it reads.

A program fails if its moves are slow, if it hangs, or if it is stuck through a fault of its own.
A right search may be stuck by bad luck with ties, and that is no fault.
"""

from ...watching.record.jdk import HEAP_MEGABYTES
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt
from ..evidence.large_boards import CLEARLY_OVER, TIME_LIMITS, fills_the_board, is_stuck
from ..evidence.program_runs import HANGS, ProgramRuns
from ..results import CheckResult, failed, hidden, not_tested, passed
from .answers import answer_of
from .failures import shown_by

# Processor time grows on a busy machine. So a person decides from this share of the limit upwards.
_CLEARLY_WITHIN = 0.5


def is_quick(runs: ProgramRuns) -> CheckResult:
    """Check that the program finishes small boards, and gets through large ones in good time."""
    has_crashed = any(recording.stop is Halt.CRASH for recording in runs.small_boards)
    if not runs.takes_a_size or (has_crashed and not runs.finds_tours):
        return hidden("It could not be timed, since it fails on small boards.")
    for recording in [*runs.small_boards, *runs.large_boards]:
        if result := _never_finishes(runs, recording):
            return result
    timed = runs.large_boards[0]
    if result := slowness_of(timed, limit=TIME_LIMITS[runs.role][1]):
        return shown_by(result, runs, timed)
    if not runs.is_followed:
        answer = answer_of(runs, timed)
        if answer.has_passed:
            return passed(f"It answered for {timed.board} in good time.")
        return hidden(answer.reason) if answer.has_failed else not_tested(answer.reason)
    return _how_far_it_gets(runs, timed)


def slowness_of(timed: Recording, limit: float) -> CheckResult | None:
    """Judge the time that a move for each square took. Return None if it is clearly short."""
    moves = f"On {timed.board}, a move for each square took"
    if timed.has_used_its_time:
        return failed(f"{moves} over {limit * CLEARLY_OVER:g} s. The limit is {limit} s.")
    if timed.processor_seconds > limit * _CLEARLY_WITHIN:
        result = not_tested(f"{moves} a time that is near the limit of {limit} s.")
        return result._replace(figure=f"It took {timed.processor_seconds:.1f} s.")
    if timed.stop is Halt.TIME:  # the program waited, or this machine gave it almost no time
        return not_tested(f"On {timed.board}, it had not answered when we stopped it.")
    return None


def _never_finishes(runs: ProgramRuns, recording: Recording) -> CheckResult | None:
    """Return a result if a run hangs, crashes on a large board, or is stuck through a fault."""
    board = recording.board
    if recording.stop is Halt.MEMORY:
        result = failed(f"On {board} it used up {HEAP_MEGABYTES} MB of memory.")
        line = recording.crash.line if recording.crash else None
        return shown_by(result._replace(line=line), runs, recording)
    if recording.stop in HANGS or (recording.crash and recording in runs.large_boards):
        return answer_of(runs, recording)
    if cause := _why_it_is_stuck(runs, recording):
        calls = sum(walk.calls for walk in recording.walks)
        words = f"On {board} it had found no tour after {calls:,} calls of its search. {cause}"
        return shown_by(failed(words), runs, recording)
    return None


def _why_it_is_stuck(runs: ProgramRuns, recording: Recording) -> str:
    """Name the fault that keeps a run from finishing. Return "" if it finished, or had bad luck."""
    has_used_its_limit = recording.stop is Halt.CALLS or recording.has_used_its_time
    # We stop a scan's clock in most runs. The scan cannot then give up a start, and is not stuck.
    if not has_used_its_limit or (runs.role is Role.SCAN and not recording.tick):
        return ""
    if runs.has_a_wrong_search:
        return "Its search has a fault, so this does not count as bad luck."
    if "giving_up" in runs.faults and len(recording.walks) == 1:
        return "It was still on its first start, which it should have given up."
    return ""


def _how_far_it_gets(runs: ProgramRuns, timed: Recording) -> CheckResult:
    """Check that a program whose moves are quick really searches the large boards."""
    quick = f"Its moves on {timed.board} are quick"
    if runs.program.may_have_a_timer and not runs.has_a_wrong_search:
        return passed(f"{quick} enough.")
    for recording in runs.large_boards:
        if recording.stop is Halt.EXIT and fills_the_board(recording):
            return passed(f"{quick}, and it filled {recording.board} in good time.")
    if is_stuck(timed) and not runs.has_a_wrong_search:
        return passed(f"{quick}. It gets stuck there, but that is only bad luck with ties.")
    words = f"It did not fill {timed.board}, or any other large board that we tried."
    return shown_by(failed(words), runs, timed)
