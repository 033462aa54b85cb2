"""The method, from the cheapest step to the dearest. Each may settle the question.

1. Look for a simple obstacle (obstacles.py).
2. Turn the question into one about a ring: a cycle through every vertex (ring.py).
3. Make the moves that are forced (links.py).
4. Cover the board with several cycles (cover.py).
5. Merge those into one (merging.py).
6. Where that is stuck, deduce more, guess a move, and backtrack (deductions.py, guessing.py).

Scattered clues add what is known about each square's step number (numbering.py).
"""

from collections.abc import Callable

from ..problem.problem import Problem
from ..problem.results import Reason
from ..problem.tour import Tour
from . import explaining
from .cover import Cover, Shortage
from .graph import Graph
from .guessing import Guesser
from .links import Links, Stuck
from .numbering import Numbering
from .obstacles import simple_obstacle
from .ring import Ring


def solve_by_cycles(problem: Problem, on_progress: Callable[[int], None]) -> Tour | Reason:
    """`on_progress` hears how many squares are joined so far, and may raise to stop the work."""
    graph = Graph(problem.shape)
    on_progress(0)
    if reason := simple_obstacle(problem, graph):
        return reason
    if len(graph.squares) == 1:
        return Tour.from_squares(graph.shape, graph.squares)

    ring = Ring(problem, graph)
    has_scattered_clues = len(ring.gaps(ring.pins)) > 1
    on_progress(0)
    links = Links(ring.neighbours)
    try:
        for edge in ring.pinned_edges():
            links.force(*edge)
        links.settle()
    except Stuck as stuck:
        return explaining.why_forced_moves_fail(graph, ring, links, stuck)

    cover = Cover(links, ring.colours, lambda: on_progress(0))
    try:
        cover.repair()
    except Shortage:
        return explaining.why_no_cover(graph, cover)

    numbering = Numbering(ring, links, lambda: on_progress(0)) if has_scattered_clues else None
    before_guessing = len(links.trail)
    try:
        if numbering:
            numbering.settle()
    except Stuck as stuck:
        return explaining.why_clues_fail(graph, stuck)

    if cycle := Guesser(ring, cover, numbering, on_progress).find_ring():
        return Tour.from_squares(graph.shape, ring.tour(cycle))
    links.undo(before_guessing)
    cover.repair()
    return explaining.why_no_ring(graph, cover)
