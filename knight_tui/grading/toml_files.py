"""Reading the TOML files that a lecturer writes."""

import tomllib
from typing import Any

from ..formats.decoding import decode, decoding_problem
from ..formats.notation import printable
from ..solver.problem.errors import InputError


def tables_in(data: bytes) -> dict[str, Any]:
    """Parse a TOML file. Names and comments stay as they were typed, so a bad byte is refused."""
    if problem := decoding_problem(data):
        raise InputError(problem)
    try:
        return tomllib.loads(decode(data))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"it is not TOML: {printable(str(error))}") from None


def flattened(tables: dict[str, Any]) -> dict[str, Any]:
    """Give the keys of each inner table their whole names, as in deluxe.order."""
    flat: dict[str, Any] = {}
    for name, value in tables.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{topic}": inner for topic, inner in value.items()}
        else:
            flat[name] = value
    return flat
