"""The moves left to try from a square, and the interface of whatever orders them."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

Choices: TypeAlias = "tuple[int, Choices] | None"
"""A linked list: (first move, the rest), or None when nothing is left.

Taking the first leaves the rest without copying, and squares share their lists, so the search
allocates no container as it goes deeper.
"""


class Ordering(Protocol):
    """Decides which moves to try from a square, and in what order.

    Its answers must depend on the path alone: that is what lets a search be rewound.
    """

    def enter(self, cell: int, /) -> Choices:
        """The knight has landed on cell. The search skips any choice whose target is not free."""

    def leave(self, cell: int, /) -> object:
        """The knight is being taken off cell, which is not yet free."""


class Guard(Ordering):
    """An ordering that passes on another's choices, or offers none where it sees no hope."""

    inner: Ordering
    objection: str


def linked(moves: Sequence[int]) -> Choices:
    choices: Choices = None
    for move in reversed(moves):
        choices = (move, choices)
    return choices


def listed(choices: Choices) -> list[int]:
    moves = []
    while choices is not None:
        move, choices = choices
        moves.append(move)
    return moves
