"""Choosing the files that make up a program, and saying when a person must choose."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...solver.problem.words import list_in_words
from ...watching.record.companions import rival_companions, with_companions
from ...watching.record.sources import Role, Source
from .contents import (
    FILE_NAMES,
    Contents,
    JavaFile,
    has_a_main_method,
    is_clear_from_code,
    is_the_courses,
    role_by_code,
    role_by_name,
    role_in,
    seems_damaged,
    shared_depth,
    shown,
)

# This matches the usual names of folders inside one project, such as src, código and part2.
_OF_A_PROJECT = re.compile(
    r"(src|sources?|code|c.digos?|fontes?|main|java|tests?|libs?|algs4|docs?|out|bin|build|dist"
    r"|target|classes|production|nbproject|(knight.?one.?)?(super.?)?deluxe|super|scan"
    r"|parte?.?[12ab])(\.zip)?",
    re.IGNORECASE,
)
_EARLIER = {"old", "backup", "bak", "draft", "copy", "antigo", "antiga", "rascunho", "cópia"}
_LATER = {"final", "new", "latest"}
_OF_A_VERSION = _EARLIER | _LATER | {"v", "version", "versão", "versao"}
_OF_THE_WORK = {"ep", "e", "ex", "exercise", "src", "code", "knight", "tour", "of", "zip"}

_MOST_NAMED = 6
_MOST_COPIES = 20


def lateness(path: str) -> int:
    """Return 1 for a path like final/A.java, -1 for one like old/A.java, and otherwise 0."""
    words = _words_in(path)
    return bool(words & _LATER) - bool(words & _EARLIER)


def may_be_a_student(name: str) -> bool:
    """Say whether a folder's name may be a student's: "Ana New" may, but "ep13-new" may not."""
    words = _words_in(name)
    is_a_version = bool(words & _OF_A_VERSION) and words <= _OF_A_VERSION | _OF_THE_WORK
    return not is_a_version and not _OF_A_PROJECT.fullmatch(name)


def _words_in(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name.lower()))


class Choice(NamedTuple):
    sources: list[Source]
    """The program's main file, and then its helper files. The list is empty if none was found."""
    doubt: str
    """Why the lecturer must check that these are the right files, or "" if there is no doubt."""
    remarks: list[str]


class _Version(NamedTuple):
    files: list[JavaFile]  # the main file comes first
    rivals: list[JavaFile]  # these define a class that the program needs, in different ways

    @property
    def main(self) -> JavaFile:
        return self.files[0]

    @property
    def words(self) -> list[list[str]]:
        """The words of each file, by which two versions are compared without their spacing."""
        return [file.source.text.split() for file in self.files]


def choices_in(contents: Contents) -> dict[Role, Choice]:
    """Choose the files of each of the exercise's two programs."""
    versions = {role: _versions_of(role, contents.java_files) for role in FILE_NAMES}
    choices = {}
    for role, other_role in ((Role.DELUXE, Role.SCAN), (Role.SCAN, Role.DELUXE)):
        own, others = versions[role], versions[other_role]
        if own:
            sources = [file.source for file in own[0].files]
            doubt = _doubt_about(role, own, others, contents)
            choices[role] = Choice(sources, doubt, _remarks_on(role, own[0].main))
        else:
            choices[role] = Choice([], _where_it_may_be(role, others, contents), [])
    return choices


def _versions_of(role: Role, files: list[JavaFile]) -> list[_Version]:
    """List the different versions of a program, beginning with the one most likely to be final."""
    due = FILE_NAMES[role]

    def unlikeliness(file: JavaFile) -> tuple[int, ...]:
        source = file.source
        return -lateness(file.where), source.name != due, source.copy_name != due, file.was_pasted

    mains = sorted(_candidates(role, files), key=unlikeliness)
    if len(mains) > _MOST_COPIES:  # comparing so many is slow, and the hand-in is flagged anyway
        return [_version_from(mains[0], files), *(_Version([main], []) for main in mains[1:])]
    versions: list[_Version] = []
    for main in mains:
        version = _version_from(main, files)
        if all(version.words != other.words for other in versions):
            versions.append(version)
    return versions


def _candidates(role: Role, files: list[JavaFile]) -> list[JavaFile]:
    """List the files that may be a program's main file, by their names or else by their code."""
    due = FILE_NAMES[role]
    named = [file for file in files if role_by_name(file.source) is role]
    if not named:
        unnamed = [file for file in files if not role_by_name(file.source)]
        return [file for file in unnamed if role_by_code(file.source) is role]
    exact = [file for file in named if due in (file.source.name, file.source.copy_name)]
    runnable = [file for file in named if file not in exact and has_a_main_method(file.source)]
    if exact:  # a file that calls the program, such as its test, is no version of it
        due_class = due.removesuffix(".java")
        runnable = [file for file in runnable if due_class not in file.source.mentions]
    return exact + runnable or named


