from hashlib import sha256
from html import escape

import pytest

from knight_tui.grading.hand_ins import FILE_NAMES
from knight_tui.watching.record.sources import Role, Source
from tests.grading.helpers import DELUXE, SCAN, hand_in_of, zipped

from .helpers import PAIR, deluxe, hand_in_with, program, scan, sources_of, within

UTIL, OTHER_UTIL = "class Util { int one; }", "class Util { int two; }"
USES_UTIL = deluxe("new Util();")
A_SCAN = "/* knight */ Integer.parseInt(a[1]);"


@pytest.mark.parametrize(
    "files",
    [
        {"KnightOneDeluxe": deluxe(), "KnightOneSuperDeluxe.jav": scan()},
        {"KnightOneDeluxe (1).java": deluxe(), "scan.txt": scan()},
        {"both.txt": f"Here's my work.\n{deluxe()}And:\n{scan()}"},
        {"onlinetext.html": f"<pre>{deluxe()}{scan()}</pre>"},
        {"A.java": program("A", "/* knight */"), "B.java": program("B", A_SCAN + "Stopwatch s;")},
    ],
)
def test_a_misnamed_program_is_marked_with_a_remark(tmp_path, files):
    hand_in = hand_in_with(tmp_path, files)
    first, second = map(hand_in.program, FILE_NAMES)
    assert [first.sources, second.sources] == [[each] for each in sources_of(hand_in)]
    assert first.remarks and second.remarks and first.doubt == second.doubt == ""


@pytest.mark.parametrize(
    "files",
    [
        {"ep13": zipped(PAIR)},
        PAIR | within("backup/") | {"report.pdf": "", "output.txt": "1 2 3"},
        PAIR | {"IndexMinPQ.java": program("IndexMinPQ"), "algs4.jar": ""},
        PAIR | {"KnightTotal.java": program("KnightTotal"), "Main.java": program("Knights")},
        PAIR | {"DeluxeTest.java": program("DeluxeTest", "KnightOneDeluxe.main(a);")},
        {f"deluxe/{DELUXE}": deluxe(), f"super/{SCAN}": scan()},
    ],
)
def test_copies_and_other_files_raise_no_doubt(tmp_path, files):
    hand_in = hand_in_with(tmp_path, files)
    for role, name in FILE_NAMES.items():
        assert hand_in.program(role) == ([Source(name, PAIR[name])], "", [])


@pytest.mark.parametrize(
    ("files", "paths"),
    [
        ({DELUXE: deluxe(), "KnightOneDeluxe (1).java": deluxe("int x;")}, ["Deluxe (1).java"]),
        ({DELUXE: deluxe(), "onlinetext.html": deluxe("int x;")}, ["onlinetext.html"]),
        ({DELUXE: deluxe(), "fixed.rar": ""}, ["fixed.rar"]),
        ({DELUXE: deluxe(), f"old/{SCAN}": scan()}, [f"old/{SCAN}"]),
        ({f"ana_{DELUXE}": deluxe(), f"bo_{SCAN}": scan()}, [f"bo_{SCAN}"]),
        ({f"final/{DELUXE}": USES_UTIL, "old/Util.java": UTIL}, ["old/Util.java"]),
        ({DELUXE: USES_UTIL, "U1.java": UTIL, "U2.java": OTHER_UTIL}, ["U1.java", "U2.java"]),
        ({"A.java": program("A", "/* knight */ Stopwatch s;")}, ["A.java"]),
        ({"onlinetext.html": deluxe("if (true) {")}, ["onlinetext.html"]),
    ],
)
def test_a_doubt_names_the_paths_and_still_gives_a_program(tmp_path, files, paths):
    choice = hand_in_with(tmp_path, files).program(Role.DELUXE)
    assert choice.sources and all(path in choice.doubt for path in paths)


