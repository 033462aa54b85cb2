"""The formats that state their own board: JSON objects, and our SVG figures."""

import json
import re
from array import array
from typing import Any

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from .decoding import line_at, whole_if_it_is
from .readings import LONGEST_NUMBER, Reading, Readings, SquareList, require_readable, require_same

JSON_OBJECT = re.compile(r'^[ \t]*+(\{)\s*+"', re.MULTILINE)
SVG = re.compile(r"<svg\s")

JSON_VERSION = 1
_LARGEST = 10**LONGEST_NUMBER


def load_object(text: str, offset: int) -> dict[str, Any]:
    line = line_at(text, offset)
    try:
        record, end = json.JSONDecoder(parse_float=whole_if_it_is).raw_decode(text, offset)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    except RecursionError:
        raise InputError(f"the JSON from line {line} is nested too deeply") from None
    except ValueError:
        raise InputError(f"the JSON from line {line} has a number that is too long") from None
    if more := re.compile(r'\{\s*+"|\[\s*+[-0-9]').search(text, end):
        where = line_at(text, more.start())
        raise InputError(f"line {where} goes on after the tour's JSON: give one tour at a time")
    return dict(record)


def is_ours(record: dict[str, Any]) -> bool:
    return {"rows", "cols", "path"} <= record.keys()


def only_list(record: dict[str, Any]) -> str:
    """The one field of someone else's JSON that could be a tour, as text for the other readers."""
    lists = [
        value
        for value in record.values()
        if isinstance(value, list) and value and isinstance(value[0], list | str)
    ]
    if len(lists) != 1:
        raise InputError('its JSON has no clear tour: it needs "rows", "cols" and "path"')
    return json.dumps(lists[0])


def read_record(record: dict[str, Any], size: Board | None) -> Readings:
    version = record.get("version", JSON_VERSION)
    if not _is_number(version):
        raise InputError('"version" must be a whole number')
    if version != JSON_VERSION:
        known = f"version {JSON_VERSION}"
        raise InputError(f"its JSON is not of {known}: a newer knight-tui may read it")
    if not all(_is_number(record[side]) and record[side] > 0 for side in ("rows", "cols")):
        raise InputError('"rows" and "cols" must be whole numbers above 0')
    if record.get("outcome") == "invalid":
        raise InputError("it is the report on a faulty tour, and holds only the legal part")
    path = record["path"]
    if not isinstance(path, list) or not path:
        raise InputError('its "path" holds no squares')
    try:
        if {type(number) for square in path for number in square} != {int}:
            raise TypeError
        rows = array("q", [row for row, _ in path])
        cols = array("q", [col for _, col in path])
    except (TypeError, ValueError, OverflowError):
        step = next(step for step, square in enumerate(path, 1) if not _is_square(square))
        raise InputError(f'step {step} of its "path" is not a [row, col] pair') from None
    return _stated(Board(record["rows"], record["cols"]), SquareList(rows, cols), size)


def read_svg(text: str, size: Board | None) -> Readings:
    number = rf"[0-9]{{1,{LONGEST_NUMBER}}}"
    board = re.search(r'data-board="([1-9][0-9]{0,9})x([1-9][0-9]{0,9})"', text)
    points = re.findall(rf'\bpoints="((?:{number},{number}\s*+)++)"', text)
    if not board or not points:
        raise InputError("it is an SVG figure that knight-tui did not draw")
    numbers = array("q")
    for polyline in points:
        more = array("q", (int(match[0]) for match in re.finditer(number, polyline)))
        if numbers and more[:2] != numbers[-2:]:
            break  # some other shape, added in an editor
        numbers[-2:] = more
    return _stated(
        Board(int(board[1]), int(board[2])), SquareList(numbers[1::2], numbers[::2]), size
    )


def _stated(board: Board, path: SquareList, size: Board | None) -> Readings:
    require_same(require_readable(board, "it"), size)
    return Readings([Reading(board, path)])


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST


def _is_square(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_number, value))
