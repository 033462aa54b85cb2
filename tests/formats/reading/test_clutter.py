"""Seeded tours in many notations, amid what programs and people put around them."""

import json
import os
import random
import re
from functools import cache
from itertools import pairwise

import pytest

from knight_tui.formats.notation import chess_name
from knight_tui.formats.reading import judge_text
from knight_tui.solver import Board, InputError, Problem, Strategy, solve

CASES = int(os.environ.get("READER_CASES", 25))
"""For each notation."""

CLUTTER = [
    "Knight's tour",
    "Row (0-7)? 2 3",
    "$ java Tour {board.rows} {board.cols}",
    "Size {board}",
    "Start: {start}",
    "Board size? {board.rows}\nRow? {start[0]}\nColumn? {start[1]}",
    "Time: 12 ms",
    "real\t0m0.291s\nuser\t0m0.288s",
    "Solving...",
    "=========",
    "***** Tour *****",
    "Found after 1234 backtracks",
    "2024-01-31 12:30:59",
    "ana@pc1:~/lab2$ ./a.out",
    "```",
    "Before:\n{empty}\nAfter:",
]


def table(board, path):
    step_of = {square: step for step, square in enumerate(path, 1)}
    return [[step_of.get((r, c), ".") for c in range(board.cols)] for r in range(board.rows)]


def grid(gap=" ", frame="{0}", between="\n", cell="{:>2}"):
    def write(board, path):
        rows = (gap.join(map(cell.format, row)) for row in table(board, path))
        return between.join(frame.format(row, at) for at, row in enumerate(rows))

    return write


def squares(form, gap):
    def write(board, path):
        steps = enumerate(path, 1)
        return gap.join(form.format(*at, step=n, name=chess_name(at, board)) for n, at in steps)

    return write


PLAIN = {
    "spaces": grid(),
    "commas": grid(",", cell="{}"),
    "tabs": grid("\t", cell="{}"),
    "blank lines": grid(between="\n\n"),
    "boxed": grid(" | ", "| {0} |", "\n+----+----+\n"),
    "bracketed rows": grid(", ", "[{0}]"),
    "labelled rows": grid(frame="Row {1}: {0}"),
    "HTML": grid("", "<tr>{0}</tr>", cell="<td>{}</td>"),
    "nested": lambda board, path: f"board = {table(board, path)}",
    "pretty JSON": lambda board, path: json.dumps(table(board, path), indent=2),
    "pairs": squares("{},{}", "\n"),
    "spaced pairs": squares("{} {}", "\n"),
    "arrows": squares("({}, {})", " -> "),
    "numbered pairs": squares("{step}. ({}, {})", "\n"),
    "table of steps": squares("{step},{},{}", "\n"),
    "named sides": squares("row={} col={}", "\n"),
    "names": squares("{name}", " "),
    "knight moves": squares("{step}. N{name}", "\n"),
    "from and to": lambda board, path: "\n".join(f"{a} -> {b}" for a, b in pairwise(path)),
    "JSON": lambda board, path: json.dumps({"rows": board.rows, "cols": board.cols, "path": path}),
}
ONLY_WHOLE = {
    "sentences": squares("The knight goes to ({}, {}).", "\n"),
    "names in sentences": squares("It visits {name}.", "\n"),
    "dashed pairs": squares("{}-{}", ", "),
    "totals": grid(frame="{0} = 999"),
}
NOTATIONS = PLAIN | ONLY_WHOLE


@cache
def tours():
    boards = [Board(3, 4), Board(7, 3), Board(5, 5), Board(5, 6), Board(8, 8)]
    strategies = [Strategy(ties="random", seed=seed) for seed in range(3)]
    found = [(board, list(solve(board, each).tour)) for board in boards for each in strategies]
    # This one begins with a whole tour of its top half, which must never pass for the tour.
    top = list(solve(Problem(Board(5, 6), end=(4, 3))).tour)
    bottom = [(row + 5, col) for row, col in solve(Problem(Board(5, 6), start=(0, 1))).tour]
    return [*found, *[(Board(10, 6), top + bottom)] * 5]


def cluttered(text, board, path, chance):
    empty = "\n".join([" 0" * board.cols] * board.rows)
    above, below = (chance.sample(CLUTTER, chance.randint(0, 2)) for _ in range(2))
    around = [
        [each.format(board=board, start=path[0], empty=empty) for each in part]
        for part in (above, below)
    ]
    return chance.choice(["\n", "\n\n"]).join([*around[0], text, *around[1]])


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_whole_tour_reads_as_the_clean_one_does(name):
    chance = random.Random(name)
    for _ in range(CASES):
        board, path = chance.choice(tours())
        text = cluttered(NOTATIONS[name](board, path), board, path, chance)
        judgement = judge_text(text)
        assert (judgement.board, list(judgement.legal_part())) == (board, path), text


def with_a_wrong_square(path, chance):
    """Two steps of unlike colours change places, or one step lands on the square of another."""
    path = list(path)
    one = chance.randrange(len(path))
    other = chance.randrange(1 - one % 2, len(path), 2)
    if chance.random() < 0.5:
        path[one], path[other] = path[other], path[one]
    else:
        path[one] = path[other]
    return path


def with_a_wrong_number(text, chance):
    number = chance.choice(list(re.finditer("[0-9]+", text)))
    wrong = chance.choice(["", "oops", "?", "1.5", f"{number[0]}O", str(int(number[0]) + 1)])
    return text[: number.start()] + wrong + text[number.end() :]


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_mutated_tour_is_never_called_valid(name):
    chance = random.Random(name)
    for _ in range(2 * CASES):
        board, path = chance.choice(tours())
        moves_a_square = chance.random() < 0.5
        if moves_a_square:
            text = NOTATIONS[name](board, with_a_wrong_square(path, chance))
        else:
            text = with_a_wrong_number(NOTATIONS[name](board, path), chance)
        text = cluttered(text, board, path, chance)
        try:
            judgement = judge_text(text)
        except InputError:
            continue
        if judgement.verdict.complete:  # then the change was only to a label
            assert not moves_a_square, text
            assert list(judgement.legal_part()) == path, text
