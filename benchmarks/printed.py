"""The printed modes. Each group takes a scratch folder, which holds the compiled Java baseline."""

import json
import subprocess
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from knight_tui.solver.search.ties import TIE_RULES
from tests.helpers import transcript

from .measuring import Row, compare, in_c, in_python, p95, product, run, yardstick

_ONE_ATTEMPT = "--exists 500 --algorithm deluxe"
_WINNING_STARTS = {"first": "0,2", "centre": "0,0", "lookahead": "0,1"}


def _java(scratch: Path, line: str) -> tuple[list[str], str]:
    return ["java", "-cp", str(scratch), "Baseline", *line.split()], f"× Java `{line}`"


def _expect(line: str, expected: str) -> float:
    result = run(product(line), keep_output=True)
    if result.output != expected:
        raise RuntimeError(f"{line} printed {result.output!r}")
    return result.seconds


def search(scratch: Path) -> Iterator[Row]:
    yield from in_c(_search_in_c(scratch))
    yield from in_python(_search_in_python(scratch))


def _search_in_c(scratch: Path) -> Iterator[Row]:
    yield from compare("--print 9", 1, *_java(scratch, "deluxe 9"), runs=31)
    yield from compare(
        "--exists 215 --algorithm deluxe", 0.7, *_java(scratch, "exists 215"), runs=31
    )
    yield from compare("--print 8 --algorithm plain", 0.6, *_java(scratch, "plain 8"), runs=15)
    yield from compare(f"{_ONE_ATTEMPT} --start 0,40", 0.25, runs=15, megabytes=80)
    for ties, start in _WINNING_STARTS.items():
        name = f"… with `--ties {ties}`"
        yield from compare(f"{_ONE_ATTEMPT} --start {start} --ties {ties}", 0.5, name=name)
    # Chance hardly ever fills so large a board. This attempt makes as many moves, and gives up.
    line = f"{_ONE_ATTEMPT} --start 0,38 --ties random --max-backtracks 52000"
    yield from compare(line, 0.5, name="… with `--ties random`, for 250,000 moves", status=3)


def _search_in_python(scratch: Path) -> Iterator[Row]:
    yield from compare("--print 9", 1.5, *_java(scratch, "deluxe 9"), runs=31)
    yield from compare(
        "--exists 215 --algorithm deluxe", 1.95, *_java(scratch, "exists 215"), runs=31
    )
    yield from compare("--print 8 --algorithm plain", 16, runs=3)
    yield from compare("--print 8 --algorithm plain --prune", 1, *_java(scratch, "plain 8"))
    yield from compare(f"{_ONE_ATTEMPT} --start 0,40", 1.5, runs=15, megabytes=80)


def scan(scratch: Path) -> Iterator[Row]:
    yield from in_c(_scan_in_c(scratch))
    yield from in_python(compare("--scan 490 500 --ties centre", 15, runs=3))


def _scan_in_c(scratch: Path) -> Iterator[Row]:
    _expect("--print --scan 1 5", transcript("scan-1-5"))
    ours = _expect("--print --scan 190 200 --jobs 2", transcript("scan-190-200"))
    command, unit = _java(scratch, "scan 190 200")
    theirs = run(command).seconds
    yield Row("`--scan 190 200`", ours / theirs, 0.4, unit, f"{ours:.1f} s against {theirs:.1f} s")

    line = "--scan 490 500 --max-backtracks 100000"
    ours = median(_expect(f"--print {line}", transcript("scan-490-500")) for _ in range(3))
    theirs = yardstick()
    name, detail = f"`{line}`, equal to the transcript", f"{ours:.1f} s against {theirs:.2f} s"
    yield Row(name, ours / theirs, 12, "yardsticks", detail)

    lines = run(product("--scan 490 491 --format json"), keep_output=True).output.splitlines()
    attempts = [json.loads(line) for line in lines]
    late = [1000 * (each["seconds"] - 1) for each in attempts if each["outcome"] == "gave_up"]
    yield Row("An attempt's overshoot on 490 and 491, p95", p95(late), 20, "ms")


def long_scan(scratch: Path) -> Iterator[Row]:
    seconds = _expect("--print --scan 490 500", transcript("scan-490-500"))
    yield Row(
        "`--scan 490 500`, equal to the transcript", seconds, 422, "s", "the exercise's own time"
    )


def blocks(scratch: Path) -> Iterator[Row]:
    sizes = [
        *map(str, range(5, 101)),
        "3x12",
        "12x3",
        "3x98",
        "98x3",
        "3x99",
        "4x98",
        "5x6",
        "5x99",
    ]
    slowest = max(
        sizes, key=lambda size: min(run(product(f"--print {size}")).seconds for _ in "12")
    )
    yield from compare(f"--print {slowest}", 1, name=f"`--print {slowest}`, the slowest to 100x100")
    yield from compare("--print 2000", 3, megabytes=100)
    yield from compare("--print 1999 --start 1000,500", 3, megabytes=100)
    for narrow in ("4x1000000", "1000000x4"):
        square = product("--print 2000")
        yield from compare(f"--print {narrow}", 2, square, "× `--print 2000`", runs=3)
    small = [run(product("--print 2000")).seconds for _ in range(3)]
    large = run(product("--print 10000"))
    small += [run(product("--print 2000")).seconds for _ in range(3)]
    detail = f"{large.seconds:.1f} s against {median(small):.2f} s"
    yield Row("`--print 10000`", large.seconds / median(small), 30, "× `--print 2000`", detail)
    yield Row("`--print 10000`, memory", large.megabytes, 1000, "MB")
    yield from compare("--exists 1000000000", 1.2, product("--print 9"), "× `--print 9`", runs=21)


