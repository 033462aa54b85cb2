"""Reading one student's files, and telling what each of them is."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...formats.notation import printable
from ...watching.record.course_library import is_a_library_copy
from ...watching.record.sources import SOURCE_LIMIT, Role, Source, source_from
from .archives import Entry, Unreadable, unzipped

FILE_NAMES = {Role.DELUXE: "KnightOneDeluxe.java", Role.SCAN: "KnightOneSuperDeluxe.java"}

_MAIN_METHOD = re.compile(r"\bvoid\s+main\s*\(")
_SPEAKS_OF_THE_EXERCISE = re.compile(r"knight|cavalo|passeio|\btour|IndexMinPQ", re.IGNORECASE)
# This matches Integer.parseInt(args[1]).
_READS_A_SECOND_NUMBER = re.compile(r"(?:parseInt|valueOf)\s*\(\s*\w+\s*\[\s*1\s*\]")
_CLOCKS = {"Stopwatch", "StopwatchCPU", "nanoTime", "currentTimeMillis", "Instant", "Timer"}

# These patterns match only known tags, such as <p class="a">. An HTML parser would also drop
# the <Integer> of IndexMinPQ<Integer>, if the student's code was not escaped.
_ATTRIBUTES = r"""(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[\w-]+))*\s*/?>"""
_LINE_BREAK = re.compile(rf"</?(?:br|p|div|pre|li|tr|h[1-6]|blockquote|body){_ATTRIBUTES}")
_OTHER_TAG = re.compile(rf"</?(?:span|code|a|b|i|u|em|strong|font|ul|ol|td|html){_ATTRIBUTES}")

# This matches "import java.util.*;", which is a heading, and "public class Util {".
_START_OF_CODE = re.compile(
    r"^[ \t]*(?:(?P<heading>(?:package|import)[ \t]+(?:static[ \t]+)?[\w.*]+[ \t]*;)"
    r"|(?:(?:public|final|abstract)[ \t]+)*(?:class|interface|enum|record)[ \t][^{\n]*+\s*\{)",
    re.MULTILINE,
)
# This matches a brace, or a whole comment or literal, so that the brace in "{" is not counted.
_BRACE_OR_TEXT_TO_SKIP = re.compile(
    r"""[{}]|//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?""", re.DOTALL
)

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


def has_a_main_method(source: Source) -> bool:
    return bool(_MAIN_METHOD.search(source.code))


def is_the_courses(source: Source) -> bool:
    """Say whether the course supplied a file: a library class, or a program like KnightOnePlain."""
    names = (source.name + source.copy_name).lower()
    if "deluxe" in names:
        return False
    is_a_given_search = "plain" in names or "total" in names
    is_in_the_library = is_a_library_copy(source) or source.package.startswith("edu.princeton")
    return is_a_given_search or is_in_the_library


def role_in(name: str) -> Role | None:
    """Return the program that a name refers to: the scan for "Super2.java", None for "Util"."""
    if "super" in name.lower():
        return Role.SCAN
    return Role.DELUXE if "deluxe" in name.lower() else None


def role_by_name(source: Source) -> Role | None:
    """Return the program that a file is, by the name of its class, or else of the file itself."""
    if "deluxe" not in (source.name + source.copy_name).lower() and not has_a_main_method(source):
        return None  # this is a helper class, such as SuperBoard.java
    return role_in(source.copy_name) or role_in(source.name)


def role_by_code(source: Source) -> Role | None:
    """Guess which program a file is from its code. Only the scan reads a second argument."""
    if not has_a_main_method(source) or not _SPEAKS_OF_THE_EXERCISE.search(source.text):
        return None
    if is_the_courses(source):
        return None
    return Role.SCAN if _READS_A_SECOND_NUMBER.search(source.code) else Role.DELUXE


def is_clear_from_code(source: Source) -> bool:
    """Say whether the guess of `role_by_code` is confirmed: a scan has a clock, deluxe has none."""
    has_a_clock = bool(source.mentions & _CLOCKS)
    return has_a_clock == (role_by_code(source) is Role.SCAN)


def text_of_page(page: str) -> str:
    text = _OTHER_TAG.sub("", _LINE_BREAK.sub("\n", page))
    return html.unescape(text).replace("\N{NO-BREAK SPACE}", " ")


