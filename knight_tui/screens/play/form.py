"""Play's forms: a new empty board, and saving a position."""

from ...formats.notation import parse_leaper, parse_size, printable
from ...formats.puzzles import puzzle_grid
from ...solver.problem.problem import Problem
from ..common.file_forms import Saving
from ..common.forms import Answers, Form, text_field, tick_field
from ..common.settings import CLOSED, LEAPER, size_field
from .standing import Standing


def puzzle_form(problem: Problem) -> Form[Standing]:
    def accept(answers: Answers) -> Standing:
        board, leaper = parse_size(answers["size"]), parse_leaper(answers["leaper"])
        return Standing.at_the_start(Problem(board, closed=bool(answers["closed"]), leaper=leaper))

    fields = [
        size_field(problem.board),
        text_field("leaper", "Jump", "{},{}".format(*problem.leaper), LEAPER),
        tick_field("closed", "Closed", problem.closed, CLOSED),
    ]
    return Form("New empty board", "Play", fields, accept)


class SavePuzzleForm(Saving):
    def __init__(self, standing: Standing) -> None:
        field = text_field("name", "File", "puzzle.txt", "A grid, with # for holes")
        super().__init__("Save this position", "Save", [field])
        self._standing = standing

    async def outcome(self, answers: Answers) -> str | None:
        name, (problem, path, _) = answers["name"].strip(), self._standing
        if not await self.save(name, puzzle_grid(problem, path)):
            return None
        return f"Saved {printable(name)}. Press l to open it again."
