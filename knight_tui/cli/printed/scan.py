"""--print --scan: the exercise's lines, each start as it is reached.

With --all, each size has one line instead, with the share of its starts that find a tour.
"""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from ...formats import options, sentences
from ...formats.transcript import ScanTranscript
from ...formats.writing import json_line
from ...running.cores import usable_cores
from ...solver.problem.board import Board, Square
from ...solver.problem.results import NO_LIMITS, Outcome, Reason
from ...solver.scan import Attempt, Scan, ScanOrder, Share
from .. import status
from ..output import is_any_terminal, is_terminal, note, note_after_results, note_stats
from ..request import Request
from .progress import ProgressLine

_HINT = "Each stuck start takes a whole second. For a quicker answer, add --max-backtracks 10000."


def run(request: Request) -> int:
    scan = request.scan
    assert scan is not None
    jobs = request.flags.get(options.JOBS) or usable_cores()
    with ExitStack() as cleanup:
        attempt: Callable[[int, Square], Attempt] = scan.attempt
        if jobs > 1:
            from .scan_pool import ScanPool

            attempt = cleanup.enter_context(ScanPool(scan, jobs)).attempt
        waiting = cleanup.enter_context(closing(_Waiting(scan)))
        return _print_lines(request, scan, attempt, waiting)


def _print_lines(
    request: Request, scan: Scan, attempt: Callable[[int, Square], Attempt], waiting: "_Waiting"
) -> int:
    as_json = request.format == "json"
    order = ScanOrder(scan)
    transcript = ScanTranscript(order, _print_at_once)
    began = time.perf_counter()
    moves = 0
    backtracks = 0
    warned = False
    unsettled = False
    stuck = 0
    while order.next:
        size, start = order.next
        if not as_json:
            transcript.name_the_next_start()
        result = attempt(size, start)
        ending = order.record(result)
        if as_json:
            _print_at_once(_as_json(result))
        elif ending:
            waiting.close()
            transcript.end_the_size(ending)
        else:
            waiting.show(order.share)
        if (result.overtime or result.limit_too_short) and not warned:
            warned = True
            waiting.close()
            warning = sentences.OVERTIME if result.overtime else sentences.LIMIT_TOO_SHORT
            if transcript.is_mid_line and is_any_terminal(sys.stdout):
                warning = f"\n{warning}"
            note(warning)
        if ending is Outcome.GAVE_UP:
            unsettled = True
        if result.is_stuck:
            stuck += 1
        moves += result.moves
        backtracks += result.backtracks
    if scan.only_start and not as_json:
        note_after_results(sentences.sizes_stuck(scan.only_start, stuck, len(scan.sizes())))
    if options.STATS in request.flags:
        note_stats(moves, backtracks, time.perf_counter() - began)
    return status.GAVE_UP if unsettled else status.OK


def _print_at_once(text: str) -> None:
    print(text, end="", flush=True)


class _Waiting:
    """The progress of a scan of every start, whose lines can be minutes apart."""

    def __init__(self, scan: Scan) -> None:
        self._is_wanted = scan.every_start
        self._hint = _HINT if scan.limits == NO_LIMITS and is_terminal(sys.stderr) else None
        self._line = ProgressLine()

    def show(self, share: Share) -> None:
        if self._hint and self._is_wanted and share.gave_up:
            self.close()
            note(self._hint)
            self._hint = None
        if self._is_wanted and self._line.due():
            done = share.starts - share.untried
            text = f"start {done:,} of {share.starts:,}, and {share.won:,} found a tour"
            self._line.show(f"{share.size}: {text}", done / share.starts)

    def close(self) -> None:
        """Erase the line, to make way for other words. It comes back if the wait goes on."""
        self._line.close()
        self._line = ProgressLine()


def _as_json(attempt: Attempt) -> str:
    return json_line(
        Board(attempt.size, attempt.size),
        start=attempt.start,
        outcome=attempt.outcome,
        reason=attempt.reason,
        cause=attempt.reason.cause if isinstance(attempt.reason, Reason) else None,
        moves=attempt.moves,
        backtracks=attempt.backtracks,
        seconds=round(attempt.seconds, 4),
    )
