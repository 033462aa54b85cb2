"""--verify: is this a tour?"""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ...formats.reading import Judgement
from ...formats.writing import tour_json
from ...solver.departures import WARNSDORFF, Departure, first_departure, what_was_missed
from ...solver.examiner import Examiner, Undecided
from ...solver.problem.checking import Fault
from ...solver.problem.problem import Problem
from ...solver.problem.results import Limits, Outcome, Result
from ...solver.problem.words import noun_for
from ...solver.search.limits import Budget
from .. import status
from ..output import note_after_results, say
from ..request import Request

_LINES_NAMED = 8
_SECONDS = 3
_MOST_SQUARES_UNASKED = 100_000
"""On a larger board the solver needs seconds and hundreds of megabytes, so it waits to be asked."""
_NOT_KNOWN = "Whether backtracking explains that is not known"


class MoveOrder(NamedTuple):
    """What can be said about the order of a legal path's moves. None is what is not known."""

    follows_the_rule: bool | None = None
    step: int | None = None  # at which it first leaves Warnsdorff's rule, numbered as in its file
    sentence: str | None = None
    departure: Departure | None = None


def run(request: Request) -> int:
    judgement = request.judgement
    assert judgement is not None
    fault = fault_in(judgement, request.problem)
    if request.format == "json":
        order = order_of(judgement)
        is_explained, _ = _backtracking(request, judgement, fault, order)
        print_json(judgement, fault, order, is_explained)
    else:
        _say_now(headline(judgement, fault))
        order = order_of(judgement)
        _say_now(order.sentence, *judgement.doubts)
        _, explanation = _backtracking(request, judgement, fault, order)
        _say_now(explanation)
    note_skipped(judgement.skipped_lines)
    return status.OK if judgement.verdict.complete and not fault else status.NO_TOUR


def _say_now(*lines: str | None) -> None:
    """The lines after these take longer to work out, and must not hold these back."""
    for line in lines:
        if line:
            say(line)
    sys.stdout.flush()


def fault_in(judgement: Judgement, problem: Problem) -> Fault | None:
    """The tour's own fault, or else a demand of the problem that it does not meet."""
    if judgement.verdict.fault:
        return judgement.verdict.fault
    if not (problem.start or problem.end or problem.closed):
        return None
    return problem.check(judgement.legal_part(), judgement.reading.first_number).fault


def headline(judgement: Judgement, fault: Fault | None) -> str:
    if fault is None or judgement.verdict.fault:
        return judgement.summary()
    if fault.squares:
        return f"Not the tour that was asked for: {fault.message}"
    return f"Not a closed tour: {fault.message}"


def order_of(judgement: Judgement) -> MoveOrder:
    if judgement.verdict.fault:
        return MoveOrder()
    path = islice(judgement.reading.path, judgement.verdict.length)
    try:
        first = first_departure(judgement.shape, path, WARNSDORFF)
    except MemoryError:
        return MoveOrder(sentence="There is too little memory to check Warnsdorff's rule")
    if first is None:
        return MoveOrder(follows_the_rule=True, sentence="Follows Warnsdorff's rule")
    step = judgement.number_of(first.step)
    sentence = (
        f"Leaves Warnsdorff's rule at step {step}: {first.taken} has degree {first.taken_degree}, "
        f"but {first.better} has {first.better_degree}"
    )
    return MoveOrder(follows_the_rule=False, step=step, sentence=sentence, departure=first)


def _backtracking(
    request: Request, judgement: Judgement, fault: Fault | None, order: MoveOrder
) -> tuple[bool | None, str | None]:
    """Whether a deluxe search could have left Warnsdorff's rule wherever this tour does."""
    first = order.departure
    if first is None or fault:  # no search for the tour that was asked for gives a faulty one
        return None, None
    try:
        unexplained = _first_unexplained(request, judgement)
    except Undecided as limit:
        return None, f"{_NOT_KNOWN}: {limit}"
    if unexplained is None:
        return True, "Backtracking explains that: no move of lower degree leads to a tour"
    missed = what_was_missed("deluxe", unexplained, judgement.number_of(unexplained.step))
    explanation = f"Backtracking does not explain it all: {missed}"
    if unexplained != first:  # the line before named another move, so say what became of that
        step = judgement.number_of(first.step)
        explanation += f". It does explain {first.better} at step {step}, which leads to no tour"
    return False, explanation


def _first_unexplained(request: Request, judgement: Judgement) -> Departure | None:
    timeout = request.limits.timeout
    budget = Budget(Limits(timeout or _SECONDS))
    most_squares = None if timeout else _MOST_SQUARES_UNASKED
    # The error holds on to the solver's memory, so it must be gone before anything else is done.
    with suppress(MemoryError):
        examiner = Examiner(request.problem, judgement.legal_part(), budget, most_squares)
        return examiner.first_unexplained(WARNSDORFF)
    raise Undecided("the solver ran out of memory")


def print_json(
    judgement: Judgement,
    fault: Fault | None,
    order: MoveOrder,
    is_explained: bool | None,
    **more: Any,
) -> None:
    if fault:
        outcome = "invalid"
    elif judgement.verdict.complete:
        outcome = "found"
    else:
        outcome = "partial"
    result = Result(
        Outcome.FOUND, reason=fault.message if fault else None, tour=judgement.legal_part()
    )
    pieces = tour_json(
        judgement.shape,
        result,
        outcome=outcome,
        closed=judgement.verdict.closed,
        warnsdorff=order.follows_the_rule,
        warnsdorff_step=order.step,
        backtracking_explains=is_explained,
        doubts=judgement.doubts,
        **more,
    )
    sys.stdout.writelines(pieces)


def note_skipped(lines: Sequence[int]) -> None:
    if not lines:
        return
    named = ", ".join(str(line) for line in lines[:_LINES_NAMED])
    if len(lines) > _LINES_NAMED:
        named += f" and {len(lines) - _LINES_NAMED:,} more"
    note_after_results(f"Skipped as text: {noun_for(len(lines), 'line')} {named}")
