"""Finding the hand-ins in the files, folders and zips that the user named."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from os.path import commonpath
from pathlib import Path

from ...formats.download_names import split_owner
from ...formats.files import expand
from ...solver.problem.errors import InputError
from .archives import Entry, entries_at, file_at
from .folders import Folder
from .hand_in import HandIn
from .labels import labelled
from .layouts import students_in


def hand_ins_at(names: Sequence[str], left_out: Collection[Path] = ()) -> list[HandIn]:
    """Find the hand-ins in these files, folders and zips, but not in the folders `left_out`.

    Files that are named together are one hand-in. A folder or a zip is one, or a class.
    """
    paths = list(dict.fromkeys(map(expand, names)))
    is_alone = len(paths) == 1
    students: list[Folder] = []
    pieces: dict[Path, list[Entry]] = {}  # what is only a part of a hand-in, or may be
    with ExitStack() as open_files:
        for path in paths:
            whole = path.resolve()
            if _is_one_file(path, is_alone):
                pieces[path.parent.resolve() / path.name] = [file_at(path)]
            elif _is_from_moodle(whole.name):  # the same student may have another such folder
                pieces[whole] = [Entry(()), *entries_at(path, open_files, left_out)]
            else:
                students += _students_at(path, is_alone, open_files, left_out)
        if pieces:
            folder = _put_together(pieces)
            # When * names all of a class's folder, the sheet alone is nobody's hand-in.
            if not students or folder.loose_files.entries or folder.subfolders:
                students += students_in(folder)
        return labelled(students)


def _students_at(
    path: Path, is_alone: bool, open_files: ExitStack, left_out: Collection[Path]
) -> list[Folder]:
    """Find the students in a folder or a zip."""
    name = path.resolve().name if path.is_dir() else path.stem
    try:
        folder = Folder(name, path, entries_at(path, open_files, left_out))
    except InputError:
        if is_alone or path.is_dir():
            raise
        # One damaged zip must not stop the others. Reading it as a hand-in will say what is wrong.
        return [Folder(name, path, [file_at(path)._replace(parts=(path.name,))])]
    if is_alone and not folder.entries:
        raise InputError(f"there are no files in {folder.where}")
    found = students_in(folder)
    if not is_alone and len(found) == 1 and not found[0].owner:
        return [folder]  # among ana.zip and bo.zip, the name is not that of a folder in the zip
    return found


def _is_one_file(path: Path, is_alone: bool) -> bool:
    """Say whether a path is a file. A zip counts as a folder, unless it is part of a download."""
    if path.is_dir():
        return False
    owner, _ = split_owner(path.name)
    return path.suffix.lower() != ".zip" or (owner is not None and not is_alone)


def _put_together(pieces: dict[Path, list[Entry]]) -> Folder:
    """Make one folder of what was named, as if it had all been copied there."""
    names = {path: _name_with_its_owner(path) for path in pieces}
    first = next(iter(pieces))
    top = first.parents[len(names[first]) - 1]
    if len(set(names.values())) < len(names):  # only their folders tell them apart
        top = Path(commonpath(list(pieces)))
        names = {path: path.relative_to(top).parts for path in pieces}
    entries = [
        entry._replace(parts=names[path] + entry.parts)
        for path, inside in pieces.items()
        for entry in inside
    ]
    return Folder(top.name, top, entries)


def _name_with_its_owner(path: Path) -> tuple[str, ...]:
    """Give the end of a path: from the folder that Moodle named, if there is one."""
    for index in reversed(range(len(path.parts))):
        if _is_from_moodle(path.parts[index]):
            return path.parts[index:]
    return (path.name,)


def _is_from_moodle(name: str) -> bool:
    owner, _ = split_owner(name)
    return owner is not None and owner.is_from_moodle
