"""Play's forms: a new empty board, and saving a position."""

from ...formats.notation import parse_leaper, parse_size, printable
from ...formats.puzzles import puzzle_grid
from ...solver.problem.problem import Problem
from ..common.file_forms import Saving
from ..common.forms import Answers, Form, text_field
from ..common.settings import closed_field, size_field
from .standing import Standing


def puzzle_form(problem: Problem) -> Form[Standing]:
    def accept(answers: Answers) -> Standing:
        board = parse_size(answers["size"])
        leaper = parse_leaper(answers["leaper"])
        return Standing.at_the_start(Problem(board, closed=bool(answers["closed"]), leaper=leaper))

    short, long = problem.leaper
    meaning = "Squares one way and the other. A knight jumps 1,2"
    fields = [
        size_field(problem.board),
        text_field("leaper", "Jump", f"{short},{long}", meaning),
        closed_field(problem),
    ]
    return Form("New empty board", "Play", fields, accept)


class SavePuzzleForm(Saving):
    def __init__(self, standing: Standing) -> None:
        field = text_field("name", "File", "puzzle.txt", "A grid, with # for holes")
        super().__init__("Save this position", "Save", [field])
        self._standing = standing

    async def outcome(self, answers: Answers) -> str | None:
        name = answers["name"].strip()
        if not await self.save(name, puzzle_grid(self._standing.problem, self._standing.path)):
            return None
        return f"Saved {printable(name)}. Press l to open it again."
