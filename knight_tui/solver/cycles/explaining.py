"""From the solver's proof that there is no ring to a reason that a student can check."""

from collections.abc import Iterator
from itertools import pairwise

from ..problem.results import Cause, Reason
from .cover import Cover
from .deductions import bottleneck, certain_edges
from .graph import Edge, Graph, groups
from .links import Clash, EdgeRule, Links, Starved, Stuck
from .numbering import NoNumber, NoVertex
from .obstacles import named
from .ring import Ring

SEARCHED = Reason("A search of every possibility found no tour.", Cause.EXHAUSTED)


def why_forced_moves_fail(graph: Graph, ring: Ring, links: Links, stuck: Stuck) -> Reason:
    if isinstance(stuck, Starved):
        culprits = [stuck.vertex]
        edges = list(_lost_edges(ring, links, stuck.vertex))
        on_the_board = "leave {} without a way in and out"
        at_an_end = "leave no square to start or end on"
    elif isinstance(stuck, Clash) and stuck.crowded is not None:
        culprits = [stuck.crowded]
        edges = [stuck.edge, *((stuck.crowded, near) for near in links.forced[stuck.crowded])]
        on_the_board = "would visit {} twice"
        at_an_end = "would give the tour too many ends"
    elif isinstance(stuck, Clash):
        culprits = _chain(links, *stuck.edge)
        edges = [stuck.edge, *pairwise(culprits)]
        on_the_board = "close a loop too soon"
        at_an_end = "reach the tour's end too soon"
    else:
        return SEARCHED
    needy, moves = _causes(ring, links, edges, stuck.edge if isinstance(stuck, Clash) else None)
    marked = graph.squares_of(culprits)
    sources = graph.squares_of(needy)
    has_a_dummy = len(marked) < len(culprits)  # which stands between the tour's two ends
    outcome = at_an_end if has_a_dummy else on_the_board.format(marked[0])
    if not sources:
        return Reason(f"The steps that are fixed {outcome}.", Cause.FORCED_MOVES, *marked)
    has = "each have" if len(sources) > 1 else "has"
    words = f"{named(sources)} {has} only one way through, and those forced moves {outcome}."
    squares = graph.squares
    drawn = [
        (squares[one], squares[other]) for one, other in moves if max(one, other) < len(squares)
    ]
    victims = marked if len(culprits) == 1 else []  # a loop is shown by its moves
    return Reason(words, Cause.FORCED_MOVES, *dict.fromkeys([*victims, *sources]), moves=drawn)


def why_no_cover(graph: Graph, cover: Cover) -> Reason:
    squares = graph.squares_of(cover.squeezed())
    if not squares:
        return SEARCHED
    words = f"{named(squares)} share too few neighbours for each to have a way in and a way out."
    return Reason(words, Cause.BOTTLENECK, *squares)


def why_clues_fail(graph: Graph, stuck: Stuck) -> Reason:
    if isinstance(stuck, NoNumber) and stuck.vertex < len(graph.squares):
        square = graph.squares[stuck.vertex]
        words = f"The clues cannot be joined up through {square}: no step number fits there."
        return Reason(words, Cause.CLUES, square)
    if isinstance(stuck, NoVertex):
        words = f"The clues cannot be joined up: no square is left for step {stuck.position + 1:,}."
        return Reason(words, Cause.CLUES)
    return Reason("Joining up the clues leaves a square without a way in and out.", Cause.CLUES)


def why_no_ring(graph: Graph, cover: Cover) -> Reason:
    """For when a search has found none. The cover must be whole, and rest on no guess."""
    options = cover.links.options
    if found := bottleneck(options):
        link, side = found
        rest = set(range(len(options))) - {link, *side}
        squares = min(filter(None, map(graph.squares_of, (side, rest))), key=len)
        if link is None or link >= len(graph.squares):
            words = f"Once the forced moves are made, nothing links {named(squares)} to the rest."
            return Reason(words, Cause.CUT_OFF, *squares)
        gate = graph.squares[link]
        words = (
            f"{gate} is the last link between {named(squares)} and the rest, so the tour would "
            "have to pass it twice."
        )
        return Reason(words, Cause.BOTTLENECK, gate, *squares)
    for one, other in certain_edges(cover):
        if other not in cover.mates[one]:
            cover.links.remove(one, other)
    parts = groups(options)
    squares = graph.squares_of(parts[0])
    if len(parts) > 1 and squares:
        words = (
            f"However each square gets its way in and its way out, {named(squares)} are linked "
            "only to each other."
        )
        return Reason(words, Cause.BOTTLENECK, *squares)
    return SEARCHED


def _causes(
    ring: Ring, links: Links, edges: list[Edge], pending: Edge | None
) -> tuple[set[int], list[Edge]]:
    """Follow the trail back from these edges: the vertices with no edge to spare, and the edges
    that they force. `pending` is one that was being forced, and is not on the trail."""
    rules = {frozenset(change.edge): (change.edge, change.rule) for change in links.trail}
    if pending:
        rules[frozenset(pending)] = pending, EdgeRule.NONE_TO_SPARE
    needy = set()
    moves = []
    for each in edges:  # the list grows as causes are found
        (vertex, other), rule = rules.pop(frozenset(each), (each, EdgeRule.TOLD))
        if rule is EdgeRule.NONE_TO_SPARE:
            needy.add(vertex)
            moves.append((vertex, other))
            edges += _lost_edges(ring, links, vertex)
        elif rule is EdgeRule.ALREADY_HAS_TWO:
            edges += ((vertex, near) for near in links.forced[vertex])
        elif rule is EdgeRule.WOULD_CLOSE_EARLY:
            edges += pairwise(_chain(links, vertex, other))
    return needy, moves


def _lost_edges(ring: Ring, links: Links, vertex: int) -> Iterator[Edge]:
    return ((vertex, near) for near in ring.neighbours[vertex] if near not in links.options[vertex])


def _chain(links: Links, first: int, last: int) -> list[int]:
    """The vertices along the forced edges from one to the other."""
    for second in links.forced[first]:
        chain = [first, second]
        while chain[-1] != last and len(links.forced[chain[-1]]) == 2:
            one, other = links.forced[chain[-1]]
            chain.append(other if one == chain[-2] else one)
        if chain[-1] == last:
            return chain
    raise AssertionError("the two are not on one chain")
