"""--print and --exists: one tour, or the reason that there is none."""

import sys

from ...formats import options, sentences
from ...formats.writing import tour_json, tour_text
from ...solver.problem.existence import why_impossible
from ...solver.problem.results import Outcome, Progress, Result
from ...solver.search.limits import Budget, OutOfTime
from ...solver.search.strategy import AUTO
from ...solver.solving import Task, find_tour, is_search
from .. import modes, status
from ..output import is_terminal, note_after_results, note_doubts, note_stats, say
from ..request import Request
from .progress import ProgressLine

_HINT = "This search may take very long. Limit it with --timeout, or use --algorithm auto."


def run(request: Request) -> int:
    note_doubts(request.judgement)
    if request.mode is modes.ANIMATION:
        from . import animation

        animation.require_room(request.problem.board)
    budget = Budget(request.limits)
    with ProgressLine() as progress:
        result = _answer(request, budget, progress)
        seconds = budget.seconds
        if result.tour and request.mode is modes.TOUR:
            try:
                _print_tour(request, result, budget, progress)
            except OutOfTime as late:
                result = result._replace(outcome=Outcome.GAVE_UP, reason=str(late), tour=None)
    if result.tour and request.mode is modes.ANIMATION:
        animation.write(request, result)
    if result.tour is None or request.mode is modes.EXISTS:
        print_answer(request, result)
    fell_back = result.moves is None and result.algorithm not in (None, request.strategy.algorithm)
    if fell_back and result.algorithm == "blocks" and result.tour and is_terminal(sys.stderr):
        board = request.problem.board
        note_after_results(f"Built from {result.algorithm}, since deluxe may stall on {board}.")
    _note_unused_flags(request, result)
    if options.STATS in request.flags:
        note_stats(result.moves, result.backtracks, seconds)
    return status.OF_OUTCOME[result.outcome]


def print_answer(request: Request, result: Result) -> None:
    """The outcome without the tour itself."""
    shape = request.problem.shape
    if request.format == "json":
        sys.stdout.writelines(tour_json(shape, result._replace(tour=None), result.outcome, None))
    elif result.outcome is Outcome.FOUND:
        say(sentences.tour_exists(shape.board) if shape.is_plain else f"There is a tour of {shape}")
    elif result.outcome is Outcome.IMPOSSIBLE:
        say(sentences.no_tour(request.strategy.algorithm))
    else:
        say(sentences.GAVE_UP)
    if result.reason:
        note_after_results(result.reason)


def _note_unused_flags(request: Request, result: Result) -> None:
    """auto takes the options of a search, but may then answer without one."""
    unused = [each.flag for each in options.TABLE if each.needs and each in request.flags]
    if unused and result.moves is None and not is_search(request.strategy.algorithm):
        note_after_results(
            f"{' and '.join(unused)} had no effect, since this answer did not come from a search. "
            "For one that does, use --algorithm deluxe."
        )


def _answer(request: Request, budget: Budget, progress: ProgressLine) -> Result:
    problem, strategy, area = request.problem, request.strategy, request.problem.shape.area
    has_a_rule = not (problem.given or problem.is_puzzle)
    if request.mode is modes.EXISTS and strategy.algorithm == AUTO.algorithm and has_a_rule:
        reason = why_impossible(request.problem)
        return Result(Outcome.IMPOSSIBLE if reason else Outcome.FOUND, reason)
    hint = _HINT if request.limits == (None, None) and is_search(strategy.algorithm) else None

    def on_progress(now: Progress) -> None:
        if progress.due():
            counts = f"{now.moves:,} moves, {now.backtracks:,} backtracks"
            text = f"{now.depth:,} of {area:,} squares, {counts}"
            if not now.moves:
                joined = f": {now.depth:,} of {area:,} squares joined" if now.depth else ""
                text = f"Solving, {budget.seconds:.0f} s so far{joined}"
            progress.show(text, now.depth / area, hint)

    return find_tour(Task(request.problem, strategy, budget, on_progress))


def _print_tour(request: Request, result: Result, budget: Budget, progress: ProgressLine) -> None:
    # A construction does most of its work here. Once its first line is out, it is finished.
    may_give_up = result.algorithm == "blocks"

    def on_fraction(fraction: float) -> None:
        if may_give_up:
            budget.require_time()
        progress.show("Writing the tour", fraction)

    for piece in tour_text(result, request.format, on_fraction):
        may_give_up = False
        progress.write(piece)
