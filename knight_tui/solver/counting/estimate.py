"""Estimating, by sampling, how many tours there are and how long listing them would take."""

import time
from collections.abc import Callable
from math import exp, fsum, log, sqrt
from typing import NamedTuple

from ..board import Board, Square, require_area
from ..existence import why_no_tour
from ..limited import Clock
from ..strategy import Strategy, new_search

ESTIMATE_LIMIT = 10_000

_MOST_PROBES = 100_000
_PROBES_TIMES_SQUARES = 3_600_000
_TOUR_PROBES_PER_MOVE_PROBE = 4
_ENOUGH_SAMPLES = 20
_Z_95 = 1.96


class Figure(NamedTuple):
    """An estimate, and its 95% interval."""

    value: int
    low: int
    high: int


class Estimate(NamedTuple):
    """A figure is None when the samples cannot support it."""

    tours: Figure | None
    plain_moves: Figure | None
    probes: int


def estimate_tours(
    board: Board,
    start: Square | None = None,
    closed: bool = False,
    *,
    seed: int = 0,
    probes: int | None = None,
    timeout: float | None = None,
    report: Callable[[int, int], None] | None = None,
    clock: Clock = time.monotonic,
) -> Estimate:
    """Send a fixed number of seeded probes, or as many of them as `timeout` allows."""
    from .probes import Prober  # imported late: `random` would slow every start-up

    if why_no_tour(board, start, closed):
        return Estimate(Figure(0, 0, 0), None, 0)
    require_area(board, ESTIMATE_LIMIT, "an estimate")
    probes = probes or min(_MOST_PROBES, _PROBES_TIMES_SQUARES // board.area)
    began = clock()
    prober = Prober(board, start, closed, seed)
    tours: list[float] = []
    moves: list[float] = []
    while len(tours) < probes and (timeout is None or clock() - began < timeout):
        tours += [prober.tours() for _ in range(_TOUR_PROBES_PER_MOVE_PROBE)]
        moves.append(prober.moves())
        if report:
            report(len(tours), probes)
    return Estimate(_figure(tours), _figure(moves), len(tours))


def plain_moves_per_second(seconds: float = 0.2) -> float:
    """How fast plain search runs here, timed on a board that it will not finish."""
    search = new_search(Board(9, 9), Strategy("plain"))
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < seconds:
        search.run(4096)
    return search.moves / elapsed


def _figure(logarithms: list[float]) -> Figure | None:
    """The mean of samples given as logarithms, unless a handful of them outweigh all the rest."""
    count = len(logarithms)
    if count < _ENOUGH_SAMPLES or (peak := max(logarithms)) < 0:
        return None
    samples = [exp(logarithm - peak) for logarithm in logarithms]
    total, squares = fsum(samples), fsum(sample * sample for sample in samples)
    if total * total / squares < _ENOUGH_SAMPLES:  # Kish's effective sample size
        return None
    mean = total / count
    error = _Z_95 * sqrt(max(squares / count - mean * mean, 0) / (count - 1))
    return Figure(*(_whole(log(value) + peak) for value in (mean, mean - error, mean + error)))


def _whole(logarithm: float) -> int:
    """e to this power, which may be past the range of a float."""
    zeros = max(int(logarithm / log(10)) - 12, 0)
    return round(exp(logarithm - zeros * log(10))) * int(10**zeros)
