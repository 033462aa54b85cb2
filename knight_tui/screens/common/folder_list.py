"""A folder's contents, to walk through and to pick a file from."""

import os
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from ...formats.notation import printable

_MOST_ENTRIES = 2_000


class FolderList(OptionList):
    """Textual's DirectoryTree cannot go above its root, and draws its icons as emoji."""

    @dataclass
    class Picked(Message):
        file: Path

    def on_mount(self) -> None:
        self._enter(Path())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        path = self._paths[event.option_index]
        if os.path.isdir(path):
            self._enter(path)
        else:
            self.post_message(self.Picked(path))

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            with os.scandir(folder) as entries:
                found = [(not each.is_dir(), each.name) for each in islice(entries, _MOST_ENTRIES)]
        except OSError as error:
            self.notify(
                f"Cannot list that folder: {error.strerror}", severity="error", markup=False
            )
            return
        shown = sorted((each for each in found if not each[1].startswith(".")), key=_in_order)
        shown.insert(0, (False, os.pardir))
        self._paths = [folder / name for _, name in shown]
        self.set_options(Content(printable(name) + "/" * (not is_file)) for is_file, name in shown)
        self.highlighted = 0
        self.border_title = Content(printable(str(folder))[-56:])


def _in_order(entry: tuple[bool, str]) -> tuple[bool, str]:
    return entry[0], entry[1].casefold()
