"""Advice for someone moving the knight by hand."""

from ..formats.notation import plural
from ..solver.problem.problem import Problem
from ..solver.problem.results import Limits, Outcome
from ..solver.search.decision import decision
from ..solver.search.interface import Search
from ..solver.search.limits import Budget
from ..solver.search.strategy import DELUXE
from ..solver.solving import Task, find_tour

_LARGEST_SOLVED = 10_000
_STRATEGY = DELUXE._replace(ties="centre", prune=True)
_EFFORT = Limits(max_backtracks=20_000)


def hint(search: Search, problem: Problem) -> str:
    """A move that provably leads to a tour, if a short search finds one. Else Warnsdorff's."""
    if search.found:
        return "The tour is whole."
    candidates = {entry.square: entry for entry in decision(search).candidates}
    if not candidates:
        return "Hint: this is a dead end. u takes a move back."
    if problem.board.area <= _LARGEST_SOLVED:
        from_here = problem.replace(given=search.tour_so_far())
        result = find_tour(Task(from_here, _STRATEGY, Budget(_EFFORT)))
        if result.tour:
            move = candidates[list(result.tour)[len(search.path)]]
            return f"Hint: {move.letter}, {move.square}, leads to a tour."
        if result.outcome is Outcome.IMPOSSIBLE:
            return "Hint: no tour continues from here. u takes a move back."
    move = min(candidates.values(), key=lambda entry: entry.letter)
    onward = plural(move.degree, "onward move")
    return f"Hint: Warnsdorff's rule says {move.letter}, {move.square}, which has only {onward}."
