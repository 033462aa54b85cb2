import pytest

from knight_tui.formats.puzzles import judge_file, problem_in, puzzle_grid
from knight_tui.screens.play.game_state import GameState
from knight_tui.screens.play.ladder import LADDER
from knight_tui.solver import InputError, Problem, check_path, solve

ZEBRA = Problem(10, (0, 0), leaper=(2, 3), closed=True, end=(2, 3), holes=[(5, 5), (5, 6)])


def saved(folder, problem, path=(), encoding="utf-8"):
    file = folder / "puzzle.txt"
    file.write_text("".join(puzzle_grid(problem, path)), encoding, newline="\r\n")
    return str(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("problem", [*(puzzle.problem for puzzle in LADDER), ZEBRA])
def test_a_saved_puzzle_opens_as_the_same_puzzle(tmp_path, problem, encoding):
    game_state = GameState.at_the_start(problem)
    file = saved(tmp_path, game_state.problem, game_state.path, encoding)
    assert GameState.at_the_start(problem_in(judge_file(file, as_puzzle=True))) == game_state


def test_a_saved_end_does_not_bring_the_limit_for_clues(tmp_path):
    problem = Problem(102, (0, 0), end=(0, 1))
    opened = problem_in(judge_file(saved(tmp_path, problem), as_puzzle=True))
    assert check_path(problem, solve(opened).tour).complete


def test_another_leaper_is_refused(tmp_path):
    with pytest.raises(InputError, match="for the leaper 2,3"):
        judge_file(saved(tmp_path, ZEBRA), leaper=(1, 2))


def test_a_later_version_is_refused(tmp_path):
    (tmp_path / "later").write_text("// knight-tui puzzle, version 3: torus\n. . .\n. . .\n")
    with pytest.raises(InputError, match="newer knight-tui"):
        judge_file(str(tmp_path / "later"))


def test_a_heading_of_version_2_still_opens(tmp_path):
    text = "// knight-tui puzzle, version 2: leaper 1,2, closed\n1 . .\n. # .\n. . .\n"
    (tmp_path / "pond").write_text(text)
    problem = problem_in(judge_file(str(tmp_path / "pond"), as_puzzle=True))
    assert problem == Problem(3, given=[(0, 0)], holes=[(1, 1)], closed=True)


FILLED_TO_THE_EDGES = ["1,,,", ",,2,", ",,,", ",3,,9"]


def table_in(folder, rows):
    file = folder / "table.csv"
    file.write_text("".join(f"{row}\n" for row in rows))
    return str(file)


@pytest.mark.parametrize(
    ("rows", "board"),
    [
        ([f"{row}," for row in FILLED_TO_THE_EDGES], "4x5"),
        ([f",{row}" for row in FILLED_TO_THE_EDGES], "4x5"),
        ([*FILLED_TO_THE_EDGES, ",,,"], "5x4"),
        ([",,,", *FILLED_TO_THE_EDGES], "5x4"),
    ],
)
def test_a_table_with_an_empty_edge_names_its_board_unless_a_size_is_given(tmp_path, rows, board):
    file = table_in(tmp_path, rows)
    judgement = judge_file(file, as_puzzle=True)
    assert f"Took the board to be {board}," in judgement.remark()
    assert judge_file(file, judgement.board, as_puzzle=True).doubts == []


def test_a_table_that_is_filled_to_its_edges_leaves_no_doubt(tmp_path):
    assert judge_file(table_in(tmp_path, FILLED_TO_THE_EDGES), as_puzzle=True).doubts == []
