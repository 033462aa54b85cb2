"""These tests hold under any JDK. Put another one first on the PATH to try the table against it."""

import json

import pytest

from knight_tui.cli.main import main
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.programs import CannotBuild, CannotRunHere
from tests import students
from tests.marks import needs_a_jdk
from tests.watching.record.building import built, printed_by, with_main

pytestmark = needs_a_jdk

A_RECORD = "record Move(int row, int col) {}"
NEWER = {
    "arrows": (14, with_main("switch (1) { case 1, 2 -> {} }")),
    "yield": (14, with_main("int n = switch (1) { default: yield 2; };")),
    "text block": (15, with_main('String s = """\n  class "Other" {\n  """;')),
    "record": (16, with_main("new Move(1, 2);", members=A_RECORD)),
    "instanceof": (16, with_main("Object o = 1; if (o instanceof Integer n) {}")),
    "static in inner": (16, with_main("", members="class Inner { static int n; }")),
    "local enum": (16, with_main("enum Side { LEFT }")),
    "toList": (16, with_main("java.util.stream.Stream.of(1).toList();")),
    "sealed": (17, with_main("", members="sealed interface A {} final class B implements A {}")),
    "nextInt": (17, with_main("new java.util.Random().nextInt(1, 8);")),
    "getLast": (21, with_main("java.util.List.of(1).getLast();")),
    "clamp": (21, with_main("Math.clamp(9, 0, 7);")),
    "sleep": (21, with_main("Thread.sleep(java.time.Duration.ZERO);")),
    "sequenced": (21, with_main("java.util.SequencedSet<Integer> path;")),
    "type in a case": (21, with_main("switch ((Object) 1) { case Integer n -> {} default -> {} }")),
    "record pattern": (
        21,
        with_main("if ((Object) 1 instanceof Move(int r, int c)) {}", members=A_RECORD),
    ),
    "underscore": (22, with_main("for (String _ : args) {}")),
    "before super": (25, with_main("", members="Tour(int n) { n++; super(); }")),
    "import module": (25, with_main("List.of();", heading="import module java.base;")),
    "IO": (25, with_main("IO.println(1);")),
    "compact file": (25, f"{A_RECORD}\nvoid main() {{ new Move(1, 2); }}"),
    "instance main": (25, "public class Tour { void main() {} }"),
    "main that is not public": (25, "class Tour { static void main(String[] args) {} }"),
}
WRONG_IN_EVERY_JAVA = {
    "misspelt method": with_main("java.util.List.of(1).getLats();"),
    "no semicolon": with_main("int n = 1"),
    "stray brace": with_main("", members="}"),
    "feature in a comment": with_main('int n = "record A() {}";', members="// case 1 -> 2"),
    "variable named like a class of the course": with_main("int n = CC;"),
}


@pytest.mark.parametrize(("needed", "text"), NEWER.values(), ids=NEWER)
def test_a_program_for_a_newer_java_is_never_blamed(needed, text):
    version = find_jdk().version
    if version >= needed:
        assert built(text).sources
    else:
        with pytest.raises(CannotRunHere, match=rf"Java {version}\b.* newer"):
            built(text)


@pytest.mark.parametrize("text", WRONG_IN_EVERY_JAVA.values(), ids=WRONG_IN_EVERY_JAVA)
def test_an_ordinary_error_is_the_programs_own_and_names_the_version(text):
    with pytest.raises(CannotBuild, match=f"does not compile with Java {find_jdk().version}:"):
        built(text)


@pytest.mark.parametrize("heading", ["static int main(String[] args)", "static int main(int n)"])
def test_a_main_that_no_java_starts_gets_javas_own_words(heading):
    with pytest.raises(CannotBuild, match=r"does not start it, and says .*public static void main"):
        built(f"public class Tour {{ public {heading} {{ return 0; }} }}")


def test_the_classes_that_java_25_imports_by_itself_are_not_replaced():
    if find_jdk().version < 25:
        pytest.skip("needs Java 25")
    text = "void main() { Queue<Integer> q = new LinkedList<>(); StdOut.println(q.size()); }"
    assert printed_by(text) == ["0"]


def test_the_grader_leaves_it_to_a_person(tmp_path, capsys):
    if find_jdk().version >= 21:
        pytest.skip("needs a Java older than 21")
    first = "n = Integer.parse"
    path = tmp_path / "KnightOneDeluxe.java"
    path.write_text(
        students.changed(students.deluxe(), first, f"java.util.List.of(1).getLast(); {first}")
    )
    assert main(["--grade", "deluxe", str(path), "--format", "json"]) == 3
    record = json.loads(capsys.readouterr().out)
    assert record["needs_a_person"] and "needs Java 21" in json.dumps(record)
    assert "failed" not in [check["status"] for check in record["checks"]]
