"""Reading the TOML files that a lecturer writes."""

import tomllib
from typing import Any

from ..formats.notation import printable
from ..formats.reading import clean_text
from ..solver.problem.errors import InputError


def tables_in(data: bytes) -> dict[str, Any]:
    try:
        return tomllib.loads(clean_text(data)) if data.strip() else {}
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
