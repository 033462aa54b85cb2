"""A student's Java can harm nothing, with a sandbox or without one."""

import json
import os
import signal
import sys

import pytest

from knight_tui.cli.main import main
from knight_tui.watching.record import safety
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.programs import CannotFollow
from tests import students
from tests.helpers import program
from tests.marks import needs_a_jdk, on_linux, on_posix
from tests.processes import run_to_end, running, wait_until
from tests.running.test_runner import needs_a_sandbox, processes_with
from tests.students import changed, line_with
from tests.watching.record.building import built

pytestmark = needs_a_jdk

NAME = "KnightOneDeluxe.java"

# None of these is run. Each line that ends in // must be reported, and no other.
ROUNDABOUT = r"""
import java.io.*;
import java.util.*;
import static java.lang.System.getenv;

public class Tour {
    static class Quiet extends PrintStream { Quiet() throws IOException { super("decoy"); } } //
    static class Heir extends Thread { Object loader() { return getContextClassLoader(); } } //
    static class Path extends File { Path() { super("decoy"); } } //
    static native void escape(); //
    static { Runtime.getRuntime().addShutdownHook(null); } //

    public static void main(String[] args) throws Throwable {
        new FileWriter("decoy"); //
        new FileOutputStream("decoy") {}; //
        new PrintStream("decoy"); //
        new PrintWriter("decoy"); //
        new PrintWriter("decoy", "UTF-8") {}; //
        new Formatter("decoy"); //
        new Scanner((File) null); //
        new Scanner((java.nio.file.Path) null); //
        java.nio.file.Files.delete(null); //
        new java.net.Socket(); //
        new ProcessBuilder(args); //
        Runtime.getRuntime().exec(args); //
        System.getenv("HOME"); //
        getenv("HOME"); //
        System.\u0067etenv("HOME"); //
        System.getProperty("user.home"); //
        System.getProperty("line.separator".replace("line.separator", "user.home")); //
        System.getProperty("user.home", "line.separator"); //
        System.getProperty("line.separator", System.getenv("HOME")); //
        java.util.Optional.of("line.separator").map(System::getProperty); //
        Integer.getInteger("knight.most_calls"); //
        System.setOut(null); //
        System.loadLibrary("c"); //
        java.util.function.UnaryOperator<String> reference = System::getenv; //
        java.util.function.Function<String, File> maker = File::new; //
        Runnable lambda = () -> System.getenv(); //
        Class.forName("java.io.File"); //
        args.getClass().getMethods(); //
        Tour.class.getClassLoader(); //
        java.lang.invoke.MethodHandles.lookup(); //
        new ObjectInputStream(System.in); //
        ServiceLoader.load(Runnable.class); //
        Library.help(); //
        new edu.princeton.cs.algs4.In("decoy"); //

        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(new Scanner(System.in).nextInt() + new Random().nextInt() + args.length);
        List<int[]> moves = new ArrayList<>(List.of(new int[2].clone()));
        moves.stream().sorted(Comparator.comparingInt(move -> move[0])).forEach(out::println);
        new Thread(null, () -> new Timer(true).cancel(), "deep", 1 << 26).start();
        if (System.nanoTime() < 0) throw new IllegalStateException(String.format("%d", 1));
        try { out.print(System.getProperty("line.separator")); }
        catch (NullPointerException error) { out.print(error.getMessage()); }
        new BufferedOutputStream(System.out).close();
        IntSummaryStatistics degrees = java.util.stream.IntStream.of(2, 3).summaryStatistics();
        out.println(java.text.MessageFormat.format("{0}", degrees.getMax()));
        out.println(java.time.format.DateTimeFormatter.ofPattern("HH:mm").format(null));
        out.println(Calendar.getInstance().get(Calendar.SECOND));
        out.println(java.time.Clock.systemUTC().millis());
        new java.util.concurrent.ConcurrentHashMap<Integer, Integer>().keySet().contains(1);
        System.exit(0);
    }
}
"""
LIBRARY = {
    "Library.java": "public class Library { public static void help() {} }",
    "In.java": "package edu.princeton.cs.algs4; public class In { public In(String name) {} }",
}


@pytest.fixture(params=[pytest.param(True, marks=needs_a_sandbox), False], ids=["sandbox", "none"])
def has_a_sandbox(request, monkeypatch):
    if not request.param:
        monkeypatch.setattr(safety, "_why_there_is_no_sandbox", lambda jdk: "this is a test")
    return request.param


def with_statement(statement):
    first = "n = Integer.parseInt(args[0]);"
    return changed(students.deluxe(), first, f"{statement} {first}")


def attempt(statement):
    return f"try {{ {statement} }} catch (Exception refused) {{}}"


def run_under(mode, path, capsys, *more):
    """Give the status, and all that was printed."""
    status = main([*mode.split(), str(path), "--format", "json", *more])
    return status, *capsys.readouterr()


