"""--print --scan: the exercise's lines, each start as it is reached."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

from ..formats import sentences
from ..formats.writing import json_line
from ..solver.problem.board import Board, Square
from ..solver.problem.results import Outcome
from ..solver.scan import Attempt, Scan, ScanOrder
from . import status
from .output import note, note_stats
from .request import Request


def run(request: Request) -> int:
    scan = request.scan
    assert scan is not None
    jobs = request.flags.get("--jobs") or _usable_cores()
    with ExitStack() as cleanup:
        attempt: Callable[[int, Square], Attempt] = scan.attempt
        if jobs > 1:
            from .scan_pool import ScanPool

            attempt = cleanup.enter_context(ScanPool(scan, jobs)).attempt
        return _print_lines(request, scan, attempt)


def _print_lines(request: Request, scan: Scan, attempt: Callable[[int, Square], Attempt]) -> int:
    as_json = request.format == "json"
    order, began = ScanOrder(scan), time.monotonic()
    moves = backtracks = 0
    warned = unsettled = False
    while order.next:
        size, start = order.next
        if not as_json:
            print(sentences.scan_start(size, start), end="", flush=True)
        result = attempt(size, start)
        ending = order.record(result)
        if as_json:
            print(_as_json(result), end="", flush=True)
        elif ending:
            print(sentences.scan_ending(size, ending), flush=True)
        if (result.overtime or result.limit_too_short) and not warned:
            warned = True
            mid_line = sys.stdout.isatty() and not (as_json or ending)
            warning = sentences.OVERTIME if result.overtime else sentences.LIMIT_TOO_SHORT
            note("\n" * mid_line + warning)
        unsettled |= ending is Outcome.GAVE_UP
        moves, backtracks = moves + result.moves, backtracks + result.backtracks
    if "--stats" in request.flags:
        note_stats(moves, backtracks, time.monotonic() - began)
    return status.GAVE_UP if unsettled else status.OK


def _as_json(attempt: Attempt) -> str:
    return json_line(
        Board(attempt.size, attempt.size),
        start=attempt.start,
        outcome=attempt.outcome,
        reason=attempt.reason,
        moves=attempt.moves,
        backtracks=attempt.backtracks,
        seconds=round(attempt.seconds, 4),
    )


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
