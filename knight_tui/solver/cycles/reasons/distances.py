"""The argument that two fixed steps are too far apart."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Graph, distances_from


def why_too_far(problem: Problem, graph: Graph, tick: Callable[[], None]) -> Iterator[Reason]:
    for (step, square), (later_step, later_square) in pairwise(problem.fixed_steps.items()):
        tick()
        moves = later_step - step
        within_reach = distances_from(graph.neighbours, graph.vertex(square), moves)
        if graph.vertex(later_square) not in within_reach:
            words = (
                f"Steps {step:,} and {later_step:,} are on {square} and {later_square}, but every "
                f"route between those squares takes more than {moves:,} moves."
            )
            steps = [(step, square), (later_step, later_square)]
            yield Reason(words, Cause.CLUES, square, later_square, steps=steps)
