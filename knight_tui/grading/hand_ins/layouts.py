"""Sorting the files that the user named into hand-ins, one for each student."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from os.path import commonpath
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...formats.download_names import FEEDBACK_FILE, Owner, split_owner
from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .archives import Entry, Unreadable, entries_at, unzipped
from .contents import Contents, contents_of, shared_depth, shown
from .folder_names import may_be_a_student
from .hand_in import HandIn

_THE_MARKERS_FILES = (".csv", ".xlsx", ".ods", ".toml")


class _Folder(NamedTuple):
    """A folder or a zip, with its entries as they are named within it."""

    name: str
    path: Path  # for messages: it may lead into a zip
    entries: list[Entry]


class _Found(NamedTuple):
    """A hand-in that has no key or label yet."""

    name: str
    path: Path
    contents: Contents
    owner: Owner | None = None


def hand_ins_at(names: Sequence[str], left_out: Collection[Path] = ()) -> list[HandIn]:
    """Find the hand-ins in these files, folders and zips, but not in the folders `left_out`.

    Files that are named together are one hand-in. A folder or a zip is one, or a class.
    """
    paths = list(dict.fromkeys(map(expand, names)))
    found: list[_Found] = []
    files: list[Entry] = []
    file_paths = []
    with ExitStack() as open_files:
        for path in paths:
            entries = entries_at(path, open_files, left_out)
            whole = path.resolve()
            if not path.is_dir() and path.suffix.lower() != ".zip":
                files += entries
                file_paths.append(path)
            elif not entries and len(paths) == 1:
                raise InputError(f"there are no files in {printable(str(path))}")
            elif _moodles_owner(whole.name):  # the same student may have another such folder
                files.append(Entry((whole.name,)))
                files += [each._replace(parts=(whole.name, *each.parts)) for each in entries]
                file_paths.append(path)
            else:
                name = whole.name if path.is_dir() else whole.stem
                found += _hand_ins_in(_Folder(name, path, entries))
        if files:
            found += _among_named_files(files, file_paths, are_alone=not found)
    return _named(found)


def _moodles_owner(name: str) -> Owner | None:
    owner, _ = split_owner(name)
    return owner if owner and owner.is_from_moodle else None


def _among_named_files(files: list[Entry], paths: list[Path], are_alone: bool) -> list[_Found]:
    """Sort out the files that were named. They are one hand-in, unless their names say not."""
    paths = [path.parent.resolve() / path.name for path in paths]
    first = paths[0].parent
    if owners := _owners_in(files):
        return _by_owner(_Folder(first.name, first, files), owners)
    if len({file.parts for file in files}) < len(files):  # they need their folders to differ
        first = Path(commonpath(paths))
        files = [
            file._replace(parts=path.relative_to(first).parts)
            for file, path in zip(files, paths, strict=True)
        ]
        return _hand_ins_in(_Folder(first.name, first, files))
    contents = contents_of(files)
    if not are_alone and not contents.has_work:
        return []  # such as the worksheet, when * names everything in a class's folder
    owner = _moodles_owner(first.name)
    return [_Found(owner.name if owner else first.name, first, contents, owner)]


def _hand_ins_in(folder: _Folder) -> list[_Found]:
    """Sort out a folder or a zip, which may be one hand-in or a class."""
    if owners := _owners_in(folder.entries):
        return _by_owner(folder, owners)
    if folder.name == "src":  # its folders are Java's packages
        return [_as_one(folder)]
    loose, branches = _split(folder.entries)
    loose_contents = contents_of(loose)
    if len(branches) == 1 and not loose_contents.has_work:
        return _in_the_only_branch(folder, loose, *branches.popitem())
    downloads, others = _downloads_and_others(folder, branches)
    students = [each for each in others if each.contents.has_work and may_be_a_student(each.name)]
    if downloads:
        others = [each for each in others if each.contents.has_work]
    elif _is_one_students(folder, loose_contents, others, students):
        return [_as_one(folder)]
    _refuse_classes_among(students)
    # Where each student sent a zip, a file of another kind may be a student's too.
    may_be_theirs = any(map(_is_an_archive, branches.values())) and any(
        file.may_hold_a_program for file in loose_contents.other_files
    )
    if loose_contents.has_work or may_be_theirs:
        others.append(_Found(folder.name, folder.path, loose_contents))
    return downloads + others


def _is_one_students(
    folder: _Folder, loose: Contents, branches: list[_Found], students: list[_Found]
) -> bool:
    """Tell one student's folder from a class's. `students` are the branches that may be one's."""
    if len(students) > 1:
        return False
    if loose.has_work:
        _refuse_classes_among(students)
        return True
    own = [each for each in branches if each.contents.has_work and not may_be_a_student(each.name)]
    if own and students:
        raise InputError(
            f"it is not clear whether {_shown(students[0].path)} and {_shown(own[0].path)} are by "
            f"one student or by two. Name each hand-in in place of {_shown(folder.path)}"
        )
    return bool(own) or sum(may_be_a_student(each.name) for each in branches) <= 1


