"""Grading a tour: it must be legal and whole, and the one that the program's rule finds."""

from collections.abc import Iterator

from ..formats.reading import Judgement
from ..solver.problem.board import MOVES
from ..solver.problem.problem import Problem
from ..solver.search.limits import Budget
from .departures import ALL_MOVES, RULES, Departure, Examiner, Rule, Undecided
from .grades import Grade, Mark

_TRIED_FIRST = {"deluxe": "has a lower degree", "plain": "comes earlier in the move order"}


def grade_tour(program: str, judgement: Judgement, budget: Budget) -> Grade:
    if not judgement.verdict.complete:
        reason = judgement.remark()
        if not judgement.verdict.fault:
            reason = f"Not a whole tour. {reason}"
        return Grade(Mark.WRONG, reason, judgement)
    examiner = Examiner(Problem.on(judgement.shape), judgement.legal_part(), budget)
    tour = f"A tour of {judgement.shape}"
    try:
        departure = examiner.first_unexplained(RULES[program])
    except Undecided as limit:
        return Grade(Mark.UNDECIDED, f"{tour}, but its order is not known to be right: {limit}.")
    if departure:
        mistake = next((words for words, rule in _mistakes(program) if examiner.fits(rule)), "")
        fault = what_was_missed(program, departure, judgement)
        reason = f"{tour}, but {fault}. {mistake}".rstrip()
        return Grade(Mark.WRONG, reason, judgement, departure, mistake)
    if program == "plain":
        reason = f"{tour}: the first in the move order from its start."
    elif examiner.has_departed:
        reason = f"{tour}. It leaves Warnsdorff's rule only where no tour lies that way."
    else:
        reason = f"{tour} that follows Warnsdorff's rule."
    return Grade(
        Mark.RIGHT, " ".join([reason, *(f"{each}." for each in judgement.doubts)]), judgement
    )


def what_was_missed(program: str, departure: Departure, judgement: Judgement) -> str:
    step = departure.step + judgement.reading.first_number - 1
    return f"at step {step}, {why_better(program, departure)}"


def why_better(program: str, departure: Departure) -> str:
    return f"{departure.better} {_TRIED_FIRST[program]} and also leads to a tour"


def _mistakes(program: str) -> Iterator[tuple[str, Rule]]:
    """The classic ones, each with a sentence to add."""
    if program == "deluxe":
        yield "The moves seem not to be ordered: this is plain's tour.", RULES["plain"]
        yield "The degrees seem to be those of the empty board.", Rule(updates_degrees=False)
    else:
        yield "The moves seem to be ordered by degree, as deluxe's are.", RULES["deluxe"]
    for missing, move in enumerate(MOVES):
        seven = tuple(each for each in ALL_MOVES if each != missing)
        never_tried = f"The move {move} seems to be left out."
        if program == "deluxe":
            yield f"The degrees seem to count seven moves, leaving out {move}.", Rule(counted=seven)
            yield never_tried, Rule(counted=seven, tried=seven)
        yield never_tried, RULES[program]._replace(tried=seven)
