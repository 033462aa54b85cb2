"""Following a student's Java program, and marking hand-ins."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from tests import students
from tests.students import FAULTS, SCAN_FAULTS, Style, changed
from tests.terminal import Terminal

from .measuring import Row, compare, p95, product, run, yardstick
from .screens import FLAT_OUT, answer, megabytes

DELUXE, SCAN = "KnightOneDeluxe.java", "KnightOneSuperDeluxe.java"
HANGS = ("int tries = 0;", "int tries = 0; while (n > 4 && count == 3) {}")

# With the exercise's own ties, 62x62 is still stuck after a million steps.
STUCK_SIZE = 62


def _saved(folder: Path, name: str, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name


def watch(scratch: Path) -> Iterator[Row]:
    right = _saved(scratch / "right", DELUXE, students.deluxe(Style(queues_all_eight=True)))
    wrong = _saved(scratch / "wrong", DELUXE, changed(students.deluxe(), *FAULTS["left_marked"]))
    scan = _saved(scratch / "right", SCAN, students.scan())
    yield from compare(f"--watch {right}", 6, runs=5, name="A verdict on a right deluxe")
    yield from compare(f"--watch {wrong}", 6, runs=5, name="… on a wrong one", status=1)
    yield from compare(f"--watch {scan}", 6, runs=5, name="… on a right scan")

    times = []
    for _ in range(5):
        with Terminal(f"--watch {wrong}") as terminal:
            times.append(terminal.wait_for("Wrong step") - terminal.began)
    seconds, unit = median(times), yardstick()
    detail = f"{seconds:.2f} s against {unit:.3f} s"
    yield Row("The screen opens at the wrong step", seconds / unit, 6, "yardsticks", detail)

    with Terminal(f"--watch {right} {STUCK_SIZE}") as terminal:
        seconds = terminal.wait_for("Search is right", timeout=300) - terminal.began
        terminal.press(FLAT_OUT)
        chance, delays = Random(0), []
        for _ in range(100):
            answer(terminal, "<", "Search is right")
            answer(terminal, " ", "Playing")
            terminal.watch(chance.uniform(0.1, 0.2))
            delays.append(answer(terminal, " ", "Paused"))
        answer(terminal, ">", "Ended")
        peak = megabytes(terminal, "VmHWM")
    yield Row("A recording of a million steps, on screen", peak, 150, "MB", f"{seconds:.1f} s")
    yield Row("… flat out at 80x24: keys, p95", p95(delays), 35, "ms")


def exercise(scratch: Path) -> Iterator[Row]:
    one = scratch / "one"
    _saved(one, DELUXE, students.deluxe())
    _saved(one, SCAN, students.scan())
    yield from compare(f"--grade exercise {one}", 15, runs=3, name="Marking one right hand-in")

    for number, (deluxe, scan) in enumerate(islice(_mixed_hand_ins(), 30)):
        _saved(scratch / "class" / f"student {number}", DELUXE, deluxe)
        _saved(scratch / "class" / f"student {number}", SCAN, scan)
    marking = run(product(f"--grade exercise {scratch / 'class'}"), True, expected_status=1)
    if "30 hand-ins: 10 right, 20 wrong" not in marking.output:
        raise RuntimeError(f"the class was marked wrongly:\n{marking.output}")
    unit = yardstick()
    detail = f"{marking.seconds:.0f} s against {unit:.3f} s"
    yield Row("… thirty, four of which hang", marking.seconds / unit, 300, "yardsticks", detail)


def _mixed_hand_ins() -> Iterator[tuple[str, str]]:
    """A third are right, a third have a fault in deluxe, and a third have one in the scan."""
    faults = cycle([HANGS, *islice(FAULTS.values(), 0, None, 3)])
    scan_faults = cycle([HANGS, *SCAN_FAULTS.values()])
    for seed in range(10):
        style = Style(moves=students.random_moves(seed))
        deluxe, scan = students.deluxe(style), students.scan(style)
        yield deluxe, scan
        yield changed(deluxe, *next(faults)), scan
        yield deluxe, changed(scan, *next(scan_faults))
