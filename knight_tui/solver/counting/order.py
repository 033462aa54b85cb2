"""The order in which the count takes the squares.

The *frontier* is the squares not yet taken that are a move from one that is. The work grows
exponentially with its size, so the order is chosen to keep it small.
"""

from ..problem.board import Square
from ..problem.shape import Shape

_GROWTH = 3
"""Roughly how many times more states each further frontier square brings."""

_BEAM = 12
_LARGEST_SEARCHED = 60


def counting_order(shape: Shape) -> list[Square]:
    """For a board with at least as many rows as columns."""
    squares = list(shape.squares())
    if shape.area > _LARGEST_SEARCHED:
        return squares  # long and narrow: the frontier is two short rows
    bit = {square: 1 << index for index, square in enumerate(squares)}
    reach = [sum(bit[near] for near in shape.neighbours(square)) for square in squares]

    # A beam search. Each entry maps the squares taken to (cost so far, frontier, their order).
    beam: dict[int, tuple[int, int, tuple[int, ...]]] = {0: (0, 0, ())}
    for _ in squares:
        longer: dict[int, tuple[int, int, tuple[int, ...]]] = {}
        for taken, (cost, frontier, order) in beam.items():
            for index, near in enumerate(reach):
                now = taken | 1 << index
                if now != taken:
                    ahead = (frontier | near) & ~now
                    total = cost + _GROWTH ** ahead.bit_count()
                    if now not in longer or total < longer[now][0]:
                        longer[now] = total, ahead, (*order, index)
        beam = dict(sorted(longer.items(), key=lambda entry: entry[1][0])[:_BEAM])
    ((_, _, order),) = beam.values()
    return [squares[index] for index in order]
