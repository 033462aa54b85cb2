"""Sorting out a class that was downloaded from Moodle or Canvas, where names say whose is what."""

from ...formats.download_names import FEEDBACK_FILE, Owner, split_owner
from .archives import Entry
from .folders import Folder


def owners_in(folder: Folder) -> dict[str, Owner]:
    """Find the owner of each name at the top of a download. Any other folder has none."""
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
    """Give a folder for each owner, and one for the entries that have no owner."""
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
        _, own_name = split_owner(top)  # it is empty if `top` is the student's folder
        parts = (own_name, *rest) if own_name else tuple(rest)
        owned[owners[top]].entries.append(entry._replace(parts=parts or entry.parts))
    return list(owned.values()), strays


def _is_from_canvas(folder: Folder, owners: dict[str, Owner]) -> bool:
    """Tell Canvas's names from those that are like them by chance."""
    named = [entry for entry in folder.entries if entry.parts[0] in owners]
    has_several_owners = len(set(owners.values())) > 1
    tops = [entry.parts[0] for entry in folder.loose_files.entries]
    tops += [subfolder.path.name for subfolder in folder.subfolders]
    if all(top in owners for top in tops):
        # ep_13_1001_ana.zip and ep_13_1002_bo.zip are not both by a student called "ep".
        return has_several_owners or not any(entry.is_archive for entry in named)
    # One student may have saved out_5_5_tour.txt and out_6_6_tour.txt beside the programs.
    return has_several_owners and any(map(_is_for_code, named))


def _is_for_code(entry: Entry) -> bool:
    return entry.is_archive or entry.suffix in (".java", ".html")
