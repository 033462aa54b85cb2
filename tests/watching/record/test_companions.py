import pytest

from knight_tui.solver import InputError
from knight_tui.watching.record.companions import program_at

MAIN = "public class Tour { Util util; }"
MINE, THEIRS = "class Util { int mine; }", "class Util { int theirs; }"


def texts_used(folder, files):
    """Save the files, and list what the first is built from."""
    for name, text in files.items():
        (folder / name).write_text(text)
    return [source.text for source in program_at(str(folder / next(iter(files))))]


@pytest.mark.parametrize(
    ("mine", "also_mine", "theirs"),
    [
        ("Bo_2_assignsubmission_file_",) * 2 + ("Ana_1_assignsubmission_file_",),
        ("Bo_2_assignsubmission_file_",) * 2 + ("Bo_1_assignsubmission_file_",),
        ("bo_2_501_", "bo_LATE_2_502_", "ana_1_503_"),
        ("", "", "Ana_1_assignsubmission_file_"),
    ],
)
def test_another_students_file_is_never_used(tmp_path, mine, also_mine, theirs):
    files = {f"{mine}Tour.java": MAIN, f"{theirs}Util.java": THEIRS}
    assert texts_used(tmp_path, files) == [MAIN]
    assert texts_used(tmp_path, files | {f"{also_mine}Util.java": MINE}) == [MAIN, MINE]


def test_a_python_module_is_known_by_the_name_that_the_student_gave_it(tmp_path):
    files = {"bo_2_501_tour.py": "import util", "bo_2_502_util.py": "1", "al_1_503_util.py": "2"}
    assert texts_used(tmp_path, files) == ["import util", "1"]


@pytest.mark.parametrize(
    "files",
    [
        {"Tour.java": MAIN, "Util (1).java": MINE, "Util (2).java": THEIRS},
        {"Tour (1).java": MAIN, "Util (1).java": MINE, "Util.java": THEIRS},
    ],
)
def test_a_choice_in_doubt_is_refused(tmp_path, files):
    with pytest.raises(InputError) as refusal:
        texts_used(tmp_path, files)
    assert all(str(tmp_path / name) in str(refusal.value) for name in files)


@pytest.mark.parametrize(
    "others",
    [
        {"Util.java": MINE, "Util (1).java": THEIRS},
        {"Util.java": MINE, "Another.java": "public class Another {}" + THEIRS},
        {"Util (1).java": MINE, "Util (2).java": MINE},
    ],
)
def test_the_file_that_java_would_take_or_a_copy_is_no_doubt(tmp_path, others):
    assert texts_used(tmp_path, {"Tour.java": MAIN} | others) == [MAIN, MINE]


def test_a_file_that_is_asked_for_by_name_brings_its_other_classes(tmp_path):
    main, deluxe = "public class Scan { Board b; Tour t; }", "public class Tour {} class Board {}"
    plain = "public class Plain {} class Board { int n; }"
    files = {"Scan.java": main, "Plain.java": plain, "Tour.java": deluxe}
    assert texts_used(tmp_path, files) == [main, deluxe]
