"""Running a scan's attempts ahead, on several processes, for a reader that takes them in order.

An attempt is wasted if an earlier start of its size wins. So an idle process first takes a size
that nobody is working on, and doubles up on a size only when there is no other within reach.
"""

import multiprocessing
import signal
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from typing import Self

from ..solver.problem.board import Square
from ..solver.problem.errors import InputError
from ..solver.problem.results import Outcome
from ..solver.scan import Attempt, Scan, attempt_so_far, ruled_out, starts

_SIZES_AHEAD_PER_JOB = 8
_SLICES_BETWEEN_POLLS = 16
_CANCEL = None

Job = tuple[int, Square]


class ScanPool:
    def __init__(self, scan: Scan, jobs: int) -> None:
        self._scan = scan
        self._jobs = jobs
        self._later_sizes = deque(scan.sizes())
        self._unissued: dict[int, Iterator[Square]] = {}  # by size, while it has starts to try
        self._finished: dict[int, dict[Square, Attempt]] = {}
        self._processes: list[multiprocessing.Process] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, Job] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()

    def attempt(self, size: int, start: Square) -> Attempt:
        """Wait for this attempt. They must be asked for in the scan's order."""
        if verdict := ruled_out(size, start):
            return verdict
        self._finished.pop(size - 1, None)
        while self._later_sizes and self._later_sizes[0] < size + _SIZES_AHEAD_PER_JOB * self._jobs:
            ahead = self._later_sizes.popleft()
            self._unissued[ahead], self._finished[ahead] = starts(ahead), {}
        try:
            while start not in self._finished[size]:
                self._hand_out()
                self._collect()
        except (EOFError, OSError):
            raise InputError("a scan process died: try again, perhaps with fewer --jobs") from None
        return self._finished[size].pop(start)

    def _hand_out(self) -> None:
        while len(self._busy) < self._jobs and (job := self._next_job()):
            connection = self._idle.pop() if self._idle else self._new_process()
            connection.send(job)
            self._busy[connection] = job

    def _next_job(self) -> Job | None:
        in_hand = {size for size, _ in self._busy.values()}
        for size in sorted(self._unissued, key=lambda size: (size in in_hand, size)):
            for start in self._unissued[size]:
                if not ruled_out(size, start):
                    return size, start
            del self._unissued[size]
        return None

    def _collect(self) -> None:
        for connection in wait(list(self._busy)):
            assert isinstance(connection, Connection)
            attempt: Attempt = connection.recv()
            size, start = self._busy.pop(connection)
            self._idle.append(connection)
            if size in self._finished:
                self._finished[size][start] = attempt
            if attempt.outcome is Outcome.FOUND:
                self._unissued.pop(size, None)
                for other, job in self._busy.items():
                    if job[0] == size and job[1] > start:
                        other.send(_CANCEL)

    def _new_process(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_serve, args=(self._scan, theirs), daemon=True)
        # A signal that arrived before the child had its own handlers would print a traceback.
        with _signals_held():
            process.start()
            self._processes.append(process)
        theirs.close()
        return ours


@contextmanager
def _signals_held() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(scan: Scan, connection: Connection) -> None:
    """A child's life: one reply for each job, until its parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    parent = multiprocessing.parent_process()
    assert parent is not None
    news: list[Connection | int] = [connection, parent.sentinel]
    with suppress(EOFError, OSError):
        while parent.sentinel not in wait(news):
            if (job := connection.recv()) is _CANCEL:
                continue
            run = scan.begin(*job)
            for slices in count(1):
                run.advance()
                if run.outcome or (slices % _SLICES_BETWEEN_POLLS == 0 and wait(news, 0)):
                    break
            connection.send(attempt_so_far(run))
