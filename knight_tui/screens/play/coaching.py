"""Play's hints. Each request tells a little more than the one before."""

from functools import partial

from ...playback.hints import Adviser, Hint
from ...playback.threads import Waiting
from ...solver.problem.results import Reason
from ...solver.search.limits import OutOfTime
from .game_state import GameState


class Coach:
    """The hints for one position."""

    def __init__(self, game_state: GameState, adviser: Adviser) -> None:
        self._game_state = game_state
        self._path = game_state.path
        self._adviser = adviser

    def hint_after(self, last: Hint | None) -> Waiting[Hint]:
        then = last.then if last and last.then else self._can_it_be_won
        try:
            return (yield from then())
        except OutOfTime as late:
            return Hint(f"{late} Press i to try again.", len(self._path), then=then, is_known=False)

    def after_going_back(self) -> Hint:
        return self._can_be_won("From here it can still be won. Press i for a move that wins.")

    def _can_it_be_won(self) -> Waiting[Hint]:
        answer = yield from self._adviser.outlook(self._path)
        if not isinstance(answer, Reason):
            return self._can_be_won("It can still be won. Press i again for a move that wins.")
        if self._game_state.cut_to(0) == self._game_state:  # no move has been made yet
            return (yield from self._losing_move(answer))
        words = "It cannot be won from here. Press i again to see why."
        return Hint(words, len(self._path), then=partial(self._losing_move, answer))

    def _can_be_won(self, words: str) -> Hint:
        length = len(self._path)
        return Hint(words, length, then=partial(self._winning_move, length))

    def _losing_move(self, reason_now: Reason) -> Waiting[Hint]:
        length, reason = yield from self._adviser.loss(self._path, reason_now)
        if length == 0:
            shortest = len(self._game_state.cut_to(0).path)
            return Hint(f"This puzzle has no solution. {reason}", shortest, reason=reason)
        square = self._path[length - 1]
        if length == 1:
            blame = f"Starting on {square} lost it."
        else:
            blame = f"The move to {square}, number {length:,}, lost it."
        return Hint(
            words=f"{blame} {reason} Press Backspace to take it back.",
            length=length,
            then=partial(self._winning_move, length - 1),
            reason=reason,
            back_to=length - 1,
        )

    def _winning_move(self, length: int) -> Waiting[Hint]:
        tour = yield from self._adviser.outlook(self._path[:length])
        assert not isinstance(tour, Reason)
        square = tour[length]
        if length < len(self._path):
            words = f"{square} wins as number {length + 1:,}. Press Backspace to go back to here."
            return Hint(words, length, winning_move=square, back_to=length)
        letter = self._game_state.legal_moves().get(square)
        words = f"{letter}, {square}, wins." if letter else f"Starting on {square} wins."
        return Hint(words, length, winning_move=square)
