import tracemalloc

import pytest

from knight_tui.formats.files import FILE_LIMIT, read_bytes, save_atomically
from knight_tui.solver import InputError
from tests.marks import needs_links


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path):
    def pieces():
        yield "half"
        raise OSError(28, "No space left on device")

    file = tmp_path / "tour.txt"
    file.write_text("old")
    with pytest.raises(InputError, match="No space left"):
        save_atomically(str(file), pieces())
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


@needs_links
def test_saving_keeps_links_and_permissions(tmp_path):
    file, link = tmp_path / "tour.txt", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    save_atomically(str(link), ["new"])
    assert (file.read_text(), link.is_symlink(), file.stat().st_mode & 0o777) == (
        "new",
        True,
        0o600,
    )


def test_unreadable_files(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(FILE_LIMIT + 1)
    for name, words in [
        ("big", "100 MB"),
        ("absent\x1b", r"absent\\x1b: "),
        (".", "directory|denied"),
    ]:
        with pytest.raises(InputError, match=words):
            read_bytes(str(tmp_path / name))


def test_reading_a_small_file_reserves_little(tmp_path):
    (tmp_path / "tour").write_text("1")
    tracemalloc.start()
    data, (_, peak) = read_bytes(str(tmp_path / "tour")), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert data == b"1" and peak < FILE_LIMIT / 100
