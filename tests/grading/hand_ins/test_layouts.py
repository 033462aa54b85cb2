import unicodedata

import pytest

from knight_tui.grading.hand_ins import archives
from knight_tui.grading.hand_ins.layouts import hand_ins_at
from knight_tui.solver import InputError
from knight_tui.watching.record.sources import Role
from tests.grading.helpers import DELUXE, SCAN, write, zipped
from tests.marks import needs_links

ONE = "public class KnightOneDeluxe { public static void main(String[] a) {} }"
TWO = "public class KnightOneSuperDeluxe { public static void main(String[] a) {} }"
PAIR = {DELUXE: ONE, SCAN: TWO}


def within(prefix, files=PAIR):
    return {prefix + name: text for name, text in files.items()}


def found(*paths):
    return [(each.name, each.moodle_id, len(each.sources)) for each in hand_ins_at(paths)]


@pytest.mark.parametrize("is_zipped", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (PAIR, [("top", "", 2)]),
        (within("ana/"), [("ana", "", 2)]),
        (within("src/") | {"out/A.class": "", "README.md": ""}, [("top", "", 2)]),
        (PAIR | within("old/"), [("top", "", 4)]),
        (within("e13/ana/") | within("e13/Bo/"), [("ana", "", 2), ("Bo", "", 2)]),
        (within("ana/") | {"bo/notes.pdf": ""}, [("ana", "", 2), ("bo", "", 0)]),
        ({"ana.zip": zipped(PAIR), "bo.zip": zipped(PAIR)}, [("ana", "", 2), ("bo", "", 2)]),
        (
            within("Ana Lima_12_assignsubmission_file_/")
            | {"Ana Lima_13_assignsubmission_file/e13.zip": zipped(within("__MACOSX/") | PAIR)},
            [("Ana Lima", "12", 2), ("Ana Lima", "13", 2)],
        ),
        (
            within(unicodedata.normalize("NFD", "João_7_assignsubmission_file_")),
            [("João", "7", 2)],
        ),
    ],
)
def test_who_handed_in_what(tmp_path, files, expected, is_zipped):
    (tmp_path / "top.zip").write_bytes(zipped(files))
    path = str(tmp_path / "top.zip") if is_zipped else write(tmp_path / "top", files)
    assert found(path) == expected


def test_files_that_are_named_together_are_one_hand_in(tmp_path):
    write(tmp_path, {f"a/{DELUXE}": ONE, f"b/{SCAN}": TWO})
    assert found(f"{tmp_path}/a/{DELUXE}", f"{tmp_path}/b/{SCAN}") == [("a", "", 2)]
    assert found(f"{tmp_path}/a", f"{tmp_path}/b") == [("a", "", 2)]


def test_the_file_with_the_exercises_name_comes_first_and_the_courses_never_count(tmp_path):
    others = {
        "KnightOneDeluxe (1).java": ONE + " ",
        "scan.txt": TWO,
        "KnightTotal.java": ONE.replace("OneDeluxe", "Total"),
        "IndexMinPQ.java": ONE.replace("KnightOneDeluxe", "IndexMinPQ"),
        "output.txt": "1 2 3",
    }
    (hand_in,) = hand_ins_at([write(tmp_path, {DELUXE: ONE} | others)])
    assert [each.name for each in hand_in.candidates(Role.DELUXE)] == [DELUXE, next(iter(others))]
    assert [each.name for each in hand_in.candidates(Role.SCAN)] == ["scan.txt"]


def test_no_entry_of_a_zip_lands_anywhere(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/x.zip").write_bytes(zipped(within("../") | {f"{tmp_path}/A.java": ONE}))
    assert sum(count for _, _, count in found(str(tmp_path / "in/x.zip"))) == 3
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "x.zip"]


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("e13.zip", b"not a zip", "damaged"),
        ("e13.rar", b"", "only a zip"),
        ("e13.zip", zipped({"a.zip": zipped({"b.zip": zipped(PAIR)})}), "too many zips"),
        ("e13.zip", zipped({f"{n}.txt": "" for n in range(60)}), "limit of 50 entries"),
        (DELUXE, b" " * 1_000_001, "limit of 1 MB"),
    ],
    ids=["damaged", "rar", "nested", "crowded", "huge"],
)
def test_one_students_trouble_is_theirs_alone(tmp_path, monkeypatch, name, data, why):
    monkeypatch.setattr(archives, "MOST_ENTRIES", 50)
    (tmp_path / "all.zip").write_bytes(zipped({f"ana/{name}": data} | within("bo/")))
    ana, bo = hand_ins_at([str(tmp_path / "all.zip")])
    assert why in ana.unopened[0] and len(bo.sources) == 2


@needs_links
def test_a_link_is_not_followed(tmp_path):
    write(tmp_path, {"secret.java": ONE, f"ana/{SCAN}": TWO})
    (tmp_path / "ana" / DELUXE).symlink_to(tmp_path / "secret.java")
    (hand_in,) = hand_ins_at([str(tmp_path / "ana")])
    assert len(hand_in.sources) == 1 and "not a regular file" in hand_in.unopened[0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"PK", "not a zip"),
        (zipped({}), "no files"),
        (zipped(dict.fromkeys("abc", "")), "2 entries"),
    ],
    ids=["damaged", "empty", "crowded"],
)
def test_a_bad_zip_is_refused(tmp_path, monkeypatch, data, why):
    monkeypatch.setattr(archives, "MOST_ENTRIES", 2)
    (tmp_path / "all.zip").write_bytes(data)
    with pytest.raises(InputError, match=why):
        hand_ins_at([str(tmp_path / "all.zip")])
