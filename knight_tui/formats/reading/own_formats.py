"""Reading the grid, csv, moves and algebraic formats, exactly as knight-tui writes them.

A board may have millions of squares, so this module reads many lines at once. It leaves any other
layout, and any faulty tour, to the slower modules, which can explain what is wrong.
"""

import re
from array import array
from collections.abc import Iterator
from functools import lru_cache

from ...solver import Board, InputError
from ..notation import file_index
from .grids import from_cells
from .lists import from_coordinates, from_names
from .model import Judgement, Known, Reading, SquareList, best_of
from .numbers import HOLE, UNVISITED

PUZZLE_HEADING = "// knight-tui puzzle, version "
_CELL = r"(?: [1-9][0-9]{0,8}+ | [.\#] )"
_GRID = re.compile(rf"(?: [ ]*+ {_CELL} (?: [ ]++ {_CELL} )*+ \n )++    # 1 12  .  #", re.VERBOSE)
_CSV = re.compile(rf"(?: {_CELL} (?: , {_CELL} )++ \n )++               # 1,12,.,#", re.VERBOSE)
_MOVES = re.compile(r"(?: [0-9]{1,9}+ , [0-9]{1,9}+ \n )++              # 0,2", re.VERBOSE)
_ALGEBRAIC = re.compile(r"(?: [a-z]{1,5}+ [0-9]{1,9}+ \n )++            # c8", re.VERBOSE)
_SOME_LINES = re.compile(r".{0,65536} \n    # as many as fit in 64 kB", re.X | re.S)
_PARAGRAPH = re.compile(r"(?: [^\n]++ \n? )++    # lines, up to a blank one", re.VERBOSE)


def read_ours(text: str, known: Known) -> Judgement | None:
    """Return the verdict on a legal tour in one of our own formats, or None for other text."""
    if text.startswith(PUZZLE_HEADING):
        text = text.partition("\n")[2]
        known = known._replace(first_line=known.first_line + 1)
    try:
        readings = _readings(_with_one_line_end(text), known)
    except InputError:
        return None
    if not readings:
        return None
    judgement = best_of(readings)
    board_is_guessed = judgement.reading.is_list and not known.size
    if judgement.verdict.fault or (board_is_guessed and not judgement.verdict.complete):
        return None
    return judgement


def our_paragraphs(text: str) -> Iterator[tuple[int, str]] | None:
    """Return the line and text of each tour that --print --all wrote, or None for other text."""
    first = _PARAGRAPH.search(text)
    if first is None or not all(_looks_like_ours(each[0]) for each in _PARAGRAPH.finditer(text)):
        return None
    judgement = read_ours(first[0], Known())
    is_whole = judgement and judgement.verdict.complete and judgement.board.area > 1
    return _paragraphs(text) if is_whole else None


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    line = 1
    counted_to = 0
    for paragraph in _PARAGRAPH.finditer(text):
        line += text.count("\n", counted_to, paragraph.start())
        counted_to = paragraph.start()
        yield line, paragraph[0]


def _looks_like_ours(text: str) -> bool:
    text = _with_one_line_end(text)
    return any(layout.fullmatch(text) for layout in (_GRID, _CSV, _MOVES, _ALGEBRAIC))


def _with_one_line_end(text: str) -> str:
    if text.endswith("\n") and not text.endswith("\n\n"):
        return text  # A large text is not copied without need.
    return text.rstrip("\n") + "\n"


def _readings(text: str, known: Known) -> list[Reading]:
    lines = range(known.first_line, known.first_line + text.count("\n"))
    if _MOVES.fullmatch(text):
        return _read_moves(text, lines, known)
    if _ALGEBRAIC.fullmatch(text):
        return _read_algebraic(text, lines, known)
    if _CSV.fullmatch(text) or (_GRID.fullmatch(text) and _is_right_aligned(text)):
        return _read_grid(text.replace(",", " "), lines, known)
    return []


def _read_moves(text: str, lines: range, known: Known) -> list[Reading]:
    numbers = array("i")
    for piece in _chunks_of_lines(text):
        numbers.extend(map(int, piece.replace(",", " ").split()))
    return from_coordinates(SquareList(numbers[0::2], numbers[1::2]), lines, known)


def _read_algebraic(text: str, lines: range, known: Known) -> list[Reading]:
    index_of = lru_cache(1 << 14)(file_index)
    ranks = array("i")
    files = array("i")
    for piece in _chunks_of_lines(text):
        ranks.extend(map(int, re.findall("[0-9]+", piece)))
        files.extend(map(index_of, re.findall("[a-z]+", piece)))
    return from_names(ranks, files, lines, known)


def _read_grid(text: str, lines: range, known: Known) -> list[Reading]:
    cells = array("q")
    widths = set()
    for row in text.splitlines():
        numbers = row.replace(".", str(UNVISITED)).replace("#", str(HOLE)).split()
        widths.add(len(numbers))
        cells.extend(map(int, numbers))
    if len(widths) > 1:
        return []
    return from_cells(Board(len(lines), widths.pop()), cells, lines, known)


def _is_right_aligned(grid: str) -> bool:
    """Return whether a grid's cells are right-aligned and equally wide, as we write them."""
    first_row = grid[: grid.index("\n") + 1]
    pitch = len(first_row) // len(first_row.split())  # This is a cell and the space after it.
    last_characters = grid[pitch - 2 :: pitch]
    gaps = grid[pitch - 1 :: pitch]
    return gaps.isspace() and " " not in last_characters and len(grid) % len(first_row) == 0


def _chunks_of_lines(text: str) -> Iterator[str]:
    return (match[0] for match in _SOME_LINES.finditer(text))
