from knight_tui.solver import search_events


def test_each_step_has_a_line(run):
    status, out, _ = run("--print 5 --trace --algorithm plain")
    lines = out.splitlines()
    assert (status, len(lines), lines[0]) == (0, 8840 + 8815, "move 1 (0, 0)")
    assert lines == [
        f"{'back' if back else 'move'} {number} {square}"
        for back, square, number in search_events(5, "plain")
    ]


def test_it_ends_at_a_limit_or_with_no_tour(run):
    status, out, err = run("--print 7 --trace --max-backtracks 3")
    assert (status, out.count("back"), err) == (
        3,
        3,
        "Gave up. Reached the limit of 3 backtracks.\n",
    )
    status, out, _ = run("--print 3 --trace")
    assert status == 1 and out.endswith("back 1 (0, 0)\n")


def test_given_moves_are_never_taken_back(run):
    status, out, _ = run("--print 3 --trace --from -", stdin="0,0 2,1")
    assert status == 1 and out.splitlines()[-1] == "back 3 (0, 2)"
