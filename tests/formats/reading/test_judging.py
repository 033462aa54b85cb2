import json
import random
from itertools import pairwise

import pytest

from knight_tui.formats.notation import chess_name
from knight_tui.formats.reading import judge
from knight_tui.solver import Board, InputError, Strategy, check_path, solve

BOARD = Board(5, 7)
PATH = list(solve(BOARD, start=(1, 1)).tour)
NAMES = [chess_name(square, BOARD) for square in PATH]


def table(first=1, upto=35, blank="."):
    return [
        [PATH.index((r, c)) + first if (r, c) in PATH[:upto] else blank for c in range(7)]
        for r in range(5)
    ]


def grid(gap=" ", frame="{}", between="\n", cell="{:>2}", rows=None):
    lines = enumerate(rows or table())
    return between.join(
        frame.format(gap.join(map(cell.format, row)), at, 5 - at) for at, row in lines
    )


def pairs(form="({}, {})", gap=" ", first=0):
    return gap.join(form.format(r + first, c + first, at) for at, (r, c) in enumerate(PATH, 1))


WHOLE = {
    "spaces": grid(),
    "from zero, padded": grid(rows=table(0), cell="{:02}"),
    "tabs": grid("\t", "{}\t"),
    "double tabs": grid("\t\t"),
    "blank lines between": grid(between="\n\n"),
    "commas": grid(",", cell="{}"),
    "trailing commas": grid(", ", "{},"),
    "quoted": grid(",", cell='"{}"'),
    "spreadsheet": "sep=;\nMy tour;;;;;;;\n;;;;;;;\n" + grid(";", ";{};;", cell="{}") + "\n;;;;;;;",
    "data frame": ",0,1,2,3,4,5,6\n" + grid(",", "{1},{0}", cell="{}"),
    "nested": str(table()),
    "pretty JSON": json.dumps(table(0), indent=2),
    "someone's JSON": json.dumps({"n": 5, "board": table()}),
    "numpy": "array([" + grid(", ", "[{}]", ",\n       ") + "])",
    "floats": "[" + grid(" ", "[{}]", "\n ", "{:2}.") + "]",
    "numpy.savetxt": grid(cell="{:.18e}", rows=table(0)),
    "JSON of floats": json.dumps(
        {"rows": 5.0, "cols": 7.0, "path": [[float(r), float(c)] for r, c in PATH]}
    ),
    "assignment": "board = " + str(table()),
    "C": "{" + grid(", ", "{{{}}}", ",\n") + "};",
    "MATLAB": "[" + grid(between="; ") + "]",
    "bracketed cells": grid("", cell="[{:2}]"),
    "boxed": "+--+--+\n" + grid(" | ", "| {} |", "\n+----+----+\n") + "\n+--+--+",
    "box drawing": "┌──┬──┐\n" + grid("│", "│{}│", "\n├──┼──┤\n") + "\n└──┴──┘",
    "markdown": "| | a | b | c | d | e | f | g |\n|-|:-:|---|\n" + grid(" | ", "| {2} | {0} |"),
    "tabulate": "--  --  --  --  --  --  --\n" + grid("  ") + "\n--  --  --  --  --  --  --",
    "LaTeX": grid(" & ", "{} \\\\"),
    "chess labels": grid(frame="{2} | {0} | {2}") + "\n    a  b  c  d  e  f  g",
    "number labels": "    0  1  2  3  4  5  6\n" + grid(frame="{1}: {0}"),
    "corner label": "r/c 0  1  2  3  4  5  6\n" + grid(frame="{1}  {0}"),
    "row words": grid(frame="Row {1}: {0}"),
    "letter labels": "\n".join(
        f"{x} {line}" for x, line in zip("ABCDE", grid().split("\n"), strict=True)
    ),
    "size line": "5 7\n" + grid(),
    "dialogue": "Rows?\n5\nFrom (1, 1), a tour of 5x7:\n" + grid() + "\nTime in ms:\n12",
    "terminal": "\x1b[32m$\x1b[0m time ./tour 5 7\n" + grid() + "\n\nreal 0m0.2s\n0.29\n$ ",
    "comments": "# tour\n" + grid(frame="{0}  # row {1}"),
    "fenced": "```\n" + grid() + "\n```",
    "no-break spaces": grid("\u00a0"),
    "pairs": pairs("{},{}", "\n"),
    "spaced pairs": pairs("{} {}", "\n"),
    "scientific pairs": pairs("{:.2E},{:.2E}", "\n"),
    "pairs under a size": "5 7\n" + pairs("{} {}", "\n"),
    "pairs under a header": "row,col\n" + pairs("{},{}", "\n"),
    "pairs on a line": pairs("{},{}"),
    "pairs from one": pairs(first=1),
    "arrows": "Start: (1, 1)\nPath: " + pairs(gap=" -> "),
    "tuples": str(PATH),
    "lists": json.dumps(PATH),
    "pretty lists": json.dumps(PATH, indent=1),
    "numbered pairs": pairs("{2}. ({0}, {1})", "\n"),
    "numbered bare pairs": pairs("{2}: {0} {1}", "\n"),
    "steps": pairs("Step {2}: [{0}, {1}]", "\n"),
    "step table": "step,row,col\n" + pairs("{2},{0},{1}", "\n"),
    "names": " ".join(NAMES),
    "capital names": "-".join(NAMES).upper(),
    "quoted names": json.dumps(NAMES),
    "knight moves": " ".join(f"{at}. N{name}" for at, name in enumerate(NAMES, 1)),
    "capital knight moves": "\n".join(f"{at}) N{name}" for at, name in enumerate(NAMES, 1)).upper(),
    "from and to": ", ".join(f"{a}-{b}" for a, b in pairwise(NAMES)),
}


