from knight_tui.solver import Board
from tests.helpers import assert_tour, path_in, transcript


def test_every_tour_of_5x5(run):
    status, out, _ = run("--print 5 --all --algorithm plain")
    grids = out.split("\n\n")
    assert (status, grids[0] + "\n") == (0, transcript("plain-5"))
    assert len(grids) == len({grid.strip() for grid in grids}) == 1728
    for grid in grids:
        assert_tour(Board(5, 5), path_in(grid))


def test_one_object_a_line(run):
    assert len(run("--print 3x10 --all --closed --format json").out.splitlines()) == 16


def test_none_and_not_all(run):
    assert run("--print 4 --all")[:2] == (1, "Found no tour\n")
    status, _, err = run("--print 6 --all --max-backtracks 100")
    assert status == 3
    assert err.startswith("Gave up after")
