"""Running whole processes, and comparing their times within one run."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryFile
from typing import NamedTuple
from unittest.mock import patch

BASELINE = Path(__file__).parent / "baseline"
YARDSTICK = [sys.executable, str(BASELINE / "yardstick.py")]


class Row(NamedTuple):
    """A figure and its target: an upper bound, or a lower one if `at_least`."""

    what: str
    value: float
    target: float
    unit: str
    detail: str = ""
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def product(line: str) -> list[str]:
    return [str(Path(sys.executable).with_name("knight-tui")), *line.split()]


def in_c(rows: Iterator[Row]) -> list[Row]:
    """Measure these rows with the C engine, or fail if that is not built."""
    with patch.dict(os.environ, KNIGHT_TUI_ENGINE="c"):
        return list(rows)


def in_python(rows: Iterator[Row]) -> list[Row]:
    """Measure these rows as on a machine with no compiler."""
    with patch.dict(os.environ, KNIGHT_TUI_ENGINE="python"):
        return [row._replace(what=f"{row.what} (Python engine)") for row in rows]


def run(command: list[str], keep_output: bool = False, expected_status: int = 0) -> Run:
    began = time.perf_counter()
    stdout = subprocess.PIPE if keep_output else subprocess.DEVNULL
    with TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=errors, text=True
        )
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected_status:
            errors.seek(0)
            raise RuntimeError(f"{command} ended with status {process.returncode}\n{errors.read()}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(time.perf_counter() - began, megabytes, output)


def compare(
    line: str,
    target: float,
    reference: list[str] = YARDSTICK,
    unit: str = "yardsticks",
    *,
    runs: int = 7,
    megabytes: float | None = None,
    name: str | None = None,
    status: int = 0,
) -> Iterator[Row]:
    """The two take turns, so that a change in the machine's load falls on both."""
    pairs = [(run(product(line), expected_status=status), run(reference)) for _ in range(runs)]
    ours, theirs = (median(each.seconds for each in side) for side in zip(*pairs, strict=True))
    name = name or f"`{line}`"
    yield Row(name, ours / theirs, target, unit, f"{ours:.3f} s against {theirs:.3f} s")
    if megabytes:
        yield Row(f"{name}, memory", max(mine.megabytes for mine, _ in pairs), megabytes, "MB")


def yardstick() -> float:
    return median(run(YARDSTICK).seconds for _ in range(5))


def p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]
