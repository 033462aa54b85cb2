import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from knight_tui.running.confinement import Confinement
from knight_tui.running.runner import open_runner
from knight_tui.watching.record import java_program, jdk
from knight_tui.watching.record.programs import CannotRunHere
from knight_tui.watching.record.trials import Trial
from tests import students
from tests.marks import IS_WINDOWS, needs_a_jdk
from tests.watching.record.building import printed_by, runnable, with_main

PRINTS_7 = with_main("StdOut.println(7);")


@pytest.fixture
def runner():
    with open_runner(Confinement.LIMITS, lambda: None) as runner:
        yield runner


@pytest.fixture
def with_release(tmp_path, monkeypatch):
    """Put a JDK on the PATH that has this release file, and a javac that cannot be run."""

    def with_release(text):
        javac = tmp_path / "bin" / ("javac.exe" if IS_WINDOWS else "javac")
        javac.parent.mkdir()
        javac.touch(0o755)
        (tmp_path / "release").write_text(text)
        monkeypatch.setenv("PATH", str(javac.parent))

    return with_release


def test_a_jdk_is_known_by_its_release_file_without_being_started(with_release, tmp_path):
    with_release('JAVA_RUNTIME_VERSION="21.0.4+7"\nJAVA_VERSION="21.0.4"\n')
    assert jdk.find_jdk() == (tmp_path.resolve(), 21, [])


def test_java_8_is_too_old(with_release):
    with_release('JAVA_VERSION="1.8.0_402"\n')
    with pytest.raises(CannotRunHere, match="is version 8"):
        jdk.find_jdk()


@needs_a_jdk
def test_our_classes_are_compiled_without_a_students_files(runner, tmp_path, monkeypatch):
    services = tmp_path / "student" / "META-INF" / "services"
    services.mkdir(parents=True)
    # The compiler would fail if it looked for this processor, since there is no such class.
    (services / "javax.annotation.processing.Processor").write_text("Missing\n")
    monkeypatch.chdir(tmp_path / "student")
    monkeypatch.setenv("CLASSPATH", str(tmp_path / "student"))
    monkeypatch.setattr(jdk, "user_cache_path", lambda *names, **options: tmp_path / "cache")
    assert jdk.our_jar(jdk.find_jdk(), runner).is_file()


@needs_a_jdk
def test_a_cache_folder_that_cannot_be_made_costs_only_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(jdk, "user_cache_path", lambda *names, **options: tmp_path / "file" / "in")
    assert printed_by(PRINTS_7) == ["7"]


@needs_a_jdk
def test_a_jdk_that_cannot_make_an_archive_is_asked_only_once(runner, tmp_path, monkeypatch):
    java, jar = jdk.find_jdk(), tmp_path / "recorder.jar"
    monkeypatch.setattr(jdk, "JAVA_OPTIONS", ["-XX:+NoSuchOption"])
    assert jdk.compiler_archive(java, jar, runner) is None
    monkeypatch.delattr(jdk, "run_program")
    assert jdk.compiler_archive(java, jar, runner) is None


@needs_a_jdk
@pytest.mark.parametrize("harm", ["missing", "stale", "cut short", "overwritten"])
def test_a_bad_archive_does_no_harm(harm, runner, tmp_path, monkeypatch):
    java = jdk.find_jdk()
    jar = jdk.our_jar(java, runner)
    archive = jdk.compiler_archive(java, jar, runner)
    if archive is None:
        pytest.skip("needs a JDK that can make an archive of classes")
    whole, bad = archive.read_bytes(), tmp_path / "bad.jsa"
    beginning = whole[: len(whole) // 10]
    if harm == "stale":  # the archive was made for another jar
        bad.write_bytes(whole)
        monkeypatch.setattr(java_program, "our_jar", lambda *_: shutil.copy(jar, tmp_path))
    elif harm == "cut short":
        bad.write_bytes(beginning)
    elif harm == "overwritten":
        bad.write_bytes(beginning.ljust(len(whole), b"\xff"))
    monkeypatch.setattr(java_program, "compiler_archive", lambda *_: bad)
    assert printed_by(PRINTS_7) == ["7"]


@needs_a_jdk
def test_runs_made_at_once_have_the_logs_of_runs_made_in_turn():
    def steps_on(size):
        lines = java.run(Trial(size)).log
        return [line for line in lines if not line.startswith((b"time", b"stop"))]

    sizes = [4, 5, 6, 8]
    with runnable(students.deluxe()) as java, ThreadPoolExecutor(len(sizes)) as pool:
        at_once = list(pool.map(steps_on, sizes))
        assert all(at_once) and at_once == list(map(steps_on, sizes))
