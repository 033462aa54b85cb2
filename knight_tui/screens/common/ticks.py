"""The lessons that have been finished and the puzzles solved, and the file that remembers them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from ...formats.files import save_atomically
from ...formats.notation import printable
from ...solver.problem.errors import InputError

VERSION = 1
_LARGEST_FILE = 100_000
_SECONDS_TO_WAIT_FOR_ANOTHER_COPY = 2


def usual_file() -> Path:
    return user_state_path("knight-tui", appauthor=False) / "progress.json"


class Ticks:
    """A tick is only ever added. So two copies of the program agree by joining what they have.

    A file that cannot be used is left as it is, and `warn` hears why. With no file to keep them,
    the ticks last until the program ends.
    """

    def __init__(self, file: Path | None, warn: Callable[[str], object]) -> None:
        self.lessons: set[int] = set()  # by number
        self.puzzles: set[str] = set()  # by title, so that the ladder may gain a rung
        self._file = file
        self._warn = warn
        self._warnings_given: set[str] = set()

    def load(self) -> None:
        self._with_the_file(self._take_in)

    def add_lesson(self, number: int) -> None:
        if number not in self.lessons:
            self.lessons.add(number)
            self._with_the_file(self._save)

    def add_puzzle(self, title: str) -> None:
        if title not in self.puzzles:
            self.puzzles.add(title)
            self._with_the_file(self._save)

    def _with_the_file(self, use: Callable[[Path], object]) -> None:
        if self._file is None:
            return
        try:
            use(self._file)
        except InputError as error:
            warning = f"Your ticks will not be remembered: {error}."
            if warning not in self._warnings_given:
                self._warnings_given.add(warning)
                self._warn(warning)

    def _take_in(self, file: Path) -> dict[str, Any]:
        record = _record_in(file)
        self.lessons.update(record["lessons"])
        self.puzzles.update(record["puzzles"])
        return record

    def _save(self, file: Path) -> None:
        from filelock import FileLock, Timeout  # imported late, for the sake of the first frame

        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            # Without the lock, another copy could save between our reading and our writing.
            with FileLock(f"{file}.lock", timeout=_SECONDS_TO_WAIT_FOR_ANOTHER_COPY):
                record = self._take_in(file)
                record["lessons"] = sorted(self.lessons)
                record["puzzles"] = sorted(self.puzzles)
                save_atomically(str(file), [json.dumps(record, indent=2), "\n"])
        except Timeout:
            raise InputError(f"{_name_of(file)} is in use by another copy") from None
        except OSError as error:
            raise InputError(f"cannot save to {_name_of(file)}: {error.strerror}") from None


def _record_in(file: Path) -> dict[str, Any]:
    data = _bytes_in(file)
    if not data.strip():
        return {"version": VERSION, "lessons": [], "puzzles": []}
    try:
        record = json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged(file, "it is not JSON") from None
    if not isinstance(record, dict) or not isinstance(record.get("version"), int):
        raise _damaged(file, "it has no version number")
    if record["version"] > VERSION:
        raise InputError(f"{_name_of(file)} was saved by a newer knight-tui")
    if not _is_a_list_of(int, record.get("lessons")):
        raise _damaged(file, "its lessons are not a list of numbers")
    if not _is_a_list_of(str, record.get("puzzles")):
        raise _damaged(file, "its puzzles are not a list of titles")
    return record


def _bytes_in(file: Path) -> bytes:
    try:
        if not file.exists():
            return b""
        if not file.is_file():
            raise _damaged(file, "it is not a regular file")
        if file.stat().st_size > _LARGEST_FILE:
            raise _damaged(file, "it is far too large")
        return file.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {_name_of(file)}: {error.strerror}") from None


def _is_a_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _damaged(file: Path, why: str) -> InputError:
    return InputError(f"{_name_of(file)} is damaged ({why}). Delete it to start afresh")


def _name_of(file: Path) -> str:
    return printable(str(file))
