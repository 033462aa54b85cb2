"""One plain sentence about what just happened, and why."""

from ...solver.problem.words import plural
from ...solver.search.decision import Decision, MoveStatus, choice_just_made
from ...solver.search.interface import Search
from ...solver.search.limits import why_exhausted
from ...solver.search.pockets import Pocket
from ...solver.search.strategy import Strategy
from ...solver.search.ties import TIE_RULES
from ...solver.solving import Feature, has_feature, is_search

_MUST_GO_BACK = "No free square is a move away, so the knight must go back."


def last_step(search: Search, now: Decision, strategy: Strategy, pockets: list[Pocket]) -> str:
    if search.exhausted:
        return why_exhausted(search) + (" u takes a move back." if search.given_moves > 1 else "")
    if search.found:
        return _tour(search, strategy)
    depth = len(search.path)
    here = search.cell_map.square(search.path[-1])
    if tried := now.with_status(MoveStatus.TRIED):
        onward = f"{now.next.letter} is next." if now.next else "No move is left."
        return f"Backtracked from {tried[-1].square} to {here}, as no tour lay that way. {onward}"
    if now.why_cut:
        return f"Cut off on {here}: {now.why_cut}."
    if not now.with_status(MoveStatus.UNTRIED):
        why = lost_pocket(pockets[0], depth) if pockets else _MUST_GO_BACK
        return f"Dead end on {here} at move {depth:,}. {why}"
    if depth == 1:
        return f"The knight starts on {here}."
    if depth <= search.given_moves:
        source = "given" if is_search(strategy.algorithm) else f"built from {strategy.algorithm}"
        return f"Moved to {here}, as {source}."
    return f"Moved to {here}: {_why_chosen(search, strategy)}."


def _tour(search: Search, strategy: Strategy) -> str:
    tour = f"{'A closed' if search.closed else 'An open'} tour of {search.shape}"
    if not is_search(strategy.algorithm):
        may_guess = has_feature(strategy, Feature.PUZZLES)
        return f"{tour}, built from {strategy.algorithm}{'' if may_guess else ' with no search'}."
    return (
        f"{tour}, in {plural(search.moves, 'move')} and {plural(search.backtracks, 'backtrack')}."
    )


def lost_pocket(lost: Pocket, depth: int) -> str:
    squares, move = lost
    pocket = f"A pocket of {plural(len(squares), 'square')} at {squares[0]}"
    if not move:
        return f"{pocket} has never been within reach."
    when = f"move {move:,} ({depth - move:,} back)"
    return f"{pocket} was last within reach at {when}: p jumps there."


def _why_chosen(search: Search, strategy: Strategy) -> str:
    (chosen, *others), retrying = choice_just_made(search)
    if not others:
        return "it was the only move " + ("left to try" if retrying else "there was")
    if search.keys() is None:
        return f"it was the {'next' if retrying else 'first'} free square in move order"
    why = f"it had the lowest degree, {chosen}" + ", of those untried" * retrying
    if ties := others.count(chosen):
        why_it_won = TIE_RULES[strategy.ties].why_it_won
        return f"{why}. It tied with {plural(ties, 'other')}, and {why_it_won}"
    return why
