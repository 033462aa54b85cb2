from knight_tui.running.confinement import Confinement
from knight_tui.running.runner import open_runner
from knight_tui.watching.record import jdk
from tests.marks import needs_a_jdk

pytestmark = needs_a_jdk


def test_our_classes_are_compiled_without_a_students_files(tmp_path, monkeypatch):
    services = tmp_path / "student" / "META-INF" / "services"
    services.mkdir(parents=True)
    # The compiler would fail if it looked for this processor, since there is no such class.
    (services / "javax.annotation.processing.Processor").write_text("Missing\n")
    monkeypatch.chdir(tmp_path / "student")
    monkeypatch.setenv("CLASSPATH", str(tmp_path / "student"))
    monkeypatch.setattr(jdk, "user_cache_path", lambda *names, **options: tmp_path / "cache")
    with open_runner(Confinement.LIMITS, lambda: None) as runner:
        assert jdk.our_jar(jdk.find_jdk(), runner).is_file()
