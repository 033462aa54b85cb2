"""From readings to a verdict."""

from collections.abc import Callable
from typing import Any

from ...solver import InputError, Verdict
from ...solver.problem.checking import check_squares
from .readings import Judgement, Reading


def best_of(readings: list[Reading]) -> Judgement:
    """Of the readings of one text, likeliest first, the one that fares best."""
    judgements = [checked(reading) for reading in readings]
    best = max(judgements, key=_rank) if len(judgements) > 1 else judgements[0]
    doubts = []
    for other in judgements:
        is_worth_naming = other is judgements[0] or not other.verdict.fault
        if other is not best and is_worth_naming:
            doubts.append(
                f"Read {best.reading.assumption}. "
                f"Read {other.reading.assumption}, it would be: {other.summary()}"
            )
    return best.with_doubts(*doubts)


def _rank(judgement: Judgement) -> tuple[bool, bool, bool]:
    """Rank a whole tour first, then a legal path, then a faulty one that stays on its board."""
    path = judgement.reading.path
    stays_on_board = not path or judgement.board.holds((max(path.rows), max(path.cols)))
    return judgement.verdict.complete, not judgement.verdict.fault, stays_on_board


def whole_tour(read: Callable[..., list[Reading]], *arguments: Any) -> Judgement | None:
    """The verdict on what `read` gives, if that is a whole tour. A lone square proves nothing."""
    try:
        judgement = best_of(read(*arguments))
    except InputError:
        return None
    return judgement if judgement.verdict.complete and judgement.verdict.length > 1 else None


def checked(reading: Reading) -> Judgement:
    shape = reading.shape
    if _goes_back_to_its_start(reading):
        reading = reading._replace(path=reading.path.part(0, shape.area))
    verdict = check_squares(shape, reading.path, reading.first_number)
    if reading.fault:
        fault = verdict.fault or reading.fault
        verdict = Verdict(length=verdict.length, complete=False, closed=False, fault=fault)
    return Judgement(
        reading=reading,
        verdict=verdict,
        shape=shape,
        board=shape.board,
        clues=reading.clues,
        doubts=list(reading.doubts),
    )


def _goes_back_to_its_start(reading: Reading) -> bool:
    """A closed tour may name its first square again at the end."""
    path = reading.path
    if len(path) != reading.shape.area + 1:
        return False
    return path[0] == path[-1] and reading.shape.is_move(path[-2], path[-1])
