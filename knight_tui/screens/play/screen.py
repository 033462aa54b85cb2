"""The Play screen: a puzzle to solve by hand, and an editor for making one."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from ...formats.puzzles import problem_to_continue
from ...formats.reading import Judgement
from ...solver.problem.board import Square
from ...solver.problem.shape import KNIGHT
from ...solver.search.limits import Clock
from ...widgets.board import BoardView
from ...widgets.caption import Caption
from ...widgets.top_bar import TopBar
from ..common.board_screen import BoardScreen
from ..common.file_forms import OpenForm
from ..common.keys import bindings_of
from ..common.styles import read_styles
from ..common.ticks import Ticks
from . import keys
from .form import SavePuzzleForm, puzzle_form
from .game import Game, GameFrame
from .game_state import GameState
from .ladder import LADDER
from .panel import PuzzlePanel
from .puzzle_list import EMPTY_BOARD, PuzzleList
from .win_card import WinCard

_IN_THE_EDITOR = {"flip_hole", "flip_start", "flip_end", "flip_closed", "stop_editing"}
_IN_A_GAME = {"candidate", "move_here", "start_here", "restart", "hint", "edit"}


class PlayScreen(BoardScreen[GameFrame]):
    TAB = "play"
    KEYS = keys.PLAY
    RANKING = keys.PLAY_RANKING
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    def __init__(self, game_state: GameState | None, clock: Clock, ticks: Ticks) -> None:
        """With no state, it opens on the easiest puzzle that has not been solved."""
        ticks.load()
        self._ticks = ticks
        solved = [rung for rung, puzzle in enumerate(LADDER) if puzzle.title in ticks.puzzles]
        easiest = next((rung for rung in range(len(LADDER)) if rung not in solved), 0)
        self.game = Game(game_state or GameState.on_the_ladder(easiest), clock, solved)
        super().__init__(self.game, None)
        read_styles(self, beside=__file__)
        self.board = BoardView(is_candid=False)
        self._is_editing = False  # known here at once, since it decides what the next key means

    def compose_body(self) -> ComposeResult:
        yield self.board
        yield Vertical(PuzzlePanel(), WinCard(), id="puzzle", classes="side")

    def show(self, frame: GameFrame, previous: GameFrame | None) -> None:
        self.query_one(TopBar).show(_title_of(frame.game_state))
        self.query_one(PuzzlePanel).show(frame)
        self.query_one(WinCard).show(frame)
        self.query_one(Caption).show((frame.sentence, frame.is_warning))
        if frame.is_won and not self._is_editing:
            self.board.put_cursor(None)
        for rung in frame.solved_rungs:
            self._ticks.add_puzzle(LADDER[rung].title)
        self.refresh_bindings()

    def suits_the_moment(self, action: str) -> bool:
        frame = self.frame
        if action in _IN_THE_EDITOR:
            return self._is_editing
        if frame is None or (self._is_editing and action in _IN_A_GAME):
            return False
        game_state = frame.game_state
        match action:
            case "next_puzzle":
                return frame.is_won and game_state.has_next_puzzle and not self._is_editing
            case "candidate":
                return bool(game_state.path) and not game_state.is_full
            case "move_here":
                return self.board.cursor is not None or not game_state.path
            case "hint":
                return not frame.is_won
            case "go_back":
                return frame.can_go_back
        return True

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        is_right = event.is_right
        if self._is_editing:
            self.board.put_cursor(event.square)
            self._change(GameState.with_start_flipped if is_right else GameState.with_hole_flipped)
        else:
            self.board.put_cursor(None)
            self._change(GameState.started_on if is_right else GameState.moved_to, event.square)

    def on_button_pressed(self) -> None:
        if self.suits_the_moment("next_puzzle"):
            self.action_next_puzzle()
        else:
            self.action_set_up()

    def action_candidate(self, letter: str) -> None:
        self.board.put_cursor(None)
        self.tell(self.game.move_by_letter, letter)

    def action_cursor(self, down: int, across: int) -> None:
        if not self.board.cursor:
            self.board.put_cursor(self.board.cursor_after(0, 0))
            if not (self.frame and self.frame.game_state.path):
                return  # there is no knight to count from, so first show where the cursor is
        self.board.put_cursor(self.board.cursor_after(down, across))

    def action_move_here(self) -> None:
        self._change(GameState.moved_to)

    def action_start_here(self) -> None:
        self._change(GameState.started_on)

    def action_undo(self) -> None:
        self.tell(self.game.undo)

    def action_redo(self) -> None:
        self.tell(self.game.redo)

    def action_restart(self) -> None:
        self.tell(self.game.restart)

    def action_hint(self) -> None:
        self.board.put_cursor(None)
        self.tell(self.game.hint)

    def action_go_back(self) -> None:
        self.tell(self.game.go_back)

    def action_dismiss_hint(self) -> None:
        self.board.put_cursor(None)
        self.tell(self.game.dismiss)

    def action_next_puzzle(self) -> None:
        if self.frame and self.frame.game_state.rung is not None:
            self._open(GameState.on_the_ladder(self.frame.game_state.rung + 1))

    def action_set_up(self) -> None:
        if self._is_editing:
            self._open_entry(EMPTY_BOARD)
        elif self.frame:
            self.app.push_screen(PuzzleList(self.frame), self._open_entry)

    def action_load(self) -> None:
        self.app.push_screen(OpenForm("Open a puzzle", _game_state_in), self._open)

    def action_save(self) -> None:
        if self.frame:
            self.app.push_screen(SavePuzzleForm(self.frame.game_state), self.announce)

    def action_edit(self) -> None:
        self._set_editing(True)

    def action_stop_editing(self) -> None:
        self._set_editing(False)

    def action_flip_hole(self) -> None:
        self._change(GameState.with_hole_flipped)

    def action_flip_start(self) -> None:
        self._change(GameState.with_start_flipped)

    def action_flip_end(self) -> None:
        self._change(GameState.with_end_flipped)

    def action_flip_closed(self) -> None:
        self.tell(self.game.change, GameState.with_closed_flipped)

    def _change(
        self, how: Callable[[GameState, Square], GameState], at: Square | None = None
    ) -> None:
        """At the cursor, unless told where. If there is no cursor, it appears."""
        square = at or self.board.cursor
        if square:
            self.tell(self.game.change, lambda game_state: how(game_state, square))
        else:
            self.board.put_cursor(self.board.cursor_after(0, 0))

    def _set_editing(self, is_editing: bool) -> None:
        self._is_editing = is_editing
        self.board.put_cursor(self.board.cursor_after(0, 0) if is_editing else None)
        self.tell(self.game.set_editing, is_editing)

    def _open_entry(self, entry: int | None) -> None:
        if entry is None or self.frame is None:
            return
        if entry == EMPTY_BOARD:
            self.app.push_screen(puzzle_form(self.frame.game_state.problem), self._open)
        else:
            self._open(GameState.on_the_ladder(entry))

    def _open(self, game_state: GameState | None) -> None:
        if game_state:
            self.board.put_cursor(None)
            self.tell(self.game.open, game_state)


def _title_of(game_state: GameState) -> list[str]:
    problem = game_state.problem
    title = []
    if game_state.rung is not None:
        title.append(f"puzzle {game_state.rung + 1} of {len(LADDER)}")
    title.append(str(problem.board))
    if problem.closed:
        title.append("closed")
    if problem.leaper != KNIGHT:
        title.append(problem.shape.piece)
    return title


def _game_state_in(judgement: Judgement) -> GameState:
    return GameState.at_the_start(problem_to_continue(judgement))
