"""The question: which tour is wanted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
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
from .checking import Verdict, check_demands, check_squares
from .errors import InputError
from .shape import KNIGHT, Leaper, Shape, checked_shape

CluesLike = Mapping[int, SquareLike] | Iterable[tuple[int, SquareLike]]


# Not a dataclass, since importing that module would add a sixth to the time of a short run.
class Problem:
    """A frozen question. It is checked here, once, so the algorithms can trust it."""

    board: Board
    start: Square | None
    """Where the tour must begin, or None if any square will do."""
    given: tuple[Square, ...]
    """The tour's first squares, the start included. They are never taken back."""
    closed: bool
    """Whether the tour must end a move from its start."""
    end: Square | None
    holes: frozenset[Square]
    leaper: Leaper
    clues: tuple[tuple[int, Square], ...]
    """Pairs of a step number and the square on which that step must land, in order."""

    def __init__(
        self,
        board: BoardLike,
        start: SquareLike | None = None,
        *,
        given: Iterable[SquareLike] | None = (),
        closed: bool = False,
        end: SquareLike | None = None,
        holes: Iterable[SquareLike] = (),
        leaper: Sequence[int] = KNIGHT,
        clues: CluesLike = (),
    ) -> None:
        shape = checked_shape(as_board(board), holes, leaper)
        start = None if start is None else _on(shape, start, "the start")
        end = None if end is None else _on(shape, end, "the end")
        given = () if given is None else _legal_path(shape, given)
        if given:
            if start not in (None, given[0]):
                raise InputError(f"the given moves start on {given[0]}, not {start}")
            start = given[0]
        clues = _checked_clues(shape, clues)
        start = start or dict(clues).get(1)
        vars(self).update(
            board=shape.board,
            start=start,
            given=given,
            closed=bool(closed),
            end=end,
            holes=shape.holes,
            leaper=shape.leaper,
            clues=clues,
        )
        if end or clues:
            _require_agreement(self._demands())

    @classmethod
    def on(cls, shape: Shape, **parts: Any) -> Self:
        return cls(shape.board, holes=shape.holes, leaper=shape.leaper, **parts)

    @property
    def shape(self) -> Shape:
        return Shape(self.board, self.holes, self.leaper)

    @property
    def is_puzzle(self) -> bool:
        """Whether it has holes, an end, clues or another leaper, which the exercise has not."""
        return bool(self.end or self.clues) or not self.shape.is_plain

    @property
    def targets(self) -> dict[int, Square]:
        """The clues, and the end as the clue for the last step."""
        targets = dict(self.clues)
        if self.end:
            targets[self.shape.area] = self.end
        return targets

    @property
    def fixed_steps(self) -> dict[int, Square]:
        """The square of every step that is settled in advance, in order."""
        return dict(sorted(self._demands()))

    @property
    def first_square(self) -> Square:
        """Where a search begins: the start, or else the first square that could be it.

        On an empty rectangle that is (0, 0), which begins a tour if any square does.
        """
        if self.start:
            return self.start
        if not self.is_puzzle:
            return (0, 0)
        taken = {square for step, square in self.targets.items() if step > 1}
        untaken = (square for square in self.shape.squares() if square not in taken)
        return next(chain(self.possible_starts(), untaken))

    def possible_starts(self) -> Iterator[Square]:
        """Row by row, the squares that neither a clue nor their colour bars from being first."""
        shape = self.shape
        targets = self.targets
        taken = {square for step, square in targets.items() if step > 1}
        ones = sum(shape.colours(shape.squares()))
        zeros = shape.area - ones
        # A tour starts on the colour that has more squares, if one has.
        colours = {0, 1}
        if ones != zeros:
            colours = {1} if ones > zeros else {0}
        for step, colour in zip(targets, shape.colours(targets.values()), strict=True):
            colours &= {(colour + step - 1) % 2}
        coloured = zip(shape.squares(), shape.colours(shape.squares()), strict=True)
        return (square for square, colour in coloured if colour in colours and square not in taken)

    def check(self, path: Iterable[Square], first_number: int = 1) -> Verdict:
        """Judge a path against the whole problem, up to its first fault."""
        return check_demands(self.shape, path, first_number, self.fixed_steps, self.closed)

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
        parts = ", ".join(f"{name}={part!r}" for name, part in vars(self).items())
        return f"Problem({parts})"

    def _demands(self) -> list[tuple[int, Square]]:
        demands = [*enumerate(self.given, 1), *self.clues]
        if self.start:
            demands.append((1, self.start))
        if self.end:
            demands.append((self.shape.area, self.end))
        return demands


def _on(shape: Shape, pair: SquareLike, what: str) -> Square:
    square = as_square(pair)
    require_on_board(shape.board, square)
    if square in shape.holes:
        raise InputError(f"{what}, {square}, is on a hole")
    return square


def _legal_path(shape: Shape, given: Iterable[SquareLike]) -> tuple[Square, ...]:
    if not isinstance(given, Iterable):
        raise InputError(f"the given moves must be a list of squares, not {given!r:.60}")
    path: list[Square] = []
    area = shape.area
    for square in given:
        if not path:
            require_area(shape.board, SEARCH_LIMIT, "a search")
        path.append(as_square(square))
        if len(path) > area:
            break  # it is faulty by now, and may never end
    fault = check_squares(shape, path).fault if path else None
    if fault:
        raise InputError(fault.message)
    return tuple(path)


def _checked_clues(shape: Shape, clues: Any) -> tuple[tuple[int, Square], ...]:
    try:
        items = clues.items() if hasattr(clues, "items") else clues
        pairs = [(step, at) for step, at in items]
    except (TypeError, ValueError):
        raise InputError(f"clues must map step numbers to squares, not {clues!r:.60}") from None
    for step, _ in pairs:
        if not hasattr(step, "__index__") or not 1 <= step <= shape.area:
            raise InputError(f"clue {step!r:.60} is not one of the steps 1 to {shape.area}")
    return tuple(sorted({(int(step), _on(shape, at, f"clue {step}")) for step, at in pairs}))


def _require_agreement(demands: list[tuple[int, Square]]) -> None:
    square_of: dict[int, Square] = {}
    step_of: dict[Square, int] = {}
    for step, square in demands:
        if square_of.setdefault(step, square) != square:
            raise InputError(f"step {step} cannot be on both {square_of[step]} and {square}")
        if step_of.setdefault(square, step) != step:
            raise InputError(f"{square} cannot be both step {step_of[square]} and step {step}")
