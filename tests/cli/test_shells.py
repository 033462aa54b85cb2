import json
import os

import pytest

from knight_tui.cli import shells
from knight_tui.solver import InputError
from tests.helpers import transcript
from tests.marks import on_windows


@pytest.fixture
def outputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out[1]").mkdir()
    for name in ("bo.txt", "ana.txt", "notes.md", "Thumbs.db", "desktop.ini"):
        (tmp_path / "out[1]" / name).write_text(transcript("plain-5"))


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("out[1]/*.txt", ["ana.txt", "bo.txt"]),
        ("out[1]/*", ["ana.txt", "bo.txt", "notes.md"]),
        ("out*/??.txt", ["bo.txt"]),
    ],
)
def test_a_wildcard_becomes_the_names_that_match(outputs, word, names):
    expanded = shells.with_wildcards_expanded([word])
    assert expanded == [os.path.join("out[1]", name) for name in names]


def test_other_words_are_left_as_they_are(outputs):
    words = ["--grade", "missing.txt", "-", "-?", "5*6"]
    assert shells.with_wildcards_expanded(words) == words


def test_a_wildcard_that_matches_nothing_is_refused(outputs):
    with pytest.raises(InputError, match=r"no file matches \*\.java"):
        shells.with_wildcards_expanded(["*.java"])


@on_windows
def test_the_files_of_a_wildcard_are_graded(run, outputs):
    out = run(r"--format json --grade plain out[1]\*.txt").out
    names = [json.loads(line)["name"] for line in out.splitlines()]
    assert names == [r"out[1]\ana.txt", r"out[1]\bo.txt"]


@pytest.mark.parametrize("flag", ["--start", "--end", "--hole", "--leaper"])
@pytest.mark.parametrize("pair", ["1 2", "(1, 2)", "1, 2"])
def test_a_pair_that_the_shell_has_split_is_explained(run, flag, pair):
    status, _, err = run(f"--print 5 {flag} {pair}")
    assert status == 2 and f"{flag} takes one word: write 1,2 " in err


@pytest.mark.parametrize("words", [["0,2", "5"], ["(0, 2)", "5"], ["0, 2"]])
def test_a_pair_in_one_word_is_taken(run, words):
    assert run("--exists --start", *words).status == 0


@pytest.mark.parametrize("is_git_bash", [True, False])
@pytest.mark.parametrize(
    ("line", "status"), [("", 0), ("--lesson", 2), ("--grade plain --from a.txt", 2)]
)
def test_git_bash_is_told_why_it_has_no_screen(run, monkeypatch, is_git_bash, line, status):
    monkeypatch.setattr(shells, "is_git_bash", lambda: is_git_bash)
    ran = run(line)
    assert (ran.status, "winpty" in ran.err) == (status, is_git_bash)


@on_windows
def test_git_bash_is_known_by_its_variable(monkeypatch):
    assert not shells.is_git_bash()
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    assert shells.is_git_bash()
