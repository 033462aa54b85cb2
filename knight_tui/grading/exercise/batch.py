"""Marking many hand-ins at once. Each program is built and run beside the others."""

import shutil
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from threading import Event
from traceback import format_exception_only

from ...formats.notation import printable
from ...running.confinement import Confinement
from ...running.processes import Heartbeat
from ...running.runner import open_runner
from ...watching.record.java_program import Jdk
from ...watching.record.sources import Role
from ..hand_ins.layouts import HandIn
from .checks import CHECKS, name_of
from .marking import Checked, CheckedProgram, Marked, check_program
from .outcomes import Status
from .weights import Weights

_BETWEEN_HEARTBEATS = 0.1
_SECONDS_TO_START_JAVA = 10


def best_confinement(jdk: Jdk) -> Confinement:
    """The sandbox, if this Java really runs in it."""
    if shutil.which("bwrap"):
        with (
            open_runner(Confinement.SANDBOX, lambda: None) as runner,
            runner.run_dir() as run_dir,
        ):
            command = [str(jdk.java), "-Xmx64m", "-version"]
            run = runner.run(command, run_dir, seconds=_SECONDS_TO_START_JAVA, readable=jdk.folders)
            if run.status == 0:
                return Confinement.SANDBOX
    return Confinement.LIMITS


def mark_each(
    hand_ins: Sequence[HandIn],
    *,
    weights: Weights,
    jdk: Jdk,
    confinement: Confinement,
    jobs: int,
    heartbeat: Heartbeat,
) -> Generator[tuple[int, Marked], None, None]:
    """Each with its index, as it is finished. Closing the generator stops all that is running."""
    is_stopped = Event()

    def stop_if_told() -> None:
        if is_stopped.is_set():
            raise CancelledError

    # Threads are enough, since nearly all the work is done in Java's processes.
    pool = ThreadPoolExecutor(jobs)
    try:
        waiting = {
            index: {
                role: pool.submit(check_program, hand_in, role, jdk, confinement, stop_if_told)
                for role in CHECKS
            }
            for index, hand_in in enumerate(hand_ins)
        }
        while waiting:
            heartbeat()
            running = [job for each in waiting.values() for job in each.values() if not job.done()]
            wait(running, _BETWEEN_HEARTBEATS, FIRST_COMPLETED)
            for index, programs in list(waiting.items()):
                if all(job.done() for job in programs.values()):
                    del waiting[index]
                    yield index, _marked(hand_ins[index], programs, weights)
    finally:
        is_stopped.set()
        pool.shutdown(cancel_futures=True)


def _marked(
    hand_in: HandIn, programs: dict[Role, Future[CheckedProgram]], weights: Weights
) -> Marked:
    checks, remarks = [], []
    for role, job in programs.items():
        error = job.exception()
        program = _unmarked(role, error) if error else job.result()
        checks += program.checks
        remarks += [remark for remark in program.remarks if remark not in remarks]
    return Marked(hand_in.name, hand_in.moodle_id, checks, remarks, weights)


def _unmarked(role: Role, error: BaseException) -> CheckedProgram:
    """Even a fault of our own must not cost the rest of the class their marks."""
    said = printable(format_exception_only(error)[-1].strip())
    reason = f"knight-tui itself failed on this program: {said}"
    checks = [
        Checked(name_of(role, check), role, check.requirement, Status.NOT_TESTED, reason)
        for check in CHECKS[role]
    ]
    return CheckedProgram(checks, [])
