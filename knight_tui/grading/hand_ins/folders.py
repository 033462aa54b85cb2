"""A folder or a zip that has been listed, and that may prove to be a hand-in or a class."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from ...formats.download_names import Owner
from ...formats.notation import printable
from .archives import Entry, Unreadable, unzipped
from .contents import Contents, contents_of

_THE_MARKERS_FILES = (".csv", ".tsv", ".xlsx", ".ods", ".toml")


@dataclass
class Folder:
    name: str
    path: Path
    """Where it is, for messages. The path may lead into a zip."""
    entries: list[Entry]
    owner: Owner | None = None
    """Whose it is, if Moodle or Canvas said so."""
    is_archive: bool = False
    """Whether it is an archive that has not been opened. Its one entry is then the archive."""

    @property
    def where(self) -> str:
        return printable(str(self.path))

    @cached_property
    def contents(self) -> Contents:
        """Its files, read as those of one student."""
        return contents_of(self.entries)

    @property
    def has_work(self) -> bool:
        return self.contents.has_work

    @cached_property
    def loose_files(self) -> "Folder":
        """The files at the top, without archives and without the marker's, such as the sheet."""
        files = [
            entry
            for entry in self.entries
            if entry.is_a_top_file and not entry.is_archive
            if entry.suffix not in _THE_MARKERS_FILES
        ]
        return Folder(self.name, self.path, files)

    @cached_property
    def subfolders(self) -> list["Folder"]:
        """The folders and the archives at the top."""
        archives = []
        folders: dict[str, Folder] = {}
        for entry in self.entries:
            top, rest = entry.parts[0], entry.parts[1:]
            if not entry.is_a_top_file:
                if top not in folders:
                    folders[top] = Folder(top, self.path / top, [])
                if rest:
                    folders[top].entries.append(entry._replace(parts=rest))
            elif entry.is_archive:
                name = PurePosixPath(top).stem
                archives.append(Folder(name, self.path / top, [entry], is_archive=True))
        return [*folders.values(), *archives]

    def opened(self) -> "Folder":
        """List what is in it, if it is an archive. One that cannot be opened seems empty."""
        if not self.is_archive:
            return self
        try:
            entries, _ = unzipped(self.entries[0])
        except Unreadable:
            entries = []  # `contents` says why
        return Folder(self.name, self.path, entries)