def test_the_final_version_is_likeliest_and_has_its_own_companions(tmp_path):
    old = within("old/", {DELUXE: USES_UTIL, "Util.java": UTIL})
    final = within("final/src/", {DELUXE: USES_UTIL, "Util (1).java": OTHER_UTIL})
    choice = hand_in_with(tmp_path, old | final).program(Role.DELUXE)
    assert [each.text for each in choice.sources] == [USES_UTIL, OTHER_UTIL]
    assert f"final/src/{DELUXE} and old/{DELUXE}" in choice.doubt


def test_a_great_many_copies_are_flagged_and_not_compared(tmp_path):
    copies = {f"{number}/{DELUXE}": deluxe() for number in range(2000)}
    hand_in = hand_in_with(tmp_path, copies, is_zipped=True)
    assert "more than one version" in hand_in.program(Role.DELUXE).doubt
    assert hand_in.program(Role.SCAN) == ([], "", [])


def test_a_companion_may_be_in_another_package(tmp_path):
    files = {f"src/tour/{DELUXE}": "package tour;" + USES_UTIL}
    files["src/tools/Util.java"] = "package tools;" + UTIL
    choice = hand_in_with(tmp_path, files).program(Role.DELUXE)
    assert len(choice.sources) == 2 and not choice.doubt


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("report.pdf", ""),
        ("photo.jpg", ""),
        ("e.zip", zipped({})),
        ("link.txt", "https://example.com/ep13"),
        ("Second.java", "class Second {}"),
        ("KnightOneSuperDeluxe.class", ""),
    ],
)
@pytest.mark.parametrize("others", [{}, {DELUXE: deluxe()}], ids=["alone", "with deluxe"])
def test_a_missing_program_is_flagged_if_a_file_may_hold_it(tmp_path, name, data, others):
    choice = hand_in_with(tmp_path, {name: data} | others).program(Role.SCAN)
    assert not choice.sources and name in choice.doubt


def test_a_program_that_is_surely_missing_is_not_flagged(tmp_path):
    files = {DELUXE: USES_UTIL, "Util.java": UTIL, "out.txt": "1 2 3", "Util.class": ""}
    assert hand_in_with(tmp_path, files).program(Role.SCAN) == ([], "", [])


@pytest.mark.parametrize("files", [{"notes.txt": "hi"}, {".git/HEAD": ""}])
def test_a_hand_in_with_no_program_at_all_is_always_flagged(tmp_path, files):
    assert "was not found" in hand_in_with(tmp_path, files).program(Role.DELUXE).doubt


def as_paragraphs(code):
    lines = escape(code).replace("  ", "&nbsp; ").splitlines()
    return "".join(f'<p dir="ltr"><span>{line}</span></p>' for line in lines)


@pytest.mark.parametrize("as_html", [escape, as_paragraphs, str])
def test_online_text_gives_the_code_as_it_was_typed(tmp_path, as_html):
    body = 'List<Integer> q; if (i<b && j > 0) say("}"); // }\n'
    first = f"import java.util.*;\n{UTIL}\n{deluxe(body)}"
    second = f"import java.util.*;\n{scan(body)}"
    page = f"<body><p>My</p><p>class work's here:</p>{as_html(first + second)}<p>Thanks</p></body>"
    sources = sources_of(hand_in_with(tmp_path, {"onlinetext.html": page}))
    assert [each.name for each in sources] == [DELUXE, SCAN]
    assert [each.text.split() for each in sources] == [first.split(), second.split()]


def test_it_says_where_each_source_is_and_what_its_bytes_were(tmp_path):
    data = deluxe().replace("\n", "\r\n").encode()
    hand_in = hand_in_with(tmp_path, {f"src/{DELUXE}": data, "out.txt": "1"})
    assert hand_in.digests == {f"src/{DELUXE}": sha256(data).hexdigest()}
    assert hand_in.paths[Source(DELUXE, deluxe())].read_bytes() == data


def test_a_hand_in_can_be_made_of_sources():
    broken = Source(DELUXE, "class {")
    assert hand_in_of("Ana", [broken]).program(Role.DELUXE) == ([broken], "", [])
