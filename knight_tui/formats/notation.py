"""How sizes, squares and numbers are typed. The command line and the screens share these."""

import re
from collections.abc import Collection
from contextlib import suppress

from ..solver.problem.board import SIDE_LIMIT, Board, Square, require_on_board
from ..solver.problem.errors import InputError
from ..solver.problem.shape import Leaper

MOST_JOBS = 256
_SLOWEST = 0.01
_FASTEST = 10**9
_LONGEST_NUMBER = 100
_LETTERS = 26


def parse_size(text: str) -> Board:
    match = re.fullmatch(r"\s*([-+]?[0-9]+)\s*(?:[xX×]\s*([-+]?[0-9]+)\s*)?", text)
    if not match:
        raise InputError(f"{quoted(text)} is not a size: use a number like 8, or 5x6")
    sides = [match[1], match[2] or match[1]]
    if any(len(side) > _LONGEST_NUMBER or int(side) > SIDE_LIMIT for side in sides):
        raise InputError(f"{quoted(text)} is past the limit of 10^18 for a side")
    board = Board(*map(int, sides))
    if min(board) < 1:
        raise InputError(f"{quoted(text)} is not a size: each side must be at least 1")
    return board


def parse_square(text: str, board: Board) -> Square:
    pair = r"\s*(-?[0-9]{1,30})\s*,\s*(-?[0-9]{1,30})\s*"
    numbers = re.fullmatch(pair, text) or re.fullmatch(rf"\s*\({pair}\)\s*", text)
    name = re.fullmatch(r"\s*([a-zA-Z]{1,14})([0-9]{1,30})\s*", text)
    if numbers:
        square = int(numbers[1]), int(numbers[2])
    elif name:
        square = board.rows - int(name[2]), file_index(name[1])
        if not board.holds(square):
            corner = chess_name((0, board.cols - 1), board)
            raise InputError(f"{text.strip()} is off the {board} board, which runs a1 to {corner}")
    else:
        raise InputError(
            f"{quoted(text)} is not a square: use row,column like 0,2 or a name like c8"
        )
    require_on_board(board, square)
    return square


def parse_leaper(text: str) -> Leaper:
    match = re.fullmatch(r"\s*\(?\s*([0-9]{1,18})\s*,\s*([0-9]{1,18})\s*\)?\s*", text)
    if match and 0 < int(match[1]) < int(match[2]):
        return int(match[1]), int(match[2])
    raise InputError(f"{quoted(text)} is not a leaper: use A,B with 0 < A < B, like 1,4")


def parse_whole(text: str, least: int | None = 0) -> int:
    digits = text.strip()
    if not re.fullmatch(rf"[-+]?[0-9]{{1,{_LONGEST_NUMBER}}}", digits):
        raise InputError(f"{quoted(text)} is not a whole number")
    if least is not None and int(digits) < least:
        raise InputError(f"{quoted(text)} is too small: the least is {least}")
    return int(digits)


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < float("inf"):
        raise InputError(f"{quoted(text)} is not a time: use seconds above 0, like 1 or 0.5")
    return seconds


def parse_speed(text: str) -> float:
    with suppress(ValueError):
        if _SLOWEST <= float(text) <= _FASTEST:
            return float(text)
    raise InputError(f"{quoted(text)} is not a speed: use {_SLOWEST} to {_FASTEST} steps a second")


def parse_jobs(text: str) -> int:
    jobs = parse_whole(text, least=1)
    if jobs > MOST_JOBS:
        raise InputError(f"{jobs} is past the limit of {MOST_JOBS}")
    return jobs


def parse_name(text: str, names: Collection[str]) -> str:
    name = text.lower()
    if name == "center":
        name = "centre"
    if name not in names:
        raise InputError(f"{quoted(text)} will not do here: use {', '.join(names)}")
    return name


def file_name(col: int) -> str:
    """a to z, then aa, ab and so on."""
    rest, last = divmod(col, _LETTERS)
    letter = chr(ord("a") + last)
    if rest == 0:
        return letter
    return file_name(rest - 1) + letter


def file_index(letters: str) -> int:
    number = 0
    for letter in letters.lower():
        number = number * _LETTERS + ord(letter) - ord("a") + 1
    return number - 1


def chess_name(square: Square, board: Board) -> str:
    return f"{file_name(square[1])}{board.rows - square[0]}"


def printable(text: str) -> str:
    """A user's text with its control characters spelt out, so that no terminal acts on them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, longest: int = 40) -> str:
    if len(text) > longest:
        return f"'{printable(text[:longest])}...'"
    return f"'{printable(text)}'"


def parse_common_square(text: str, sizes: range) -> Square:
    """Read a square that is the same on a board of each of these sizes."""
    smallest, largest = (parse_square(text, Board(size, size)) for size in (sizes[0], sizes[-1]))
    if smallest != largest:
        raise InputError(f"{quoted(text)} is another square on each size: write it like 0,0")
    return smallest
