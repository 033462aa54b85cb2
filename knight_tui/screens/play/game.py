"""A game on the Play screen: its history, its hints, and the frame that shows it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ...playback.hints import Adviser
from ...playback.marks import Marks, clue_labels
from ...playback.pump import IDLE
from ...playback.threads import Waiting
from ...playback.updates import BoardUpdate
from ...solver.problem.errors import InputError
from ...solver.problem.problem import Problem
from ...solver.problem.shape import KNIGHT
from ...solver.problem.words import plural
from ...solver.search.cells import CellMap
from ...solver.search.limits import Clock
from .coaching import Coach, Hint
from .ladder import LADDER
from .standing import Standing

_EDITING = "Click a square, or use the arrows and Enter, to cut or mend a hole."


@dataclass(frozen=True)
class GameFrame:
    updates: tuple[BoardUpdate]
    standing: Standing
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
    _coach: Coach
    _hint: Hint | None  # the last that was given in this position
    _thinking: Waiting[Hint] | None
    _wants_another: bool  # a hint was asked for while the last was being worked out

    def __init__(self, standing: Standing, clock: Clock) -> None:
        self.changed = True
        self.standing = standing
        self.is_editing = False
        self._past: list[Standing] = []
        self._future: list[Standing] = []
        self._hints: Counter[Problem] = Counter()
        self._undos: Counter[Problem] = Counter()
        self._solved_rungs: set[int] = set()
        self._clock = clock
        self._adviser = Adviser(standing.problem, clock)
        self._arrive()

    def change(self, how: Callable[[Standing], Standing]) -> None:
        """Every move, restart, edit and new puzzle comes through here, so each can be undone."""
        try:
            standing = how(self.standing)
        except InputError as error:
            self._arrive(str(error), is_warning=True)
            return
        if standing != self.standing:
            self._past.append(self.standing)
            self._future.clear()
            self.standing = standing
        self._arrive()

    def open(self, standing: Standing) -> None:
        self.change(lambda _: standing)

    def move_by_letter(self, letter: str) -> None:
        squares = {each: square for square, each in self.standing.legal_moves().items()}
        if letter in squares:
            self.change(lambda standing: standing.moved_to(squares[letter]))
        else:
            self._arrive(f"There is no move {letter} here.", is_warning=True)

    def restart(self) -> None:
        self.change(lambda standing: standing.cut_to(0))
        self._arrive("Back at the start. Press u to bring your moves back." if self._past else "")

    def undo(self) -> None:
        standing = self.standing
        earlier = self._past.pop() if self._past else standing.cut_to(len(standing.path) - 1)
        if earlier == standing:
            self._arrive("There is nothing to undo.")
            return
        self._undos[standing.problem] += earlier.problem == standing.problem
        self._future.append(standing)
        self.standing = earlier
        self._arrive()

    def redo(self) -> None:
        if not self._future:
            self._arrive("There is nothing to redo.")
            return
        self._past.append(self.standing)
        self.standing = self._future.pop()
        self._arrive()

    def hint(self) -> None:
        is_all_told = self._hint is not None and self._hint.then is None
        self._wants_another = self._thinking is not None
        if not (is_all_told or self._thinking or self.standing.is_won):
            self._thinking = self._coach.hint_after(self._hint)

    def go_back(self) -> None:
        """To just before the move that a hint has shown to lose."""
        if self._hint and (length := self._hint.back_to) is not None:
            self._undos[self.standing.problem] += 1
            self.change(lambda standing: standing.cut_to(length))
            self._hint = self._coach.after_going_back()

    def set_editing(self, is_editing: bool) -> None:
        self.is_editing = is_editing
        self._arrive()

    def dismiss(self) -> None:
        self._arrive()

    def work(self) -> float:
        if self._thinking is None:
            return IDLE
        self.changed = True
        try:
            next(self._thinking)
        except StopIteration as done:
            self._thinking, self._hint = None, done.value
            self._hints[self.standing.problem] += done.value.is_known
            if self._wants_another and done.value.is_known:
                self.hint()
        return 0

    def set_covered(self, covered: bool) -> None:
        """Nothing here moves by itself."""

    def frame(self) -> GameFrame:
        standing, hint, problem = self.standing, self._hint, self.standing.problem
        length = hint.length if hint else len(standing.path)
        shown = standing._replace(path=standing.path[:length])
        letters = {} if self.is_editing or shown != standing else standing.legal_moves()
        marks = Marks(
            letters,
            better=hint and hint.winning_move,
            stuck=shown == standing and not (letters or standing.is_won or self.is_editing),
            clues=clue_labels(problem),
            later={square: step for step, square in enumerate(standing.path[length:], length + 1)},
        ).showing(hint and hint.reason)
        cells = list(map(CellMap(problem.shape).cell, shown.path))
        return GameFrame(
            (BoardUpdate(problem.shape, 0, cells, False, {}, marks),),
            standing,
            standing.is_won,
            self.is_editing,
            self._hints[problem],
            self._undos[problem],
            frozenset(self._solved_rungs),
            hint is not None and hint.back_to is not None,
            *self._sentence(),
        )

    def _arrive(self, notice: str = "", is_warning: bool = False) -> None:
        """Whatever was being said or worked out belonged to the moment before."""
        standing = self.standing
        self._notice = notice, is_warning
        self._hint = self._thinking = None
        self._wants_another = False
        if self._adviser.problem != standing.problem:
            self._adviser = Adviser(standing.problem, self._clock)
        self._coach = Coach(standing, self._adviser)
        if standing.rung is not None and standing.is_won:
            self._solved_rungs.add(standing.rung)

    def _sentence(self) -> tuple[str, bool]:
        standing, problem = self.standing, self.standing.problem
        if self._thinking:
            return "Working out a hint. Esc stops.", False
        if self._hint:
            return self._hint.words, False
        if self._notice[0] or self.is_editing:
            return self._notice if self._notice[0] else (_EDITING, False)
        if standing.is_won:
            hints, undos = (
                plural(self._hints[problem], "hint"),
                plural(self._undos[problem], "undo"),
            )
            has_next = standing.rung is not None and standing.rung + 1 < len(LADDER)
            onward = "Press Enter for the next puzzle." if has_next else "Press p for more puzzles."
            return f"Solved, with {hints} and {undos}! {onward}", False
        if not standing.path:
            return "Choose where to start: click a square, or use the arrows and Enter.", False
        if standing.is_full:
            return (
                "Every square is visited, but the last is not a move from square 1.",
                True,
            )
        if not standing.legal_moves():
            return "No move is left. Press u to undo, or i to find the move that lost it.", True
        if len(standing.path) > 1:
            return "", False
        short, long = ("one", "two") if problem.leaper == KNIGHT else problem.leaper
        jump = f"The {problem.shape.piece} jumps {long} squares one way and {short} to the side."
        return f"{jump} Type the letter of a move, or click it.", False
