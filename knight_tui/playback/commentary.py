"""What Explore says and marks at each step: the sentence, the letters and the pockets."""

from ..solver.problem.existence import why_impossible
from ..solver.problem.results import Reason
from ..solver.search.decision import Decision, MoveStatus
from ..solver.search.interface import Search
from ..solver.search.pockets import Pocket, find_pockets
from . import narration
from .frames import State
from .inside.inspector import Inside
from .marks import Marks
from .setup import Setup
from .timeline import FIRST_STEP

# Finding pockets takes time in proportion to the board, and more for each free square.
_SURVEY_WHILE_PLAYING = 300_000, 2_000
_SURVEY_WHILE_PAUSED = 4_000_000, 100_000

_LARGEST_SMALL_BOARD = 400


class Commentary:
    def __init__(self, setup: Setup, search: Search) -> None:
        self._search = search
        self._hopeless = why_impossible(setup.problem)
        self.shows_pockets = search.shape.area > _LARGEST_SMALL_BOARD
        """On a small board they would only distract, so there they wait until asked for."""
        self.remembered_pocket: Pocket | None = None
        self.say(setup.remark, warning=setup.fault is not None)

    def say(self, notice: str, warning: bool = False) -> None:
        """Show this in place of the sentence about the last step, until the notice is cleared."""
        self._notice = notice, warning

    def clear(self) -> None:
        self.remembered_pocket = None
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
        reason = self._reason_on_show(state)
        to_blame = tuple(filter(search.is_free, reason.squares if reason else ()))
        if setup.fault and search.steps == max(len(setup.problem.given), FIRST_STEP):
            to_blame = setup.fault.squares
        marked = [self.remembered_pocket] if self.remembered_pocket else pockets
        return Marks(
            {entry.square: entry.letter for entry in now.candidates if readable},
            now.next.square if now.next and readable else None,
            frozenset(entry.square for entry in now.with_status(MoveStatus.TRIED)),
            frozenset(square for pocket in marked for square in pocket.squares),
            frozenset(to_blame),
            now.next is None and not search.found and readable,
            calls[-1].square if calls and calls[-1].depth < len(search.path) else None,
        )

    def _reason_on_show(self, state: State) -> Reason | None:
        """Why there is no tour, unless the user is stepping through the search all the same."""
        is_due = state.moving or self._search.steps == FIRST_STEP or self._search.exhausted
        return self._hopeless if is_due else None
