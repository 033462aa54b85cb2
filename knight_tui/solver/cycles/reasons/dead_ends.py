"""The argument that a square has too few moves to be passed through, and cannot be an end."""

from collections.abc import Callable, Iterator

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Graph
from .premises import Premises, from_fewest


def why_dead_end_cannot_end(
    problem: Problem, graph: Graph, tick: Callable[[], None]
) -> Iterator[Reason]:
    cramped = _cramped_squares(problem, graph)
    for premises in from_fewest(problem):
        tick()
        for square in cramped:
            if reason := _why_stranded(graph, premises, square):
                yield reason


def _cramped_squares(problem: Problem, graph: Graph) -> list[Square]:
    """Those that have one way in at most, once every fixed move is made."""
    premises = Premises(problem, problem.fixed_steps)
    suspects = {vertex for vertex, near in enumerate(graph.neighbours) if len(near) < 2}
    for square in premises.partners:
        suspects.update(graph.neighbours[graph.vertex(square)])
    return [square for square in graph.squares_of(suspects) if premises.ways(graph, square) < 2]


def _why_stranded(graph: Graph, premises: Premises, square: Square) -> Reason | None:
    ways = premises.ways(graph, square)
    if ways == 0:
        words = f"No move is left from {square} to the rest."
        return premises.reason(lambda _: [words], Cause.CUT_OFF, [square])
    if ways == 1 and premises.moves_needed(graph, [square]) == 2:
        words = f"So {square} cannot be an end, but it has a way in and no way out."
        return premises.reason(lambda _: [words], Cause.DEAD_ENDS, [square])
    return None
