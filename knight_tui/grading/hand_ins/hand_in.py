"""What one student, or one group, handed in."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from ...formats.files import expand
from ...watching.record.companions import program_at
from ...watching.record.sources import Role, Source
from .archives import Entry
from .choices import Choice, choices_in
from .contents import FILE_NAMES, Contents, JavaFile, has_a_main_method


@dataclass(frozen=True, eq=False)
class HandIn:
    name: str
    label: str
    """The name shown in the table. If two students share a name, a number or a path is added."""
    key: str
    """An identifier that is unique in the class. The file of saved results is named from it."""
    contents: Contents
    moodle_id: str = ""
    feedback_name: str = ""
    """The file name that Moodle expects for the page, or "" if the hand-in is not from Moodle."""
    entries: Sequence[Entry] = ()
    """Every file that was handed in, whether or not we could read it."""
    named: dict[Role, Choice] = field(default_factory=dict)
    """The only program to mark, after --grade deluxe or --grade scan. Otherwise this is empty."""

    @property
    def roles(self) -> list[Role]:
        return list(self.named or FILE_NAMES)

    @property
    def paths(self) -> dict[Source, Path]:
        """The path of each source that is on disk. Of identical files, the one nearest the top."""
        files = reversed(self.contents.java_files)
        return {file.source: file.path for file in files if file.path}

    @property
    def digests(self) -> dict[str, str]:
        """The SHA-256 of each file that was read as a source, by its path within the hand-in."""
        return {file.where: file.digest for file in self.contents.java_files}

    @cached_property
    def fingerprint(self) -> str:
        """A hash that changes if any file of the hand-in is added, removed, renamed or changed."""
        files = sorted((each.parts, each.checksum()) for each in self.entries if not each.is_folder)
        return hash_of([files, self.digests])

    def program(self, role: Role) -> Choice:
        return self._choices[role]

    @cached_property
    def _choices(self) -> dict[Role, Choice]:
        return self.named or choices_in(self.contents)


def hash_of(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def plain_name(name: str) -> str:
    """Return a name in a standard form, so that "ANA  Lima" and "Ana Lima" are equal."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def single_programs_at(names: Sequence[str], role: Role) -> list[HandIn]:
    """Make a hand-in of each named Java file, except a file that is only a helper of another."""
    programs = {name: program_at(name) for name in names}
    helpers = {source for sources in programs.values() for source in sources[1:]}
    hand_ins = []
    for name, sources in programs.items():
        main = sources[0]
        if main not in helpers or has_a_main_method(main):
            contents = Contents([JavaFile((main.name,), main, digest="", path=expand(name))])
            chosen = {role: Choice(sources, doubt="", remarks=[])}
            hand_ins.append(HandIn(name, name, name, contents, named=chosen))
    return hand_ins
