"""--print and --exists: one tour, or the reason that there is none."""

import sys

from ...formats import options, sentences
from ...formats.writing import tour_json, tour_text
from ...solver.problem.existence import why_impossible
from ...solver.problem.results import NO_LIMITS, Outcome, Progress, Result
from ...solver.search.limits import Budget, OutOfTime
from ...solver.search.strategy import AUTO, BLOCKS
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
    _note_fallback(request, result)
    _note_unused_flags(request, result)
    if options.STATS in request.flags:
        note_stats(result.moves, result.backtracks, seconds)
    return status.OF_OUTCOME[result.outcome]


def print_answer(request: Request, result: Result) -> None:
    """The outcome without the tour itself."""
    shape = request.problem.shape
    if request.format == "json":
        answer = result._replace(tour=None)
        sys.stdout.writelines(tour_json(shape, answer, outcome=result.outcome, closed=None))
    elif result.outcome is Outcome.FOUND and shape.is_plain:
        say(sentences.tour_exists(shape.board))
    elif result.outcome is Outcome.FOUND:
        say(f"There is a tour of {shape}")
    elif result.outcome is Outcome.IMPOSSIBLE:
        say(sentences.no_tour(request.strategy.algorithm))
    else:
        say(sentences.GAVE_UP)
    if result.reason:
        note_after_results(result.reason)


def _note_fallback(request: Request, result: Result) -> None:
    fell_back = (
        result.algorithm == BLOCKS.algorithm and request.strategy.algorithm != BLOCKS.algorithm
    )
    if fell_back and result.tour and is_terminal(sys.stderr):
        note_after_results(f"Built from blocks, since deluxe may stall on {request.problem.board}.")


def _note_unused_flags(request: Request, result: Result) -> None:
    """auto takes the options of a search, but may then answer without one."""
    unused = [each.flag for each in options.TABLE if each.needs and each in request.flags]
    if unused and result.moves is None and not is_search(request.strategy.algorithm):
        note_after_results(
            f"{' and '.join(unused)} had no effect, since this answer did not come from a search. "
            "For one that does, use --algorithm deluxe."
        )


def _answer(request: Request, budget: Budget, progress: ProgressLine) -> Result:
    problem = request.problem
    strategy = request.strategy
    has_a_rule = not (problem.given or problem.is_puzzle)
    if request.mode is modes.EXISTS and strategy.algorithm == AUTO.algorithm and has_a_rule:
        reason = why_impossible(problem)
        return Result(Outcome.IMPOSSIBLE if reason else Outcome.FOUND, reason)
    area = problem.shape.area
    hint = _HINT if request.limits == NO_LIMITS and is_search(strategy.algorithm) else None

    def on_progress(now: Progress) -> None:
        if progress.due():
            progress.show(_progress_text(now, area, budget), now.depth / area, hint)

    return find_tour(Task(problem, strategy, budget, on_progress))


def _progress_text(now: Progress, area: int, budget: Budget) -> str:
    squares = f"{now.depth:,} of {area:,} squares"
    if now.moves:
        return f"{squares}, {now.moves:,} moves, {now.backtracks:,} backtracks"
    # The puzzle solver makes no moves. It joins squares.
    if now.depth:
        return f"Solving, {budget.seconds:.0f} s so far: {squares} joined"
    return f"Solving, {budget.seconds:.0f} s so far"


def _print_tour(request: Request, result: Result, budget: Budget, progress: ProgressLine) -> None:
    # A construction does most of its work here. Once its first line is out, it is finished.
    may_give_up = result.algorithm == BLOCKS.algorithm

    def on_fraction(fraction: float) -> None:
        if may_give_up:
            budget.require_time()
        progress.show("Writing the tour", fraction)

    for piece in tour_text(result, request.format, on_fraction):
        may_give_up = False
        progress.write(piece)
