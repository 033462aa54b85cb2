"""--print and --exists: one tour, or the reason that there is none."""

import sys

from ..formats import sentences
from ..formats.writing import tour_json, tour_text
from ..solver.existence import why_no_tour
from ..solver.results import Outcome, Progress, Result
from ..solver.solving import solve
from . import modes, status
from .output import is_terminal, note_after_results, note_doubts, note_stats, say
from .progress import OutOfTime, ProgressLine
from .request import Request

_HINT = "This search may take very long. Limit it with --timeout, or use --algorithm auto."


def run(request: Request) -> int:
    note_doubts(request.report)
    with ProgressLine() as progress:
        result = _answer(request, progress)
        seconds = progress.seconds
        if result.tour and request.mode is modes.TOUR:
            try:
                _print_tour(request, result, progress)
            except OutOfTime as late:
                result = result._replace(outcome=Outcome.GAVE_UP, reason=str(late), tour=None)
    if result.tour is None or request.mode is modes.EXISTS:
        print_answer(request, result)
    fell_back = request.strategy.algorithm == "auto" and result.algorithm == "blocks"
    if fell_back and result.tour and is_terminal(sys.stderr):
        note_after_results(f"Built from blocks, since deluxe may stall on {request.board}.")
    if "--stats" in request.flags:
        note_stats(result.moves, result.backtracks, seconds)
    return status.OF_OUTCOME[result.outcome]


def print_answer(request: Request, result: Result) -> None:
    """The outcome without the tour itself."""
    if request.format == "json":
        sys.stdout.writelines(
            tour_json(request.board, result._replace(tour=None), result.outcome, None)
        )
    elif result.outcome is Outcome.FOUND:
        say(sentences.tour_exists(request.board))
    elif result.outcome is Outcome.IMPOSSIBLE:
        say(sentences.no_tour(request.strategy.algorithm))
    else:
        say(sentences.GAVE_UP)
    if result.reason:
        note_after_results(result.reason)


def _answer(request: Request, progress: ProgressLine) -> Result:
    board, strategy = request.board, request.strategy
    if request.mode is modes.EXISTS and strategy.algorithm == "auto":
        reason = why_no_tour(board, request.start, strategy.closed)
        return Result(Outcome.IMPOSSIBLE if reason else Outcome.FOUND, reason)
    hint = _HINT if request.limits == (None, None) else None

    def report(now: Progress) -> None:
        if progress.due():
            counts = f"{now.moves:,} moves, {now.backtracks:,} backtracks"
            text = f"{now.depth:,} of {board.area:,} squares, {counts}"
            progress.show(text, now.depth / board.area, hint)

    given, limits = request.given(), request.limits
    return solve(board, strategy, start=request.start, given=given, limits=limits, report=report)


def _print_tour(request: Request, result: Result, progress: ProgressLine) -> None:
    # A construction does most of its work here. Once its first line is out, it is finished.
    timeout = request.limits.timeout if result.algorithm == "blocks" else None

    def report(fraction: float) -> None:
        progress.require_within(timeout)
        progress.show("Writing the tour", fraction)

    for piece in tour_text(result, request.format, report):
        timeout = None
        progress.write(piece)
