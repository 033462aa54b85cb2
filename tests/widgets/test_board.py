import re

import pytest
from textual.geometry import Region

from knight_tui.solver import Board
from knight_tui.widgets.board.viewport import View, Viewport, best_fit, scales
from tests.screens.driving import app_on, press, screen_text, settle, tell, text_of

ROOM = Region(5, 1, 45, 18)


@pytest.mark.parametrize(
    ("board", "drawing"),
    [
        (Board(8, 8), View.NUMBERS),
        (Board(18, 18), View.PICTURE),
        (Board(30, 30), View.PICTURE),
        (Board(2000, 2000), View.PICTURE),
        (Board(3, 1_000_000), View.PICTURE),
    ],
)
def test_the_automatic_view_shows_the_whole_board(board, drawing):
    ladder = scales(View.AUTO, board, ROOM.size)
    viewport = Viewport.around((0, 0), board, ladder[best_fit(ladder, board, ROOM.size)], ROOM)
    assert (viewport.scale.drawing, len(viewport.rows), len(viewport.cols)) == (drawing, *board)
    assert ROOM.contains_region(viewport.area)


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize(
    "board", [Board(1, 1), Board(191, 191), Board(3, 40), Board(2000, 1999)], ids=str
)
def test_every_square_on_show_is_drawn_inside_the_room(view, board):
    for scale in scales(view, board, ROOM.size):
        viewport = Viewport.around((board.rows / 2, board.cols), board, scale, ROOM)
        assert ROOM.contains_region(viewport.area)
        for square in ((viewport.rows[at], viewport.cols[at]) for at in (0, -1)):
            assert viewport.area.contains_region(viewport.region(square))
            assert scale.height < 1 or viewport.square_at(*viewport.region(square).offset) == square


async def test_numbers_are_whole_at_any_size_and_the_knight_stays_in_view():
    app = app_on(40)
    async with app.run_test() as pilot:
        await press(pilot, "end", "v")
        board = app.screen.board
        for size in [(40, 12), (43, 15), (79, 23), (250, 70)]:
            await pilot.resize_terminal(*size)
            await settle(pilot)
            viewport, position, lines = board.viewport, board.position, text_of(board).split("\n")
            drawn = "\n".join(lines[y][viewport.area.x :] for y in viewport.area.line_range)
            numbers = [
                position.number((row, col)) for row in viewport.rows for col in viewport.cols
            ]
            assert [int(word) for word in re.findall(r"\d+", drawn)] == numbers
            assert viewport.shows(position.knight)


async def test_zoom_pan_and_inspect():
    app = app_on(100)
    async with app.run_test() as pilot:
        await press(pilot, "end", *"zzzzz")
        board = app.screen.board
        before = board.viewport.cols
        await press(pilot, "L")
        assert board.viewport.cols.start > before.start
        await press(pilot, "m")
        assert "number 10,000 · entered 1 time" in text_of(board)


async def test_12x12_is_numbered_and_whole_at_80x24():
    app = app_on(12)
    async with app.run_test() as pilot:
        await press(pilot, ">")
        numbers = set(map(int, re.findall(r"\d+", text_of(app.screen.board))))
        assert numbers >= set(range(1, 145))


async def test_a_square_is_never_both_next_and_taken_back():
    app = app_on(5, algorithm="plain")
    async with app.run_test() as pilot:
        await press(pilot, "]")
        for _ in range(25):
            await tell(pilot, app.screen.player.step, 1)
            board = app.screen.board
            if square := board.position.marks.next:
                x, y, width, height = board.viewport.region(square)
                lines = text_of(board).split("\n")[y : y + height]
                assert "×" not in "".join(line[x : x + width] for line in lines)


def dotted_characters(widget):
    return len(re.findall("[⠁-⣿]", text_of(widget)))


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (190, 50)])
async def test_a_tour_shows_its_path_and_its_numbers_are_one_key_away(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await press(pilot, ">")
        board = app.screen.board
        assert dotted_characters(board) > 200 and "♞ 64" in text_of(board)
        assert "v Numbers" in screen_text(app)
        await press(pilot, "v")
        assert set(map(int, re.findall(r"\d+", text_of(board)))) >= set(range(1, 65))
        assert dotted_characters(board) < 20  # only the last move


async def test_the_knight_is_solid_on_a_large_square_and_keeps_its_number():
    app = app_on(5)
    async with app.run_test(size=(140, 45)) as pilot:
        await tell(pilot, app.screen.player.seek, 17)
        drawn = text_of(app.screen.board)
        assert "▄" in drawn and "♞" not in drawn and "17" in drawn


@pytest.mark.parametrize("side", range(16, 35))
def test_a_picture_is_never_a_thumbnail(side):
    board = Board(side, side)
    ladder = scales(View.AUTO, board, ROOM.size)
    viewport = Viewport.around((0, 0), board, ladder[best_fit(ladder, board, ROOM.size)], ROOM)
    assert viewport.area.height >= ROOM.height - 2
