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
