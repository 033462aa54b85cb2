"""Grading a tour: it must be legal and whole, and the one that the program's rule finds."""

from collections.abc import Iterator

from ..formats.reading import Judgement
from ..solver.problem.board import MOVES
from ..solver.problem.problem import Problem
from ..solver.problem.shape import KNIGHT
from ..solver.problem.words import plural
from ..solver.search.limits import Budget
from .departures import ALL_MOVES, RULES, Departure, MoveRule
from .examiner import Examiner, Undecided
from .grades import Grade, Mark

_WHY_BETTER = {
    "deluxe": "{} has a lower degree and also leads to a tour",
    "plain": "{} comes earlier in the move order and also leads to a tour",
}


def grade_tour(program: str, judgement: Judgement, budget: Budget) -> Grade:
    if judgement.verdict.fault:
        return Grade(Mark.WRONG, judgement.remark(), judgement)
    if not judgement.verdict.complete:
        return Grade(Mark.WRONG, f"Not a whole tour. {judgement.remark()}", judgement)
    shape = judgement.shape
    if shape.leaper != KNIGHT:
        return Grade(Mark.WRONG, f"Not a knight's tour: its piece is a {shape.piece}.", judgement)
    if shape.holes:
        missed = plural(len(shape.holes), "square")
        reason = f"Not a whole tour. It leaves out {missed} of {shape.board}."
        return Grade(Mark.WRONG, reason, judgement)
    examiner = Examiner(Problem.on(shape), judgement.legal_part(), budget)
    try:
        departure = examiner.first_unexplained(RULES[program])
    except Undecided as limit:
        reason = f"A tour of {shape}, but its order is not known to be right: {limit}."
        return Grade(Mark.UNDECIDED, reason)
    if departure:
        reason = f"A tour of {shape}, but {what_was_missed(program, departure, judgement)}."
        mistake = _likely_mistake(program, examiner)
        if mistake:
            reason += f" {mistake}"
        return Grade(Mark.WRONG, reason, judgement=judgement, departure=departure, mistake=mistake)
    if program == "plain":
        reason = f"A tour of {shape}: the first in the move order from its start."
    elif examiner.has_departed:
        reason = f"A tour of {shape}. It leaves Warnsdorff's rule only where no tour lies that way."
    else:
        reason = f"A tour of {shape} that follows Warnsdorff's rule."
    for doubt in judgement.doubts:
        reason += f" {doubt}."
    return Grade(Mark.RIGHT, reason, judgement)


def what_was_missed(program: str, departure: Departure, judgement: Judgement) -> str:
    return f"at step {judgement.number_of(departure.step)}, {why_better(program, departure)}"


def why_better(program: str, departure: Departure) -> str:
    return _WHY_BETTER[program].format(departure.better)


def _likely_mistake(program: str, examiner: Examiner) -> str:
    """A sentence about the one classic mistake that explains the tour, or "" if none or two do."""
    found = ""
    for sentence, rule in _mistakes(program):
        if sentence != found and examiner.fits(rule):
            if found:
                return ""
            found = sentence
    return found


def _mistakes(program: str) -> Iterator[tuple[str, MoveRule]]:
    if program == "deluxe":
        yield "The moves seem not to be ordered: this is plain's tour.", RULES["plain"]
        yield "The degrees seem to be those of the empty board.", MoveRule(updates_degrees=False)
    else:
        yield "The moves seem to be ordered by degree, as deluxe's are.", RULES["deluxe"]
    for missing, move in enumerate(MOVES):
        seven = tuple(each for each in ALL_MOVES if each != missing)
        never_counted = f"The degrees seem to count seven moves, leaving out {move}."
        never_tried = f"The move {move} seems to be left out."
        if program == "deluxe":
            yield never_counted, MoveRule(counted=seven)
            yield never_tried, MoveRule(counted=seven, tried=seven)
        yield never_tried, RULES[program]._replace(tried=seven)
