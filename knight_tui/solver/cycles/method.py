"""The method, from the cheapest step to the dearest. Each may settle the question.

1. Look for a simple obstacle (reasons/obstacles.py).
2. Turn the question into one about a ring: a cycle through every vertex (ring.py).
3. Make the moves that are forced (links.py).
4. Cover the board with several cycles (cover.py).
5. Merge those into one (merging.py).
6. Where that is stuck, deduce more (deductions.py), guess, and backtrack (complete_search.py).

A few scattered clues are first fitted by chance (clue_heuristic.py). If that fails, or they are
many, step 6 also keeps what is known about each square's step number (numbering.py).
If there is no ring, look for a reason that a student can check (reasons/explaining.py).
"""

from collections.abc import Callable

from ..problem.problem import Problem
from ..problem.results import Reason
from ..problem.tour import Tour
from .clue_heuristic import Fitter
from .complete_search import Guesser
from .cover import Cover
from .graph import Graph
from .links import Stuck
from .numbering import Numbering
from .reasons.explaining import explain
from .reasons.obstacles import simple_obstacle
from .ring import Ring

_VERTICES_FOR_EACH_FITTING = 25
"""The larger the board, the slower the complete search, and so the longer chance is tried first."""


def solve_by_cycles(problem: Problem, on_progress: Callable[[int], None]) -> Tour | Reason:
    """`on_progress` hears how many squares are joined so far, and may raise to stop the work."""
    graph = Graph(problem.shape)
    on_progress(0)
    if reason := simple_obstacle(problem, graph):
        return reason
    if len(graph.squares) == 1:
        return Tour.from_squares(graph.shape, graph.squares)

    ring = Ring(problem, graph)
    if cycle := _find_ring(ring, on_progress):
        return Tour.from_squares(graph.shape, ring.tour(cycle))
    return explain(problem, graph, lambda: on_progress(0))


def _find_ring(ring: Ring, on_progress: Callable[[int], None]) -> list[int] | None:
    def tick() -> None:
        on_progress(0)

    tick()
    links = ring.pinned_links()
    try:
        links.settle()
        cover = Cover(links, ring.colours, tick)
        cover.repair()
    except Stuck:
        return None

    fitter = Fitter(ring, tick)
    if cycle := fitter.find_ring(attempts=len(ring) // _VERTICES_FOR_EACH_FITTING):
        return cycle
    has_scattered_clues = len(ring.gaps(ring.pins)) > 1
    numbering = Numbering(ring, links, tick) if has_scattered_clues else None
    return Guesser(ring, cover, numbering, fitter, on_progress).find_ring()
