"""What each check is worth. A TOML file with a table for each program can change that."""

import tomllib
from collections.abc import Mapping
from typing import Any

from ...formats.files import naming_the_file, read_bytes
from ...formats.notation import printable, quoted
from ...formats.reading import clean_text
from ...solver.problem.errors import InputError
from .checks import CHECKS, name_of

Weights = Mapping[str, float]

_HEAVIEST = 1_000_000

STATED_WEIGHTS: Weights = {
    name_of(role, check): check.weight for role, checks in CHECKS.items() for check in checks
}


def weights_in(file: str) -> Weights:
    """A check that the file does not name keeps its stated weight."""
    data = read_bytes(file)
    with naming_the_file(file):
        try:
            tables = tomllib.loads(clean_text(data))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"it is not TOML: {printable(str(error))}") from None
        weights = dict(STATED_WEIGHTS)
        for name, weight in _flattened(tables).items():
            if name not in weights:
                raise InputError(f"{quoted(name)} is not a check: use {', '.join(weights)}")
            if type(weight) not in (int, float) or not 0 <= weight <= _HEAVIEST:
                raise InputError(f"the weight of {name} must be a number from 0 up, like 1.5")
            weights[name] = weight
        if not any(weights.values()):
            raise InputError("every weight is 0")
    return weights


def _flattened(tables: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in tables.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{topic}": weight for topic, weight in value.items()}
        else:
            flat[name] = value
    return flat
