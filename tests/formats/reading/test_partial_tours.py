"""A partial or faulty tour is read exactly as it was written, in every notation of the manual."""

import json
import os
from itertools import count, pairwise
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from knight_tui.formats.notation import chess_name, file_name
from knight_tui.formats.reading import judge_text
from knight_tui.solver import Board, InputError, check_path

from .test_clutter import CLUTTER

SEEDED = settings(
    max_examples=int(os.environ.get("READER_CASES", 25)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
TITLES = [
    "Knight's tour",
    "Tour 1",
    "Tour of {board}",
    "Board {board.rows} x {board.cols}",
    "Passeio, versão 2",
    "# Attempt 3",
]
MORE_CLUTTER = ["1234", "0.25", "- - - - - - - - - - - -", "$ "]


class Written(NamedTuple):
    """A text, and what the reader must find in it."""

    text: str
    board: Board
    path: list  # as far as each step is written exactly once
    is_faulty: bool
    size: Board | None = None  # only a list is given its size


@st.composite
def walks(draw):
    """Draw a board, and some knight's moves that do not cover it. Most walks are sparse."""
    board = Board(draw(st.integers(3, 9)), draw(st.integers(3, 9)))
    path = [draw(st.sampled_from(list(board.squares())))]
    for _ in range(draw(st.integers(0, board.area - 2))):
        if onward := [square for square in board.neighbours(path[-1]) if square not in path]:
            path.append(draw(st.sampled_from(onward)))
    # A walk that fills a rectangle is a whole tour of it, whatever is around it.
    rows, cols = zip(*path, strict=True)
    assume(len(path) < 8 or len(path) < len(set(rows)) * len(set(cols)))
    return board, path


def joined(gap, frame="{row}", between="\n", cell="{:>2}", top="", bottom=""):
    def write(table):
        width = len(table[0])
        names = {
            "numbers": gap.join(map(cell.format, range(width))),
            "letters": gap.join(cell.format(file_name(col)) for col in range(width)),
            "dashes": "|".join(["---"] * width),
        }
        rows = (
            frame.format(
                row=gap.join(map(cell.format, row)),
                index=at,
                rank=len(table) - at,
                letter=file_name(at).upper(),
            )
            for at, row in enumerate(table)
        )
        return top.format(**names) + between.join(rows) + bottom.format(**names)

    return write


TABLES = {
    "commas": joined(",", cell="{}"),
    "semicolons": joined(";", cell="{}"),
    "tabs": joined("\t", cell="{}"),
    "quoted": joined(",", cell='"{}"'),
    "commas and spaces": joined(", "),
    "numbered table": joined(",", "{index},{row}", cell="{}", top=",{numbers}\n"),
    "lettered table": joined(";", "{letter};{row}", cell="{}", top=";{letters}\n"),
    "bracketed rows": joined(", ", "[{row}]", ",\n"),
    "boxed": joined(" | ", "| {row} |", "\n+----+----+\n"),
    "box drawing": joined("│", "│{row}│", "\n├──┼──┤\n"),
    "boxed with ranks": joined(" | ", "{rank} | {row} |", bottom="\n    a    b    c"),
    "Markdown": joined(" | ", "| {row} |", top="| {letters} |\n|{dashes}|\n"),
    "HTML": joined("", "<tr>{row}</tr>", cell="<td>{}</td>"),
    "LaTeX": joined(" & ", "{row} \\\\"),
}
"""In these an empty field is an unvisited square."""
GRIDS = TABLES | {
    "spaces": joined(" "),
    "blank lines": joined(" ", between="\n\n"),
    "a tab after each": joined("", cell="{}\t"),
    "labelled rows": joined(" ", "Row {index}: {row}"),
    "chess labels": joined(" ", "{rank} {row}", bottom="\n  {letters}"),
    "number labels": joined(" ", "{index} {row}", top="  {numbers}\n"),
    "nested": lambda table: f"board = {table}",
    "pretty JSON": lambda table: json.dumps(table, indent=2),
    "someone's JSON": lambda table: json.dumps({"name": "mine", "board": table}, indent=1),
    "box lines lost": joined("?", "?{row}?", "\n???????\n", cell="{:>3}"),
}


def marks_for(name):
    """List the marks for an unvisited square that a notation can have."""
    if name in ("pretty JSON", "someone's JSON", "box lines lost"):
        return [".", -1, 0]
    return [".", "-", "--", "_", "?", -1, 0, *[""] * 7 * (name in TABLES)]


@st.composite
def grids(draw, name):
    board, path = draw(walks())
    mark = draw(st.sampled_from(marks_for(name)))
    first = 1 if mark == 0 or len(path) < 3 else draw(st.sampled_from([1, 0]))
    assume(mark != 0 or len(path) < board.area - 2)  # a lone 0 may be the first step
    numbers = {square: step for step, square in enumerate(path, first)}
    if len(path) > 1 and draw(st.booleans()):  # a step after 1 is moved, repeated or left out
        step = draw(st.integers(2 - first, len(path) - 1))
        if draw(st.booleans()):
            del numbers[path[step]]
        if (square := draw(st.sampled_from(list(board.squares())))) not in path[: 2 - first]:
            numbers[square] = step + first
    read = []
    while len(at := [each for each in numbers if numbers[each] == len(read) + first]) == 1:
        read += at
    is_faulty = len(read) < len(numbers) or check_path(board, read).fault is not None
    table = [[numbers.get((r, c), mark) for c in range(board.cols)] for r in range(board.rows)]
    return Written(GRIDS[name](table), board, read, is_faulty)


def listed(form, gap="\n", top=""):
    def write(board, path):
        steps = enumerate(path, 1)
        return top + gap.join(
            form.format(row, col, step=step, name=chess_name((row, col), board))
            for step, (row, col) in steps
        )

    return write


def from_and_to(board, path):
    names = [chess_name(square, board) for square in path]
    return " ".join(f"{one}-{other}" for one, other in pairwise(names)) or names[0]


def from_one(board, path):
    # Only a square in the last row or column shows that the list does not count from 0.
    assume(any(row == board.rows - 1 or col == board.cols - 1 for row, col in path))
    assume(path[0] != (board.rows - 1, board.cols - 1))  # a first line may be the size
    return "\n".join(f"({row + 1}, {col + 1})" for row, col in path)


LISTS = {
    "pairs": listed("{},{}"),
    "spaced pairs": listed("{} {}"),
    "pairs on a line": listed("{},{}", " "),
    "arrows": listed("({}, {})", " -> "),
    "square brackets": listed("[{}, {}]", ", "),
    "dotted pairs": listed("({} . {})", " "),
    "named pairs": listed("sq({}, {})", ", "),
    "named sides": listed("row={}, col={}"),
    "numbered pairs": listed("{step}. ({}, {})"),
    "column first": listed("{1},{0}", top="col,row\n"),
    "from one": from_one,
    "names": listed("{name}"),
    "capital names": lambda board, path: listed("{name}", " ")(board, path).upper(),
    "knight moves": listed("{step}. N{name}", " "),
    "from and to": from_and_to,
    "JSON": lambda board, path: json.dumps({"rows": board.rows, "cols": board.cols, "moves": path}),
}


@st.composite
def lists(draw, name):
    board, path = draw(walks())
    if draw(st.booleans()):
        path[draw(st.integers(0, len(path) - 1))] = draw(st.sampled_from(list(board.squares())))
    assume(len(path) != 4 or path[1] != path[2])  # a1 b3 b3 c5 is two moves, from and to
    is_faulty = check_path(board, path).fault is not None
    return Written(LISTS[name](board, path), board, path, is_faulty, size=board)


def tours_in(name):
    return grids(name) if name in GRIDS else lists(name)


def assert_is_read_exactly(text, tour):
    judgement = judge_text(text, tour.size)
    found = judgement.shape.is_plain, judgement.board, list(judgement.reading.path)
    assert found == (True, tour.board, tour.path), text
    assert (judgement.verdict.fault is not None) == tour.is_faulty, text


@pytest.mark.parametrize("name", GRIDS | LISTS)
@SEEDED
@given(data=st.data())
def test_with_or_without_a_title_it_is_read_exactly(name, data):
    tour = data.draw(tours_in(name))
    title = data.draw(st.sampled_from(TITLES)).format(board=tour.board)
    for above in ("", f"{title}\n", f"{title}\n\n"):
        assert_is_read_exactly(f"{above}{tour.text}\n", tour)


@pytest.mark.parametrize(("name", "gap"), [("commas", ","), ("semicolons", ";"), ("tabs", "\t")])
@SEEDED
@given(data=st.data())
def test_a_title_that_a_spreadsheet_padded_changes_nothing(name, gap, data):
    tour = data.draw(grids(name))
    assert_is_read_exactly(f"Tour 1{gap * (tour.board.cols - 1)}\n{tour.text}\n", tour)


@pytest.mark.parametrize("name", GRIDS | LISTS)
@SEEDED
@given(data=st.data())
def test_amid_other_clutter_it_is_read_exactly_or_refused(name, data):
    tour = data.draw(tours_in(name))
    empty = "\n".join([" 0" * tour.board.cols] * tour.board.rows)
    sizes = ["{board.rows} {board.cols}"] if name in GRIDS else []  # in a list, that is a square
    some_clutter = st.lists(st.sampled_from(CLUTTER + MORE_CLUTTER + sizes), max_size=2)
    above, below = (
        [each.format(board=tour.board, start=tour.path[0], empty=empty) for each in lines]
        for lines in (data.draw(some_clutter), data.draw(some_clutter))
    )
    text = data.draw(st.sampled_from(["\n", "\n\n"])).join([*above, tour.text, *below])
    try:
        assert_is_read_exactly(text, tour)
    except InputError as refusal:
        assert "line " in str(refusal) or "the size given" in str(refusal), text


@pytest.mark.parametrize("name", TABLES)
@SEEDED
@given(data=st.data())
def test_a_line_of_numbers_never_makes_a_sparse_table_narrower(name, data):
    """Each row has as many numbers as the stray line, so they alone would make a rectangle."""
    height, width = data.draw(st.integers(3, 6)), data.draw(st.integers(5, 8))
    per_row, steps = data.draw(st.integers(2, 3)), count(1)
    columns = st.frozensets(st.integers(0, width - 1), min_size=per_row, max_size=per_row)
    filled = data.draw(st.lists(columns, min_size=height, max_size=height, unique=True))
    table = [[next(steps) if col in row else "" for col in range(width)] for row in filled]
    stray = " ".join(map(str, (height, width, 7)[:per_row]))
    with pytest.raises(InputError, match="line "):
        judge_text(f"{TABLES[name](table)}\n{stray}\n")
