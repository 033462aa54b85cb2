import unicodedata
from pathlib import Path
from random import Random

import pytest

from knight_tui.grading.hand_ins import FILE_NAMES, hand_ins_at
from knight_tui.solver import InputError
from tests.grading.helpers import DELUXE, SCAN, write, zipped

from .helpers import PAIR, deluxe, saved, scan, sources_of, within

ANA = "Ana Lima_12_assignsubmission_file"
ABC = within("submissions/a/") | within("submissions/b/") | within("submissions/c/")


def found(*paths, **options):
    return {
        each.key: len(sources_of(each)) for each in hand_ins_at(list(map(str, paths)), **options)
    }


@pytest.mark.parametrize("is_zipped", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (within("ana/"), {"ana": 2}),
        (within("ana/src/"), {"ana": 2}),
        (within("ana/src/tour/") | {"ana/src/util/Util.java": ""}, {"ana": 3}),
        (within("ana/old/") | within("ana/final/src/"), {"ana": 4}),
        (within("ana/") | within("ana/second try/"), {"ana": 4}),
        (within("ana/src/") | {"ana/out/A.class": "", "ana/README.md": ""}, {"ana": 2}),
        (within("e13/ana/") | within("e13/Bo/"), {"ana": 2, "Bo": 2}),
        (within("ana/") | {"bo/notes.pdf": ""}, {"ana": 2, "bo": 0}),
        (within("ana/") | {"bo/.git/HEAD": ""}, {"ana": 2, "bo": 0}),
        (within("ana/") | within("bo/__ep13__/"), {"ana": 2, "bo": 2}),
        ({f"a/{DELUXE}": deluxe(), f"b/{SCAN}": scan()}, {"a": 1, "b": 1}),
        (ABC | {"grades.csv": "", "exercise.pdf": ""}, {"a": 2, "b": 2, "c": 2}),
        ({"ana.zip": zipped(PAIR), "bo.zip": zipped({})}, {"ana.zip": 2, "bo.zip": 0}),
        ({"ana.zip": zipped(PAIR), "bo.rar": ""}, {"ana.zip": 2, "bo.rar": 0}),
        (
            {"c/ana.zip": zipped(PAIR), "c/bo.zip": zipped(PAIR), "c/cy.pdf": ""},
            {"ana.zip": 2, "bo.zip": 2, "c": 0},
        ),
        (
            within(f"{ANA}_/")
            | {"Ana Lima_13_assignsubmission_file/e13.zip": zipped(within("__MACOSX/") | PAIR)},
            {"Ana Lima_12": 2, "Ana Lima_13": 2},
        ),
        (within(unicodedata.normalize("NFD", "João_7_assignsubmission_file_")), {"João_7": 2}),
        (within(". Sri_7_assignsubmission_file/"), {". Sri_7": 2}),
        (within("Default group_assignsubmission_file/"), {"Default group": 2}),
        (within(f"{ANA}/") | within("late/") | {"grades.csv": ""}, {"Ana Lima_12": 2, "late": 2}),
        (within(f"{ANA}/") | PAIR, {"Ana Lima_12": 2, "Other files": 2}),
        (
            {"class.zip": zipped(within(f"{ANA}/")), "grades.csv": "", "feedback/Ana.html": ""},
            {"Ana Lima_12": 2},
        ),
        (
            within("limaana_11_501_")
            | {f"reisdavi_LATE_12_502_{DELUXE}": deluxe(), "cy_13_text.html": scan()},
            {"cy_13": 1, "limaana_11": 2, "reisdavi_12": 1},
        ),
        (within("ana/") | {"ana/notes_2026_12_ep.txt": ""}, {"ana": 2}),
        (
            within("ana/") | within("bo/", PAIR | {"out_5_5_a.txt": "", "out_6_6_a.txt": ""}),
            {"ana": 2, "bo": 2},
        ),
        (
            {"ep_13_1001_ana.zip": zipped(PAIR), "ep_13_1002_bo.zip": zipped(PAIR)},
            {"ep_13_1001_ana.zip": 2, "ep_13_1002_bo.zip": 2},
        ),
        ({"ana_1_51_ep.zip": zipped(PAIR), "bo_2_52_ep.pdf": ""}, {"ana_1": 2, "bo_2": 0}),
        (within("Ana New/") | within("Bo Old/"), {"Ana New": 2, "Bo Old": 2}),
        (within("ana/ep13-old/") | within("ana/v2/"), {"ana": 4}),
    ],
)
def test_who_handed_in_what(tmp_path, files, expected, is_zipped):
    assert found(saved(tmp_path, files, is_zipped)) == expected


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (ABC | {"notes/plan.pdf": ""}, "submissions is one hand-in or a class"),
        (ABC | PAIR, "submissions is one hand-in or a class"),
        (within("ep13/") | within("old/"), "ep13 and .*old are by one student or by two"),
        (within(f"one/{ANA}/") | within(f"two/{ANA}/"), "Ana Lima is there twice, as .*one.*two"),
    ],
)
def test_a_layout_in_doubt_is_refused(tmp_path, files, words):
    with pytest.raises(InputError, match=words):
        found(saved(tmp_path, files))


