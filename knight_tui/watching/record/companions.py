"""Finding the other files that a program needs."""

from collections.abc import Iterable

from ...formats.files import expand
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from .sources import Source, read_source

MOST_NEIGHBOURS = 500


def program_at(name: str) -> list[Source]:
    """The file, and then those beside it that it needs."""
    path = expand(name)
    if path.suffix.lower() not in (".java", ".py"):
        raise InputError(
            f"{printable(name)} is not a .java or .py file. For another language, have the "
            "program print its steps, and use --watch -- COMMAND"
        )
    main = read_source(path)
    neighbours = []
    for other in sorted(path.parent.glob(f"*{path.suffix}"))[:MOST_NEIGHBOURS]:
        try:
            neighbours.append(read_source(other))
        except InputError:
            continue  # if it is needed, the compiler will say that it is missing
    return with_companions(main, neighbours)


def with_companions(main: Source, others: Iterable[Source]) -> list[Source]:
    """The main file, and each other that it uses. An old draft or a broken file stays out."""
    offered_by: dict[str, Source] = {}
    for other in sorted(others, key=lambda other: other.name != other.copy_name):
        for name in other.offers:
            offered_by.setdefault(name, other)
    sources, known = [main], set(main.offers)
    for source in sources:  # the list grows as we go
        for name in sorted(source.mentions & offered_by.keys()):
            companion = offered_by[name]
            if not companion.offers & known:
                sources.append(companion)
                known |= companion.offers
    return sources
