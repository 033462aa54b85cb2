"""Advice for someone moving the knight by hand."""

from ..formats.notation import plural
from ..solver.decision import decision
from ..solver.results import Limits, Outcome
from ..solver.search import Search
from ..solver.solving import solve
from ..solver.strategy import Strategy

_LARGEST_SOLVED = 10_000
_EFFORT = Limits(max_backtracks=20_000)


def hint(search: Search, closed: bool) -> str:
    """A move that provably leads to a tour, if a short search finds one. Else Warnsdorff's."""
    if search.found:
        return "The tour is whole."
    candidates = {entry.square: entry for entry in decision(search).entries if entry.letter}
    if not candidates:
        return "Hint: this is a dead end. u takes a move back."
    board = search.grid.board
    if board.area <= _LARGEST_SOLVED:
        given = [search.grid.square(cell) for cell in search.path]
        strategy = Strategy("deluxe", "centre", prune=True, closed=closed)
        result = solve(board, strategy, given=given, limits=_EFFORT)
        if result.tour:
            move = candidates[list(result.tour)[len(given)]]
            return f"Hint: {move.letter}, {move.square}, leads to a tour."
        if result.outcome is Outcome.IMPOSSIBLE:
            return "Hint: no tour continues from here. u takes a move back."
    move = min(candidates.values(), key=lambda entry: entry.letter)
    onward = plural(move.degree, "onward move")
    return f"Hint: Warnsdorff's rule says {move.letter}, {move.square}, which has only {onward}."
