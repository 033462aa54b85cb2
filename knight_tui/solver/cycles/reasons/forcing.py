"""The arguments from forced moves: they clash, or they leave part of the board out of reach."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..deductions import bottleneck
from ..graph import Edge, Graph, groups
from ..links import Clash, Links, Stuck
from ..ring import Ring
from .premises import colour_choices
from .tracing import Trace, forced_chain, lost_edges
from .wording import named


class Impasse(NamedTuple):
    """Where the forced moves lead: what it rests on, the sentence that says it, and its marks."""

    trace: Trace
    conclusion: Callable[[int], str]
    cause: Cause
    squares: list[Square]


def why_forced_moves_fail(
    problem: Problem, graph: Graph, tick: Callable[[], None]
) -> Iterator[Reason]:
    for by_colour in colour_choices(problem):
        tick()
        impasse = _impasse(Ring(problem, graph, by_colour))
        if impasse is None or not impasse.trace.is_easy_to_follow:
            continue
        squares = impasse.squares
        if impasse.cause is Cause.FORCED_MOVES:
            squares = list(dict.fromkeys([*squares, *sorted(impasse.trace.sources)]))
        yield impasse.trace.reason(problem, impasse.conclusion, impasse.cause, squares)


def _impasse(ring: Ring) -> Impasse | None:
    links = ring.pinned_links()
    try:
        links.settle()
    except Clash as clash:
        if clash.crowded is None:
            return _loop(ring, links, clash.edge)
        return _third_move(ring, links, clash.edge, clash.crowded)
    except Stuck:  # only a dead end does this, and it has an argument of its own
        return None
    return _cut_off(ring, links) or _one_gate(ring, links)


def _loop(ring: Ring, links: Links, edge: Edge) -> Impasse:
    chain = forced_chain(links, *edge)
    trace = Trace(ring, links, [edge, *pairwise(chain)], pending=edge)
    if any(map(ring.is_dummy, chain)):
        words = "Those moves join the two ends too soon."
    else:
        words = "Those moves close a loop too soon."
    return Impasse(trace, lambda _: words, Cause.FORCED_MOVES, [])


def _third_move(ring: Ring, links: Links, edge: Edge, crowded: int) -> Impasse:
    edges = [edge, *((crowded, near) for near in links.forced[crowded])]
    trace = Trace(ring, links, edges, pending=edge)
    squares = ring.graph.squares_of([crowded])
    if ring.is_dummy(crowded):
        words = "That is one end too many."
    else:
        words = f"The tour would visit {squares[0]} twice."
    return Impasse(trace, lambda _: words, Cause.FORCED_MOVES, squares)


def _cut_off(ring: Ring, links: Links) -> Impasse | None:
    parts = groups(links.options, without=ring.dummies)
    if len(parts) == 1:
        return None
    squares = ring.graph.squares_of(parts[0])

    def conclusion(most: int) -> str:
        return f"No move is left from {named(squares, most)} to the rest."

    trace = Trace(ring, links, _lost_ways_out(ring, links, parts[0], ignoring=ring.dummies))
    return Impasse(trace, conclusion, Cause.CUT_OFF, squares)


def _one_gate(ring: Ring, links: Links) -> Impasse | None:
    """Some squares that hold no end of the tour, and have only one link to the rest."""
    gate, _ = bottleneck(links.options) or (None, [])
    if gate is None or ring.is_dummy(gate):
        return None
    sides = groups(links.options, without=[gate])
    side = next(side for side in sides if not any(map(ring.is_dummy, side)))
    gate_square = ring.graph.squares[gate]
    squares = ring.graph.squares_of(side)

    def conclusion(most: int) -> str:
        return f"Only {gate_square} leads to {named(squares, most)}, so it is visited twice."

    trace = Trace(ring, links, _lost_ways_out(ring, links, side, ignoring=[gate]))
    return Impasse(trace, conclusion, Cause.BOTTLENECK, [gate_square, *squares])


def _lost_ways_out(
    ring: Ring, links: Links, part: list[int], ignoring: Iterable[int]
) -> list[Edge]:
    inside = {*part, *ignoring}
    lost = (edge for vertex in part for edge in lost_edges(ring, links, vertex))
    return [(vertex, near) for vertex, near in lost if near not in inside]
