"""What one student, or one group, handed in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from ...formats.files import expand, read_bytes
from ...watching.record.companions import program_at
from ...watching.record.sources import Role, Source
from .choices import Choice, choices_in
from .contents import FILE_NAMES, Contents, JavaFile, has_a_main_method


@dataclass(frozen=True, eq=False)
class HandIn:
    name: str
    label: str
    """The name, with a number or a path if another hand-in has that name too."""
    key: str
    """What its results are saved under. No other hand-in of the class has it."""
    contents: Contents
    moodle_id: str = ""
    feedback_name: str = ""
    """What its page must be called for Moodle to take it. It is empty if Moodle would not."""
    named: dict[Role, Choice] = field(default_factory=dict)
    """The one program to mark, if the user has said which it is."""

    @property
    def roles(self) -> list[Role]:
        return list(self.named or FILE_NAMES)

    @property
    def sources(self) -> list[Source]:
        return [file.source for file in self.contents.java_files]

    @property
    def paths(self) -> dict[Source, Path]:
        """Where each .java file on disk is. Of identical copies, the least deep is given."""
        files = reversed(self.contents.java_files)
        return {file.source: file.path for file in files if file.path}

    @property
    def digests(self) -> dict[str, str]:
        """The SHA-256 of each file that was read as a source, by its path within the hand-in."""
        return {file.where: file.digest for file in self.contents.java_files}

    def program(self, role: Role) -> Choice:
        return self._choices[role]

    @cached_property
    def _choices(self) -> dict[Role, Choice]:
        return self.named or choices_in(self.contents)


def hand_in_of(name: str, sources: Iterable[Source], moodle_id: str = "") -> HandIn:
    """Make a hand-in of sources that have been read already, as if they were in one folder."""
    files = [
        JavaFile((source.name,), source, sha256(source.text.encode()).hexdigest())
        for source in sources
    ]
    key = f"{name}_{moodle_id}" if moodle_id else name
    return HandIn(name, name, key, Contents(files), moodle_id)


def single_programs_at(names: Sequence[str], role: Role) -> list[HandIn]:
    """Make a hand-in of each file, with the files beside it that it needs."""
    programs = {name: program_at(name) for name in names}
    helpers = {source for sources in programs.values() for source in sources[1:]}
    hand_ins = []
    for name, sources in programs.items():
        main, *others = sources
        if main in helpers and not has_a_main_method(main):
            continue
        digest = sha256(read_bytes(name)).hexdigest()
        files = [JavaFile((main.name,), main, digest, expand(name))]
        hand_in = hand_in_of(name, others)
        contents = Contents(files + hand_in.contents.java_files)
        hand_ins.append(replace(hand_in, contents=contents, named={role: Choice(sources, "", [])}))
    return hand_ins
