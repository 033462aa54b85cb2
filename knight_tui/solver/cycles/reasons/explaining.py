"""Once the solver knows that there is no tour, look for an argument that a student can check.

The solver's own proof will not do, since it speaks of dummy vertices and may be very long. Each
argument here begins again from the board as it is drawn, and says all that it rests on.
"""

from collections.abc import Callable

from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Graph
from .crowding import why_crowded, why_sealed_off
from .dead_ends import why_dead_end_cannot_end
from .distances import why_too_far
from .forcing import why_forced_moves_fail
from .wording import LONGEST

SEARCHED = Reason("A search of every possibility found no tour.", Cause.EXHAUSTED)

_ARGUMENTS = (
    why_too_far,
    why_dead_end_cannot_end,
    why_forced_moves_fail,
    why_crowded,
    why_sealed_off,
)
"""From the easiest to follow. Each yields the reasons that it can find."""


def explain(problem: Problem, graph: Graph, tick: Callable[[], None]) -> Reason:
    """The problem must have no simple obstacle. `tick` may raise to stop the work."""
    for argument in _ARGUMENTS:
        for reason in argument(problem, graph, tick):
            if len(reason) <= LONGEST:
                return reason
    return SEARCHED
