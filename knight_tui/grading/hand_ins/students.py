"""Finding each student's hand-in in the files, folders and zips that the user named."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from os.path import commonpath
from pathlib import Path, PurePosixPath

from ...formats.download_names import FEEDBACK_FILE, Owner, split_owner
from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .archives import Entry, Unreadable, entries_at, file_at, unzipped
from .choices import may_be_a_student
from .contents import Contents, contents_of, shared_depth, shown
from .hand_in import HandIn

_THE_MARKERS_FILES = (".csv", ".tsv", ".xlsx", ".ods", ".toml")


@dataclass
class Folder:
    """A folder or a zip that has been listed. It may hold one hand-in or a whole class."""

    name: str
    path: Path
    """The path to show in messages. It may continue inside a zip, as in class.zip/Ana."""
    entries: list[Entry]
    owner: Owner | None = None
    """The student or group that the folder belongs to, if Moodle or Canvas named one."""
    is_archive: bool = False
    """Whether this is an unopened archive. If so, the only entry is the archive file itself."""

    @property
    def where(self) -> str:
        return printable(str(self.path))

    @cached_property
    def contents(self) -> Contents:
        """The folder's files, read as if they all belong to one student."""
        return contents_of(self.entries)

    @property
    def has_work(self) -> bool:
        return self.contents.has_work

    @cached_property
    def loose_files(self) -> "Folder":
        """The files directly in this folder, except archives and the lecturer's spreadsheets."""
        files = [
            entry
            for entry in self.entries
            if entry.is_a_top_file and not entry.is_archive
            if entry.suffix not in _THE_MARKERS_FILES
        ]
        return Folder(self.name, self.path, files)

    @cached_property
    def subfolders(self) -> list["Folder"]:
        """The folders and the archives that are directly in this folder."""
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
        """Return an archive's inside as a folder. An ordinary folder is returned unchanged."""
        if not self.is_archive:
            return self
        try:
            entries, _ = unzipped(self.entries[0])
        except Unreadable:
            entries = []  # the student's `contents` will report the reason
        return Folder(self.name, self.path, entries)


def hand_ins_at(names: Sequence[str], left_out: Collection[Path] = ()) -> list[HandIn]:
    """Find the hand-ins in these files, folders and zips, but not in the folders `left_out`.

    Files that are named together are one hand-in. A folder or a zip is one hand-in, or a class.
    """
    paths = list(dict.fromkeys(map(expand, names)))
    is_alone = len(paths) == 1
    students: list[Folder] = []
    pieces: dict[Path, list[Entry]] = {}  # these paths may each be only a part of a hand-in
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
            # A shell's * may have named the worksheet too, which must not become a hand-in.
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
        return [folder]  # with ana.zip and bo.zip, each student is named after the zip
    return found


def _is_one_file(path: Path, is_alone: bool) -> bool:
    """Say whether to treat a path as one file. A zip is a folder, unless it is from a download."""
    if path.is_dir():
        return False
    owner, _ = split_owner(path.name)
    return path.suffix.lower() != ".zip" or (owner is not None and not is_alone)


def _put_together(pieces: dict[Path, list[Entry]]) -> Folder:
    """Make one folder of the paths that the user named, as if they had been copied into it."""
    names = {path: _name_with_its_owner(path) for path in pieces}
    first = next(iter(pieces))
    top = first.parents[len(names[first]) - 1]
    if len(set(names.values())) < len(names):  # two files share a name, so keep their folders
        top = Path(commonpath(list(pieces)))
        names = {path: path.relative_to(top).parts for path in pieces}
    entries = [
        entry._replace(parts=names[path] + entry.parts)
        for path, inside in pieces.items()
        for entry in inside
    ]
    return Folder(top.name, top, entries)


def _name_with_its_owner(path: Path) -> tuple[str, ...]:
    """Return a path's parts from the folder that Moodle named, or else just the file's name."""
    for index in reversed(range(len(path.parts))):
        if _is_from_moodle(path.parts[index]):
            return path.parts[index:]
    return (path.name,)


def _is_from_moodle(name: str) -> bool:
    owner, _ = split_owner(name)
    return owner is not None and owner.is_from_moodle


