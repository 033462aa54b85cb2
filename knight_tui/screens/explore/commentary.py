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


class _Survey(NamedTuple):
    """How large a search for pockets may be. It takes time for each square, and more if free."""

    most_squares: int
    most_free: int


_SURVEY_WHILE_PLAYING = _Survey(most_squares=300_000, most_free=2_000)
_SURVEY_WHILE_PAUSED = _Survey(most_squares=4_000_000, most_free=100_000)

_LARGEST_SMALL_BOARD = 400

_HOPELESS_MOVES = 100
"""No search takes back this many moves in a lifetime, since each one multiplies the work."""


class Situation(NamedTuple):
    """What there is to comment on, in one frame."""

    setup: Setup
    state: State
    inside: Inside
    pockets: list[Pocket]
    hint: Hint | None
    is_a_blur: bool  # steps go by too fast for their letters to be read
    is_hurried: bool  # they go by too fast for a sentence about each


class Commentary:
    def __init__(self, setup: Setup, search: Search, hopeless: Reason | None) -> None:
        self._search = search
        self._hopeless = hopeless
        self._clues = clue_labels(setup.problem)
        self._notice = Sentence(setup.remark, is_warning=bool(setup.fault))
        self.shows_pockets = search.shape.area > _LARGEST_SMALL_BOARD
        """On a small board they would only distract, so there they wait until asked for."""
        self.remembered_pocket: Pocket | None = None
        self.looks_closely = False

    def say(self, notice: str, is_warning: bool = False) -> None:
        """Show this in place of the sentence about the last step, until the notice is cleared."""
        self._notice = Sentence(notice, is_warning)

    @property
    def notice(self) -> str:
        return self._notice.words

    def forget_the_reason(self) -> None:
        """It may have been about moves that are now taken back."""
        self._hopeless = None

    def clear(self) -> None:
        self.remembered_pocket = None
        self.looks_closely = False
        self.say("")

    def pockets(self, state: State) -> list[Pocket]:
        survey = _SURVEY_WHILE_PLAYING if state.moving else _SURVEY_WHILE_PAUSED
        area = self._search.shape.area
        free = area - len(self._search.path)
        if self.shows_pockets and area <= survey.most_squares and free <= survey.most_free:
            return find_pockets(self._search)
        return []

    def is_stuck(self, pockets: list[Pocket]) -> bool:
        """Whether the oldest pocket was lost so long ago that the search will never get back."""
        search = self._search
        if not pockets or search.given_moves >= len(search.path):
            return False
        return len(search.path) - pockets[0].last_in_reach >= _HOPELESS_MOVES

    def sentence(self, now: Situation) -> Sentence:
        if now.hint:
            return Sentence(now.hint.words)
        if now.state is State.STUCK and not self._hopeless:
            return Sentence(narration.stuck(now.pockets[0]), is_warning=True)
        if self._notice.words:
            return self._notice
        reason = self._reason_on_show(now.state)
        if reason:
            return Sentence(narration.no_tour(reason), is_warning=True)
        if now.is_hurried:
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
        if now.is_a_blur:
            return marks
        return replace(
            marks,
            letters={entry.square: entry.letter for entry in decision.candidates},
            next=decision.next.square if decision.next else None,
            shows_degrees=bool(decision.keys),
            stuck=decision.next is None and not search.found,
        )

    def _reason_on_show(self, state: State) -> Reason | None:
        """Why there is no tour, unless the user is stepping through the search all the same."""
        search = self._search
        is_at_an_end = search.steps in (FIRST_STEP, search.given_moves) or search.exhausted
        return self._hopeless if state.moving or is_at_an_end else None