def _in_the_only_branch(
    folder: _Folder, loose: list[Entry], name: str, entries: list[Entry]
) -> list[_Found]:
    """Look into the one folder or zip that holds everything."""
    inner = _opened(folder, name, entries)
    if inner is None:
        return [_as_one(folder)]
    found = _hand_ins_in(inner)
    if len(found) > 1 or found[0].owner:
        return found
    if not loose and found[0].path != inner.path:
        return found
    if not loose and may_be_a_student(name):
        return [_branch(folder, name, entries)]
    return [_as_one(folder)]


def _by_owner(folder: _Folder, owners: dict[str, Owner]) -> list[_Found]:
    """Sort out a download from Moodle or Canvas, in folders or flat."""
    files: dict[Owner, list[Entry]] = {owner: [] for owner in owners.values()}
    strays = []
    for entry in folder.entries:
        top, *rest = entry.parts
        if top not in owners:
            strays.append(entry)
            continue
        _, own_name = split_owner(top)
        parts = (own_name, *rest) if own_name else tuple(rest)
        if parts or not entry.is_folder:
            files[owners[top]].append(entry._replace(parts=parts or entry.parts))
    found = [
        _Found(owner.name, folder.path / owner.prefix, contents_of(entries), owner)
        for owner, entries in files.items()
    ]
    # A stray may be a late hand-in, put in by the lecturer.
    loose, branches = _split(strays)
    downloads, others = _downloads_and_others(folder, branches)
    _refuse_classes_among([each for each in others if each.contents.has_work])
    if (contents := contents_of(loose)).has_work:
        others.append(_Found("Other files", folder.path / "Other files", contents))
    return found + downloads + others


def _owners_in(entries: list[Entry]) -> dict[str, Owner]:
    """Find whose each file or folder at the top is, if Moodle or Canvas named it."""
    owners = {}
    tops = {entry.parts[0]: entry for entry in entries}
    for top, entry in tops.items():
        owner, own_name = split_owner(top)
        is_a_file = len(entry.parts) == 1 and not entry.is_folder
        if owner and own_name != FEEDBACK_FILE and (owner.is_from_moodle or is_a_file):
            owners[top] = owner
    if len(set(owners.values())) == 1 and not any(map(_moodles_owner, owners)):
        # One name like Canvas's, among others that are not, is chance: notes_2026_12_ep.txt.
        others = [entry for top, entry in tops.items() if top not in owners]
        if any(entry.suffix not in _THE_MARKERS_FILES for entry in others):
            return {}
    return owners


def _split(entries: list[Entry]) -> tuple[list[Entry], dict[str, list[Entry]]]:
    """Split entries into the loose files, and the branches: each folder or archive at the top.

    The marker's own files, such as the worksheet, are left out.
    """
    loose = []
    branches: dict[str, list[Entry]] = {}
    for entry in entries:
        if len(entry.parts) > 1 or entry.is_folder or entry.is_archive:
            branches.setdefault(entry.parts[0], []).append(entry)
        elif entry.suffix not in _THE_MARKERS_FILES:
            loose.append(entry)
    return loose, branches


