import json
import random
from xml.etree import ElementTree

import pytest

from knight_tui.formats import svg
from knight_tui.formats.reading import judge
from knight_tui.formats.writing import FORMATS, tour_text
from knight_tui.solver import Board, Outcome, Result, Tour, solve


def written(board, path, form):
    return "".join(tour_text(Result(Outcome.FOUND, tour=Tour.from_squares(board, path)), form))


def wander(board, chance):
    path = [chance.choice(list(board.squares()))]
    for _ in range(chance.choice([0, 1, 2, 5, 40])):
        onward = [square for square in board.neighbours(path[-1]) if square not in path]
        path += chance.sample(onward, min(len(onward), 1))
    return path


def test_each_format():
    board, path = Board(2, 3), [(0, 0), (1, 2)]
    assert written(board, path, "grid") == "1 . .\n. . 2\n"
    assert written(board, path, "csv") == "1,.,.\n.,.,2\n"
    assert written(board, path, "moves") == "0,0\n1,2\n"
    assert written(board, path, "algebraic") == "a2\nc1\n"
    assert json.loads(written(board, path, "json"))["outcome"] == "partial"


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "board", [Board(1, 1), Board(4, 3), Board(6, 6), Board(3, 4200), Board(31, 5)], ids=str
)
def test_a_whole_tour_reads_back(form, board):
    tour = solve(board).tour
    report = judge(written(board, tour, form).encode())
    assert (report.board, report.verdict.complete) == (board, True)
    assert list(report.legal_part()) == list(tour)


@pytest.mark.parametrize("form", FORMATS)
def test_a_partial_tour_reads_back(form):
    chance = random.Random(0)
    for _ in range(300):
        board = Board(chance.randint(1, 9), chance.choice([1, 2, 3, 4, 5, 8, 15, 30]))
        path = wander(board, chance)
        text = written(board, path, form)
        report = judge(text.encode(), board if form in ("moves", "algebraic") else None)
        assert (report.board, list(report.legal_part()), report.verdict.fault) == (
            board,
            path,
            None,
        ), text


@pytest.mark.parametrize(("size", "numbers"), [(5, 25), (50, 0)])
def test_the_figure_has_numbers_where_they_fit(size, numbers):
    figure = ElementTree.fromstring("".join(tour_text(solve(Board(size, size)), "svg")))
    assert len(figure.findall(".//{*}text")) == numbers
    assert len(figure.find(".//{*}polyline").get("points").split()) == size * size


def test_a_long_route_is_split_between_polylines_and_reads_back(monkeypatch):
    monkeypatch.setattr(svg, "_LONGEST_ATTRIBUTE", 5_000)
    result = solve(Board(70, 70))
    figure = "".join(tour_text(result, "svg"))
    lines = [
        line.get("points") for line in ElementTree.fromstring(figure).findall(".//{*}polyline")
    ]
    assert len(lines) > 3 and max(map(len, lines)) < 12_000
    assert judge(figure.encode()).legal_part() == result.tour
