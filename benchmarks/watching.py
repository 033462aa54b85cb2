"""Following a student's Java program, and marking hand-ins."""

import csv
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from zipfile import ZipFile

from tests import students
from tests.students import FAULTS, SCAN_FAULTS, Style, changed
from tests.terminal import Terminal

from .measuring import Row, compare, p95, product, run, yardstick
from .screens import FLAT_OUT, answer, megabytes

DELUXE, SCAN = "KnightOneDeluxe.java", "KnightOneSuperDeluxe.java"
HANGS = ("int tries = 0;", "int tries = 0; while (n > 4 && count == 3) {}")
FIXED_8X8 = """
public class Tour {
    static final int N = 8;
    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2}, ACROSS = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[][] board = new int[N][N];

    static boolean visit(int row, int col, int step) {
        board[row][col] = step;
        if (step == N * N) return true;
        for (int move = 0; move < 8; move++) {
            int r = row + DOWN[move], c = col + ACROSS[move];
            boolean isFree = r >= 0 && c >= 0 && r < N && c < N && board[r][c] == 0;
            if (isFree && visit(r, c, step + 1)) return true;
        }
        board[row][col] = 0;
        return false;
    }

    public static void main(String[] args) {
        System.out.println(visit(0, 0, 1));
    }
}
"""

# With our own program's ties, 62x62 is still stuck after a million steps.
STUCK_SIZE = 62


def _saved(folder: Path, name: str, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name


def watch(scratch: Path) -> Iterator[Row]:
    right = _saved(scratch / "right", DELUXE, students.deluxe(Style(queues_all_eight=True)))
    wrong = _saved(scratch / "wrong", DELUXE, changed(students.deluxe(), *FAULTS["left_marked"]))
    scan = _saved(scratch / "right", SCAN, students.scan())
    fixed = _saved(scratch / "fixed", "Tour.java", FIXED_8X8)
    yield from compare(f"--watch {right}", 2.2, runs=7, name="A verdict on a right deluxe")
    yield from compare(f"--watch {wrong}", 4, runs=3, name="… on a wrong one", status=1)
    yield from compare(f"--watch {scan}", 3, runs=7, name="… on a right scan")
    yield from compare(f"--watch {fixed}", 6, runs=3, name="… on a plain search with a fixed 8x8")
    million = f"--watch {right} {STUCK_SIZE}"
    if "cut after 1,000,000 steps" not in run(product(million), keep_output=True).output:
        raise RuntimeError(f"the search on {STUCK_SIZE} is no longer a million steps long")
    yield from compare(million, 6, runs=3, name="… on a million steps of a right deluxe")

    times = []
    for _ in range(3):
        with Terminal(f"--watch {wrong}") as terminal:
            times.append(terminal.wait_for("What happened") - terminal.began)
    seconds, unit = median(times), yardstick()
    detail = f"{seconds:.2f} s against {unit:.3f} s"
    yield Row("The screen opens at the wrong step", seconds / unit, 6, "yardsticks", detail)

    with Terminal(f"--watch {right} {STUCK_SIZE}") as terminal:
        seconds = terminal.wait_for("Search is right", timeout=300) - terminal.began
        terminal.press(FLAT_OUT)
        chance, delays = Random(0), []
        for _ in range(100):
            answer(terminal, " ", "Playing")
            terminal.watch(chance.uniform(0.1, 0.2))
            delays.append(answer(terminal, " ", "Paused"))
            answer(terminal, "<", "Search is right")
        answer(terminal, ">", "Ended")
        peak = megabytes(terminal, "VmHWM")
    yield Row("A recording of a million steps, on screen", peak, 150, "MB", f"{seconds:.1f} s")
    yield Row("… flat out at 80x24: keys, p95", p95(delays), 35, "ms")


def exercise(scratch: Path) -> Iterator[Row]:
    one = scratch / "one"
    _saved(one, DELUXE, students.deluxe())
    _saved(one, SCAN, students.scan())
    yield from compare(f"--grade exercise {one}", 6, runs=5, name="Marking one right hand-in")

    sheet = ["Identifier,Grade,Maximum grade,Feedback comments"]
    with ZipFile(scratch / "class.zip", "w") as archive:
        for number, (deluxe, scan) in enumerate(_mixed_hand_ins()):
            folder = f"Student_{number}_assignsubmission_file_"
            archive.writestr(f"{folder}/{DELUXE}", deluxe)
            archive.writestr(f"{folder}/{SCAN}", scan)
            sheet.append(f"Participant {number},,10,")
    worksheet = _saved(scratch, "sheet.csv", "\n".join(sheet))
    line = f"{scratch / 'class.zip'} --worksheet {worksheet} --report {scratch / 'pages'}"
    marking = run(product(f"--grade exercise {line}"), keep_output=True, expected_status=1)
    grades = [row["Grade"] for row in csv.DictReader(marking.output.splitlines())]
    full_marks = [number for number, grade in enumerate(grades) if grade == "10.00"]
    if full_marks != list(range(0, 30, 3)) or len(list(scratch.glob("pages/*.html"))) != 30:
        raise RuntimeError(f"the class was marked wrongly:\n{marking.output}")
    unit = yardstick()
    detail = f"{marking.seconds:.0f} s against {unit:.3f} s; {grades.count('')} left to a person"
    yield Row("… thirty, four of which hang", marking.seconds / unit, 170, "yardsticks", detail)
    yield from compare(f"--grade exercise {line}", 3, runs=3, name="… and again", status=1)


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