def students_in(folder: Folder) -> list[Folder]:
    """Return a folder for each student. Raise InputError if the layout has two meanings."""
    if owners_in(folder):
        return _in_a_download(folder)
    if folder.name == "src":  # the folders in src are Java packages, and not students
        return [folder]
    loose = folder.loose_files
    if len(folder.subfolders) == 1 and not loose.has_work:
        return _in_the_only_subfolder(folder)
    downloaded, subfolders = _downloaded_and_others(folder)
    if downloaded:
        subfolders = [each for each in subfolders if each.has_work]
    _refuse_classes_among(subfolders)
    if not downloaded and _is_one_students(folder):
        return [folder]
    # If the students sent zips, a loose file such as ana.pdf may be a hand-in too.
    may_be_a_students = any(each.is_archive for each in subfolders) and any(
        file.may_hold_a_program for file in loose.contents.other_files
    )
    return downloaded + subfolders + ([loose] if loose.has_work or may_be_a_students else [])


def _in_a_download(folder: Folder) -> list[Folder]:
    students, strays = split_by_owner(folder, owners_in(folder))
    # A file with no owner may be a late hand-in that the lecturer has added.
    downloaded, subfolders = _downloaded_and_others(strays)
    _refuse_classes_among(subfolders)
    loose = [strays.loose_files] if strays.loose_files.has_work else []
    return students + downloaded + subfolders + loose


def _in_the_only_subfolder(folder: Folder) -> list[Folder]:
    """Return the students of a folder whose work is all inside one subfolder or zip."""
    (subfolder,) = folder.subfolders
    inner = subfolder.opened()
    found = students_in(inner)
    if len(found) > 1 or found[0].owner:
        return found
    # There is only one hand-in, and we name it after the innermost folder that has all its files.
    if folder.loose_files.entries:
        return [folder]
    if found[0] is not inner:
        return found
    return [subfolder if may_be_a_student(subfolder.name) else folder]


def _downloaded_and_others(folder: Folder) -> tuple[list[Folder], list[Folder]]:
    """Return two lists: the students in subfolders from Moodle or Canvas, and other subfolders."""
    downloaded, others = [], []
    for subfolder in folder.subfolders:
        inner = subfolder.opened()
        owners = set(owners_in(inner).values())
        if len(owners) > 1 or any(owner.is_from_moodle for owner in owners):
            downloaded += _in_a_download(inner)
        else:
            others.append(subfolder)
    return downloaded, others


def _is_one_students(folder: Folder) -> bool:
    """Say whether a folder is one hand-in: yes if it holds src and old, no if Ana and Bo."""
    named = [each for each in folder.subfolders if may_be_a_student(each.name)]
    students = [each for each in named if each.has_work]
    if len(students) > 1:
        return False
    if folder.loose_files.has_work:
        return True
    parts = [
        each for each in folder.subfolders if each.has_work and not may_be_a_student(each.name)
    ]
    if parts and students:
        raise InputError(
            f"it is not clear whether {students[0].where} and {parts[0].where} are by one student "
            f"or by two. Name each hand-in in place of {folder.where}"
        )
    return bool(parts) or len(named) <= 1


def _refuse_classes_among(subfolders: list[Folder]) -> None:
    """Raise InputError if every subfolder looks like a class, as with a/Ana, a/Bo, b/Cy, b/Di."""
    students = [each for each in subfolders if each.has_work and may_be_a_student(each.name)]
    if students and all(len(_folders_with_programs(each)) > 1 for each in students):
        one, other, *_ = _folders_with_programs(students[0])
        raise InputError(
            f"it is not clear whether {students[0].where} is one hand-in or a class, since both "
            f"{one} and {other} in it have programs. Name each class, or each hand-in, itself"
        )


def _folders_with_programs(folder: Folder) -> list[str]:
    """List the subfolders that hold separate programs, and whose names may be students' names."""
    programs = folder.contents.programs
    depth = shared_depth(programs)
    paths = {file.folder[: depth + 1] for file in programs if file.folder[depth:]}
    return sorted(shown(path) for path in paths if may_be_a_student(path[-1]))