def count(scratch: Path) -> Iterator[Row]:
    _expect("--count 6", "6637920 tours\n")
    yield from compare("--count 5", 0.2, *_java(scratch, "count 5"))
    yield from compare("--count 6", 3, megabytes=100)
    yield from compare("--count 6 --by-start", 15)


def count_7x7(scratch: Path) -> Iterator[Row]:
    """It takes minutes, so it runs only once."""
    result = run(product("--count 7"), keep_output=True)
    if result.output != "165575218320 tours\n":
        raise RuntimeError(f"--count 7 printed {result.output!r}")
    unit = yardstick()
    detail = f"{result.seconds:.0f} s against {unit:.3f} s"
    yield Row("`--count 7`", result.seconds / unit, 250, "yardsticks", detail)
    yield Row("`--count 7`, memory", result.megabytes, 1600, "MB")


def estimate(scratch: Path) -> Iterator[Row]:
    def sample(size: int, seed: int) -> tuple[dict[str, int], float]:
        result = run(product(f"--count {size} --estimate --seed {seed} --format json"), True)
        return json.loads(result.output), result.seconds

    def error(value: int | None, truth: float) -> float:
        return 100 * abs((value or 0) / truth - 1)

    six, seconds = sample(6, 0)
    yield Row("Estimate of 6x6, error in tours", error(six["count"], 6_637_920), 5, "%")
    yield Row("Estimate of 6x6, error in moves", error(six["plain_moves"], 5.58e11), 5, "%")
    eights = [sample(8, seed) for seed in range(20)]
    errors = [error(found["count"], 19_591_828_170_979_904) for found, _ in eights]
    yield Row("Estimate of 8x8, median error of 20 seeds", median(errors), 15, "%")
    yield Row("The slowest of those estimates", max(seconds, *(s for _, s in eights)), 10, "s")

    from knight_tui.solver import Board, estimate_tours

    figures = [estimate_tours(Board(5, 5), seed=seed, probes=10_000).tours for seed in range(300)]
    held = sum(bool(figure and figure.low <= 1728 <= figure.high) for figure in figures) / 3
    yield Row("Intervals that hold 5x5's count", held, 92, "%", "300 seeds of 10,000 probes", True)


def verify(scratch: Path) -> Iterator[Row]:
    def saved(line: str) -> Path:
        file = scratch / line.replace(" ", "")
        with file.open("w") as out:
            subprocess.run(product(f"--print {line}"), stdout=out, check=True)
        return file

    # This one is built from blocks, so it leaves Warnsdorff's rule, and has a last line about that.
    name = "`--verify`, 500x500 grid"
    yield from compare(f"--verify {saved('500')}", 2, megabytes=100, name=name)
    # A tour that follows Warnsdorff's rule to its end is the most work to check.
    grid = saved("1000 --ties centre")
    yield from compare(f"--verify {grid}", 4, megabytes=250, name="`--verify`, 1000x1000 grid")
    for form, yardsticks in (("moves", 3.2), ("json", 2.5)):
        file, name = saved(f"1000 --format {form}"), f"`--verify`, 1000x1000 {form}"
        yield from compare(f"--verify {file}", yardsticks, runs=3, megabytes=250, name=name)
    name = "`--verify --all`, the 1,728 tours of 5x5"
    yield from compare(f"--verify {saved('5 --all')} --all", 2, name=name)
    quarter = product(f"--verify {saved('1000')}")
    name = "`--verify`, 2000x2000 grid"
    yield from compare(f"--verify {saved('2000')}", 5, quarter, "× 1000x1000", runs=3, name=name)


def grade(scratch: Path) -> Iterator[Row]:
    """Half are right, under several tie rules. The others are tours that deluxe would not find."""
    folder = scratch / "submissions"
    folder.mkdir()
    chance, rules = Random(0), cycle(TIE_RULES)
    while (count := len(list(folder.iterdir()))) < 30:
        start = f"{chance.randrange(50)},{chance.randrange(50)}"
        how = f"--ties {next(rules)} --max-backtracks 100000" if count % 2 else "--algorithm cycles"
        printed = subprocess.run(product(f"--print 50 --start {start} {how}"), capture_output=True)
        if printed.returncode == 0:
            (folder / f"{count}.txt").write_bytes(printed.stdout)
    line = f"--grade deluxe {folder}"
    total = run(product(line), keep_output=True, expected_status=1).output.splitlines()[-1]
    if "15 right, 15 wrong" not in total:
        raise RuntimeError(f"{line} ended with {total!r}")
    yield from compare(line, 5, name="`--grade deluxe`, thirty tours of 50x50", status=1)