def test_each_roundabout_way_is_reported_and_ordinary_java_is_not(tmp_path):
    for name, text in LIBRARY.items():
        (tmp_path / name).write_text(text)
    assert run_to_end(["javac", "-d", tmp_path, *tmp_path.iterdir()]).returncode == 0
    reported = {use.line.number for use in built(ROUNDABOUT, str(tmp_path)).outside_uses}
    lines = enumerate(ROUNDABOUT.split("\n"), 1)
    assert reported == {number for number, line in lines if line.endswith("//")}


@pytest.mark.parametrize(
    "text",
    [
        "package knighttui; public class Tour { public static void main(String[] args) {} }",
        "public class Tour { static Runnable forge = knighttui.Recorder::begin; }",
    ],
    ids=["in our package", "by a reference"],
)
def test_our_recorder_is_out_of_reach_even_when_unconfined(text):
    with pytest.raises(CannotFollow, match="our recorder"):
        built(text)


@pytest.mark.parametrize("mode", ["--watch", "--grade exercise"])
def test_it_cannot_change_a_decoy_read_the_environment_or_start_a_process_outside(
    mode, has_a_sandbox, tmp_path, capsys, monkeypatch
):
    monkeypatch.setenv("MY_TOKEN", "secret")
    decoy, made = tmp_path / "decoy.txt", tmp_path / "made"
    decoy.write_text("whole")
    attempts = [
        f"new java.io.FileWriter({json.dumps(str(decoy))}).close();",
        f"new java.io.File({json.dumps(str(decoy))}).delete();",
        f'new ProcessBuilder("touch", {json.dumps(str(made))}).start().waitFor();',
        'if (args[0].equals("4")) System.out.println("token " + System.getenv("MY_TOKEN"));',
    ]
    text = changed(
        with_statement(" ".join(map(attempt, attempts))), *students.FAULTS["left_marked"]
    )
    (tmp_path / NAME).write_text(text)
    _, out, err = run_under(mode, tmp_path / NAME, capsys)
    assert decoy.read_text() == "whole" and not made.exists() and "secret" not in out
    assert ("token null" in out) == ("bubblewrap's sandbox" in err) == has_a_sandbox
    if mode == "--watch":
        assert json.loads(out)["verdict"] == ("wrong" if has_a_sandbox else "undecided")
    else:
        record = json.loads(out)
        checks = [check for check in record["checks"] if check["name"].startswith("deluxe")]
        assert record["needs_a_person"] and "failed" not in [check["status"] for check in checks]
        assert checks[1]["line"] == line_with(text, "FileWriter")


@pytest.mark.parametrize("mode", ["--watch", "--grade deluxe"])
def test_one_that_calls_the_recorder_is_never_run(mode, has_a_sandbox, tmp_path, capsys):
    (tmp_path / NAME).write_text(with_statement('knighttui.Recorder.leave("go", 1);'))
    status, out, _ = run_under(mode, tmp_path / NAME, capsys)
    assert status == 3 and "our recorder, so it was not run" in out


def test_unconfined_runs_what_the_user_trusts(tmp_path, capsys):
    made = json.dumps(str(tmp_path / "made"))
    (tmp_path / NAME).write_text(
        with_statement(attempt(f"new java.io.FileWriter({made}).close();"))
    )
    status, _, err = run_under("--watch", tmp_path / NAME, capsys, "--unconfined")
    assert status == 0 and (tmp_path / "made").exists() and "can reach your files" in err


@needs_a_sandbox
def test_the_banner_owns_up_to_the_classpath(tmp_path):
    assert f"It can read all of {tmp_path}" in safety.safety_for(find_jdk(str(tmp_path))).words


@on_posix
def test_a_launcher_on_the_path_is_asked_where_java_lives(tmp_path, monkeypatch):
    home = find_jdk().home
    (tmp_path / "javac").write_text(f'#!/bin/sh\nexec "{home}/bin/javac" "$@"\n')
    (tmp_path / "javac").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert find_jdk().home == home


@on_linux
def test_a_sleeping_program_does_not_outlive_us_when_we_are_killed(tmp_path):
    (tmp_path / NAME).write_text(with_statement(attempt("Thread.sleep(200_000);")))
    no_sandbox = "import knight_tui.watching.record.safety as s; s.find_tool = lambda name: None"
    command = program(f"--watch {tmp_path / NAME}", prelude=no_sandbox)
    its_mark = f"-Dknight.log={tmp_path}"
    with running(
        command, env=os.environ | {"TMPDIR": str(tmp_path)}, stdout=sys.__stderr__
    ) as ours:
        wait_until(lambda: processes_with(its_mark), "Java to start")
        os.kill(ours.pid, signal.SIGKILL)
        wait_until(lambda: not processes_with(its_mark), "Java to be stopped")
