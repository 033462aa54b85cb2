"""The formats that state their own board: JSON objects, and our SVG figures."""

import json
import re
from array import array
from typing import Any

from ...solver import Board, InputError
from ...solver.problem.shape import KNIGHT, checked_shape
from ..writing import NEWEST_VERSION
from .lists import from_coordinates
from .readings import Known, Reading, SquareList, second_tour
from .tokens import TOO_LONG, line_at

_OPENING = re.compile(r'(?m)<svg\s|^[ \t]*+(\{)\s*+"[^"\n]*+"\s*+:')
_NUMBER = "[0-9]{1,18}"


def find_document(text: str, known: Known) -> tuple[int, int, list[Reading] | str] | None:
    """Its start, its end and its readings. Another program's JSON gives text to be read instead."""
    if not ("{" in text or "<" in text) or not (opening := _OPENING.search(text)):
        return None
    start = opening.start(1 if opening[1] else 0)
    record, end = _load_json(text, start) if opening[1] else _load_svg(text, start)
    lists = {key: value for key, value in record.items() if isinstance(value, list) and value}
    if not lists and "version" not in record:
        return None  # it may be one square of a list
    if another := re.compile(r'<svg\s|\{\s*+"').search(text, end):
        raise second_tour(line_at(text, another.start()))
    is_ours = "version" in record or isinstance(lists.get("path", [[]])[0], list)
    if is_ours and {"rows", "cols", "path"} <= record.keys():
        return start, end, _read_record(record, known)
    tours = [value for value in lists.values() if len(value) > 2 or not isinstance(value[0], int)]
    if not tours or "holes" in lists:
        raise InputError('its JSON has no clear tour: it needs "rows", "cols" and "path"')
    title = {"title": "", **{key: value for key, value in record.items() if value not in tours}}
    return start, end, "\n\n".join(map(json.dumps, [title, *tours]))


def _load_json(text: str, start: int) -> tuple[dict[str, Any], int]:
    decoder = json.JSONDecoder(parse_float=lambda s: int(x) if (x := float(s)).is_integer() else x)
    try:
        return decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("its JSON is nested too deeply, or has too long a number") from None


def _load_svg(text: str, start: int) -> tuple[dict[str, Any], int]:
    """The figure, with the fields of our JSON."""
    end = found if (found := text.find("</svg>", start)) > 0 else len(text)
    pairs = re.findall(r' data-(board|version|leaper|holes)="([^"]*+)"', text[start:end])
    data = {name: list(map(int, re.findall(_NUMBER, value))) for name, value in pairs}
    route, holes = array("q"), data.get("holes", [])
    for points in re.findall(rf'\bpoints="((?:{_NUMBER},{_NUMBER}\b\s*+)++)"', text[start:end]):
        more = array("q", (int(match[0]) for match in re.finditer(_NUMBER, points)))
        if route and more[:2] != route[-2:]:
            break  # some other shape, added in an editor
        route[-2:] = more
    if len(data.get("board", ())) != 2 or len(holes) % 2 or not route:
        raise InputError("it is an SVG figure that knight-tui did not draw")
    record: dict[str, Any] = data | dict(zip(("rows", "cols"), data["board"], strict=True))
    record["holes"] = SquareList(holes[1::2], holes[::2])
    record["path"] = SquareList(route[1::2], route[::2])
    return record | {"version": max(data.get("version") or [1])}, end


def _read_record(record: dict[str, Any], known: Known) -> list[Reading]:
    sides, path = [record["rows"], record["cols"]], record["path"]
    if record.get("version", 1) not in range(1, NEWEST_VERSION + 1):
        raise InputError("its version is unknown: a newer knight-tui may read it")
    if not _is_pair(sides) or min(sides) < 1:
        raise InputError('"rows" and "cols" must be whole numbers above 0')
    if record.get("outcome") == "invalid":
        raise InputError("it is the report on a faulty tour, and holds only the legal part")
    if not isinstance(path, list | SquareList) or not (path or known.as_puzzle):
        raise InputError('its "path" holds no squares')
    if isinstance(path, list):
        if step := next((step for step, square in enumerate(path, 1) if not _is_pair(square)), 0):
            raise InputError(f'step {step} of its "path" is not a [row, col] pair')
        path = SquareList(array("q", (r for r, _ in path)), array("q", (c for _, c in path)))
    leaper = record.get("leaper") or (None if "version" in record else known.leaper) or KNIGHT
    shape = checked_shape(Board(*sides), record.get("holes") or (), leaper)
    if known.leaper and known.leaper != shape.leaper:
        raise InputError(f"it is for a {shape.piece}, but another piece was given")
    shape = known._replace(leaper=shape.leaper).shape(shape.board, shape.holes)
    if "version" in record or not path:
        return [Reading(shape, path)]
    stated = Known(shape.board, shape.leaper, shape.holes)  # another program may count from 1
    return from_coordinates(path.rows, path.cols, range(len(path)), stated)


def _is_pair(value: Any) -> bool:
    is_two = type(value) is list and len(value) == 2 and type(value[0]) is type(value[1]) is int
    return is_two and -TOO_LONG < value[0] < TOO_LONG > value[1] > -TOO_LONG
