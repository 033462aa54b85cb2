import signal

import pytest

pytest.importorskip("termios")

from tests.helpers import transcript
from tests.terminal import Terminal


@pytest.mark.parametrize(("stop", "status"), [("q", 0), ("\x03", 130), (signal.SIGTERM, 143)])
def test_every_way_out_restores_the_terminal(stop, status):
    with Terminal("9 --algorithm plain") as terminal:
        terminal.wait_for("Playing")
        terminal.press("+" * 9)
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
    ("line", "cause"), [("2001", "4,000,000"), ("8 --format csv", "goes with --print")]
)
def test_bad_usage_is_refused_before_any_screen(line, cause):
    with Terminal(line) as terminal:
        assert (terminal.wait_for_exit(), terminal.raw.count(b"\x1b")) == (2, 0)
        assert cause in terminal.text


def test_a_long_printed_search_shows_progress_and_a_hint():
    with Terminal("--print 9 --algorithm plain") as terminal:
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
