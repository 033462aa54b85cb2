"""Marking many hand-ins at once. Several programs are built and run at the same time."""

from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from threading import Event
from traceback import format_exception_only

from ..formats.notation import printable
from ..running.processes import Heartbeat
from ..watching.record.jdk import Jdk
from ..watching.record.safety import Safety
from ..watching.record.sources import Role
from .hand_ins import HandIn
from .marking import ProgramResults, check_program, not_run

_BETWEEN_HEARTBEATS = 0.1


def check_each(
    hand_ins: Sequence[HandIn], jdk: Jdk, safety: Safety, jobs: int, heartbeat: Heartbeat
) -> Generator[tuple[HandIn, ProgramResults], None, None]:
    """Yield each hand-in's results when they are ready. Closing the generator stops every run."""
    is_stopped = Event()
    # If there are too few programs to keep every core busy, each makes several of its runs at once.
    programs_in_all = sum(len(hand_in.roles) for hand_in in hand_ins)
    runs_at_once = max(jobs // (programs_in_all or 1), 1)

    def stop_if_told() -> None:
        if is_stopped.is_set():
            raise CancelledError

    def check(hand_in: HandIn, role: Role) -> ProgramResults:
        return check_program(hand_in.program(role), role, jdk, safety, stop_if_told, runs_at_once)

    # Threads are enough, since most of the work is done in Java's processes.
    pool = ThreadPoolExecutor(jobs)
    try:
        waiting = {
            hand_in: {role: pool.submit(check, hand_in, role) for role in hand_in.roles}
            for hand_in in hand_ins
        }
        while waiting:
            heartbeat()
            running = [job for each in waiting.values() for job in each.values() if not job.done()]
            wait(running, _BETWEEN_HEARTBEATS, FIRST_COMPLETED)
            for hand_in, programs in list(waiting.items()):
                if all(job.done() for job in programs.values()):
                    del waiting[hand_in]
                    yield hand_in, _joined([_outcome(hand_in, *each) for each in programs.items()])
    finally:
        is_stopped.set()
        pool.shutdown(cancel_futures=True)


def _outcome(hand_in: HandIn, role: Role, job: Future[ProgramResults]) -> ProgramResults:
    """Return a job's results. If knight-tui crashed in the job, only that program is flagged."""
    if error := job.exception():
        said = printable(format_exception_only(error)[-1].strip())
        why = f"knight-tui itself failed on this program: {said}"
        return not_run(hand_in.program(role), role, why)
    return job.result()


def _joined(programs: list[ProgramResults]) -> ProgramResults:
    results = {check: result for each in programs for check, result in each.results.items()}
    return ProgramResults(results, all(each.is_worth_keeping for each in programs))
