"""python -m benchmarks [GROUP ...]: print each figure beside its target, as a Markdown table."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import knight_tui

from . import matching, printed, puzzles, screens, watching
from .measuring import BASELINE

GROUPS = {
    group.__name__: group
    for group in (
        printed.search,
        printed.scan,
        printed.long_scan,
        printed.blocks,
        printed.count,
        printed.count_7x7,
        printed.verify,
        printed.grade,
        printed.estimate,
        puzzles.puzzles,
        puzzles.cp_sat,
        puzzles.hints,
        puzzles.reasons,
        screens.first_frame,
        screens.explore,
        screens.panels,
        screens.large_board,
        screens.scan_screen,
        watching.watch,
        watching.exercise,
        matching.matching,
    )
}


def main(names: list[str]) -> int:
    if unknown := set(names) - GROUPS.keys():
        sys.exit(f"no such group: {', '.join(unknown)}. The groups are {', '.join(GROUPS)}.")
    if not shutil.which("javac"):
        sys.exit("The baseline is in Java: install a JDK.")
    # As after an ordinary install: the code is compiled, and output to a pipe is buffered.
    compileall.compile_dir(Path(knight_tui.__file__).parent, quiet=1)
    os.environ.pop("PYTHONUNBUFFERED", None)
    all_met = True
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["javac", "-d", scratch, BASELINE / "Baseline.java"], check=True)
        print("| What | Measured | Target | Detail |\n|---|---|---|---|")
        for name in names or GROUPS:
            for row in GROUPS[name](Path(scratch)):
                target = (
                    f"{'≥' if row.at_least else '≤'} {row.target:g}{'' if row.met else ' MISSED'}"
                )
                print(
                    f"| {row.what} | {row.value:.3g} {row.unit} | {target} | {row.detail} |",
                    flush=True,
                )
                all_met &= row.met
    return 0 if all_met else 1


sys.exit(main(sys.argv[1:]))
