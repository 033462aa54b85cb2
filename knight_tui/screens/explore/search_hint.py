"""Explore's hint: a move that provably leads to a tour, or the reason that none does."""

from functools import partial

from ...playback.hints import Adviser
from ...playback.threads import Waiting, on_a_thread
from ...solver.problem.results import Reason
from ...solver.problem.words import plural
from ...solver.search.decision import decision
from ...solver.search.interface import Search
from ...solver.search.limits import OutOfTime


def search_hint(search: Search, adviser: Adviser) -> Waiting[tuple[str, Reason | None]]:
    """The words, and a reason to mark on the board."""
    if search.found:
        return "The tour is whole.", None
    candidates = {entry.square: entry for entry in decision(search).candidates}
    if not candidates:
        return "Hint: this is a dead end. u takes a move back.", None
    excuse = "The board is too large for a sure hint."
    if adviser.can_advise:
        path = list(search.tour_so_far())
        try:
            if fault := adviser.problem.check(path).fault:
                return f"Hint: no tour continues from here. {fault.message}.", None
            answer = yield from on_a_thread(partial(adviser.outlook, path), search.shape.area)
        except OutOfTime:
            excuse = "The hint ran out of time."
        else:
            if isinstance(answer, Reason):
                return f"Hint: no tour continues. {answer}", answer
            move = candidates[answer[len(path)]]
            return f"Hint: {move.letter}, {move.square}, leads to a tour.", None
    move = min(candidates.values(), key=lambda entry: entry.letter)
    onward = plural(move.degree, "onward move")
    return f"{excuse} Warnsdorff's rule suggests {move.letter}, {move.square}, with {onward}.", None
