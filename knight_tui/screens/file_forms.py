"""The forms that open and save a tour."""

import os

from ..formats.files import expand, save_atomically
from ..formats.notation import parse_size, printable
from ..formats.reading import judge_file
from ..formats.writing import FORMATS, tour_text
from ..playback.setup import Setup
from ..solver.problem.errors import InputError
from ..solver.problem.results import Result
from .forms import Answers, Confirm, Form, choice_field, text_field

_BY_NAME = "from the file's name"


def open_form(current: Setup) -> Form[Setup]:
    def accept(answers: Answers) -> Setup:
        path = expand(answers["name"].strip())
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device would never end
            raise InputError(f"{printable(str(path))} is not a regular file")
        size = parse_size(answers["size"]) if answers["size"].strip() else None
        name = "./-" if str(path) == "-" else str(path)
        return current.with_file(judge_file(name, size))

    fields = [
        text_field("name", "File", "", "a grid or a list of moves"),
        text_field("size", "Size", "", "only for a partial list"),
    ]
    return Form("Open a tour", "Open", fields, accept)


class SaveForm(Form[str]):
    """Dismisses with the name of the file, once it is safely written."""

    def __init__(self, result: Result, suggestion: str) -> None:
        def accept(answers: Answers) -> str:
            name, form = answers["name"].strip(), answers["format"]
            if form == _BY_NAME:
                suffix = expand(name).suffix.lower().removeprefix(".")
                form = suffix if suffix in FORMATS else "grid"
            save_atomically(name, tour_text(result, form))
            return name

        fields = [
            text_field("name", "File", suggestion),
            choice_field("format", "Format", _BY_NAME, [_BY_NAME, *FORMATS]),
        ]
        super().__init__("Save the tour", "Save", fields, accept)

    async def outcome(self, answers: Answers) -> str | None:
        name = answers["name"].strip()
        question = Confirm(f"{printable(name)} already exists.", "Overwrite")
        if os.path.isfile(expand(name)) and not await self.app.push_screen_wait(question):
            return None
        return await super().outcome(answers)
