"""A search, told as its moves and backtracks."""

from collections.abc import Iterator
from typing import NamedTuple

from .board import Board, Square
from .errors import InputError
from .strategy import Strategy, new_search


class Event(NamedTuple):
    """The knight is placed on `square` as step `number`, or is taken off it if `backtrack`."""

    backtrack: bool
    square: Square
    number: int


def search_events(board: Board, strategy: Strategy, start: Square = (0, 0)) -> Iterator[Event]:
    """Every step of a plain or deluxe search, until it finds a tour or has tried everything."""
    if strategy.algorithm not in ("plain", "deluxe"):
        raise InputError(f"{strategy.algorithm} is not a search: use plain or deluxe")
    search = new_search(board, strategy, start)
    while not (search.found or search.exhausted):
        if taken_back := search.run(1).taken_back:
            yield Event(True, search.grid.square(taken_back[0]), len(search.path) + 1)
        else:
            yield Event(False, search.grid.square(search.path[-1]), len(search.path))
