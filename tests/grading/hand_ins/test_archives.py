import struct
import unicodedata
import zlib
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest

from knight_tui.grading.hand_ins import archives, contents, hand_ins_at
from knight_tui.solver import InputError
from knight_tui.watching.record.sources import Role
from tests.grading.helpers import DELUXE, SCAN, write, zipped
from tests.marks import needs_links

from .helpers import PAIR, deluxe, hand_in_with, saved, scan, sources_of, within


def test_no_entry_of_a_zip_lands_anywhere(tmp_path):
    files = within("../") | {f"{tmp_path}/A.java": deluxe()}
    hand_ins = hand_ins_at([saved(tmp_path / "in", files, is_zipped=True)])
    assert sum(len(sources_of(each)) for each in hand_ins) == 3
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "top.zip"]


@pytest.mark.parametrize("is_zipped", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"e13.zip": b"not a zip"}, "damaged"),
        ({"e13.rar": b""}, "only a zip"),
        ({"e13.zip": zipped({"a.zip": zipped({"b.zip": zipped(PAIR)})})}, "too many zips"),
        ({"e13.zip": zipped({f"{n}.txt": "" for n in range(60)})}, "limit of 50 entries"),
        ({f"{n}.png": "" for n in range(60)}, "limit of 50 entries"),
        ({f"{n}.txt": " " * 600 for n in range(3)}, "MB of text"),
    ],
    ids=["damaged", "rar", "nested", "crowded zip", "crowded", "long"],
)
def test_one_students_trouble_is_theirs_alone(tmp_path, monkeypatch, files, why, is_zipped):
    monkeypatch.setattr(contents, "MOST_ENTRIES", 50)
    monkeypatch.setattr(contents, "MOST_TEXT", 1000)
    ana, bo = hand_ins_at([saved(tmp_path, within("ana/", files) | within("bo/"), is_zipped)])
    assert why in ana.program(Role.DELUXE).doubt
    assert len(sources_of(bo)) == 2 and not bo.program(Role.DELUXE).doubt


def test_a_large_git_folder_counts_for_nothing(tmp_path):
    history = {f".git/objects/{n}": "" for n in range(20_001)}
    hand_in = hand_in_with(tmp_path, history | PAIR, is_zipped=True)
    assert len(sources_of(hand_in)) == 2 and not hand_in.program(Role.SCAN).doubt


@pytest.mark.parametrize("is_zipped", [False, True], ids=["folder", "zip"])
def test_a_file_may_have_one_megabyte_and_no_more(tmp_path, is_zipped):
    files = {DELUXE: deluxe().ljust(1_000_001, "/"), SCAN: scan().ljust(1_000_000, "/")}
    hand_in = hand_in_with(tmp_path, files, is_zipped)
    assert [each.name for each in sources_of(hand_in)] == [SCAN]
    assert f"{DELUXE} (it is past the limit of 1 MB" in hand_in.program(Role.DELUXE).doubt


def test_a_students_zip_has_a_limit_of_its_own(tmp_path, monkeypatch):
    data = zipped(PAIR)
    monkeypatch.setattr(archives, "LARGEST_INNER_ZIP", len(data) - 1)
    assert "limit of 50 MB" in hand_in_with(tmp_path, {"e.zip": data}).program(Role.SCAN).doubt


def test_an_entry_that_could_not_be_unpacked_within_a_limit_is_not_read(tmp_path):
    with ZipFile(tmp_path / "ana.zip", "w", ZIP_BZIP2) as archive:
        archive.writestr(DELUXE, deluxe())
    (hand_in,) = hand_ins_at([str(tmp_path / "ana.zip")])
    assert not sources_of(hand_in) and "unusual way" in hand_in.program(Role.DELUXE).doubt


@needs_links
def test_a_link_is_not_followed(tmp_path):
    write(tmp_path, {"secret.java": deluxe(), f"ana/{SCAN}": scan()})
    (tmp_path / "ana" / DELUXE).symlink_to(tmp_path / "secret.java")
    (hand_in,) = hand_ins_at([str(tmp_path / "ana")])
    assert (
        len(sources_of(hand_in)) == 1 and "not a regular file" in hand_in.program(Role.DELUXE).doubt
    )


@pytest.mark.parametrize(("data", "why"), [(b"PK", "not a zip"), (zipped({}), "no files")])
def test_a_bad_zip_is_refused(tmp_path, data, why):
    (tmp_path / "all.zip").write_bytes(data)
    with pytest.raises(InputError, match=why):
        hand_ins_at([str(tmp_path / "all.zip")])


def zip_with_no_flag(path, name, extra=b""):
    """Save a zip whose one entry has these bytes for a name. zipfile itself would set the flag."""
    info = ZipInfo("x" * len(name))
    info.extra = extra
    with ZipFile(path, "w") as archive:
        archive.writestr(info, deluxe())
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    return [str(path)]


def test_accents_in_a_zip_that_does_not_say_how_they_are_written(tmp_path):
    path, name = tmp_path / "class.zip", f"João/{DELUXE}"
    from_macos = unicodedata.normalize("NFD", name).encode()
    assert hand_ins_at(zip_with_no_flag(path, from_macos))[0].name == "João"

    from_windows = name.encode("cp850")
    field = struct.pack("<BL", 1, zlib.crc32(from_windows)) + name.encode()
    from_7_zip = struct.pack("<HH", 0x7075, len(field)) + field
    assert hand_ins_at(zip_with_no_flag(path, from_windows, from_7_zip))[0].name == "João"

    with pytest.raises(InputError, match="is not in UTF-8"):
        hand_ins_at(zip_with_no_flag(path, from_windows))


def test_such_accents_do_no_harm_within_a_students_own_zip(tmp_path):
    zip_with_no_flag(tmp_path / "ep.zip", f"exercício/{DELUXE}".encode("cp850"))
    hand_in = hand_in_with(tmp_path, {"ep.zip": (tmp_path / "ep.zip").read_bytes()})
    assert list(hand_in.digests) == [f"ep.zip/exerc\\udca1cio/{DELUXE}"]
