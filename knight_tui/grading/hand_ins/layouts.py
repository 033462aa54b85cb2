"""Who handed in what: sorting the files into hand-ins, and finding the two programs in each."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from ...watching.record.java_program import is_a_library_copy
from ...watching.record.sources import Role, Source, source_from
from .archives import Member, Unpacker

FILE_NAMES = {Role.DELUXE: "KnightOneDeluxe.java", Role.SCAN: "KnightOneSuperDeluxe.java"}

# As in: Ana Lima_123_assignsubmission_file_. In Moodle's flat form, a file's name follows.
_MOODLE = re.compile(
    r"(?P<name>.*)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<rest>.*)", re.DOTALL
)
_HAS_A_MAIN_METHOD = re.compile(r"\bvoid\s+main\s*\(")
_SPEAKS_OF_THE_EXERCISE = re.compile(r"knight|cavalo|passeio|\btour|IndexMinPQ", re.IGNORECASE)


class HandIn(NamedTuple):
    name: str
    moodle_id: str
    sources: list[Source]
    paths: dict[Source, Path]
    """Of those that are on disk."""
    unopened: list[str]
    """For each file that may hold a program, a sentence on why it was not read."""

    def candidates(self, role: Role) -> list[Source]:
        """The files that may be this program, from the likeliest."""
        due = FILE_NAMES[role]

        def unlikeliness(source: Source) -> tuple[bool, ...]:
            is_named = "deluxe" in source.name.lower() + source.copy_name.lower()
            return source.name != due, source.copy_name != due, not is_named

        fitting = [each for each in self.sources if _is_a_program(each) and each.role is role]
        return sorted(dict.fromkeys(fitting), key=unlikeliness)


def hand_ins_at(names: Sequence[str]) -> list[HandIn]:
    """Files that are named together are one hand-in. A folder or a zip is one, or a class."""
    paths = [expand(name) for name in names]
    contents = [(path, Unpacker().members_of(path)) for path in paths]
    everything = [member for _, members in contents for member in members]
    is_one = all(map(_is_a_single_file, paths)) or _has_one_of_each(everything)
    if len(paths) > 1 and is_one and not any(map(_moodle_part, everything)):
        return [_hand_in(_name_of(paths[0]), everything)]
    loose = [each for path, members in contents if _is_a_single_file(path) for each in members]
    hand_ins = _sorted_out(loose, _name_of(next(filter(_is_a_single_file, paths)))) if loose else []
    for path, members in contents:
        if not _is_a_single_file(path):
            hand_ins += _sorted_out(members, _name_of(path))
    if not hand_ins:
        raise InputError(f"there are no files in {printable(names[0])}")
    return sorted(hand_ins, key=lambda hand_in: (hand_in.name.casefold(), hand_in.moodle_id))


def _sorted_out(members: list[Member], name: str) -> list[HandIn]:
    if any(map(_moodle_part, members)):
        return _by_moodle_name(members)
    # A zip often holds just one folder, which holds everything.
    while len({member.parts[0] for member in members}) == 1 and _holds_something(members):
        name = members[0].parts[0]
        members = [each._replace(parts=each.parts[1:]) for each in members if each.parts[1:]]
    at_the_top = [each for each in members if len(each.parts) == 1 and not each.is_folder]
    folders: dict[str, list[Member]] = {}
    for member in members:
        if member not in at_the_top or member.trouble:
            folders.setdefault(member.parts[0], []).append(member)
    with_programs = sum(bool(_programs_among(each)) for each in folders.values())
    has_loose_programs = bool(_programs_among(at_the_top))
    if with_programs <= 1 and (has_loose_programs or len(folders) <= 1 or _is_a_project(folders)):
        return [_hand_in(name, members)] if members else []
    hand_ins = [_hand_in(folder, inside) for folder, inside in folders.items()]
    if has_loose_programs:
        hand_ins.append(_hand_in(name, at_the_top))
    return hand_ins


def _by_moodle_name(members: list[Member]) -> list[HandIn]:
    students: dict[tuple[str, str], list[Member]] = {}
    strays = []
    for member in members:
        match = _moodle_part(member)
        if match is None:
            strays.append(member)
            continue
        if match.string == member.parts[-1] and match["rest"]:
            member = member._replace(parts=(match["rest"],))
        students.setdefault((match["name"], match["id"]), []).append(member)
    hand_ins = [_hand_in(name, own, moodle_id) for (name, moodle_id), own in students.items()]
    if _programs_among(strays):  # such as a late hand-in, put in by the lecturer
        hand_ins += _sorted_out(strays, "Other files")
    return hand_ins


def _hand_in(name: str, members: list[Member], moodle_id: str = "") -> HandIn:
    sources = []
    paths: dict[Source, Path] = {}
    unopened = []
    for member in sorted(members, key=lambda member: len(member.parts)):
        if member.trouble:
            unopened.append(f"{printable(member.parts[-1])} was not read: {member.trouble}.")
        elif source := _source_in(member):
            sources.append(source)
            if member.path:
                paths.setdefault(source, member.path)
    return HandIn(name, moodle_id, sources, paths, unopened)


def _source_in(member: Member) -> Source | None:
    """A text file is a program that was saved under the wrong name, or else saved output."""
    if member.data is None:
        return None
    source = source_from(member.parts[-1], member.data)
    if source.name.lower().endswith(".java") or _HAS_A_MAIN_METHOD.search(source.code):
        return source
    return None


def _is_a_program(source: Source) -> bool:
    """Whether it may be one of the two. The course's classes have main methods too."""
    names = source.name.lower() + source.copy_name.lower()
    if "deluxe" in names:
        return True
    if is_a_library_copy(source) or source.package.startswith("edu.princeton") or "total" in names:
        return False
    has_a_main_method = _HAS_A_MAIN_METHOD.search(source.code)
    return bool(has_a_main_method and _SPEAKS_OF_THE_EXERCISE.search(source.text))


def _programs_among(members: list[Member]) -> list[Source]:
    sources = filter(None, map(_source_in, members))
    return [source for source in sources if _is_a_program(source) and source.role in FILE_NAMES]


def _has_one_of_each(members: list[Member]) -> bool:
    roles = [source.role for source in _programs_among(members)]
    return roles.count(Role.DELUXE) == roles.count(Role.SCAN) == 1


def _is_a_project(folders: dict[str, list[Member]]) -> bool:
    """An editor keeps the sources in src, beside folders of its own."""
    return "src" in folders


def _holds_something(members: list[Member]) -> bool:
    return any(len(member.parts) > 1 for member in members)


def _moodle_part(member: Member) -> re.Match[str] | None:
    return next(filter(None, map(_MOODLE.fullmatch, member.parts)), None)


def _is_a_single_file(path: Path) -> bool:
    return not path.is_dir() and path.suffix.lower() != ".zip"


def _name_of(path: Path) -> str:
    whole = path.resolve()
    if _is_a_single_file(path):
        return whole.parent.name
    return whole.name if path.is_dir() else whole.stem
