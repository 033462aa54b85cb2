"""Grading files, and the files in folders. One bad file never stops the rest."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..formats.files import expand, is_clutter, read_bytes
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from .answers import grade_output, unreadable
from .grades import Grade


class Submission(NamedTuple):
    name: str
    trouble: str | None = None  # why it cannot be opened, if that is known already


def submissions_in(paths: Sequence[str]) -> Iterator[Submission]:
    for path in paths:
        if path and os.path.isdir(expand(path)):
            inside = _in_folder(str(expand(path)))
            if inside:
                yield from inside
            else:
                yield Submission(path, "the folder has no files")
        else:
            yield Submission(path)


def grade_file(program: str, submission: Submission, size: Board | None, seconds: float) -> Grade:
    try:
        if submission.trouble:
            raise InputError(submission.trouble)
        return grade_output(program, read_bytes(submission.name), size, Budget(Limits(seconds)))
    except InputError as error:
        return unreadable(error)
    except MemoryError:
        return unreadable(InputError("there is not enough memory to read it"))


def _in_folder(folder: str) -> list[Submission]:
    """At any depth, in order of name. Clutter, such as .DS_Store or Thumbs.db, is left out."""
    found = []

    def note(error: OSError) -> None:
        found.append(Submission(error.filename, f"cannot read the folder: {error.strerror}"))

    for parent, folders, files in os.walk(folder, onerror=note):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        for name in files:
            if is_clutter(name):
                continue
            path = os.path.join(parent, name)
            if os.path.isfile(path):
                found.append(Submission(path))
            else:  # a pipe or a device might never end
                found.append(Submission(path, "it is not a regular file"))
    return sorted(found, key=lambda submission: submission.name)
