"""Explore's words: one plain sentence about what just happened and why, or a hint."""

from ...playback.hints import Adviser, Hint
from ...playback.threads import Waiting
from ...solver.problem.results import Cause, Reason
from ...solver.problem.words import plural
from ...solver.search.decision import Decision, Entry, MoveStatus, choice_just_made, decision
from ...solver.search.interface import Search
from ...solver.search.limits import OutOfTime, why_exhausted
from ...solver.search.pockets import Pocket
from ...solver.search.strategy import Strategy
from ...solver.search.ties import TIE_RULES
from ...solver.solving import Feature, has_feature, is_search

_MUST_GO_BACK = "No free square is a move away, so the knight must go back."
_WHAT_A_DEGREE_IS = "A degree, in brackets, counts the moves onward."

_SPEAK_OF_THE_TOUR = {Cause.COLOURS, Cause.NOT_CLOSED, Cause.EXHAUSTED}
"""We do not add "So there is no tour" to a reason with one of these causes.

Such a reason has a conclusion of its own, and may rule out only some of the board's tours.
"""


def last_step(search: Search, now: Decision, strategy: Strategy, pockets: list[Pocket]) -> str:
    """Return the sentence about the search's latest move or backtrack."""
    if search.exhausted:
        if search.given_moves > 1:
            return f"{why_exhausted(search)} u takes a move back."
        return why_exhausted(search)
    if search.found:
        return _tour(search, strategy)
    depth = len(search.path)
    here = search.cell_map.square(search.path[-1])
    tried = now.with_status(MoveStatus.TRIED)
    if tried:
        onward = f"{now.next.letter} is next." if now.next else "No move is left."
        return f"Backtracked from {tried[-1].square} to {here}, as no tour lay that way. {onward}"
    if now.why_cut:
        return f"Cut off on {here}: {now.why_cut}."
    if not now.with_status(MoveStatus.UNTRIED):
        why = lost_pocket(pockets[0], depth) if pockets else _MUST_GO_BACK
        return f"Dead end on {here}, number {depth:,}. {why}"
    if depth == 1 and now.keys:
        return f"The knight starts on {here}. {_WHAT_A_DEGREE_IS}"
    if depth == 1:
        return f"The knight starts on {here}."
    if depth <= search.given_moves:
        if is_search(strategy.algorithm):
            return f"Moved to {here}, as given."
        return f"Moved to {here}, as built from {strategy.algorithm}."
    return f"Moved to {here}: {_why_chosen(search, strategy)}."


def no_tour(reason: Reason) -> str:
    if reason.cause in _SPEAK_OF_THE_TOUR:
        return reason
    return f"{reason} So there is no tour."


def lost_pocket(lost: Pocket, depth: int) -> str:
    pocket = f"A pocket of {plural(len(lost.squares), 'square')} at {lost.squares[0]}"
    number = lost.last_in_reach
    if not number:
        return f"{pocket} has never been within reach."
    return (
        f"{pocket} was last within reach from number {number:,}, {depth - number:,} moves back: "
        "p jumps there."
    )


def stuck(lost: Pocket) -> str:
    """Return the sentence that says which pocket has left the search stuck.

    The sentence has no figure that changes as the search runs, so that it stays still to be read.
    """
    squares = plural(len(lost.squares), "square")
    if not lost.last_in_reach:
        return f"Stuck: {squares} can never be reached from this start."
    return (
        f"Stuck: the move to number {lost.last_in_reach + 1:,} cut off a pocket of {squares}, and "
        "backtracking would take a lifetime to undo that move. Press p to see it."
    )


def summary(search: Search, is_rewinding: bool) -> str:
    """Return a sentence about the search as a whole, for when its steps go by too fast."""
    if is_rewinding:
        return "Playing backwards. Space pauses."
    if len(search.path) <= search.given_moves:
        return "Following moves that are already known. Space pauses."
    if not search.backtracks:
        return "Filling the board, with no dead end so far. Pause to read each step."
    return "Backing out of dead ends, and trying other moves. Pause to read each step."


def hint(search: Search, adviser: Adviser) -> Waiting[Hint]:
    """Find a move that is proved to lead to a tour, or else the reason that no move does."""
    depth = len(search.path)
    if search.found:
        return Hint("The tour is whole.", depth)
    candidates = decision(search).candidates
    if not candidates:
        return Hint("Hint: this is a dead end. u takes a move back.", depth)
    if not adviser.can_advise:
        return Hint(f"The board is too large for a sure hint. {_guess(candidates)}", depth)
    path = list(search.tour_so_far())
    fault = adviser.problem.check(path).fault
    if fault:
        return Hint(f"Hint: no tour continues from here. {fault.message}.", depth)
    try:
        answer = yield from adviser.outlook(path)
    except OutOfTime:
        return Hint(f"The hint ran out of time. {_guess(candidates)}", depth)
    if isinstance(answer, Reason):
        return Hint(f"Hint: no tour continues. {answer}", depth, reason=answer)
    move = next(entry for entry in candidates if entry.square == answer[depth])
    return Hint(f"Hint: {move.letter}, {move.square}, leads to a tour.", depth)


def _guess(candidates: list[Entry]) -> str:
    move = min(candidates, key=lambda entry: entry.degree)
    onward = plural(move.degree, "onward move")
    return f"Warnsdorff's rule suggests {move.letter}, {move.square}, with {onward}."


def _tour(search: Search, strategy: Strategy) -> str:
    tour = (
        f"A closed tour of {search.shape}" if search.closed else f"An open tour of {search.shape}"
    )
    if is_search(strategy.algorithm):
        moves = plural(search.moves, "move")
        backtracks = plural(search.backtracks, "backtrack")
        return f"{tour}, in {moves} and {backtracks}."
    may_guess = has_feature(strategy, Feature.PUZZLES)
    if may_guess:
        return f"{tour}, built from {strategy.algorithm}."
    return f"{tour}, built from {strategy.algorithm} with no search."


def _why_chosen(search: Search, strategy: Strategy) -> str:
    degrees, is_retrying = choice_just_made(search)
    chosen, *others = degrees
    if not others:
        if is_retrying:
            return "it was the only move left to try"
        return "it was the only move there was"
    if search.keys() is None:
        if is_retrying:
            return "it was the next free square in move order"
        return "it was the first free square in move order"
    if is_retrying:
        why = f"of those untried, it had the fewest moves onward (degree {chosen})"
    else:
        why = f"it had the fewest moves onward (degree {chosen})"
    ties = others.count(chosen)
    if ties:
        why_it_won = TIE_RULES[strategy.ties].why_it_won
        return f"{why}. It tied with {plural(ties, 'other')}, and {why_it_won}"
    return why