def files_in(text: str) -> list[Source]:
    """Split pasted text into Java files. An import or a second main class begins a new file."""
    texts: list[str] = []
    last_has_a_main_class = False
    for code, has_a_heading in _classes_in(text):
        is_a_main_class = _is_a_main_class(Source("", code))
        if not texts or has_a_heading or (is_a_main_class and last_has_a_main_class):
            texts.append(code)
            last_has_a_main_class = is_a_main_class
        else:
            texts[-1] += code
            last_has_a_main_class |= is_a_main_class
    return [Source(Source("Pasted", code).copy_name, code) for code in texts]


def seems_damaged(source: Source) -> bool:
    """Say whether pasted code was cut short, or had its quotation marks made curly."""
    code = source.code
    return code.count("{") != code.count("}") or "\N{LEFT DOUBLE QUOTATION MARK}" in code


def _classes_in(text: str) -> Iterator[tuple[str, bool]]:
    """Yield the code of each outer class, and whether it begins with a package or import line."""
    position = 0
    while start := _START_OF_CODE.search(text, position):
        position = _end_of_class(text, start.start())
        yield text[start.start() : position] + "\n", bool(start["heading"])


def _end_of_class(text: str, start: int) -> int:
    depth = 0
    for match in _BRACE_OR_TEXT_TO_SKIP.finditer(text, start):
        if match[0] == "{":
            depth += 1
        elif match[0] == "}":
            depth -= 1
            if depth <= 0:
                return match.end()
    return len(text)


def _is_a_main_class(source: Source) -> bool:
    before_the_body, _, _ = source.code.partition("{")
    return "public" in before_the_body.split() or has_a_main_method(source)


class JavaFile(NamedTuple):
    parts: tuple[str, ...]
    source: Source
    digest: str
    path: Path | None = None  # this is set only for a .java file on disk, which --watch can open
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
    may_be_a_version: bool = False  # this is True for an unreadable Java file or archive


@dataclass
class Contents:
    java_files: list[JavaFile] = field(default_factory=list)
    other_files: list[OtherFile] = field(default_factory=list)

    @property
    def programs(self) -> list[JavaFile]:
        """The Java files that seem to be deluxe or the scan, and not a helper class."""
        files = self.java_files
        return [file for file in files if role_by_name(file.source) or role_by_code(file.source)]

    @property
    def has_work(self) -> bool:
        """Whether there is a program, or an unreadable file that probably holds one."""
        return bool(self.programs) or any(file.may_be_a_version for file in self.other_files)


def shown(parts: Sequence[str]) -> str:
    return printable("/".join(parts))


def shared_depth(files: Sequence[JavaFile]) -> int:
    """Count the leading folders that all the files share: 1 for a/b/X.java and a/c/Y.java."""
    depth = 0
    for names in zip(*(file.folder for file in files), strict=False):
        if len(set(names)) > 1:
            break
        depth += 1
    return depth


def contents_of(entries: Sequence[Entry]) -> Contents:
    """Read one student's files. A file that cannot be read is listed in `other_files`."""
    reader = _Reader()
    try:
        reader.read_all(entries)
    except _PastALimit as error:
        why = f"the hand-in is past the limit of {error}"
        unread = OtherFile(("the unread files",), why, may_be_a_version=True)
        reader.contents.other_files.insert(0, unread)  # messages name only the first few files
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
        # Files near the top are read first, so that the programs are read before any limit is met.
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

    def _note(self, entry: Entry, why: str, **flags: bool) -> None:
        self.contents.other_files.append(OtherFile(entry.parts, why, **flags))


def _pasted_files(entry: Entry, text: str) -> list[Source]:
    """Return the Java files pasted into a web page, or into a text file with several programs."""
    if entry.suffix not in _PAGES + _MAY_BE_JAVA:
        return []
    files = files_in(text)
    programs = sum(map(has_a_main_method, files))
    return files if programs >= (1 if entry.suffix in _PAGES else 2) else []


def _is_java(source: Source) -> bool:
    """Say whether a .txt file, or one with no extension, is Java rather than output or notes."""
    if has_a_main_method(source):
        return True
    return not role_in(source.name) and Path(source.name).stem in source.offers
