import pytest

from knight_tui.watching.record.programs import CannotBuild, CannotRunHere
from tests.marks import needs_a_jdk
from tests.processes import run_to_end
from tests.watching.record.building import built, printed_by, with_main

pytestmark = needs_a_jdk

PACKAGE = "edu.princeton.cs.algs4"
PRIMITIVES = ["boolean", "char", "byte", "short", "int", "long", "float", "double"]
VALUES = ["true", "'c'", "(byte) 1", "(short) 2", "3", "4L", "5f", "6.0"]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """A stand-in for the course's jar, whose Queue was compiled against a StdOut of its own."""
    folder = tmp_path_factory.mktemp("library")
    overloads = "".join(
        f"static void {method}({kind} value) {{}}"
        for method in ("print", "println")
        for kind in PRIMITIVES
    )
    prints = "".join(f"StdOut.print({value}); StdOut.println({value});" for value in VALUES)
    (folder / "Queue.java").write_text(
        f"package {PACKAGE}; public class Queue<T> {{ public void show() {{ {prints} }} }}"
        f"class StdOut {{ {overloads} }}"
    )
    assert run_to_end(["javac", "-d", folder, folder / "Queue.java"]).returncode == 0
    (folder / "Queue.java").unlink()
    return str(folder)


@pytest.mark.parametrize("heading", ["", "package e13;", "import java.util.*;"])
def test_the_courses_classes_need_no_import_and_can_call_our_stdout(heading, library):
    printed = printed_by(with_main("new Queue<Integer>().show();", heading), library)
    assert printed == ["truetrue", "cc", "11", "22", "33", "44", "5.05.0", "6.06.0"]


def test_a_name_that_resolves_is_left_alone(library):
    statements = "Queue<Integer> q = new LinkedList<>(); StdOut.println(q.size());"
    assert printed_by(with_main(statements, "import java.util.*;"), library) == ["0"]


def test_a_class_of_the_students_own_is_left_alone():
    own = "class Stopwatch { int laps = 7; }"
    assert printed_by(with_main("StdOut.println(new Stopwatch().laps);", own)) == ["7"]


def test_mended_imports_move_no_line():
    heading = f"import {PACKAGE}\n.StdDraw;"
    with pytest.raises(CannotBuild) as caught:
        built(with_main("StdOut.println();\nint n = true;", heading))
    assert [error.line.number for error in caught.value.errors] == [7]


@pytest.mark.parametrize(
    ("heading", "statement"),
    [
        ("", "StdRandom.uniformInt(8);"),
        (f"import {PACKAGE}.*;", "Bag<Integer> bag;"),
        (f"import {PACKAGE}.Bag;", "Bag<Integer> bag;"),
        (f"import static {PACKAGE}.StdRandom.*;", "uniformInt(8);"),
        ("import java.util.*;", "Queue<Integer> queue = new Queue<>();"),
    ],
)
def test_a_class_that_we_do_not_supply_asks_for_the_jar(heading, statement):
    with pytest.raises(CannotRunHere, match="Give --classpath"):
        built(with_main(statement, heading))
