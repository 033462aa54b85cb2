"""Reading one student's files, within limits that hold for that student alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...formats.notation import printable
from ...watching.record.sources import SOURCE_LIMIT, Source, source_from
from .archives import Entry, Unreadable, unzipped
from .pasted_code import files_in, text_of_page
from .roles import has_a_main_method, is_a_program, role_in

MOST_ENTRIES = 20_000
MOST_TEXT = 20_000_000
MOST_ZIPPED = 200_000_000

_JAVA = (".java", ".jav")
_MAY_BE_JAVA = ("", ".txt")
_PAGES = (".html", ".htm")
_NOTES = (".md", ".out", ".log")
_MADE_BY_TOOLS = (".class", ".iml", ".xml", ".properties", ".prefs")
_COURSE_JARS = ("algs4.jar", "stdlib.jar")
_SIGN_OF_CODE_OR_A_LINK = re.compile(r"[{}]|\bdef |https?://")


class JavaFile(NamedTuple):
    parts: tuple[str, ...]
    source: Source
    digest: str
    path: Path | None = None  # if it is a .java file on disk, which --watch can open
    was_pasted: bool = False

    @property
    def where(self) -> str:
        return shown(self.parts)

    @property
    def folder(self) -> tuple[str, ...]:
        return self.parts[:-1]


class OtherFile(NamedTuple):
    """A file in which no Java was found."""

    parts: tuple[str, ...]
    why: str
    may_hold_a_program: bool = True
    may_be_a_version: bool = False  # it is Java, or an archive, and could not be read


@dataclass
class Contents:
    java_files: list[JavaFile] = field(default_factory=list)
    other_files: list[OtherFile] = field(default_factory=list)

    @property
    def programs(self) -> list[JavaFile]:
        return [file for file in self.java_files if is_a_program(file.source)]

    @property
    def has_work(self) -> bool:
        """Whether there is a program, or something unread that is likely to be one."""
        return bool(self.programs) or any(file.may_be_a_version for file in self.other_files)


def shown(parts: Sequence[str]) -> str:
    return printable("/".join(parts))


def shared_depth(files: Sequence[JavaFile]) -> int:
    """Count the folders, from the top, that all of these files are in."""
    depth = 0
    for names in zip(*(file.folder for file in files), strict=False):
        if len(set(names)) > 1:
            break
        depth += 1
    return depth


def contents_of(entries: Sequence[Entry]) -> Contents:
    """Read one student's files. What cannot be read is noted, and is never an error."""
    reader = _Reader()
    try:
        reader.read_all(entries)
    except _PastALimit as error:
        why = f"the hand-in is past the limit of {error}"
        unread = OtherFile(("the unread files",), why, may_be_a_version=True)
        reader.contents.other_files.insert(0, unread)  # a message names only the first few
    return reader.contents


class _PastALimit(Exception):
    pass


class _Reader:
    """Reads files into `contents`, and keeps count of how much it has read."""

    def __init__(self) -> None:
        self.contents = Contents()
        self._entries = 0
        self._text = 0
        self._zipped = 0

    def read_all(self, entries: Sequence[Entry]) -> None:
        # The program is seldom deep in the folders, so it is read before a limit is reached.
        for entry in sorted(entries, key=lambda entry: (len(entry.parts), entry.parts)):
            self._entries += 1
            self._keep_to_the_limits()
            if entry.is_folder:
                continue
            try:
                self._read(entry)
            except Unreadable as why:
                is_work = entry.is_archive or entry.suffix in _JAVA
                self._note(entry, str(why), may_be_a_version=is_work)

    def _keep_to_the_limits(self) -> None:
        if self._entries > MOST_ENTRIES:
            raise _PastALimit(f"{MOST_ENTRIES:,} entries")
        if self._text > MOST_TEXT:
            raise _PastALimit("20 MB of text")
        if self._zipped > MOST_ZIPPED:
            raise _PastALimit("200 MB of zips")

    def _read(self, entry: Entry) -> None:
        name = entry.parts[-1]
        if entry.is_archive or (not entry.suffix and entry.read(1) == b"PK"):
            self._read_zip(entry)
        elif entry.suffix in _JAVA + _MAY_BE_JAVA + _PAGES + _NOTES:
            self._read_text(entry)
        elif entry.suffix in _MADE_BY_TOOLS or name.lower() in _COURSE_JARS:
            self._note(entry, "it is not Java source", may_hold_a_program=False)
        else:
            self._note(entry, "this kind of file is not read")

    def _read_zip(self, entry: Entry) -> None:
        inside, size = unzipped(entry)
        self._zipped += size
        if all(each.is_folder for each in inside):
            self._note(entry, "the zip is empty")
        self.read_all([each._replace(parts=entry.parts + each.parts) for each in inside])

    def _read_text(self, entry: Entry) -> None:
        data = entry.read(SOURCE_LIMIT)
        self._text += len(data)
        if len(data) > SOURCE_LIMIT:
            raise Unreadable("it is past the limit of 1 MB for a program")
        source = source_from(printable(entry.parts[-1]), data)
        digest = sha256(data).hexdigest()
        text = text_of_page(source.text) if entry.suffix in _PAGES else source.text
        if pasted := _pasted_files(entry, text):
            for each in pasted:
                file = JavaFile(entry.parts, each, digest, was_pasted=True)
                self.contents.java_files.append(file)
        elif entry.suffix in _JAVA or (entry.suffix in _MAY_BE_JAVA and _is_java(source)):
            path = entry.path if entry.suffix == ".java" else None
            self.contents.java_files.append(JavaFile(entry.parts, source, digest, path))
        else:
            may_hold_one = bool(_SIGN_OF_CODE_OR_A_LINK.search(text))
            self._note(entry, "no Java was taken from it", may_hold_a_program=may_hold_one)

    def _note(
        self,
        entry: Entry,
        why: str,
        may_hold_a_program: bool = True,
        may_be_a_version: bool = False,
    ) -> None:
        file = OtherFile(entry.parts, why, may_hold_a_program, may_be_a_version)
        self.contents.other_files.append(file)


def _pasted_files(entry: Entry, text: str) -> list[Source]:
    """Find the files in a page that has a program, or in a text file that has several."""
    if entry.suffix not in _PAGES + _MAY_BE_JAVA:
        return []
    files = files_in(text)
    programs = sum(map(has_a_main_method, files))
    return files if programs >= (1 if entry.suffix in _PAGES else 2) else []


def _is_java(source: Source) -> bool:
    """Tell Java that was saved under the wrong name from saved output, or from notes."""
    if has_a_main_method(source):
        return True
    return not role_in(source.name) and Path(source.name).stem in source.offers
