from knight_tui.app import KnightApp, Launch
from knight_tui.formats.puzzles import judge_file, problem_in
from knight_tui.playback.setup import Setup
from knight_tui.solver import Problem, solve
from knight_tui.widgets.board import BoardView
from tests.helpers import Clock
from tests.screens.driving import app_on, fill, press, screen_text, settle


async def click(pilot, square, button=1):
    board = pilot.app.screen.query_one(BoardView)
    await pilot.click(board, board.viewport.region(square).offset, button=button)
    await settle(pilot)


async def test_the_first_puzzle_by_keys_and_the_second_by_mouse():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "5", "right", "right", "down", "enter", *"aaaaaa")
        assert "Solved, with 0 hints and 0 undos!" in screen_text(app)
        await press(pilot, "enter")
        for square in list(solve((3, 4), start=(2, 0)).tour)[1:]:
            await click(pilot, square)
        assert app.screen.frame.solved_rungs == {0, 1}


async def test_a_solved_puzzle_is_remembered_and_the_next_one_opens(tmp_path):
    launch = Launch(Setup(Problem(8)), "play", progress_file=tmp_path / "progress.json")
    async with KnightApp(launch, Clock()).run_test() as pilot:
        await press(pilot, *"aaaaaaa")
    async with KnightApp(launch, Clock()).run_test() as pilot:
        await press(pilot)
        assert pilot.app.screen.frame.game_state.rung == 1
        await press(pilot, "n")
        assert "√  1  Round the pond" in screen_text(pilot.app)


async def test_the_board_gives_nothing_away():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "5", "n", "down", "down", "enter", "down", "down")
        assert "(1, 0)" in screen_text(app)
        assert "degree" not in screen_text(app) and "ø" not in screen_text(app)


async def test_a_right_click_can_be_undone():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "5", "n", "end", "enter")
        await fill(pilot, size="6")
        await click(pilot, (0, 0))
        await press(pilot, "a", "a")
        await click(pilot, (5, 5), button=3)
        assert app.screen.frame.game_state.path == ((5, 5),)
        await press(pilot, "u")
        assert len(app.screen.frame.game_state.path) == 3


async def test_a_puzzle_is_edited_saved_and_opened(tmp_path):
    app, file = app_on(8), str(tmp_path / "mine.txt")
    async with app.run_test() as pilot:
        await press(pilot, "5", "#", "n")
        await fill(pilot, size="5")
        await click(pilot, (0, 1))
        await click(pilot, (2, 2), button=3)
        await press(pilot, "down", "$", "escape", "s")
        assert app.screen_stack[-2].frame.game_state.problem == Problem(
            5, (2, 2), end=(3, 2), holes=[(0, 1)]
        )
        await fill(pilot, name=file)
        saved = problem_in(judge_file(file, as_puzzle=True))
        assert saved == Problem(5, given=[(2, 2)], clues={24: (3, 2)}, holes=[(0, 1)])
        await press(pilot, "n", "enter", "l")
        await fill(pilot, name=file)
        assert app.screen.frame.game_state.problem == Problem(5, (2, 2), end=(3, 2), holes=[(0, 1)])
