"""What each check is worth. A TOML file with a table for each program can change that."""

from collections.abc import Mapping

from ..formats.files import naming_the_file, read_bytes
from ..formats.notation import quoted
from ..solver.problem.errors import InputError
from .checks.table import HANDED_IN
from .toml_files import flattened, tables_in

Weights = Mapping[str, float]
"""The weight of each check, by a name such as "deluxe.order"."""

_HEAVIEST = 1_000_000

STATED_WEIGHTS: Weights = {name: check.weight for name, check in HANDED_IN.items()}


def weights_in(file: str) -> Weights:
    """Read a file of weights. A check that the file does not name keeps its default weight."""
    data = read_bytes(file)
    with naming_the_file(file):
        weights = dict(STATED_WEIGHTS)
        for name, weight in flattened(tables_in(data)).items():
            if name not in weights:
                raise InputError(f"{quoted(name)} is not a check: use {', '.join(weights)}")
            if type(weight) not in (int, float) or not 0 <= weight <= _HEAVIEST:
                raise InputError(f"the weight of {name} must be a number from 0 up, like 1.5")
            weights[name] = weight
        if not any(weights.values()):
            raise InputError("every weight is 0")
    return weights