def owners_in(folder: Folder) -> dict[str, Owner]:
    """Map each name in a download from Moodle or Canvas to its owner. Other folders give {}."""
    from_moodle, from_canvas = {}, {}
    for top, entry in {entry.parts[0]: entry for entry in folder.entries}.items():
        owner, own_name = split_owner(top)
        if owner and owner.is_from_moodle and own_name != FEEDBACK_FILE:
            from_moodle[top] = owner
        elif owner and not owner.is_from_moodle and entry.is_a_top_file:
            from_canvas[top] = owner
    if not from_moodle and from_canvas and _is_from_canvas(folder, from_canvas):
        return from_canvas
    return from_moodle


def split_by_owner(folder: Folder, owners: dict[str, Owner]) -> tuple[list[Folder], Folder]:
    """Return a folder for each owner, and one more folder for the entries that have no owner."""
    owned = {
        owner: Folder(owner.name, folder.path / owner.prefix, [], owner)
        for owner in owners.values()
    }
    strays = Folder("Other files", folder.path, [])
    for entry in folder.entries:
        top, *rest = entry.parts
        if top not in owners:
            strays.entries.append(entry)
            continue
        _, own_name = split_owner(top)  # own_name is "" if `top` is the student's folder
        parts = (own_name, *rest) if own_name else tuple(rest)
        owned[owners[top]].entries.append(entry._replace(parts=parts or entry.parts))
    return list(owned.values()), strays


def _is_from_canvas(folder: Folder, owners: dict[str, Owner]) -> bool:
    """Say whether a folder is a download from Canvas, or only has names that look like one's."""
    named = [entry for entry in folder.entries if entry.parts[0] in owners]
    has_several_owners = len(set(owners.values())) > 1
    tops = [entry.parts[0] for entry in folder.loose_files.entries]
    tops += [subfolder.path.name for subfolder in folder.subfolders]
    if all(top in owners for top in tops):
        # Canvas begins a file's name with its student and two numbers. But ep_13_1001_ana.zip
        # and ep_13_1002_bo.zip are not both by a student called "ep".
        return has_several_owners or not any(entry.is_archive for entry in named)
    # One student may have saved out_5_5_tour.txt and out_6_6_tour.txt beside the programs.
    has_code = any(entry.is_archive or entry.suffix in (".java", ".html") for entry in named)
    return has_several_owners and has_code


def labelled(folders: list[Folder]) -> list[HandIn]:
    """Make a hand-in of each student's folder, with a unique key and label, sorted by name."""
    _refuse_unclear_names(folders)
    keys = Counter(map(_short_key, folders))
    names = Counter(folder.name.casefold() for folder in folders)
    hand_ins = []
    for folder in folders:
        key, label, owner = _short_key(folder), folder.name, folder.owner
        if keys[key] > 1 and not owner:
            key = folder.path.as_posix()
        if names[folder.name.casefold()] > 1:
            label += f" ({owner.number if owner and owner.number else key})"
        number = owner.number if owner and owner.is_from_moodle else ""
        page = owner.feedback_name if owner else ""
        hand_ins.append(
            HandIn(folder.name, label, key, folder.contents, number, page, folder.entries)
        )
    return sorted(hand_ins, key=lambda hand_in: (hand_in.name.casefold(), hand_in.key))


def _short_key(folder: Folder) -> str:
    if folder.owner:
        return folder.owner.prefix
    # The key keeps the extension, so that ana.zip differs from a folder called ana.
    return folder.path.name if folder.path.stem == folder.name else folder.name


def _refuse_unclear_names(folders: list[Folder]) -> None:
    seen: dict[Owner | tuple[Path, str], Folder] = {}
    for folder in folders:
        if any("\udc80" <= char <= "\udcff" for char in folder.name):  # these stand for bad bytes
            raise InputError(
                f"the name {folder.where} is not in UTF-8, so its accents cannot be read. "
                "Unpack the class on the computer where it was zipped, and name the folder"
            )
        first = seen.setdefault(folder.owner or (folder.path, folder.name), folder)
        if first is not folder:
            raise InputError(
                f"{printable(folder.name)} is there twice, as {first.where} and as "
                f"{folder.where}. Leave one of them out"
            )
