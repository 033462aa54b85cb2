"""Telling one student's folder from a class's, and splitting a class into its students."""

from ...solver.problem.errors import InputError
from .contents import shared_depth, shown
from .downloads import owners_in, split_by_owner
from .folder_names import may_be_a_student
from .folders import Folder


def students_in(folder: Folder) -> list[Folder]:
    """Give a folder for each student. Refuse a layout that can be read in two ways."""
    if owners_in(folder):
        return _in_a_download(folder)
    if folder.name == "src":  # its folders are Java's packages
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
    # Where each student sent a zip, a file of another kind may be a student's too.
    may_be_a_students = any(each.is_archive for each in subfolders) and any(
        file.may_hold_a_program for file in loose.contents.other_files
    )
    return downloaded + subfolders + ([loose] if loose.has_work or may_be_a_students else [])


def _in_a_download(folder: Folder) -> list[Folder]:
    students, strays = split_by_owner(folder, owners_in(folder))
    # A stray may be a late hand-in, put in by the lecturer.
    downloaded, subfolders = _downloaded_and_others(strays)
    _refuse_classes_among(subfolders)
    loose = [strays.loose_files] if strays.loose_files.has_work else []
    return students + downloaded + subfolders + loose


def _in_the_only_subfolder(folder: Folder) -> list[Folder]:
    """Look into the one folder or zip that holds all the work."""
    (subfolder,) = folder.subfolders
    inner = subfolder.opened()
    found = students_in(inner)
    if len(found) > 1 or found[0].owner:
        return found
    # It is one hand-in. It is named for the innermost folder that has all its files.
    if folder.loose_files.entries:
        return [folder]
    if found[0] is not inner:
        return found
    return [subfolder if may_be_a_student(subfolder.name) else folder]


def _downloaded_and_others(folder: Folder) -> tuple[list[Folder], list[Folder]]:
    """Give the students of each subfolder that is a download, and then the other subfolders."""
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
    named = [each for each in folder.subfolders if may_be_a_student(each.name)]
    students = [each for each in named if each.has_work]
    if len(students) > 1:
        return False
    if folder.loose_files.has_work:
        return True
    # Such as src or old.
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
    """Refuse if each folder that we would take for a student looks more like a class."""
    students = [each for each in subfolders if each.has_work and may_be_a_student(each.name)]
    if students and all(len(_folders_with_programs(each)) > 1 for each in students):
        one, other, *_ = _folders_with_programs(students[0])
        raise InputError(
            f"it is not clear whether {students[0].where} is one hand-in or a class, since both "
            f"{one} and {other} in it have programs. Name each class, or each hand-in, itself"
        )


def _folders_with_programs(folder: Folder) -> list[str]:
    """List the folders where the programs part ways, if their names may be students'."""
    programs = folder.contents.programs
    depth = shared_depth(programs)
    paths = {file.folder[: depth + 1] for file in programs if file.folder[depth:]}
    return sorted(shown(path) for path in paths if may_be_a_student(path[-1]))
