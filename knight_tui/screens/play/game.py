"""A game on the Play screen: its history, its hints, and the frame that shows it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...playback.frames import Sentence
from ...playback.hints import Hinter
from ...playback.pump import IDLE
from ...playback.updates import BoardUpdate, Marks, clue_labels
from ...solver.problem.errors import InputError
from ...solver.problem.problem import Problem
from ...solver.problem.shape import KNIGHT
from ...solver.problem.words import plural
from ...solver.search.cells import CellMap
from ...solver.search.limits import Clock
from .coaching import Coach
from .game_state import GameState

_EDITING = "Click a square, or use the arrows and Enter, to cut or mend a hole."
_CHOOSE_A_START = "Choose where to start: click a square, or use the arrows and Enter."
_NOT_CLOSED = "Every square is visited, but the last is not a move from square 1."
_WAYS_OUT = "Press u to undo, or i to find the move that lost it."


@dataclass(frozen=True)
class GameFrame:
    updates: tuple[BoardUpdate]
    game_state: GameState
    is_won: bool
    is_editing: bool
    hints: int
    undos: int
    solved_rungs: frozenset[int]
    can_go_back: bool
    sentence: str
    is_warning: bool


class Game:
    busy_interval = 1 / 9

    def __init__(
        self, game_state: GameState, clock: Clock, solved_rungs: Iterable[int] = ()
    ) -> None:
        self.changed = True
        self.game_state = game_state
        self.is_editing = False
        self._past: list[GameState] = []
        self._future: list[GameState] = []
        self._hints: Counter[Problem] = Counter()
        self._undos: Counter[Problem] = Counter()
        self._solved_rungs = set(solved_rungs)
        self._notice = Sentence()
        self._hinter = Hinter(clock)
        self._wants_another = False  # a hint was asked for while the last was being worked out
        self._arrive()

    def change(self, how: Callable[[GameState], GameState]) -> None:
        """Every move, restart, edit and new puzzle comes through here, so each can be undone."""
        try:
            game_state = how(self.game_state)
        except InputError as error:
            self._arrive(str(error), is_warning=True)
            return
        if game_state != self.game_state:
            self._past.append(self.game_state)
            self._future.clear()
            self.game_state = game_state
        self._arrive()

    def open(self, game_state: GameState) -> None:
        self.change(lambda _: game_state)

    def move_by_letter(self, letter: str) -> None:
        squares = {each: square for square, each in self.game_state.legal_moves().items()}
        if letter in squares:
            self.change(lambda game_state: game_state.moved_to(squares[letter]))
        else:
            self._arrive(f"There is no move {letter} here.", is_warning=True)

    def restart(self) -> None:
        self.change(lambda game_state: game_state.cut_to(0))
        self._arrive("Back at the start. Press u to bring your moves back." if self._past else "")

    def undo(self) -> None:
        game_state = self.game_state
        # With no past, the moves that a file gave can still be taken back.
        earlier = self._past.pop() if self._past else game_state.cut_to(len(game_state.path) - 1)
        if earlier == game_state:
            self._arrive("There is nothing to undo.")
            return
        if earlier.problem == game_state.problem:
            self._undos[game_state.problem] += 1
        self._future.append(game_state)
        self.game_state = earlier
        self._arrive()

    def redo(self) -> None:
        if not self._future:
            self._arrive("There is nothing to redo.")
            return
        self._past.append(self.game_state)
        self.game_state = self._future.pop()
        self._arrive()

    def hint(self) -> None:
        last = self._hinter.hint
        is_all_told = last is not None and last.then is None
        self._wants_another = self._hinter.is_thinking
        if not (is_all_told or self._hinter.is_thinking or self.game_state.is_won):
            self._hinter.ask(self._coach().hint_after(last))

    def go_back(self) -> None:
        """To just before the move that a hint has shown to lose."""
        hint = self._hinter.hint
        if hint is None or hint.back_to is None:
            return
        length = hint.back_to
        self._undos[self.game_state.problem] += 1
        self.change(lambda game_state: game_state.cut_to(length))
        self._hinter.hint = self._coach().after_going_back()

    def set_editing(self, is_editing: bool) -> None:
        self.is_editing = is_editing
        self._arrive()

    def dismiss(self) -> None:
        self._arrive()

    def work(self) -> float:
        if not self._hinter.is_thinking:
            return IDLE
        self.changed = True
        self._hinter.think()
        hint = self._hinter.hint
        if not self._hinter.is_thinking and hint and hint.is_known:
            self._hints[self.game_state.problem] += 1
            if self._wants_another:
                self.hint()
        return 0

    def set_covered(self, covered: bool) -> None:
        """Nothing here moves by itself."""

    def frame(self) -> GameFrame:
        game_state = self.game_state
        hint = self._hinter.hint
        sentence = self._sentence()
        return GameFrame(
            updates=(self._board_update(),),
            game_state=game_state,
            is_won=game_state.is_won,
            is_editing=self.is_editing,
            hints=self._hints[game_state.problem],
            undos=self._undos[game_state.problem],
            solved_rungs=frozenset(self._solved_rungs),
            can_go_back=hint is not None and hint.back_to is not None,
            sentence=sentence.words,
            is_warning=sentence.is_warning,
        )

    def _board_update(self) -> BoardUpdate:
        """A hint about an earlier position shows that one, with the later moves faint."""
        path = self.game_state.path
        problem = self.game_state.problem
        hint = self._hinter.hint
        length = hint.length if hint else len(path)
        may_move = length >= len(path) and not self.is_editing
        letters = self.game_state.legal_moves() if may_move else {}
        marks = Marks(
            letters=letters,
            better=hint.winning_move if hint else None,
            stuck=may_move and not letters and not self.game_state.is_won,
            clues=clue_labels(problem),
            later={square: step for step, square in enumerate(path[length:], length + 1)},
        )
        if hint and hint.reason:
            marks = marks.showing(hint.reason)
        cell_map = CellMap(problem.shape)
        return BoardUpdate(
            shape=problem.shape,
            backtrack_to=0,
            moves=[cell_map.cell(square) for square in path[:length]],
            backtracked=False,
            taken_back={},
            marks=marks,
        )

    def _coach(self) -> Coach:
        return Coach(self.game_state, self._hinter.adviser_for(self.game_state.problem))

    def _arrive(self, notice: str = "", is_warning: bool = False) -> None:
        """Whatever was being said or worked out belonged to the moment before."""
        self._notice = Sentence(notice, is_warning)
        self._hinter.forget()
        self._wants_another = False
        if self.game_state.rung is not None and self.game_state.is_won:
            self._solved_rungs.add(self.game_state.rung)

    def _sentence(self) -> Sentence:
        game_state = self.game_state
        if self._hinter.is_thinking:
            return Sentence("Working out a hint. Esc stops.")
        if self._hinter.hint:
            return Sentence(self._hinter.hint.words)
        if self._notice.words:
            return self._notice
        if self.is_editing:
            return Sentence(_EDITING)
        if game_state.is_won:
            return Sentence(self._congratulation())
        if not game_state.path:
            return Sentence(_CHOOSE_A_START)
        if game_state.is_full:
            return Sentence(_NOT_CLOSED, is_warning=True)
        if not game_state.legal_moves():
            return Sentence(_why_stuck(game_state), is_warning=True)
        if len(game_state.path) == 1:
            return Sentence(_how_to_move(game_state.problem))
        return Sentence()

    def _congratulation(self) -> str:
        hints = plural(self._hints[self.game_state.problem], "hint")
        undos = plural(self._undos[self.game_state.problem], "undo")
        if self.game_state.has_next_puzzle:
            return f"Solved, with {hints} and {undos}! Press Enter for the next puzzle."
        return f"Solved, with {hints} and {undos}! Press n for more puzzles."


def _why_stuck(game_state: GameState) -> str:
    """Free squares may be in reach, and yet be barred by the number that is due."""
    number = len(game_state.path) + 1
    due = dict(game_state.problem.clues).get(number)
    if due:
        return f"Number {number} must be on {due}, which is out of reach. {_WAYS_OUT}"
    return f"No move is left. {_WAYS_OUT}"


def _how_to_move(problem: Problem) -> str:
    if problem.leaper == KNIGHT:
        jump = "The knight jumps two squares one way and one to the side."
    else:
        short, long = problem.leaper
        jump = f"The {problem.shape.piece} jumps {long} squares one way and {short} to the side."
    return f"{jump} Type the letter of a move, or click it."