def _version_from(main: JavaFile, files: list[JavaFile]) -> _Version:
    """Gather the files that a main file needs, taking each class from the nearest folder."""
    by_distance: dict[tuple[int, int], list[JavaFile]] = {}
    for file in files:
        shared = shared_depth([main, file])
        distance = (len(main.folder) - shared, len(file.folder) - shared)
        by_distance.setdefault(distance, []).append(file)
    nearest = {main.source: main}
    offered: set[str] = set()
    for distance in sorted(by_distance):
        nearer_classes = set(offered)
        for file in by_distance[distance]:
            if file.source.copy_name.removesuffix(".java") not in nearer_classes:
                nearest.setdefault(file.source, file)
                offered |= file.source.offers
    sources = with_companions(main.source, nearest)
    rivals = rival_companions(sources, nearest)
    return _Version([nearest[each] for each in sources], [nearest[each] for each in rivals])


def _doubt_about(
    role: Role, versions: list[_Version], others: list[_Version], contents: Contents
) -> str:
    """Return a reason why versions[0] may be the wrong files to mark, or "" if there is none."""
    due, version = FILE_NAMES[role], versions[0]
    main = version.main
    if len(versions) > 1:
        paths = _listed(each.main.where for each in versions)
        return f"There is more than one version of {due}: {paths}."
    if version.rivals:
        paths = _listed(file.where for file in version.rivals)
        return f"{main.where} needs a class of which there are different versions: {paths}."
    for file in version.files[1:] + [other.main for other in others[:1]]:
        if _lie_apart(main, file) and not is_the_courses(file.source):
            return (
                f"{main.where} and {file.where} are in different folders, "
                "so they may not belong together."
            )
    if others and _have_two_owners(main, others[0].main):
        return f"{main.where} and {others[0].main.where} may be by different students."
    for unread in contents.other_files:
        if unread.may_be_a_version:
            return f"Another version of {due} may be in {shown(unread.parts)} ({unread.why})."
    if not role_by_name(main.source) and not is_clear_from_code(main.source):
        return f"{main.where} was taken for {due}, but it may be the other program."
    if main.was_pasted and seems_damaged(main.source):
        return f"The code of {due} in {main.where} may have been damaged when it was pasted."
    return ""


def _lie_apart(one: JavaFile, other: JavaFile) -> bool:
    """Say whether two files are in unrelated folders. v1 and v2 are, but src and lib are not."""
    shared = shared_depth([one, other])
    for file in (one, other):
        package = file.source.package.split(".")
        for name in file.folder[shared:]:
            if name not in package and not _OF_A_PROJECT.fullmatch(name):
                return True
    return False


def _have_two_owners(one: JavaFile, other: JavaFile) -> bool:
    """Say whether two names begin differently, like ana_KnightOne... and bo_KnightOne..."""
    names = [file.source.name for file in (one, other) if "KnightOne" in file.source.name]
    prefixes = {name.partition("KnightOne")[0] for name in names}
    return len({prefix for prefix in prefixes if any(map(str.isalpha, prefix))}) > 1


def _remarks_on(role: Role, main: JavaFile) -> list[str]:
    due = FILE_NAMES[role]
    if main.was_pasted:
        return [f"{due} was taken from the text in {main.where}."]
    if main.source.name != due:
        return [f"{main.where} was taken for {due}, which is the name that the exercise gives."]
    return []


def _where_it_may_be(role: Role, others: list[_Version], contents: Contents) -> str:
    """Return a sentence on where a missing program may be, or "" if no file could hold it."""
    used = {tuple(file.source.text.split()) for version in others for file in version.files}
    places = []
    for file in contents.java_files:
        is_used = tuple(file.source.text.split()) in used
        is_spare = not is_used and not is_the_courses(file.source)
        if is_spare or not others or role_in(file.source.name) is role:
            places.append(f"{file.where} (it is not clear what this is)")
        elif file.source.code.count("void main") > 1:
            places.append(f"{file.where} (it has more than one main method)")
    for other in contents.other_files:
        if other.may_hold_a_program or not others or role_in(other.parts[-1]) is role:
            places.append(f"{shown(other.parts)} ({other.why})")
    if places:
        return f"{FILE_NAMES[role]} was not found, but it may be in {_listed(places, 'or')}."
    return "" if others else f"{FILE_NAMES[role]} was not found: the hand-in has no file to read."


def _listed(names: Iterable[str], last_word: str = "and") -> str:
    listed = list(names)
    if len(listed) > _MOST_NAMED:
        listed[_MOST_NAMED - 1 :] = ["other files"]
    return list_in_words(listed, last_word)
