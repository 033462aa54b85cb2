"""Reading JSON objects and our SVG figures. Both are called documents here."""

import json
import re
from array import array
from collections.abc import Callable
from typing import Any

from ...solver import Board, InputError
from ...solver.problem.shape import KNIGHT, Shape, checked_shape
from ..writing import NEWEST_VERSION
from .lists import from_coordinates
from .model import Found, Judgement, Known, Reading, SquareList, best_of
from .numbers import MOST_DIGITS, TOO_LONG
from .text import line_at

Record = dict[str, Any]
_OPENING = re.compile(
    r"""
      (?P<svg> <svg \s )
    | ^ [ \t]*+ (?P<json> \{ ) \s*+ " [^"\n]*+ " \s*+ :     # {"rows":
    """,
    re.VERBOSE | re.MULTILINE,
)
_ANOTHER_OPENING = re.compile(r"""<svg \s | \{ \s*+ "    # a second <svg or {"rows" """, re.VERBOSE)
_NUMBER = f"[0-9]{{1,{MOST_DIGITS}}}"
_SIZE_FIELDS = ("rows", "height", "cols", "columns", "width", "size", "n")
_SVG_FIELD = re.compile(
    r"""[ ] data- (board | version | leaper | holes) = " ([^"]*+) "    # data-board="5x6" """,
    re.VERBOSE,
)
_SVG_POINTS = re.compile(
    rf"""\b points = " ( (?: {_NUMBER} , {_NUMBER} \b \s*+ )++ ) "     # points="0,0 2,1" """,
    re.VERBOSE,
)


def documents_in(
    text: str, known: Known, judge: Callable[[str, Known], Judgement]
) -> tuple[list[Found], str]:
    """Return each JSON object or SVG figure, and the text with blank lines in their place.

    `judge` reads the fields of another program's JSON, which may hold a tour in any notation.
    """
    found = []
    rest = []
    done = 0
    line = known.first_line
    opening = _OPENING.search(text) if "{" in text or "<" in text else None
    while opening:
        start = opening.start(opening.lastgroup or 0)
        line += text.count("\n", done, start)
        end = None
        outcome: Judgement | InputError
        try:
            is_svg = text[start] == "<"
            record, end = _load_svg(text, start) if is_svg else _load_json(text, start, known)
            if not _lists_in(record) and "version" not in record:
                break  # This object may be one square of a list, like {"x": 0, "y": 2}.
            if _has_our_fields(record):
                outcome = best_of(_read_record(record, line, known))
            else:
                outcome = judge(_as_text(record), known)
        except InputError as error:
            outcome = error
        opening = _ANOTHER_OPENING.search(text, end) if end else None
        end = end or len(text)
        line_ends = text.count("\n", start, end)
        lines = range(line, line + line_ends + 1)
        found.append(Found("document", lines, outcome, is_proven=True))
        rest += [text[done:start], "\n" * line_ends]
        line += line_ends
        done = end
    return found, "".join([*rest, text[done:]])


