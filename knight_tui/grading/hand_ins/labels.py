"""Giving each hand-in of a class a key and a label that no other has."""

from collections import Counter
from pathlib import Path

from ...formats.download_names import Owner
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .folders import Folder
from .hand_in import HandIn


def labelled(folders: list[Folder]) -> list[HandIn]:
    """Make a hand-in of each student's folder, and sort them by name."""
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
        moodle_id = owner.number if owner and owner.is_from_moodle else ""
        feedback_name = owner.feedback_name if owner else ""
        hand_ins.append(HandIn(folder.name, label, key, folder.contents, moodle_id, feedback_name))
    return sorted(hand_ins, key=lambda hand_in: (hand_in.name.casefold(), hand_in.key))


def _short_key(folder: Folder) -> str:
    if folder.owner:
        return folder.owner.prefix
    # The ending keeps ana.zip apart from the folder ana.
    return folder.path.name if folder.path.stem == folder.name else folder.name


def _refuse_unclear_names(folders: list[Folder]) -> None:
    seen: dict[Owner | tuple[Path, str], Folder] = {}
    for folder in folders:
        if any("\udc80" <= char <= "\udcff" for char in folder.name):  # bytes that are not UTF-8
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
