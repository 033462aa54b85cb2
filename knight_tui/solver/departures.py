"""Where a path leaves a rule for choosing moves, such as Warnsdorff's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .problem.board import Square
from .problem.shape import Shape
from .search.cells import CellMap

ALL_MOVES = tuple(range(8))

_HIGHEST_DEGREE = 8
_NOT_FREE = -1
"""Stands in for the degree of a cell that is visited or off the board."""


class MoveRule(NamedTuple):
    """The order in which a program tries its moves."""

    by_degree: bool = True  # or else in move order
    counted: tuple[int, ...] = ALL_MOVES  # the moves that its degrees count
    tried: tuple[int, ...] = ALL_MOVES
    updates_degrees: bool = True


WARNSDORFF = MoveRule()
RULES = {"deluxe": WARNSDORFF, "plain": MoveRule(by_degree=False)}


class Departure(NamedTuple):
    """At this step the path went to `taken`, although the rule puts `better` first."""

    step: int
    taken: Square
    taken_degree: int
    better: Square
    better_degree: int
    is_dead_end: bool  # no move leads on from `better`


def departures(shape: Shape, path: Iterable[Square], rule: MoveRule) -> Iterator[Departure]:
    """Each move that a legal path passes over, step by step.

    Within a step, a rule by degree gives the lowest degree first, and equal degrees row by row.
    """
    cell_map = CellMap(shape)
    jumps = cell_map.jumps
    tried = [jumps[move] for move in rule.tried]
    lowering = [-jumps[move] for move in rule.counted] if rule.updates_degrees else []
    degree = _degrees_on_the_empty_board(cell_map, rule)

    def is_free(cell: int) -> bool:
        return degree[cell] != _NOT_FREE

    def passed_over(behind: int, here: int) -> list[int]:
        candidates = [behind + jump for jump in tried if is_free(behind + jump)]
        if not rule.by_degree:
            return candidates[: candidates.index(here)]
        lower = [cell for cell in candidates if degree[cell] < degree[here]]
        return sorted(lower, key=lambda cell: (degree[cell], cell))

    # This loop may run millions of times. Under Warnsdorff's own rule, the degrees that it lowers
    # are those of the candidates. So it notes the lowest, and passes any step that takes it.
    looks_at_every_step = rule != WARNSDORFF
    origin = cell_map.cell((0, 0))
    width = cell_map.width
    behind = None
    lowest = 0
    for step, (row, col) in enumerate(path, 1):
        here = origin + row * width + col
        if behind is not None and (looks_at_every_step or degree[here] > lowest):
            for cell in passed_over(behind, here):
                yield Departure(
                    step=step,
                    taken=(row, col),
                    taken_degree=degree[here],
                    better=cell_map.square(cell),
                    better_degree=degree[cell],
                    is_dead_end=not any(is_free(cell + jump) for jump in jumps),
                )
        degree[here] = _NOT_FREE
        lowest = _HIGHEST_DEGREE
        for jump in lowering:
            near = here + jump
            if degree[near] > 0:
                lowered = degree[near] = degree[near] - 1
                if lowered < lowest:
                    lowest = lowered
        behind = here


def why_better(program: str, departure: Departure) -> str:
    if RULES[program].by_degree:
        return f"{departure.better} has a lower degree and also leads to a tour"
    return f"{departure.better} comes earlier in the move order and also leads to a tour"


def what_was_missed(program: str, departure: Departure, step_number: int) -> str:
    return f"at step {step_number}, {why_better(program, departure)}"


def first_departure(shape: Shape, path: Iterable[Square], rule: MoveRule) -> Departure | None:
    return next(departures(shape, path, rule), None)


def _degrees_on_the_empty_board(cell_map: CellMap, rule: MoveRule) -> list[int]:
    def degree_of(square: Square) -> int:
        targets = cell_map.shape.targets(square)
        return sum(cell_map.shape.holds(targets[move]) for move in rule.counted)

    return cell_map.table(degree_of, _NOT_FREE)