def test_files_that_are_named_together_are_one_hand_in_but_folders_are_not(tmp_path):
    write(tmp_path, {f"a/{DELUXE}": deluxe(), f"b/{SCAN}": scan(), f"c/{DELUXE}": deluxe()})
    assert found(tmp_path / "a" / DELUXE, tmp_path / "b" / SCAN) == {"a": 2}
    assert found(tmp_path / "a", tmp_path / "b") == {"a": 1, "b": 1}
    assert found(tmp_path / "a" / DELUXE, tmp_path / "c" / DELUXE) == {"a": 1, "c": 1}


def test_a_class_may_be_named_with_a_star(tmp_path):
    text = {"Ana Lima_12_assignsubmission_onlinetext/onlinetext.html": scan()}
    write(tmp_path, {f"{ANA}/{DELUXE}": deluxe(), "grades.csv": ""} | text | within("late/"))
    assert found(*tmp_path.iterdir()) == {"Ana Lima_12": 2, "late": 2}


def test_a_canvas_class_may_be_named_with_a_star(tmp_path):
    ana = {"ana_1_51_ep.zip": zipped({DELUXE: deluxe()}), f"ana_1_52_{SCAN}": scan()}
    write(tmp_path, ana | {"bo_2_53_ep.zip": zipped(PAIR)})
    assert found(*tmp_path.iterdir()) == {"ana_1": 2, "bo_2": 2}


def test_zips_that_are_named_together_keep_their_own_names(tmp_path):
    write(tmp_path, {"ana.zip": zipped(within("ep13/")), "bo.zip": zipped(within("ana/"))})
    assert found(*tmp_path.iterdir()) == {"ana.zip": 2, "bo.zip": 2}


def test_nobody_who_was_named_is_left_out(tmp_path):
    write(tmp_path, {"c/ana.zip": zipped(PAIR), "c/bo.zip": "damaged", "c/cy.pdf": ""})
    assert found(*(tmp_path / "c").iterdir()) == {"ana.zip": 2, "bo.zip": 0, "c": 0}
    with pytest.raises(InputError, match="no such file"):
        found(tmp_path / "c/ana.zip", tmp_path / "c/di.zip")


def test_a_file_in_moodles_folder_is_its_owners(tmp_path):
    files = {f"{ANA}/final/{DELUXE}": deluxe(), f"Bo_3_assignsubmission_file/{SCAN}": scan()}
    write(tmp_path, files)
    assert found(*(tmp_path / name for name in files)) == {"Ana Lima_12": 1, "Bo_3": 1}


def test_the_folder_of_reports_can_be_left_out(tmp_path):
    write(tmp_path, ABC | {"feedback/a.html": deluxe()})
    assert found(tmp_path, left_out=[tmp_path / "feedback"]) == {"a": 2, "b": 2, "c": 2}


