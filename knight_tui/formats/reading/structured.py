"""The formats that state their own board: JSON objects, and our SVG figures."""

import json
import re
from array import array
from typing import Any, NamedTuple

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ...solver.problem.shape import KNIGHT, Shape, checked_shape
from ..writing import NEWEST_VERSION
from .cleaning import line_at
from .placing import from_coordinates
from .readings import Known, Reading, SquareList, second_tour
from .tokens import LARGEST

_OBJECT = re.compile(r'^[ \t]*+(\{)\s*+"[^"\n]*+"\s*+:', re.MULTILINE)
_SVG = re.compile(r"<svg\s")
_NUMBER = "[0-9]{1,18}"
_SIDES = [("rows", "cols"), ("rows", "columns"), ("height", "width"), ("n", "m"), ("size", "size")]


class Document(NamedTuple):
    """Where it lies in the text. Another program's JSON gives text to read, and perhaps a size."""

    start: int
    end: int
    readings: list[Reading]
    text: str = ""
    size: Board | None = None


def find_document(text: str, known: Known) -> Document | None:
    if figure := _SVG.search(text):
        if another := _SVG.search(text, figure.end()):
            raise second_tour(line_at(text, another.start()))
        end = text.find("</svg>", figure.end())
        return Document(figure.start(), end if end > 0 else len(text), _read_svg(text, known))
    if '":' not in text.replace(" ", "") or not (opening := _OBJECT.search(text)):
        return None
    record, end = _load(text, start := opening.start(1))
    lists = {key: value for key, value in record.items() if isinstance(value, list) and value}
    if not lists and "version" not in record and "path" not in record:
        return None  # it may be one square of a list
    if more := re.compile(r'\{\s*+"').search(text, end):
        raise second_tour(line_at(text, more.start()))
    has_pairs = "path" not in lists or isinstance(lists["path"][0], list)
    if {"rows", "cols", "path"} <= record.keys() and (has_pairs or "version" in record):
        return Document(start, end, _read_record(record, known))
    tours = [
        value for value in lists.values() if len(value) > 2 or isinstance(value[0], list | str)
    ]
    if not tours or "holes" in lists:
        raise InputError('its JSON has no clear tour: it needs "rows", "cols" and "path"')
    sizes: list[Any] = [record.get("size"), *([record.get(key) for key in keys] for keys in _SIDES)]
    size = next((Board(*size) for size in sizes if _is_pair(size) and min(size) > 0), None)
    return Document(start, end, [], "\n\n".join(map(json.dumps, tours)), size)


def _load(text: str, offset: int) -> tuple[dict[str, Any], int]:
    def whole_if_it_is(digits: str) -> int | float:
        return int(value) if (value := float(digits)).is_integer() else value

    try:
        return json.JSONDecoder(parse_float=whole_if_it_is).raw_decode(text, offset)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        flaw = "is nested too deeply, or has a number that is too long"
        raise InputError(f"the JSON from line {line_at(text, offset)} {flaw}") from None


def _read_record(record: dict[str, Any], known: Known) -> list[Reading]:
    _require_version(record.get("version", 1), "JSON")
    sides, path, holes = [record["rows"], record["cols"]], record["path"], record.get("holes") or []
    if not _is_pair(sides) or min(sides) < 1:
        raise InputError('"rows" and "cols" must be whole numbers above 0')
    if record.get("outcome") == "invalid":
        raise InputError("it is the report on a faulty tour, and holds only the legal part")
    if not isinstance(path, list) or not (path or known.as_puzzle):
        raise InputError('its "path" holds no squares')
    try:
        if not {type(number) for square in path for number in square} <= {int}:
            raise TypeError
        squares = SquareList(array("q", [r for r, _ in path]), array("q", [c for _, c in path]))
    except (TypeError, ValueError, OverflowError):
        step = next(step for step, square in enumerate(path, 1) if not _is_pair(square))
        raise InputError(f'step {step} of its "path" is not a [row, col] pair') from None
    leaper = record.get("leaper") or (KNIGHT if "version" in record else known.leaper or KNIGHT)
    shape = _with_known(checked_shape(Board(*sides), holes, leaper), known)
    if "version" in record or not path:
        return [Reading(shape, squares, ())]
    known = Known(shape.board, shape.leaper, shape.holes, known.as_puzzle)
    return [way._replace(lines=()) for way in from_coordinates(squares, range(len(path)), known)]


def _read_svg(text: str, known: Known) -> list[Reading]:
    def numbers_in(name: str) -> list[int]:
        attribute = re.search(f' data-{name}="([^"]*+)"', text)
        return list(map(int, re.findall(_NUMBER, attribute[1] if attribute else "")))

    sides, holes = numbers_in("board"), numbers_in("holes")
    _require_version(max(numbers_in("version"), default=1), "SVG")
    points = re.findall(rf'\bpoints="((?:{_NUMBER},{_NUMBER}\s*+)++)"', text)
    if len(sides) != 2 or 0 in sides or len(holes) % 2 or not points:
        raise InputError("it is an SVG figure that knight-tui did not draw")
    numbers = array("q")
    for polyline in points:
        more = array("q", (int(match[0]) for match in re.finditer(_NUMBER, polyline)))
        if len(more) % 2 or (numbers and more[:2] != numbers[-2:]):
            break  # some other shape, added in an editor
        numbers[-2:] = more
    leaper = numbers_in("leaper") or KNIGHT
    shape = checked_shape(Board(*sides), SquareList(holes[1::2], holes[::2]), leaper)
    return [Reading(_with_known(shape, known), SquareList(numbers[1::2], numbers[::2]), ())]


def _with_known(stated: Shape, known: Known) -> Shape:
    if known.leaper and known.leaper != stated.leaper:
        given = stated._replace(leaper=known.leaper).piece
        raise InputError(f"it is for a {stated.piece}, but the piece given is a {given}")
    return known._replace(leaper=stated.leaper).shape(stated.board, stated.holes)


def _require_version(version: object, form: str) -> None:
    if type(version) is not int:
        raise InputError('"version" must be a whole number')
    if not 1 <= version <= NEWEST_VERSION:
        versions = f"version 1 to {NEWEST_VERSION}"
        raise InputError(f"its {form} is not of {versions}: a newer knight-tui may read it")


def _is_pair(value: Any) -> bool:
    is_two = isinstance(value, list) and len(value) == 2
    return is_two and all(type(number) is int and abs(number) < LARGEST for number in value)
