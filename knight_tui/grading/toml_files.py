"""Reading the TOML files that a lecturer writes."""

import re
import tomllib
from typing import Any

from ..formats.decoding import decode, decoding_problem
from ..formats.notation import quoted
from ..solver.problem.errors import InputError


def tables_in(data: bytes) -> dict[str, Any]:
    """Parse a TOML file. One that is not UTF-8 is refused, so that no name is garbled."""
    if problem := decoding_problem(data):
        raise InputError(problem)
    lines = re.split(r"\r*\n|\r", decode(data).rstrip())
    try:
        return tomllib.loads("\n".join(lines))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        number = int(place[1]) if place else len(lines)
        line = lines[number - 1].strip()
        if re.search(r"=\s*\d+,\d", line):  # as in: mark = 7,5
            advice = "Write the number with a point, like 7.5"
        else:
            advice = 'Write each line once, with names and texts in straight quotes, like "passed"'
        raise InputError(f"it is not TOML at line {number}, {quoted(line)}. {advice}") from None


def flattened(tables: dict[str, Any]) -> dict[str, Any]:
    """Join the names of nested tables: {"scan": {"speed": 1}} becomes {"scan.speed": 1}."""
    flat: dict[str, Any] = {}
    for name, value in tables.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{topic}": inner for topic, inner in value.items()}
        else:
            flat[name] = value
    return flat
