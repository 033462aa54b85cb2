"""The arguments that count moves: a group of squares needs more than its neighbours can take.

The squares of a group have one colour, so every move at one of them goes to a neighbour outside.
No move is forced here. The counts are made on the board as it is drawn.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..cover import Cover, Shortage
from ..deductions import certain_edges
from ..graph import Graph, groups
from ..ring import Ring
from .premises import Premises, from_fewest
from .wording import named


def why_crowded(problem: Problem, graph: Graph, tick: Callable[[], None]) -> Iterator[Reason]:
    """A group needs more moves than its neighbours can take."""
    for group in _squeezed_groups(problem, graph, tick):
        for premises in from_fewest(problem):
            needed = premises.moves_needed(graph, group)
            offered = _moves_offered(graph, premises, group)
            if needed > offered:
                outcome = f"need {needed:,} moves, but their neighbours can take only {offered:,}."
                yield _reason(premises, group, outcome)


def why_sealed_off(problem: Problem, graph: Graph, tick: Callable[[], None]) -> Iterator[Reason]:
    """A group needs every move that its neighbours have, so none leads to the rest of the board."""
    for group in _groups_kept_apart(problem, graph, tick):
        neighbours = {near for square in group for near in graph.shape.neighbours(square)}
        if len(group) + len(neighbours) == len(graph.squares):
            continue
        for premises in from_fewest(problem):
            needed = premises.moves_needed(graph, group)
            if needed == sum(map(premises.moves_at, neighbours)):
                outcome = f"need all {needed:,} moves of their neighbours, so none leads elsewhere."
                yield _reason(premises, group, outcome)


def _reason(premises: Premises, group: list[Square], outcome: str) -> Reason:
    return premises.reason(lambda most: [named(group, most), outcome], Cause.BOTTLENECK, group)


def _moves_offered(graph: Graph, premises: Premises, group: list[Square]) -> int:
    """A neighbour takes one move from each square that it touches, while it has moves left."""
    members = set(group)
    touches = Counter(near for square in group for near in graph.shape.neighbours(square))
    offered = 0
    for near, count in touches.items():
        spent = [other for other in premises.partners.get(near, ()) if other not in members]
        offered += min(count, premises.moves_at(near) - len(spent))
    return offered


def _cover_as_drawn(problem: Problem, graph: Graph, tick: Callable[[], None]) -> Cover | None:
    """A cover that is yet to be repaired, and that knows of no move but the fixed ones."""
    tick()
    ring = Ring(problem, graph)
    links = ring.pinned_links()
    for vertex in ring.pins.values():
        if len(links.forced[vertex]) == 2:
            for near in links.open_edges(vertex):
                links.remove(vertex, near)
    if any(len(options) < 2 for options in links.options):  # a cover cannot begin from that
        return None
    return Cover(links, ring.colours, tick)


def _squeezed_groups(
    problem: Problem, graph: Graph, tick: Callable[[], None]
) -> list[list[Square]]:
    cover = _cover_as_drawn(problem, graph, tick)
    if cover is None:
        return []
    try:
        cover.repair()
    except Shortage:
        return [group for group in map(graph.squares_of, cover.squeezed()) if len(group) > 1]
    return []


def _groups_kept_apart(
    problem: Problem, graph: Graph, tick: Callable[[], None]
) -> Iterator[list[Square]]:
    """The squares of either colour, in each part of the board that no cover links to the rest."""
    cover = _cover_as_drawn(problem, graph, tick)
    if cover is None:
        return
    try:
        cover.repair()
    except Shortage:
        return
    for one, other in certain_edges(cover):
        if other not in cover.mates[one]:
            cover.links.remove(one, other)
    for part in groups(cover.links.options):
        for colour in (0, 1):
            tick()
            group = graph.squares_of(vertex for vertex in part if cover.colours[vertex] == colour)
            if len(group) > 1:
                yield group
