"""Play's forms: a new empty board, and saving a position."""

from ...formats.notation import parse_leaper, parse_size, printable
from ...formats.puzzles import puzzle_grid
from ...solver.problem.problem import Problem
from ..common.file_forms import Saving
from ..common.forms import Answers, Form, text_field
from ..common.settings import closed_field, size_field
from .game_state import GameState


def puzzle_form(problem: Problem) -> Form[GameState]:
    def accept(answers: Answers) -> GameState:
        board = parse_size(answers["size"])
        leaper = parse_leaper(answers["leaper"])
        return GameState.at_the_start(Problem(board, closed=bool(answers["closed"]), leaper=leaper))

    short, long = problem.leaper
    meaning = "Squares one way and the other. A knight jumps 1,2"
    fields = [
        size_field(problem.board),
        text_field("leaper", "Jump", f"{short},{long}", meaning),
        closed_field(problem),
    ]
    return Form("New empty board", "Play", fields, accept)


class SavePuzzleForm(Saving):
    def __init__(self, game_state: GameState) -> None:
        field = text_field("name", "File", "puzzle.txt", "A grid, with # for holes")
        super().__init__("Save this position", "Save", [field])
        self._game_state = game_state

    async def outcome(self, answers: Answers) -> str | None:
        name = answers["name"].strip()
        if not await self.save(name, puzzle_grid(self._game_state.problem, self._game_state.path)):
            return None
        return f"Saved {printable(name)}. Press l to open it again."