def test_two_students_with_one_name_are_told_apart(tmp_path):
    files = within(f"{ANA}_") | within("Bo_3_assignsubmission_file_")
    ana, bo = hand_ins_at([saved(tmp_path, files)])
    assert (ana.label, ana.key, ana.moodle_id) == ("Ana Lima", "Ana Lima_12", "12")
    assert ana.feedback_name == "Ana Lima_12_assignsubmission_file_feedback.html"
    later = hand_ins_at([saved(tmp_path, files | within("Ana Lima_9_assignsubmission_file_"))])
    assert [each.label for each in later] == ["Ana Lima (12)", "Ana Lima (9)", "Bo"]
    assert (later[0].key, later[2].key) == (ana.key, bo.key)

    write(tmp_path, within("one/ana/") | within("two/ana/"))
    one, two = hand_ins_at([str(tmp_path / "one/ana"), str(tmp_path / "two/ana")])
    assert one.key.endswith("one/ana") and two.label.endswith("two/ana)")
    assert one.feedback_name == ""


def random_files(chance, mark):
    """Make one student's files. Each source has the student's mark in it."""
    body = f"Util.{mark}();"
    files = {"Util.java": f"class Util {{ static void {mark}() {{}} }}"}
    files |= chance.choice(
        [
            {DELUXE: deluxe(body), SCAN: scan(body)},
            {"KnightOneDeluxe": deluxe(body), "KnightOneSuperDeluxe.jav": scan(body)},
            {DELUXE: deluxe(body)},
            {SCAN: scan(body)},
        ]
    )
    return chance.choice(
        [
            files,
            files,
            within("src/", files) | {"out/Util.class": ""},
            within("__ep13__/", files) | {".git/HEAD": ""},
            within("old/", {DELUXE: deluxe(body + body)}) | within("final/src/", files),
            {"report.pdf": ""},
        ]
    )


def flat(prefix, files):
    """A flat download has a zip for a student who sent folders."""
    has_folders = any("/" in name for name in files)
    return within(prefix, {"ep.zip": zipped(files)} if has_folders else files)


LAYOUTS = {
    "moodle": lambda name, n, files: within(f"{name}_{n}_assignsubmission_file/", files),
    "moodle flat": lambda name, n, files: flat(f"{name}_{n}_assignsubmission_file_", files),
    "canvas": lambda name, n, files: flat(f"{name.lower()}_{'LATE_' * (n % 2)}{n}_50{n}_", files),
    "folders": lambda name, n, files: within(f"{name}_{n}/", files),
    "zips": lambda name, n, files: {f"{name}_{n}.zip": zipped(files)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_of_a_random_class_has_one_row_of_their_own_files(tmp_path, layout):
    refused = 0
    for seed in range(40):
        chance = Random(seed)
        files, expected = {}, {}
        for number in range(1, chance.randint(2, 5) + 1):
            name = chance.choice(["Ana", "Ana", "João", "Super", "Bo_New"])
            own = random_files(chance, f"by{number}of")
            files |= LAYOUTS[layout](name, number, own)
            count = sum("by" in text for text in own.values())
            expected[f"{name}_{number}".lower()] = f"by{number}of", count
        wrapper = chance.choice(["", "class/", "2026/submissions/"])
        files = within(wrapper, files)
        files |= chance.choice([{}, {"grades.csv": ""}])
        is_zipped = chance.random() < 0.5
        paths = [saved(tmp_path / str(seed), files, is_zipped)]
        if not is_zipped and chance.random() < 0.5:  # as the shell expands a *
            paths = sorted(map(str, Path(paths[0], wrapper).iterdir()))
        try:
            hand_ins = hand_ins_at(paths)
        except InputError:
            refused += 1
            continue
        keys = [each.key.lower().removesuffix(".zip") for each in hand_ins]
        assert sorted(keys) == sorted(expected), seed
        assert len({each.label for each in hand_ins}) == len(hand_ins), seed
        for key, hand_in in zip(keys, hand_ins, strict=True):
            mark, count = expected[key]
            assert [mark in each.text for each in sources_of(hand_in)] == [True] * count, seed
            choices = [hand_in.program(role) for role in FILE_NAMES]
            assert any(choice.sources or choice.doubt for choice in choices), seed
    assert refused <= 6
