"""Play's hints. Each request tells a little more than the one before."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ...playback.hints import Adviser, Loss
from ...playback.threads import Waiting, on_a_thread
from ...solver.problem.board import Square
from ...solver.problem.results import ProgressListener, Reason
from ...solver.search.limits import OutOfTime
from .standing import Standing

T = TypeVar("T")


class Hint(NamedTuple):
    words: str
    length: int  # it is about the position after this many squares of the path
    then: "Callable[[], Waiting[Hint]] | None" = None  # works out the next hint
    reason: Reason | None = None
    winning_move: Square | None = None
    back_to: int | None = None  # the last position that could be won
    is_known: bool = True


class Coach:
    """The hints for one position."""

    def __init__(self, standing: Standing, adviser: Adviser) -> None:
        self._standing, self._path, self._adviser = standing, standing.path, adviser

    def hint_after(self, last: Hint | None) -> Waiting[Hint]:
        then = last.then if last and last.then else self._can_it_be_won
        try:
            return (yield from then())
        except OutOfTime as late:
            return Hint(f"{late} Press i to try again.", len(self._path), then, is_known=False)

    def after_going_back(self) -> Hint:
        words = "From here it can still be won. Press i for a move that wins."
        return Hint(words, len(self._path), partial(self._winning_move, len(self._path)))

    def _can_it_be_won(self) -> Waiting[Hint]:
        answer = yield from self._wait_for(partial(self._adviser.outlook, self._path))
        if isinstance(answer, Reason) and self._standing.cut_to(0) == self._standing:
            return (yield from self._losing_move(answer))  # no move has been made yet
        if isinstance(answer, Reason):
            words = "It cannot be won from here. Press i again to see why."
            return Hint(words, len(self._path), partial(self._losing_move, answer))
        words = "It can still be won. Press i again for a move that wins."
        return self.after_going_back()._replace(words=words)

    def _losing_move(self, reason_now: Reason) -> Waiting[Hint]:
        loss: Loss = yield from self._wait_for(partial(self._adviser.loss, self._path, reason_now))
        length, reason = loss
        if length == 0:
            shortest = len(self._standing.cut_to(0).path)
            return Hint(f"This puzzle has no solution. {reason}", shortest, reason=reason)
        square = self._path[length - 1]
        move = f"Starting on {square}" if length == 1 else f"Move {length:,}, to {square},"
        words = f"{move} lost it. {reason} Press j to take it back."
        return Hint(
            words, length, partial(self._winning_move, length - 1), reason, None, length - 1
        )

    def _winning_move(self, length: int) -> Waiting[Hint]:
        tour = yield from self._wait_for(partial(self._adviser.outlook, self._path[:length]))
        assert not isinstance(tour, Reason)
        square = tour[length]
        if length < len(self._path):
            words = f"{square} wins as move {length + 1:,}. Press j to go back to here."
            return Hint(words, length, winning_move=square, back_to=length)
        letter = self._standing.legal_moves().get(square)
        words = f"{letter}, {square}, wins." if letter else f"Starting on {square} wins."
        return Hint(words, length, winning_move=square)

    def _wait_for(self, work: Callable[[ProgressListener], T]) -> Waiting[T]:
        return on_a_thread(work, self._standing.problem.shape.area)
