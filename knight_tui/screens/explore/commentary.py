"""What Explore says and marks at each step: the sentence, the letters and the pockets."""

from dataclasses import replace
from typing import NamedTuple

from ...playback.frames import Sentence, State
from ...playback.hints import Hint
from ...playback.setup import Setup
from ...playback.timeline import FIRST_STEP
from ...playback.updates import Marks, clue_labels
from ...solver.problem.results import Reason
from ...solver.search.decision import MoveStatus
from ...solver.search.interface import Search
from ...solver.search.pockets import Pocket, find_pockets
from . import narration
from .inside.inspector import Inside


class _PocketLimits(NamedTuple):
    """The largest board, and the most free squares, on which we look for pockets.

    Looking takes a little time for every square, and much more for every free one.
    """

    most_squares: int
    most_free: int


_LIMITS_WHILE_PLAYING = _PocketLimits(most_squares=300_000, most_free=2_000)
_LIMITS_WHILE_PAUSED = _PocketLimits(most_squares=4_000_000, most_free=100_000)

_LARGEST_SMALL_BOARD = 400

_HOPELESS_MOVES = 100
"""A search counts as stuck if it must take back this many moves, which would take a lifetime."""


class Situation(NamedTuple):
    """The facts about one moment of a search, from which its sentence and its marks are chosen."""

    setup: Setup
    state: State
    inside: Inside
    pockets: list[Pocket]
    hint: Hint | None
    is_too_fast_to_see: bool  # the candidates' letters would only flicker
    is_too_fast_to_read: bool  # a sentence about each step could not be read


class Commentary:
    """Chooses the sentence under the board, and the marks on it, for one search."""

    def __init__(self, setup: Setup, search: Search, why_no_tour: Reason | None) -> None:
        self._search = search
        self._why_no_tour = why_no_tour
        self._clues = clue_labels(setup.problem)
        self._notice = Sentence(setup.remark, is_warning=bool(setup.fault))
        self.shows_pockets = search.shape.area > _LARGEST_SMALL_BOARD
        """On a small board pockets would only distract, so they are hidden until p is pressed."""
        self.remembered_pocket: Pocket | None = None
        self.looks_closely = False

    def say(self, notice: str, is_warning: bool = False) -> None:
        """Show the notice in place of the sentence about the last step, until `clear` is called."""
        self._notice = Sentence(notice, is_warning)

    @property
    def notice(self) -> str:
        return self._notice.words

    def forget_the_reason(self) -> None:
        """Forget why there is no tour, since that reason may rest on moves now taken back."""
        self._why_no_tour = None

    def clear(self) -> None:
        self.remembered_pocket = None
        self.looks_closely = False
        self.say("")

    def pockets(self, state: State) -> list[Pocket]:
        limits = _LIMITS_WHILE_PLAYING if state.moving else _LIMITS_WHILE_PAUSED
        area = self._search.shape.area
        free = area - len(self._search.path)
        if self.shows_pockets and area <= limits.most_squares and free <= limits.most_free:
            return find_pockets(self._search)
        return []

    def is_stuck(self, pockets: list[Pocket]) -> bool:
        """Say whether the oldest pocket lies so far back that backtracking will never reach it."""
        search = self._search
        if not pockets or search.given_moves >= len(search.path):
            return False
        return len(search.path) - pockets[0].last_in_reach >= _HOPELESS_MOVES

    def sentence(self, now: Situation) -> Sentence:
        if now.hint:
            return Sentence(now.hint.words)
        if now.state is State.STUCK and not self._why_no_tour:
            return Sentence(narration.stuck(now.pockets[0]), is_warning=True)
        if self._notice.words:
            return self._notice
        reason = self._reason_on_show(now.state)
        if reason:
            return Sentence(narration.no_tour(reason), is_warning=True)
        if now.is_too_fast_to_read:
            return Sentence(narration.summary(self._search, now.state is State.REWINDING))
        strategy = now.setup.strategy
        return Sentence(
            narration.last_step(self._search, now.inside.decision, strategy, now.pockets)
        )

    def marks(self, now: Situation) -> Marks:
        marks = self._marks_of_the_search(now)
        fault = now.setup.fault
        if fault and self._search.steps == max(len(now.setup.problem.given), FIRST_STEP):
            return replace(marks, faults=frozenset(fault.squares), better=now.setup.better)
        reason = self._reason_on_show(now.state)
        if now.hint and now.hint.reason:
            reason = now.hint.reason
        if reason:
            marks = marks.showing(reason)
            still_free = frozenset(filter(self._search.is_free, marks.faults))
            return replace(marks, faults=still_free)
        return marks

    def _marks_of_the_search(self, now: Situation) -> Marks:
        search = self._search
        decision = now.inside.decision
        calls = now.inside.stack.calls
        pockets = [self.remembered_pocket] if self.remembered_pocket else now.pockets
        is_at_a_caller = bool(calls) and calls[-1].depth < len(search.path)
        marks = Marks(
            tried=frozenset(entry.square for entry in decision.with_status(MoveStatus.TRIED)),
            pockets=frozenset(square for pocket in pockets for square in pocket.squares),
            chosen_call=calls[-1].square if is_at_a_caller else None,
            clues=self._clues,
            close_up=self.looks_closely,
            later=now.setup.later if search.steps <= search.given_moves else {},
        )
        if now.is_too_fast_to_see:
            return marks
        return replace(
            marks,
            letters={entry.square: entry.letter for entry in decision.candidates},
            next=decision.next.square if decision.next else None,
            shows_degrees=bool(decision.keys),
            stuck=decision.next is None and not search.found,
        )

    def _reason_on_show(self, state: State) -> Reason | None:
        """Return the reason that there is no tour, if it is known and should be shown now.

        While the user steps through such a search by hand, the sentence about each step is shown.
        """
        search = self._search
        is_at_an_end = search.steps in (FIRST_STEP, search.given_moves) or search.exhausted
        return self._why_no_tour if state.moving or is_at_an_end else None
