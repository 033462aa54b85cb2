"""--verify: is this a tour?"""

import sys
from itertools import islice
from typing import NamedTuple

from ...formats.reading import Judgement
from ...formats.writing import tour_json
from ...grading.departures import WARNSDORFF, Departure, first_departure
from ...grading.examiner import Examiner, Undecided
from ...grading.tours import what_was_missed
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


class _Order(NamedTuple):
    """What can be said about the order of a legal path's moves. None is what is not known."""

    follows_the_rule: bool | None = None
    step: int | None = None  # at which it first leaves Warnsdorff's rule, numbered as in its file
    sentence: str | None = None
    is_explained: bool | None = None  # by backtracking
    explanation: str | None = None


def run(request: Request) -> int:
    judgement = request.judgement
    assert judgement is not None
    fault = judgement.verdict.fault or _unmet_demand(request.problem, judgement)
    order = _order_of(request, judgement, fault)
    if request.format == "json":
        _print_json(judgement, fault, order)
    else:
        say(_headline(judgement, fault))
        for line in (order.sentence, *judgement.doubts, order.explanation):
            if line:
                say(line)
    _note_skipped(judgement)
    return status.OK if judgement.verdict.complete and not fault else status.NO_TOUR


def _unmet_demand(problem: Problem, judgement: Judgement) -> Fault | None:
    if not (problem.start or problem.end or problem.closed):
        return None
    return problem.check(judgement.legal_part(), judgement.reading.first_number).fault


def _headline(judgement: Judgement, fault: Fault | None) -> str:
    if fault is None or judgement.verdict.fault:
        return judgement.summary()
    if fault.squares:
        return f"Not the tour that was asked for: {fault.message}"
    return f"Not a closed tour: {fault.message}"


def _order_of(request: Request, judgement: Judgement, fault: Fault | None) -> _Order:
    if judgement.verdict.fault:
        return _Order()
    path = islice(judgement.reading.path, judgement.verdict.length)
    first = first_departure(judgement.shape, path, WARNSDORFF)
    if first is None:
        return _Order(follows_the_rule=True, sentence="Follows Warnsdorff's rule")
    step = judgement.number_of(first.step)
    sentence = (
        f"Leaves Warnsdorff's rule at step {step}: {first.taken} has degree {first.taken_degree}, "
        f"but {first.better} has {first.better_degree}"
    )
    order = _Order(follows_the_rule=False, step=step, sentence=sentence)
    if fault:  # no search for the tour that was asked for would have given this one
        return order
    is_explained, explanation = _backtracking(request, judgement, first)
    return order._replace(is_explained=is_explained, explanation=explanation)


def _backtracking(
    request: Request, judgement: Judgement, first: Departure
) -> tuple[bool | None, str]:
    """Whether a deluxe search could have left Warnsdorff's rule wherever this tour does."""
    budget = Budget(Limits(request.limits.timeout or _SECONDS))
    examiner = Examiner(request.problem, judgement.legal_part(), budget)
    try:
        unexplained = examiner.first_unexplained(WARNSDORFF)
    except Undecided as limit:
        return None, f"Whether backtracking explains that is not known: {limit}"
    if unexplained is None:
        return True, "Backtracking explains that: no move of lower degree leads to a tour"
    missed = what_was_missed("deluxe", unexplained, judgement)
    explanation = f"Backtracking does not explain it all: {missed}"
    if unexplained != first:  # the line before named another move, so say what became of that
        step = judgement.number_of(first.step)
        explanation += f". It does explain {first.better} at step {step}, which leads to no tour"
    return False, explanation


def _print_json(judgement: Judgement, fault: Fault | None, order: _Order) -> None:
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
        backtracking_explains=order.is_explained,
        doubts=judgement.doubts,
    )
    sys.stdout.writelines(pieces)


def _note_skipped(judgement: Judgement) -> None:
    lines = judgement.skipped_lines
    if not lines:
        return
    named = ", ".join(str(line) for line in lines[:_LINES_NAMED])
    if len(lines) > _LINES_NAMED:
        named += f" and {len(lines) - _LINES_NAMED:,} more"
    note_after_results(f"Skipped as text: {noun_for(len(lines), 'line')} {named}")
