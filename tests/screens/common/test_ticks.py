import json
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from knight_tui.screens.common import ticks as module
from knight_tui.screens.common.ticks import Ticks
from knight_tui.screens.play.ladder import LADDER
from tests.processes import PATIENCE, run_to_end, running

SAVED = Path(__file__).parents[2] / "formats/saved/progress-1.json"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "state" / "progress.json"


def loaded(file, warn=pytest.fail):
    ticks = Ticks(file, warn)
    ticks.load()
    return ticks


def holding(file, data):
    file.parent.mkdir()
    file.write_bytes(data)
    return file


def test_nothing_is_written_until_there_is_a_tick(file):
    ticks = loaded(file)
    assert not file.parent.exists()
    ticks.add_lesson(3)
    ticks.add_puzzle("The cross")
    assert json.loads(file.read_text()) == {"version": 1, "lessons": [3], "puzzles": ["The cross"]}


def test_a_file_of_version_1_opens_whole():
    ticks = loaded(SAVED)
    assert ticks.lessons == set(range(1, 11))
    assert len(ticks.puzzles) == 12 and ticks.puzzles <= {puzzle.title for puzzle in LADDER}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_have_been_saved_by_notepad(file, encoding):
    text = SAVED.read_text().replace("\n", "\r\n")
    assert len(loaded(holding(file, text.encode(encoding))).lessons) == 10


def test_what_it_does_not_know_is_kept(file):
    record = {"version": 1, "lessons": [40], "puzzles": ["Gone"], "more": True}
    loaded(holding(file, json.dumps(record).encode())).add_lesson(1)
    assert json.loads(file.read_text()) == record | {"lessons": [1, 40]}


def test_copies_that_save_at_once_lose_nothing(file):
    code = (
        "import sys, pathlib; from knight_tui.screens.common import ticks as module\n"
        f"module._SECONDS_TO_WAIT_FOR_ANOTHER_COPY = {PATIENCE}\n"
        "ticks = module.Ticks(pathlib.Path(sys.argv[1]), sys.exit)\n"
        "for number in range(int(sys.argv[2]), 100, 2): ticks.add_lesson(number)"
    )
    command = [sys.executable, "-c", code, str(file)]
    with running([*command, "0"]) as one, running([*command, "1"]) as other:
        assert one.wait(PATIENCE) == other.wait(PATIENCE) == 0
    assert loaded(file).lessons == set(range(100))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 1, "less', "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 50_000, "not JSON"),
        (b"[1, 2]", "no version"),
        (b'{"version": 1, "lessons": [[1]], "puzzles": []}', "its lessons"),
        (b'{"version": 1, "lessons": []}', "its puzzles"),
        (b'{"version": 2}', "a newer knight-tui"),
        (b"1" * 200_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_once_and_never_overwritten(file, data, cause):
    warnings = []
    ticks = loaded(holding(file, data), warnings.append)
    ticks.add_lesson(1)
    (warning,) = warnings
    assert str(file) in warning and cause in warning
    assert ticks.lessons == {1} and file.read_bytes() == data

    file.unlink()
    ticks.add_lesson(2)
    assert loaded(file).lessons == {1, 2}


def test_a_folder_that_cannot_be_made_is_named(file):
    file.parent.write_text("a file is in the way")
    warnings = []
    ticks = loaded(file, warnings.append)
    ticks.add_lesson(1)
    assert ticks.lessons == {1} and f"cannot save to {file}" in warnings[0]


def test_a_copy_that_holds_the_lock_is_not_waited_for_for_ever(file, monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_TO_WAIT_FOR_ANOTHER_COPY", 0)
    warnings = []
    with FileLock(f"{holding(file, b'')}.lock"):
        loaded(file, warnings.append).add_lesson(1)
    assert "in use by another copy" in warnings[0]


@pytest.mark.parametrize("line", ["--print 5", "--count 5", "--print --scan 1 5", "--help"])
def test_printed_modes_never_load_it(line):
    command = [sys.executable, "-X", "importtime", "-m", "knight_tui", *line.split()]
    imported = run_to_end(command).stderr
    assert "knight_tui.cli.main" in imported and "ticks" not in imported