def read(text, size=None):
    return judge(text if isinstance(text, bytes) else text.encode(), size)


@pytest.mark.parametrize("text", WHOLE.values(), ids=WHOLE)
def test_the_forms_of_one_tour(text):
    report = read(text)
    assert report.summary() == "Valid open tour of 5x7 from (1, 1)"
    assert list(report.legal_part()) == PATH


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \r\r\n"])
def test_however_it_was_saved(encoding, ending):
    record = json.dumps({"version": 1, "rows": 5, "cols": 7, "path": PATH}, indent=1)
    for text in (grid("\u00a0"), WHOLE["commas"], WHOLE["pairs"], record):
        saved = f"Passeio, versão final\n{text}\n".replace("\n", ending).encode(encoding)
        assert list(read(saved).legal_part()) == PATH


@pytest.mark.parametrize(
    ("first", "blank", "gap"),
    [
        (1, ".", " "),
        (1, "-", " "),
        (1, "--", " "),
        (1, "_", " "),
        (1, 0, " "),
        (0, -1, " "),
        (1, -1, ","),
        (1, "", ","),
        (1, "", "\t"),
        (1, "  ", "|"),
    ],
)
@pytest.mark.parametrize("upto", [2, 12, 33])
def test_unvisited_squares(first, blank, gap, upto):
    frame = "|{}|" if gap == "|" else "{}"
    report = read(grid(gap, frame, cell="{}", rows=table(first, upto, blank)))
    assert report.summary() == f"Legal so far: {upto} of 35 squares, on 5x7 from (1, 1)"


