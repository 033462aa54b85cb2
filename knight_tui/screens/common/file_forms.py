"""The forms that open and save a tour."""

import asyncio
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from textual.widget import Widget
from textual.widgets import Input

from ...formats.files import expand, save_atomically
from ...formats.notation import parse_size, printable
from ...formats.puzzles import judge_file
from ...formats.reading import Judgement
from ...formats.writing import FORMATS, tour_text
from ...solver.problem.board import Square
from ...solver.problem.errors import InputError
from ...solver.problem.results import Result
from .background import in_a_process, in_a_thread
from .folder_list import FolderList
from .forms import Answers, Confirm, Dialog, choice_field, text_field

T = TypeVar("T")

_BY_NAME = "by name"
_BY_ENDING = {"": "grid", ".txt": "grid"} | {f".{form}": form for form in FORMATS}


class OpenForm(Dialog[T]):
    """Dismisses with whatever `accept` makes of the file."""

    def __init__(self, title: str, accept: Callable[[Judgement], T]) -> None:
        fields: list[Widget] = [
            text_field("name", "File", "", "Type its name, or press ↓ to pick one below"),
            FolderList(),
            text_field("size", "Size", "", "Needed only for a partial list of moves"),
        ]
        super().__init__(title, "Open", fields)
        self._accept = accept

    def on_folder_list_picked(self, event: FolderList.Picked) -> None:
        self.query_one(Input).value = str(event.file)
        self.submit()

    async def outcome(self, answers: Answers) -> T:
        path = expand(answers["name"].strip())
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device would never end
            raise InputError(f"{printable(str(path))} is not a regular file")
        size = parse_size(answers["size"]) if answers["size"].strip() else None
        name = "./-" if str(path) == "-" else str(path)
        judgement = await in_a_process(partial(judge_file, name, size, as_puzzle=True))
        return await in_a_thread(partial(self._accept, judgement))


class Saving(Dialog[str]):
    """Dismisses with a sentence about the file, once that is safely written."""

    async def save(self, name: str, pieces: Iterable[str]) -> bool:
        question = Confirm(f"{printable(name)} already exists.", "Overwrite")
        if os.path.isfile(expand(name)) and not await self.app.push_screen_wait(question):
            return False
        # Quitting does wait for this thread, which has to remove its unfinished draft.
        await asyncio.to_thread(save_atomically, name, pieces)
        return True


class SaveForm(Saving):
    def __init__(self, result: Result, labels: Mapping[Square, str], suggestion: str) -> None:
        formats = {_BY_NAME: "as the name's ending says", **FORMATS}
        fields = [
            text_field("name", "File", suggestion, "End it in .svg for a picture"),
            choice_field("format", "Format", _BY_NAME, formats, "Any of them can be opened again"),
        ]
        super().__init__("Save the tour", "Save", fields)
        self._result = result
        self._labels = labels

    async def outcome(self, answers: Answers) -> str | None:
        name = answers["name"].strip()
        form = _format_of(name) if answers["format"] == _BY_NAME else answers["format"]
        if not await self.save(name, self._pieces(form)):
            return None
        return f"Saved {printable(name)}, in the {form} format."

    def _pieces(self, form: str) -> Iterator[str]:
        for piece in tour_text(self._result, form, lambda _: self._require_open(), self._labels):
            self._require_open()
            yield piece

    def _require_open(self) -> None:
        if not self.is_running:
            raise InputError("saving was cancelled")


def _format_of(name: str) -> str:
    ending = expand(name).suffix.lower()
    if ending not in _BY_ENDING:
        raise InputError(
            f"knight-tui does not write {printable(ending)} files. End the name in .svg for a "
            "picture or in .txt for text, or choose a format."
        )
    return _BY_ENDING[ending]
