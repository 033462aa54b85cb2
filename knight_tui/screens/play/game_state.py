"""Where a game stands, and each change that a player can make to that.

A GameState is frozen, so a list of them is all that undo needs. A change that is not allowed raises
InputError, with a sentence for the player.
"""

from typing import Any, NamedTuple, Self

from ...playback.legality import why_illegal
from ...solver.problem.board import Square
from ...solver.problem.errors import InputError
from ...solver.problem.problem import Problem
from ...solver.search.strategy import Strategy
from ...solver.solving import require_suitable
from .ladder import LADDER

OWN_TITLE = "Your own puzzle"


class GameState(NamedTuple):
    problem: Problem  # it has no given moves
    path: tuple[Square, ...]
    rung: int | None = None  # its place on the ladder, from 0

    @classmethod
    def at_the_start(cls, problem: Problem, rung: int | None = None) -> Self:
        """Given moves count as played, and can be taken back. Beside clues, they are clues."""
        require_suitable(problem, Strategy("cycles"))
        path = problem.given
        if problem.start and not path:
            path = (problem.start,)
        clues = dict(problem.clues)
        end = clues.pop(problem.shape.area, problem.end)  # as a saved puzzle writes its end
        if clues:
            clues.update(enumerate(problem.given, 1))
        return cls(problem.replace(given=(), clues=clues, end=end), path, rung)

    @classmethod
    def on_the_ladder(cls, rung: int) -> Self:
        return cls.at_the_start(LADDER[rung].problem, rung)

    @property
    def title(self) -> str:
        return OWN_TITLE if self.rung is None else LADDER[self.rung].title

    @property
    def has_next_puzzle(self) -> bool:
        return self.rung is not None and self.rung + 1 < len(LADDER)

    @property
    def is_full(self) -> bool:
        return len(self.path) == self.problem.shape.area

    @property
    def is_won(self) -> bool:
        return self.is_full and self.problem.check(self.path).complete

    def legal_moves(self) -> dict[Square, str]:
        """Lettered in reading order, which says nothing about how good they are."""
        if not self.path:
            return {}
        near = sorted(self.problem.shape.neighbours(self.path[-1]))
        legal = [square for square in near if not self._why_illegal(square)]
        return dict(zip(legal, "ABCDEFGH", strict=False))

    def moved_to(self, square: Square) -> Self:
        objection = self._why_illegal(square)
        if objection:
            raise InputError(objection)
        return self._replace(path=(*self.path, square))

    def cut_to(self, length: int) -> Self:
        """A start that the puzzle fixes stays."""
        shortest = 1 if self.problem.start else 0
        return self._replace(path=self.path[: max(length, shortest)])

    def started_on(self, square: Square) -> Self:
        if self.problem.start not in (None, square):
            raise InputError(f"This puzzle starts on {self.problem.start}. Press # to edit it.")
        return self._replace(path=()).moved_to(square)

    # An edit makes it the player's own puzzle, and clears the moves.

    def with_hole_flipped(self, square: Square) -> Self:
        return self._edited(square, holes=self.problem.holes ^ {square})

    def with_start_flipped(self, square: Square) -> Self:
        clues = [(step, at) for step, at in self.problem.clues if step != 1 and at != square]
        return self._edited(
            square, start=None if square == self.problem.start else square, clues=clues
        )

    def with_end_flipped(self, square: Square) -> Self:
        return self._edited(square, end=None if square == self.problem.end else square)

    def with_closed_flipped(self) -> Self:
        return self._edited(None, closed=not self.problem.closed)

    def _edited(self, square: Square | None, **changes: Any) -> Self:
        """Whatever was on the square makes way."""
        problem = self.problem
        cleared = {
            "start": None if problem.start == square else problem.start,
            "end": None if problem.end == square else problem.end,
            "holes": problem.holes - {square},
            "clues": [(step, at) for step, at in problem.clues if at != square],
        }
        try:
            return self.at_the_start(problem.replace(**cleared | changes))
        except InputError as error:
            raise InputError(f"That cannot be done: {error}.") from None

    def _why_illegal(self, square: Square) -> str | None:
        path = self.path
        return why_illegal(
            self.problem,
            here=path[-1] if path else None,
            number=len(path) + 1,
            square=square,
            visited_as=path.index(square) + 1 if square in path else 0,
        )
