"""The screens, in a real pseudo-terminal. Reading memory needs Linux."""

import json
import random
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tests.helpers import transcript
from tests.terminal import Terminal

from .measuring import Row, in_c, in_python, p95, product, yardstick

FLAT_OUT = "+" * 11

_ONE_LABEL = """
from textual.app import App
from textual.widgets import Label

class OneLabel(App):
    def compose(self):
        yield Label("One label")

OneLabel().run()
raise SystemExit
"""


def megabytes(terminal: Terminal, field: str = "VmRSS") -> float:
    """In use now, or with VmHWM at most so far."""
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1000


def _moves(terminal: Terminal) -> int:
    return int(re.findall(r"Moves +([\d,]+)", terminal.text)[-1].replace(",", ""))


def answer(terminal: Terminal, keys: str, text: str) -> float:
    """Milliseconds from a key to its effect, which has gone by way of the worker."""
    terminal.press(keys)
    return 1000 * (terminal.wait_for(text) - terminal.pressed)


def _printed_speed() -> float:
    command = product("--print 9 --algorithm plain --timeout 2 --format json")
    return json.loads(subprocess.run(command, capture_output=True).stdout)["moves"] / 2


def _key_delays(terminal: Terminal, rounds: int) -> list[float]:
    """For a search that is running flat out."""
    chance, delays = random.Random(0), []
    for _ in range(rounds):
        for key, effect, undo, undone in (
            ("-", "100,000/s", "+", "flat out"),
            (" ", "Paused", " ", "Playing"),
        ):
            terminal.watch(chance.uniform(0.1, 0.2))
            delays.append(answer(terminal, key, effect))
            answer(terminal, undo, undone)
    return delays


def first_frame(scratch: Path) -> Iterator[Row]:
    """The two take turns, so that a change in the machine's load falls on both."""
    ours, theirs = [], []
    for _ in range(11):
        with Terminal("", (120, 30)) as terminal:
            # This is a candidate's degree, which only the board shows.
            ours.append(terminal.wait_for("(5)") - terminal.began)
        with Terminal("", (120, 30), prelude=_ONE_LABEL) as terminal:
            theirs.append(terminal.wait_for("One label") - terminal.began)
    detail = f"{median(ours):.3f} s against {median(theirs):.3f} s"
    ratio = median(ours) / median(theirs)
    yield Row("The first frame, with its board", ratio, 1.6, "× a one-label app", detail)


def explore(scratch: Path) -> Iterator[Row]:
    yield from in_c(_jump_to_the_end(2))
    yield from in_c(_flat_out(35))
    yield from in_python(_flat_out(75))


def _jump_to_the_end(target: float) -> Iterator[Row]:
    times = []
    for _ in range(5):
        with Terminal("8 --algorithm plain") as terminal:
            terminal.wait_for("Playing")
            times.append(answer(terminal, ">", "Tour found") / 1000)
    seconds, unit = median(times), yardstick()
    detail = f"{seconds:.2f} s against {unit:.3f} s"
    yield Row("Jumping to the end of plain 8", seconds / unit, target, "yardsticks", detail)


def _flat_out(most_delay: float) -> Iterator[Row]:
    with Terminal("9 --algorithm plain") as terminal:
        terminal.wait_for("Playing")
        answer(terminal, FLAT_OUT, "flat out")
        terminal.watch(1)
        before = megabytes(terminal)
        shares = []
        for _ in range(5):
            answer(terminal, " ", "Paused")
            terminal.watch(0.2)
            moves, printed = _moves(terminal), _printed_speed()
            terminal.press(" ")
            terminal.watch(2)
            shares.append((_moves(terminal) - moves) / 2 / printed)
        delays = _key_delays(terminal, 100)
        terminal.watch(0.3)
        steps = 2 * _moves(terminal)
        answer(terminal, "w", "Rewinding")
        terminal.watch(2)
        assert steps > 10_000_000 and 2 * _moves(terminal) < steps
        growth = megabytes(terminal) - before
        answer(terminal, " ", "Paused")
        answer(terminal, " ", "Playing")
        terminal.press("q")
        terminal.wait_for_exit()
        leaving = time.perf_counter() - terminal.pressed
    yield Row("Plain 9 flat out at 80x24: keys, p95", p95(delays), most_delay, "ms")
    yield Row("… its speed", median(shares), 0.6, "× printed", at_least=True)
    yield Row("… growth in memory, then rewinding", growth, 20, "MB", f"after {steps:,} steps")
    yield Row("… `q` to exit", leaving, 0.5, "s")


def panels(scratch: Path) -> Iterator[Row]:
    yield from in_c(_panels(35))
    yield from in_python(_panels(75))


def _panels(most_delay: float) -> Iterator[Row]:
    """Deluxe has all three panels, and from a start of the wrong colour it never ends."""
    for what, size, tabs, target in [
        ("Deluxe 9 flat out at 80x24, with Code", (80, 24), 1, most_delay),
        ("… with Recursion", (80, 24), 2, most_delay),
        ("… with Heap", (80, 24), 3, most_delay),
        ("… at 190x50, with every panel", (190, 50), 1, most_delay),
    ]:
        with Terminal("9 --start 0,1", size) as terminal:
            terminal.wait_for("Playing")
            answer(terminal, "\t" * tabs + FLAT_OUT, "flat out")
            terminal.watch(1)
            yield Row(f"{what}: keys, p95", p95(_key_delays(terminal, 100)), target, "ms")


def large_board(scratch: Path) -> Iterator[Row]:
    yield from in_c(_large_board(50))
    yield from in_python(_large_board(120))


def _large_board(most_delay: float) -> Iterator[Row]:
    chance = random.Random(0)
    times, delays = [], []
    for _ in range(5):
        with Terminal("500 --start 0,40", (200, 50)) as terminal:
            terminal.wait_for("Playing")
            terminal.press(FLAT_OUT)
            times.append(terminal.wait_for("Tour found") - terminal.began)
            for _ in range(48):
                answer(terminal, "<", "Paused")
                answer(terminal, " ", "Playing")
                terminal.watch(chance.uniform(0.02, 0.15))
                was_searching = "Tour found" not in terminal.text
                delay = answer(terminal, "-", "100,000/s")
                if was_searching:
                    delays.append(delay)
                answer(terminal, "+", "flat out")
    seconds, unit = median(times), yardstick()
    detail = f"{seconds:.2f} s against {unit:.3f} s"
    yield Row("500x500 flat out at 200x50: launch to tour", seconds / unit, 4, "yardsticks", detail)
    yield Row("… keys, p95", p95(delays), most_delay, "ms", f"{len(delays)} presses")


def scan_screen(scratch: Path) -> Iterator[Row]:
    rates = []
    for first, last, name in ((190, 192, "scan-190-200"), (491, 492, "scan-490-500")):
        lines = transcript(name).splitlines(keepends=True)
        expected = "".join(line for line in lines if first <= int(line.split(":")[0]) <= last)
        with Terminal(f"--scan {first} {last}", (140, 45)) as terminal:
            began = terminal.wait_for(" of 1 s")
            seconds = terminal.wait_for("The scan is over") - began
            rates.append(len(re.findall(r"\d\.\d\d of 1 s", terminal.text)) / seconds)
            terminal.press("q")
            terminal.wait_for_exit()
            assert terminal.text.replace("\r", "").endswith(expected), terminal.text[-500:]
    detail = "190 to 192 and 491 to 492 equal the transcripts"
    yield Row("Scan screen at 140x45: timer updates", min(rates), 10, "a second", detail, True)
