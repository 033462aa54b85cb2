import json

from tests.helpers import EXPECTED, transcript


def test_valid(run):
    assert run("--verify -", stdin="$ java Tour 9\n" + transcript("deluxe-9")) == (
        0,
        "Valid open tour of 9x9 from (0, 0)\nFollows Warnsdorff's rule\n",
        "Skipped as text: line 1\n",
    )


def test_partial(run):
    status, out, _ = run("--verify", EXPECTED / "partial-8.txt")
    assert status == 1
    assert out.startswith("Legal so far: 21 of 64 squares")


def test_closed_is_a_requirement(run):
    status, out, _ = run("--closed --verify", EXPECTED / "plain-8.txt")
    assert status == 1
    assert out.startswith("Not a closed tour")


def test_json(run):
    status, out, _ = run("--verify - 5 --format json", stdin="0,0 1,2 1,3")
    verdict = json.loads(out)
    assert (status, verdict["outcome"], verdict["path"]) == (1, "invalid", [[0, 0], [1, 2]])
    assert verdict["reason"] == "Step 2 to 3, (1, 2) to (1, 3), is not a knight's move"


def test_unreadable(run):
    assert run("--verify -") == (2, "", "knight-tui: standard input: it is empty\n")


def test_it_says_whether_backtracking_explains_a_departure(run):
    ours = run("--print 7 --start 0,2 --algorithm deluxe").out
    status, out, _ = run("--verify -", stdin=ours)
    assert status == 0 and "Leaves Warnsdorff's rule" in out
    assert out.endswith("Backtracking explains that: no move of lower degree leads to a tour\n")
    status, out, _ = run("--verify", EXPECTED / "plain-5.txt")
    assert status == 0 and "does not explain it all: at step 3, (4, 0) has a lower degree" in out
    closed = run("--print 6 --closed --algorithm deluxe --start 1,1").out
    record = json.loads(run("--verify - --closed --format json", stdin=closed).out)
    assert (record["warnsdorff"], record["backtracking_explains"]) == (False, True)
