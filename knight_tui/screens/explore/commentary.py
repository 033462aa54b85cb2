"""What Explore says and marks at each step: the sentence, the letters and the pockets."""

from dataclasses import replace

from ...playback.frames import State
from ...playback.marks import Marks, clue_labels
from ...playback.setup import Setup
from ...playback.timeline import FIRST_STEP
from ...solver.problem.results import Reason
from ...solver.search.decision import Decision, MoveStatus
from ...solver.search.interface import Search
from ...solver.search.pockets import Pocket, find_pockets
from . import narration
from .inside.inspector import Inside

# Finding pockets takes time in proportion to the board, and more for each free square.
_SURVEY_WHILE_PLAYING = 300_000, 2_000
_SURVEY_WHILE_PAUSED = 4_000_000, 100_000

_LARGEST_SMALL_BOARD = 400


class Commentary:
    def __init__(self, setup: Setup, search: Search, hopeless: Reason | None) -> None:
        self._search = search
        self._hopeless = hopeless
        self._clues = clue_labels(setup.problem)
        self.hinted: Reason | None = None
        self.shows_pockets = search.shape.area > _LARGEST_SMALL_BOARD
        """On a small board they would only distract, so there they wait until asked for."""
        self.remembered_pocket: Pocket | None = None
        self.say(setup.remark, warning=bool(setup.fault))

    def say(self, notice: str, warning: bool = False) -> None:
        """Show this in place of the sentence about the last step, until the notice is cleared."""
        self._notice = notice, warning

    def forget_the_reason(self) -> None:
        """It may have been about moves that are now taken back."""
        self._hopeless = None

    def clear(self) -> None:
        self.remembered_pocket = self.hinted = None
        self.say("")

    def pockets(self, state: State) -> list[Pocket]:
        search, area = self._search, self._search.shape.area
        most_squares, most_free = _SURVEY_WHILE_PLAYING if state.moving else _SURVEY_WHILE_PAUSED
        if not self.shows_pockets or area > most_squares or area - len(search.path) > most_free:
            return []
        return find_pockets(search)

    def sentence(
        self, setup: Setup, state: State, now: Decision, pockets: list[Pocket]
    ) -> tuple[str, bool]:
        """The words, and whether they are a warning."""
        if self._notice[0]:
            return self._notice
        if reason := self._reason_on_show(state):
            return reason + " So there is no tour." * ("tour" not in reason), True
        return narration.last_step(self._search, now, setup.strategy, pockets), False

    def marks(
        self, setup: Setup, state: State, inside: Inside, pockets: list[Pocket], readable: bool
    ) -> Marks:
        """`readable` is false while steps go by too fast for their letters to be read."""
        search, now, calls = self._search, inside.decision, inside.stack.calls
        is_at_the_fault = setup.fault and search.steps == max(len(setup.problem.given), FIRST_STEP)
        marked = [self.remembered_pocket] if self.remembered_pocket else pockets
        marks = Marks(
            {entry.square: entry.letter for entry in now.candidates if readable},
            now.next.square if now.next and readable else None,
            frozenset(entry.square for entry in now.with_status(MoveStatus.TRIED)),
            frozenset(square for pocket in marked for square in pocket.squares),
            frozenset(setup.fault.squares if setup.fault and is_at_the_fault else ()),
            now.next is None and not search.found and readable,
            calls[-1].square if calls and calls[-1].depth < len(search.path) else None,
            self._clues,
            better=setup.better if is_at_the_fault else None,
            later=setup.later if search.steps <= search.given_moves else {},
        )
        if reason := None if is_at_the_fault else self.hinted or self._reason_on_show(state):
            marks = marks.showing(reason)
            return replace(marks, faults=frozenset(filter(search.is_free, marks.faults)))
        return marks

    def _reason_on_show(self, state: State) -> Reason | None:
        """Why there is no tour, unless the user is stepping through the search all the same."""
        search = self._search
        is_due = (
            state.moving or search.steps in (FIRST_STEP, search.given_moves) or search.exhausted
        )
        return self._hopeless if is_due else None
