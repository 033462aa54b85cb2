import random
import tomllib
from pathlib import Path

from knight_tui.solver import IndexMinPQ
from knight_tui.watching import record
from knight_tui.watching.examination import Verdict
from knight_tui.watching.record.java_program import JavaProgram
from knight_tui.watching.record.trials import Trial
from tests import students
from tests.marks import needs_a_jdk, on_linux
from tests.processes import run_to_end
from tests.watching.record.building import runnable, with_main

FILES = sorted(Path(record.__file__).parent.rglob("*.java"))


def test_our_java_is_packaged_and_fits_the_page():
    settings = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())
    assert "**/*.java" in settings["tool"]["setuptools"]["package-data"]["knight_tui"]
    lines = [line for file in FILES for line in file.read_text(encoding="ascii").splitlines()]
    assert max(map(len, lines)) <= 100 and not any("\t" in line for line in lines)


@needs_a_jdk
def test_our_java_compiles_for_java_11_with_no_warning(tmp_path):
    strictly = ["--release", "11", "-Xlint:all", "-Werror"]
    compiled = run_to_end(["javac", *strictly, "-d", tmp_path, *FILES])
    assert compiled.returncode == 0, compiled.stderr


@needs_a_jdk
def test_our_java_queue_breaks_ties_as_our_python_one_does(watched):
    dice = random.Random(1)
    queue, statements, expected = IndexMinPQ(12), [], []
    for _ in range(300):
        index, key = dice.randrange(12), dice.randrange(4)
        if index not in queue:
            queue.insert(index, key)
            statements.append(f"q.insert({index}, {key});")
        elif key == 0:
            queue.delete(index)
            statements.append(f"q.delete({index});")
        elif key == 1:
            expected.append(queue.delete_min())
            statements.append("StdOut.println(q.delMin());")
        else:
            queue.change_key(index, key)
            statements.append(f"q.changeKey({index}, {key});")
    use = f"IndexMinPQ<Integer> q = new IndexMinPQ<>(12); {' '.join(statements)}"
    text = students.changed(students.deluxe(), "n = Integer.parse", f"{use} n = Integer.parse")
    printed = watched(text).examination.recordings[0].output.split()
    assert len(expected) > 20 and printed[: len(expected)] == list(map(str, expected))


@needs_a_jdk
def test_another_class_of_the_course_needs_the_classpath(watched, tmp_path):
    text = students.changed(students.deluxe(), "int tries = 0;", "Bag<Integer> bag = new Bag<>();")
    report = watched(text)
    assert report.verdict is Verdict.UNDECIDED and "Give --classpath" in report.words
    library = tmp_path / "library"
    library.mkdir()
    (library / "Bag.java").write_text("package edu.princeton.cs.algs4; public class Bag<T> {}")
    assert run_to_end(["javac", "-d", library, library / "Bag.java"]).returncode == 0
    with_no_import = text.replace(students.IMPORTS[0], "")
    assert watched(with_no_import, classpath=str(library)).verdict is Verdict.RIGHT


@needs_a_jdk
def test_an_unused_import_of_the_courses_library_costs_nothing(watched):
    style = students.Style(imports="import edu.princeton.cs.algs4.StdDraw;")
    assert watched(students.deluxe(style)).verdict is Verdict.RIGHT


@needs_a_jdk
@on_linux
def test_a_full_disk_is_not_the_students_fault(watched, monkeypatch):
    real = JavaProgram.command
    monkeypatch.setattr(JavaProgram, "command", lambda *args: real(*args[:2], Path("/dev/full")))
    report = watched(students.deluxe(), is_unconfined=True)
    assert report.verdict is Verdict.UNDECIDED and "Is the disk full?" in report.words


@needs_a_jdk
def test_an_insert_with_its_arguments_swapped_is_told_which_is_which(watched):
    swapped = students.changed(
        students.deluxe(), "insert(m, degree(r, c))", "insert(degree(r, c), m)"
    )
    assert "the index is the move" in watched(swapped).words


@needs_a_jdk
def test_each_insert_is_logged_with_its_own_line():
    members = "static IndexMinPQ<Integer> queue = new IndexMinPQ<>(8);\n"
    members += "static int key() { queue.insert((int) Math.random(), 0); return 1; }"
    statements = "queue.insert(1, key());\n"
    statements += "((java.util.function.BiConsumer<Integer, Integer>) queue::insert).accept(2, 2);"
    with runnable(with_main(statements, members=members)) as java:
        lines = [line.decode() for line in java.run(Trial(5)).log]
    inserts = [line.split()[2:] for line in lines if line.startswith("insert")]
    assert inserts == [[f"{at}", f"{at}", f"Tour.java:{n}"] for at, n in enumerate([4, 6, 7])]