def _load_json(text: str, start: int, known: Known) -> tuple[Record, int]:
    """Return the JSON object that begins at text[start], and the offset at which it ends."""
    try:
        return json.JSONDecoder(parse_float=_whole_if_it_is).raw_decode(text, start)
    except json.JSONDecodeError as error:
        line = line_at(text, error.pos, known.first_line)
        raise InputError(f"line {line} is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("its JSON is nested too deeply, or has too long a number") from None


def _whole_if_it_is(digits: str) -> int | float:
    number = float(digits)
    return int(number) if number.is_integer() else number


def _load_svg(text: str, start: int) -> tuple[Record, int]:
    """Return the SVG figure at text[start] as the fields of our JSON, and its end offset."""
    end = text.find("</svg>", start)
    if end < 0:
        end = len(text)
    figure = text[start:end]
    fields = {name: _numbers_in(value).tolist() for name, value in _SVG_FIELD.findall(figure)}
    board = fields.get("board", [])
    holes = fields.get("holes", [])
    route = _route_in(figure)
    if len(board) != 2 or len(holes) % 2 == 1 or not route:
        raise InputError("it is an SVG figure that knight-tui did not draw")
    record = {
        "version": max(fields.get("version") or [1]),
        "rows": board[0],
        "cols": board[1],
        "leaper": fields.get("leaper"),
        "holes": SquareList(holes[1::2], holes[0::2]),
        "path": SquareList(route[1::2], route[0::2]),
    }
    return record, end


def _route_in(figure: str) -> "array[int]":
    """Return the x and y of each point of an SVG route. A long route spans several polylines."""
    route = array("q")
    for points in _SVG_POINTS.findall(figure):
        more = _numbers_in(points)
        if route and more[:2] != route[-2:]:
            break  # These points belong to a shape that someone added in an editor.
        route[-2:] = more
    return route


def _numbers_in(text: str) -> "array[int]":
    return array("q", (int(match[0]) for match in re.finditer(_NUMBER, text)))


def _lists_in(record: Record) -> dict[str, list[Any]]:
    return {name: value for name, value in record.items() if isinstance(value, list) and value}


def _has_our_fields(record: Record) -> bool:
    """Return whether JSON has "rows", "cols" and a "path" of pairs, as ours does."""
    if not {"rows", "cols", "path"} <= record.keys():
        return False
    path = _lists_in(record).get("path")
    return "version" in record or path is None or isinstance(path[0], list)


def _as_text(record: Record) -> str:
    """Rewrite another program's JSON as a comment with its size, and then its lists."""
    lists = _lists_in(record)
    tours = {
        name: value
        for name, value in lists.items()
        if len(value) > 2 or not isinstance(value[0], int)
    }
    if not tours or "holes" in lists:
        raise InputError('its JSON has no clear tour: it needs "rows", "cols" and "path"')
    others = {name: value for name, value in record.items() if name not in tours}
    title = _size_in(others)
    for name, value in others.items():
        title.setdefault(name, value)
    return "\n\n".join([f"// {json.dumps(title)}", *map(json.dumps, tours.values())])


def _size_in(fields: Record) -> Record:
    """Return the JSON fields that give the board's size, with the rows before the columns.

    >>> _size_in({"cols": "6", "name": "mine", "rows": 5})
    {'rows': 5, 'cols': 6}
    """
    size = {}
    for name in _SIZE_FIELDS:
        if name not in fields or isinstance(fields[name], list):
            continue
        if re.fullmatch(_NUMBER, str(fields[name])):
            size[name] = int(fields[name])
        elif name in ("rows", "cols"):
            raise InputError('"rows" and "cols" must be whole numbers above 0')
    return size


def _read_record(record: Record, line: int, known: Known) -> list[Reading]:
    if record.get("version", 1) not in range(1, NEWEST_VERSION + 1):
        raise InputError("its version is unknown: a newer knight-tui may read it")
    sides = [record["rows"], record["cols"]]
    if not _is_pair(sides) or min(sides) < 1:
        raise InputError('"rows" and "cols" must be whole numbers above 0')
    if record.get("outcome") == "invalid":
        raise InputError("it is the report on a faulty tour, and holds only the legal part")
    path = _path_in(record, known)
    shape = _shape_in(record, Board(*sides), known)
    if "version" in record or not path:  # Only another program's path may count from 1.
        return [Reading(shape, path)]
    stated = Known(size=shape.board, leaper=shape.leaper, holes=shape.holes)
    return from_coordinates(path, [line for _ in path.rows], stated)


def _path_in(record: Record, known: Known) -> SquareList:
    path = record["path"]
    if isinstance(path, SquareList):
        return path
    if not isinstance(path, list) or not (path or known.as_puzzle):
        raise InputError('its "path" holds no squares')
    for step, square in enumerate(path, 1):
        if not _is_pair(square):
            raise InputError(f'step {step} of its "path" is not a [row, col] pair')
    rows = array("q", (row for row, _ in path))
    cols = array("q", (col for _, col in path))
    return SquareList(rows, cols)


def _shape_in(record: Record, board: Board, known: Known) -> Shape:
    leaper = record.get("leaper")
    if not leaper and "version" not in record:  # Our own files name any piece but the knight.
        leaper = known.leaper
    shape = checked_shape(board, record.get("holes") or (), leaper or KNIGHT)
    if known.leaper and known.leaper != shape.leaper:
        raise InputError(f"it is for a {shape.piece}, but another piece was given")
    return known._replace(leaper=shape.leaper).shape(board, shape.holes)


def _is_pair(value: Any) -> bool:
    if type(value) is not list or len(value) != 2:
        return False
    first, second = value
    if type(first) is not int or type(second) is not int:  # isinstance would accept True.
        return False
    return abs(first) < TOO_LONG and abs(second) < TOO_LONG
