"""Finding a program's companions: the other source files whose classes or modules it uses."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ...formats.download_names import split_owner
from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .sources import Source, read_source

MOST_NEIGHBOURS = 500


def program_at(name: str) -> list[Source]:
    """Read the named file, and then its companions from the same folder and the same student."""
    path = expand(name)
    if path.suffix.lower() not in (".java", ".py"):
        raise InputError(
            f"{printable(name)} is not a .java or .py file. For another language, have the "
            "program print its steps, and use --watch -- COMMAND"
        )
    main = _under_its_own_name(path)
    neighbours = _neighbours_of(path)
    sources = with_companions(main, neighbours)
    if rivals := rival_companions(sources, neighbours):
        paths = " or ".join(printable(str(neighbours[rival])) for rival in rivals)
        raise InputError(
            f"{printable(name)} needs a class that could come from {paths}. "
            "Put the program in a folder with only the files that belong to it"
        )
    return sources


def with_companions(main: Source, others: Iterable[Source]) -> list[Source]:
    """List the main file, then each of the others that it uses, directly or through another.

    If two files declare one class, "Util.java" is preferred to a draft such as "Util (1).java".
    """
    offered_by: dict[str, Source] = {}
    for other in sorted(others, key=lambda other: other.name != other.copy_name):
        for name in other.offers:
            first = offered_by.setdefault(name, other)
            if _is_named_for(other, name) and not _is_named_for(first, name):
                offered_by[name] = other
    sources, known = [main], set(main.offers)
    for source in sources:  # the list grows as we go
        wanted = sorted(source.mentions & offered_by.keys())
        # Files that are named after a wanted class go first, since they may declare the rest too.
        wanted.sort(key=lambda name: not _is_named_for(offered_by[name], name))
        for name in wanted:
            companion = offered_by[name]
            if not companion.offers & known:
                sources.append(companion)
                known |= companion.offers
    return sources


def rival_companions(sources: Sequence[Source], others: Iterable[Source]) -> list[Source]:
    """List a companion and the other files that declare the same classes, or [] if none does."""
    main = sources[0]
    offers = {other: other.offers for other in others} if len(sources) > 1 else {}
    for companion in sources[1:]:
        mentions = {name for each in sources if each != companion for name in each.mentions}
        used = companion.offers & mentions
        rivals = [
            other
            for other in offers
            if used <= offers[other] and other.text.split() != companion.text.split()
        ]
        # Java itself takes Util.java for Util. But "Tour (1).java" may go with "Util (1).java".
        if main.name == main.copy_name and any(_is_named_for(companion, name) for name in used):
            rivals = [rival for rival in rivals if rival.name == companion.name]
        if rivals:
            return [companion, *rivals]
    return []


def _neighbours_of(path: Path) -> dict[Source, Path]:
    """Read the files of the same language and the same student that are in this file's folder."""
    owner, _ = split_owner(path.name)
    beside = sorted(path.parent.glob(f"*{path.suffix}"))
    own = [other for other in beside if split_owner(other.name)[0] == owner]
    neighbours = {}
    for other in own[:MOST_NEIGHBOURS]:
        try:
            neighbours[_under_its_own_name(other)] = other
        except InputError:
            continue  # if the program needs this file, the compiler will report a missing class
    return neighbours


def _under_its_own_name(path: Path) -> Source:
    """Read a file, and take off what Moodle or Canvas put before its name."""
    _, name = split_owner(path.name)
    return read_source(path)._replace(name=name)


def _is_named_for(source: Source, class_name: str) -> bool:
    return Path(source.name).stem == class_name