def _downloads_and_others(
    folder: _Folder, branches: dict[str, list[Entry]]
) -> tuple[list[_Found], list[_Found]]:
    """Read each branch as one hand-in, unless it is a download of a whole class."""
    downloads, others = [], []
    for name, entries in branches.items():
        inner = _opened(folder, name, entries)
        owners = _owners_in(inner.entries) if inner else {}
        if inner and (len(set(owners.values())) > 1 or any(map(_moodles_owner, owners))):
            downloads += _by_owner(inner, owners)
        else:
            others.append(_branch(folder, name, entries))
    return downloads, others


def _opened(folder: _Folder, name: str, entries: list[Entry]) -> _Folder | None:
    """List what is in a branch. Give None for an archive that is empty or cannot be opened."""
    if not _is_an_archive(entries):
        return _Folder(name, folder.path / name, _one_level_down(entries))
    try:
        inside, _ = unzipped(entries[0])
    except Unreadable:
        return None  # reading it as a hand-in will say why
    return _Folder(PurePosixPath(name).stem, folder.path / name, inside) if inside else None


def _branch(folder: _Folder, name: str, entries: list[Entry]) -> _Found:
    if _is_an_archive(entries):
        return _Found(PurePosixPath(name).stem, folder.path / name, contents_of(entries))
    return _Found(name, folder.path / name, contents_of(_one_level_down(entries)))


def _as_one(folder: _Folder) -> _Found:
    return _Found(folder.name, folder.path, contents_of(folder.entries))


def _is_an_archive(entries: list[Entry]) -> bool:
    return len(entries) == 1 and len(entries[0].parts) == 1 and entries[0].is_archive


def _one_level_down(entries: list[Entry]) -> list[Entry]:
    return [entry._replace(parts=entry.parts[1:]) for entry in entries if entry.parts[1:]]


def _refuse_classes_among(students: list[_Found]) -> None:
    """Refuse if each that we took for a student looks more like a class."""
    if students and all(len(_students_within(each)) > 1 for each in students):
        one, other, *_ = _students_within(students[0])
        path = _shown(students[0].path)
        raise InputError(
            f"it is not clear whether {path} is one hand-in or a class, since both {shown(one)} "
            f"and {shown(other)} in it have programs. Name each class, or each hand-in, itself"
        )


def _students_within(found: _Found) -> list[tuple[str, ...]]:
    programs = found.contents.programs
    depth = shared_depth(programs)
    branches = {file.folder[: depth + 1] for file in programs if file.folder[depth:]}
    return sorted(branch for branch in branches if may_be_a_student(branch[-1]))


def _named(found: list[_Found]) -> list[HandIn]:
    """Give each hand-in a key and a label that no other has."""
    _refuse_unclear_names(found)
    keys = Counter(map(_key_of, found))
    names = Counter(each.name.casefold() for each in found)
    hand_ins = []
    for each in found:
        key, owner = _key_of(each), each.owner
        if keys[key] > 1 and not owner:
            key = each.path.as_posix()
        label = each.name
        if names[each.name.casefold()] > 1:
            label += f" ({owner.number if owner and owner.number else key})"
        moodle_id = owner.number if owner and owner.is_from_moodle else ""
        feedback_name = owner.feedback_name if owner else ""
        hand_ins.append(HandIn(each.name, label, key, each.contents, moodle_id, feedback_name))
    return sorted(hand_ins, key=lambda hand_in: (hand_in.name.casefold(), hand_in.key))


def _key_of(found: _Found) -> str:
    if found.owner:
        return found.owner.prefix
    # The ending keeps ana.zip apart from the folder ana.
    return found.path.name if found.path.stem == found.name else found.name


def _refuse_unclear_names(found: list[_Found]) -> None:
    seen: dict[Owner | Path, Path] = {}
    for each in found:
        if any("\udc80" <= char <= "\udcff" for char in each.name):  # bytes that are not UTF-8
            raise InputError(
                f"the name {_shown(each.path)} is not in UTF-8, so its accents cannot be read. "
                "Unpack the class on the computer where it was zipped, and name the folder"
            )
        whose = each.owner or each.path
        if whose in seen:
            raise InputError(
                f"{printable(each.name)} is there twice, as {_shown(seen[whose])} and as "
                f"{_shown(each.path)}. Leave one of them out"
            )
        seen[whose] = each.path


def _shown(path: Path) -> str:
    return printable(str(path))
