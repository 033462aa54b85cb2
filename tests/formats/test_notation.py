import pytest

from knight_tui.formats.notation import (
    chess_name,
    parse_seconds,
    parse_size,
    parse_square,
    printable,
)
from knight_tui.solver import Board, InputError


@pytest.mark.parametrize("text", ["5x6", "5X6", "5×6", " 5 x 6 "])
def test_sizes(text):
    assert parse_size(text) == (5, 6)


@pytest.mark.parametrize(
    "text", ["", "0", "-3", "abc", "5x", "5x0", "2.5", "1" * 5000, "1" + "0" * 19]
)
def test_bad_sizes(text):
    with pytest.raises(InputError):
        parse_size(text)


@pytest.mark.parametrize("text", ["1,2", "(1, 2)", "c4", "C4"])
def test_squares(text):
    assert parse_square(text, Board(5, 6)) == (1, 2)


@pytest.mark.parametrize("text", ["5,0", "-1,0", "g1", "a0", "a6", "(1,2", "1"])
def test_bad_squares(text):
    with pytest.raises(InputError):
        parse_square(text, Board(5, 6))


def test_files_go_on_past_z():
    board = Board(3, 800)
    assert [chess_name((2, col), board) for col in (0, 25, 26, 702)] == ["a1", "z1", "aa1", "aaa1"]
    assert all(parse_square(chess_name(at, board), board) == at for at in board.squares())


@pytest.mark.parametrize("text", ["nan", "inf", "0", "-1", "soon"])
def test_bad_times(text):
    with pytest.raises(InputError):
        parse_seconds(text)


def test_control_characters_are_spelt_out():
    assert printable("é\x1b[2J\n") == "é\\x1b[2J\\n"
