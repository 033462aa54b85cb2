import re
import signal

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from tests.helpers import transcript
from tests.processes import PATIENCE
from tests.terminal import Terminal

# After a signal, the program has a few seconds to tidy up. A busy machine may need longer.
NO_HURRY = """
from knight_tui.cli import terminal
assert terminal._SECONDS_TO_TIDY_UP
terminal._SECONDS_TO_TIDY_UP = 1000
"""


@pytest.mark.parametrize(("stop", "status"), [("q", 0), ("\x03", 130), (signal.SIGTERM, 143)])
def test_every_way_out_restores_the_terminal(stop, status):
    with Terminal("9 --algorithm plain", prelude=NO_HURRY) as terminal:
        terminal.wait_for("Playing")
        terminal.press("+" * 11)
        terminal.wait_for("flat out")
        if isinstance(stop, str):
            terminal.press(stop)
        else:
            terminal.process.send_signal(stop)
        assert terminal.wait_for_exit() == status
        assert terminal.restored and "Traceback" not in terminal.text


@pytest.mark.parametrize(
    ("line", "status", "ending"),
    [("1 5", 0, transcript("scan-1-5")), ("4 4 --max-backtracks 1", 3, "(1, 1) : Gave up\n")],
)
def test_quitting_a_scan_prints_its_lines(line, status, ending):
    with Terminal(f"--scan {line}") as terminal:
        terminal.wait_for("The scan is over")
        terminal.press("q")
        assert terminal.wait_for_exit() == status
        assert terminal.text.replace("\r", "").endswith(ending)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("--lesson 11", "10 lessons"), ("2001", "4,000,000"), ("8 --format csv", "goes with --print")],
)
def test_bad_usage_is_refused_before_any_screen(line, cause):
    with Terminal(line) as terminal:
        assert (terminal.wait_for_exit(), terminal.raw.count(b"\x1b")) == (2, 0)
        assert cause in terminal.text


def test_a_long_printed_search_shows_progress_and_a_hint():
    with Terminal("--print 9 --algorithm plain") as terminal:
        terminal.wait_for("\x1b[?25l")  # cursor hidden
        terminal.wait_for("backtracks")
        terminal.wait_for("--timeout")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.wait_for_exit() == 130
        assert terminal.raw.rfind(b"\x1b[?25h") > terminal.raw.rfind(b"\x1b[?25l")  # cursor shown


def test_a_terminal_gets_the_heat_map_and_the_note_on_blocks():
    with Terminal("--count 5 --by-start") as terminal:
        terminal.wait_for("1728 tours")
        assert b"48;2;" in terminal.raw and " 304 " in terminal.text
    with Terminal("--print 7") as terminal:
        assert terminal.wait_for_exit() == 0
        assert "Built from blocks" in terminal.text


@pytest.mark.parametrize("controlling", [True, False])
@pytest.mark.parametrize(("line", "text"), [("62", "Playing"), ("--scan 190 200", "running")])
def test_closing_the_terminal_ends_the_process(line, text, controlling):
    with Terminal(line, controlling=controlling) as terminal:
        terminal.wait_for(text)
        terminal.close()
        assert terminal.process.wait(PATIENCE) not in (0, 1)


def test_sigterm_ends_it_even_if_the_terminal_has_stopped_reading():
    with Terminal("191") as terminal:
        terminal.wait_for("Playing")
        terminal.stop_output()
        terminal.process.terminate()
        assert terminal.process.wait(PATIENCE) == 143


def test_it_draws_on_the_terminal_when_errors_go_to_a_file(tmp_path):
    with (tmp_path / "log").open("w") as log, Terminal("8", stderr=log) as terminal:
        terminal.wait_for("Playing")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
    assert (tmp_path / "log").read_text() == ""


@pytest.mark.parametrize(("value", "is_coloured"), [("", True), ("1", False)])
def test_no_color_counts_only_when_it_is_not_empty(value, is_coloured):
    with Terminal("8", env={"NO_COLOR": value}) as terminal:
        terminal.wait_for("Playing")
        colours = re.findall(rb"8;2;(\d+);(\d+);(\d+)", terminal.raw)
        assert colours and any(len(set(colour)) > 1 for colour in colours) == is_coloured


def test_the_kitty_keyboard_protocol_is_off_while_keys_are_read():
    """Under that protocol, Windows Terminal loses what is typed with AltGr."""
    with Terminal("8") as terminal:
        terminal.wait_for("Playing")
        switches = re.findall(rb"\x1b\[([<>])\d*u", terminal.raw)
        assert switches == [b">", b"<"]


BREAK = """
from knight_tui.screens.explore import explorer, screen
def broken(*_):
    secret = "a local " + "variable"
    raise ValueError("broken on purpose")
{} = broken
"""


@pytest.mark.parametrize("name", ["screen.ExploreScreen.action_hint", "explorer.Explorer.hint"])
def test_a_fault_of_ours_gives_a_short_traceback_and_advice(name):
    with Terminal("8", prelude=BREAK.format(name)) as terminal:
        terminal.wait_for("Playing")
        terminal.press("i")
        assert terminal.wait_for_exit() == 70 and terminal.restored
        report = terminal.text[terminal.text.index("Traceback") :]
    assert "ValueError: broken on purpose" in report and "Try again" in report
    assert report.count("\n") < 25 and "a local variable" not in report


@pytest.mark.parametrize(
    ("env", "key", "text"),
    [({"PYTHONIOENCODING": "latin-1"}, "?", "Legend"), ({"LC_ALL": "C"}, "2", "Sizes 1 to 5")],
)
def test_a_terminal_without_unicode_gets_ascii(env, key, text):
    with Terminal("8", (140, 45), env) as terminal:
        terminal.wait_for("Playing")
        for keys, effect in [("\t", "queue_at"), (">", "Tour found"), (key, text)]:
            assert terminal.raw.isascii()
            terminal.press(keys)
            terminal.wait_for(effect)
        assert terminal.raw.isascii()


@pytest.mark.parametrize(
    ("line", "texts"),
    [
        ("", ["Can a knight", "0.5/s"]),
        ("6 --speed 2.5 --paused", ["Paused", "2.5/s"]),
        ("5 --race --speed 100000", ["Plain took 17,655"]),
        ("--scan 5 6 --paused", ["Space starts"]),
        ("--lesson", ["Being stuck"]),
        ("--lesson 3", ["Lesson 3"]),
    ],
)
def test_a_screen_opens_ready_to_show(line, texts):
    with Terminal(line) as terminal:
        for text in texts:
            terminal.wait_for(text)
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
