"""The question: which tour is wanted."""

from collections.abc import Iterable
from typing import Any, NoReturn, Self

from .board import (
    SEARCH_LIMIT,
    Board,
    BoardLike,
    Square,
    SquareLike,
    as_board,
    as_square,
    require_area,
    require_on_board,
)
from .checking import check_squares
from .errors import InputError


# Not a dataclass, since importing that module would add a sixth to the time of a short run.
class Problem:
    """A frozen question. It is checked here, once, so the algorithms can trust it."""

    board: Board
    start: Square | None
    """Where the tour must begin, or None if any square will do."""
    given: tuple[Square, ...]
    """The tour's first squares, the start included. They are never taken back."""
    closed: bool
    """Whether the tour must end a knight's move from its start."""

    def __init__(
        self,
        board: BoardLike,
        start: SquareLike | None = None,
        *,
        given: Iterable[SquareLike] | None = (),
        closed: bool = False,
    ) -> None:
        board = as_board(board)
        if start is not None:
            require_on_board(board, start := as_square(start))
        if given := _legal_path(board, () if given is None else given):
            if start not in (None, given[0]):
                raise InputError(f"the given moves start on {given[0]}, not {start}")
            start = given[0]
        vars(self).update(board=board, start=start, given=given, closed=bool(closed))

    @property
    def first_square(self) -> Square:
        """The start, or else (0, 0), which begins a tour on every board that has one."""
        return self.start or (0, 0)

    def replace(self, **changes: Any) -> Self:
        """A copy with some of its parts changed."""
        return type(self)(**vars(self) | changes)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"a Problem cannot be changed: use replace({name}=...)")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"Problem({', '.join(f'{name}={part!r}' for name, part in vars(self).items())})"


def _legal_path(board: Board, given: Iterable[SquareLike]) -> tuple[Square, ...]:
    if not isinstance(given, Iterable):
        raise InputError(f"the given moves must be a list of squares, not {given!r:.60}")
    path: list[Square] = []
    for square in given:
        if not path:
            require_area(board, SEARCH_LIMIT, "a search")
        path.append(as_square(square))
        if len(path) > board.area:
            break  # it is faulty by now, and may never end
    if path and (fault := check_squares(board, path).fault):
        raise InputError(fault.message)
    return tuple(path)
