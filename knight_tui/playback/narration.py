"""One plain sentence about what just happened, and why."""

from ..formats.notation import plural
from ..solver.board import Square, is_knight_move
from ..solver.decision import Decision, Standing, decision
from ..solver.limited import why_exhausted
from ..solver.pockets import Pocket
from ..solver.rewind import rewind
from ..solver.search import Search
from ..solver.strategy import Strategy

_TIE_BREAKS = {
    "course": "the heap gave it first",
    "first": "it is first in move order",
    "centre": "none was farther from the centre",
    "lookahead": "none had fewer moves beyond",
    "random": "chance chose it",
}


def last_step(search: Search, now: Decision, strategy: Strategy, pockets: list[Pocket]) -> str:
    if search.exhausted:
        return why_exhausted(search) + (" u takes a move back." if search.kept > 1 else "")
    if search.found:
        return _tour(search, strategy)
    depth = len(search.path)
    here = search.grid.square(search.path[-1])
    if tried := now.with_standing(Standing.TRIED):
        onward = f"{now.next.letter} is next." if now.next else "No move is left."
        return f"Backtracked from {tried[-1].square} to {here}, as no tour lay that way. {onward}"
    if now.objection and depth >= len(search.opening):
        return f"Cut off on {here}: {now.objection}."
    if not now.with_standing(Standing.UNTRIED):
        return f"Dead end on {here} at move {depth:,}. {_lost(pockets, depth)}".strip()
    if depth == 1:
        return f"The knight starts on {here}."
    if depth <= len(search.opening):
        source = "the blocks dictate" if strategy.algorithm == "blocks" else "given"
        return f"Moved to {here}, as {source}."
    return f"Moved to {here}: {_why_chosen(search, strategy)}."


def why_illegal(search: Search, square: Square) -> str | None:
    """Why the knight cannot be moved there by hand, if it cannot."""
    if not search.path:
        return "The knight is off the board: r restarts, and t starts from the cursor."
    here, cell = search.grid.square(search.path[-1]), search.grid.cell(square)
    if square == here:
        return f"The knight is on {square} already."
    if not is_knight_move(here, square):
        return f"{square} is not a knight's move from {here}: two squares one way, one the other."
    if not search.free[cell]:
        return f"{square} was visited at move {search.path.index(cell) + 1:,}."
    return None


def _tour(search: Search, strategy: Strategy) -> str:
    tour = f"{'A closed' if search.closed else 'An open'} tour of {search.grid.board}"
    if strategy.algorithm == "blocks":
        return f"{tour}, built from blocks with no search."
    return (
        f"{tour}, in {plural(search.moves, 'move')} and {plural(search.backtracks, 'backtrack')}."
    )


def _lost(pockets: list[Pocket], depth: int) -> str:
    if not pockets:
        return ""
    squares, move = pockets[0]
    pocket = f"A pocket of {plural(len(squares), 'square')} at {squares[0]}"
    if not move:
        return f"{pocket} has never been within reach."
    when = f"move {move:,} ({depth - move:,} back)"
    return f"{pocket} was last within reach at {when}: p jumps there."


def _why_chosen(search: Search, strategy: Strategy) -> str:
    rewind(search, 1)
    before = decision(search)
    search.run(1)
    chosen, *others = before.with_standing(Standing.UNTRIED)
    retrying = bool(before.with_standing(Standing.TRIED))
    if not others:
        return "it was the only move " + ("left to try" if retrying else "there was")
    if strategy.algorithm == "plain":
        return f"it was the {'next' if retrying else 'first'} free square in move order"
    why = f"it had the fewest onward moves, {chosen.degree}" + ", of those untried" * retrying
    if ties := sum(other.degree == chosen.degree for other in others):
        return f"{why}; it tied with {plural(ties, 'other')}, and {_TIE_BREAKS[strategy.ties]}"
    return why
