"""A folder's contents, to walk through and to pick a file from."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from ...formats.notation import printable

_MOST_ENTRIES = 2_000
_LONGEST_TITLE = 56


class _Entry(NamedTuple):
    name: str
    is_folder: bool

    @property
    def label(self) -> str:
        return f"{printable(self.name)}/" if self.is_folder else printable(self.name)


class FolderList(OptionList):
    """Textual's DirectoryTree cannot go above its root, and draws its icons as emoji."""

    @dataclass
    class Picked(Message):
        file: Path

    _paths: Sequence[Path] = ()  # one for each line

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
                found = [
                    _Entry(each.name, each.is_dir()) for each in islice(entries, _MOST_ENTRIES)
                ]
        except OSError as error:
            self.notify(
                f"Cannot list that folder: {error.strerror}", severity="error", markup=False
            )
            return
        visible = [entry for entry in found if not entry.name.startswith(".")]
        shown = [_Entry(os.pardir, is_folder=True), *sorted(visible, key=_folders_first)]
        self._paths = [folder / entry.name for entry in shown]
        self.set_options(Content(entry.label) for entry in shown)
        self.highlighted = 0
        self.border_title = Content(printable(str(folder))[-_LONGEST_TITLE:])


def _folders_first(entry: _Entry) -> tuple[bool, str]:
    return not entry.is_folder, entry.name.casefold()
