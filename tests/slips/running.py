"""The truth about a slip: what it does when Java runs it with nothing of ours in the way."""

import re
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path

from knight_tui.running.processes import run_program

HERE = Path(__file__).parent
SIZES = (4, 5, 1, 2, 3, 6, 8, 9, 10, 11, 12)  # a right deluxe may need long for 7x7
JAVA = [shutil.which("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m"]


def compiled(slips, folder):
    """Save each slip in a folder of its own, and return the file of each that compiles."""
    files = {slip: folder / slip.name / slip.solution.name for slip in slips}
    new = [slip for slip in slips if not files[slip].exists()]
    for slip in new:
        files[slip].parent.mkdir(parents=True)
        files[slip].write_text(slip.text, encoding="utf-8")
    if not (folder / "Runs.class").exists():
        subprocess.run(["javac", "-d", folder, HERE / "Runs.java"], check=True)
    command = [*JAVA, "-cp", folder, "Runs", "compile", HERE / "Course.java"]
    subprocess.run([*command, *map(files.get, new)], check=True, capture_output=True)
    return {slip: file for slip, file in files.items() if file.with_suffix(".class").exists()}


def truth_of(slip, file, sizes=SIZES):
    """Return "true", "false", "unreadable", "crashes" or "hangs" for each size, up to a hang."""
    seconds = 3.5 if slip.is_a_scan else 1.5  # of processor time; a scan may give up some starts
    command = [*JAVA, "-cp", file.parent.parent, "Runs", "run", file.parent, file.stem, seconds]
    truth = {}
    # A program that calls System.exit ends the process, and the other sizes then need a new one.
    while (left := sizes[len(truth) :]) and "hangs" not in truth.values():
        arguments = [f"{size} {size}" if slip.is_a_scan else str(size) for size in left]
        execution = run_program([*map(str, command), *arguments], seconds=250)
        outputs = re.split(r"\n@run .*\n", execution.output.decode())[1:]
        assert outputs, execution.errors
        for size, output in zip(left, outputs, strict=False):
            truth[size] = _truth_of(output, size, slip.is_a_scan)
        if execution.flooded:
            truth[size] = "hangs"
    return truth


def _truth_of(output, size, is_a_scan):
    if ending := re.search("@(crashes|hangs)", output):
        return ending[1]
    has_a_tour = size == 1 or size >= 5
    claims = re.findall(r"Found no tour|There is a Knight's tour on an? (\d+x\d+)", output)
    if any(claim != (f"{size}x{size}" if has_a_tour else "") for claim in claims):
        return "false"
    if claims and (is_a_scan or not has_a_tour):
        return "true"
    rows = [re.findall(r"-?\d+", line) for line in output.strip().splitlines()]
    if is_a_scan or [len(row) for row in rows] != [size] * size:
        return "unreadable"
    squares = {int(step): (i, j) for i, row in enumerate(rows) for j, step in enumerate(row)}
    path = [squares.get(step) for step in range(min(squares), min(squares) + size * size)]
    if None in path:
        return "false"
    jumps = (abs((a - c) * (b - d)) for (a, b), (c, d) in pairwise(path))
    return "true" if all(jump == 2 for jump in jumps) else "false"