def changed(changes):
    rows = table()
    for step, number in changes.items():
        rows[PATH[step - 1][0]][PATH[step - 1][1]] = number
    return grid(rows=rows)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (changed({9: 10, 10: 9}), f"Step 8 to 9, {PATH[7]} to {PATH[9]}, is not a knight's move"),
        (
            changed({9: 3}),
            "3 appears at {} and {}; 9 is missing".format(*sorted([PATH[2], PATH[8]])),
        ),
        (changed({9: "."}), f"9 is missing, before 10 at {PATH[9]}"),
        (
            changed({9: 10**15}),
            f"{10**15} at {PATH[8]} is not one of the steps 1 to 35; 9 is missing",
        ),
        ("a1 b3 a1", "Step 3 returns to (2, 0), which was step 1"),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "Step 1 to 2, (0, 0) to (0, 1), is not a knight's move"),
    ],
)
def test_faults(text, fault):
    assert read(text).summary() == f"Not a tour: {fault}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "binary"),
        ("hello", "line 1 is 'hello'"),
        ("1 4 7\n6 9\n3 8 5", "line 2 has 2 numbers and the others have 3"),
        (changed({9: 3}) + "\n36 37", "line 6 has 2 numbers"),
        (changed({35: "3S"}), "has '3S' where a step number should be"),
        (grid() + "\n36 37 38 39 4O 41 42", "line 6 has '4O'"),
        (grid() + "\n\n" + grid(), "line 7 begins a second grid"),
        ("0,0\n1,2\n2,0\n3,?", "line 4 is not a list of coordinates"),
        ("a1\nb3\noops\nc5", "line 3 is not a list of chess names"),
        ("1. a1 3. b3", "move 3 after move 1"),
        ("\n" + "[" * 100_000, "holds no grid"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("0,0\n1,2\n99999999999,3", "line 3 needs a"),
        ("1 " + "9" * 5000 + " 3\n4 5 6", "line 1 has a number of more than"),
        ("0,0\n1," + "9" * 5000, "line 2 is not a list of coordinates"),
        ('{"rows": 5,\n"cols": }', "line 2 is not valid JSON"),
        ('{"version": 3, "rows": 1, "cols": 1, "path": [[0, 0]]}', "newer knight-tui"),
        ('{"rows": 3, "cols": 3, "path": [[0, 0], [1, true]]}', "step 2"),
        ('{"rows": 1000000, "cols": 1000000, "path": [[0, 0]]}', "past the limit"),
        ('<svg xmlns="x"></svg>', "did not draw"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_unreadable_input_names_its_cause(text, cause):
    with pytest.raises(InputError) as error:
        read(text)
    assert cause in str(error.value)
    assert len(str(error.value)) < 160


def test_a_size_settles_the_board_of_a_list():
    assert read("a1 b3").doubts == [
        "Took the board to be 3x2, the smallest that fits: give its size"
    ]
    assert list(read("a1 b3", Board(8, 8)).legal_part()) == [(7, 0), (5, 1)]
    assert "(column, row)" in read(pairs("{1},{0}"), BOARD).doubts[0]
    with pytest.raises(InputError, match="the board is 5x7, but the size given is 8x8"):
        read(grid(), Board(8, 8))


def test_two_readings_are_both_reported():
    report = read(changed({35: 0}))
    assert report.summary().startswith("Legal so far: 34 of 35")
    assert "with 0 as the first step, it would be: Not a tour: Step 0 to 1" in report.doubts[0]
    assert "counting from 0, it would be: Legal so far" in read(pairs(first=1)).doubts[0]


def test_a_closed_list_may_return_to_its_start():
    cycle = list(solve(Board(6, 6), Strategy("blocks")).tour)
    assert read(str(cycle + cycle[:1])).verdict.closed


def test_one_corrupt_cell_is_never_valid():
    for step in range(1, 36):
        for wrong in [*range(-2, 38), ".", "x", "", "1 2"]:
            if wrong != step:
                try:
                    assert not read(changed({step: wrong})).verdict.complete
                except InputError:
                    assert isinstance(wrong, str)


def test_mangled_and_arbitrary_bytes_never_crash_or_pass_falsely():
    chance = random.Random(0)
    samples = [text.encode() for text in WHOLE.values()]
    for _ in range(2500):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            junk = bytes(chance.choices(b'0123456789 \n,;-.()[]{}":|aN\t', k=chance.randint(0, 3)))
            data[at : at + chance.choice([0, 1, 2, 500])] = junk
        if chance.random() < 0.1:
            data = chance.randbytes(chance.randrange(60))
        try:
            report = read(bytes(data))
        except InputError:
            continue
        assert report.summary()
        assert check_path(report.board, report.legal_part()).complete >= report.verdict.complete


@pytest.mark.parametrize("text", ["NaN,1\n{}", "#DIV/0!,1\n{}", "{}\n4,about 2"])
def test_half_a_pair_beside_a_partial_list_is_not_a_title(text):
    with pytest.raises(InputError, match="is not a list of coordinates"):
        read(text.format("0,0\n1,2\n2,0"))
