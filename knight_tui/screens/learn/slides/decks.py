"""Each page's slides. What they show is worked out by the solver, and never typed in."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from ....formats import sentences
from ....formats.writing import tour_text
from ....grading.checks.table import DELUXE, SCAN
from ....playback.updates import Marks
from ....solver import IndexMinPQ, solve
from ....solver.problem.board import MOVES, Board, Square
from ....solver.problem.problem import Problem
from ....solver.problem.results import Outcome
from ....solver.scan import Scan, starts
from ....solver.search.decision import Entry, MoveStatus
from ..scenes import Facts
from .folding import Fold, Folded
from .slide import Slide, SlideLine, Tone, still_board

_WHY_NOT_FREE = {MoveStatus.VISITED: "visited", MoveStatus.OFF_BOARD: "off the board"}


def table_of_moves(now: Facts) -> list[Slide]:
    lines = [SlideLine(f"{'move':6}{'jump':10}{'lands on':13}degree", Tone.QUIET)]
    for entry in sorted(now.decision.entries):
        move_and_jump = f"{entry.move:^4}  {MOVES[entry.move]!s:10}"
        if entry.letter:
            lands_on = f"{entry.letter} {entry.square}"
            lines.append(SlideLine(f"{move_and_jump}{lands_on:13}{entry.degree:3}"))
        else:
            lines.append(SlideLine(move_and_jump + _WHY_NOT_FREE[entry.status], Tone.QUIET))
    return [_beside_the_board(now, lines)]


def life_of_a_queue(now: Facts) -> list[Slide]:
    """Each slide adds a line or two, and points at the square that they are about."""
    uses = list(_uses_of_the_queue(now.decision.candidates))
    every_line = [line for lines, _ in uses for line in lines]
    slides = []
    done = 0
    for lines, square in uses:
        lit = [line._replace(tone=Tone.LIT) for line in lines]
        slide = _beside_the_board(now, every_line[:done] + lit, square)
        done += len(lines)
        slides.append(replace(slide, lines_to_come=every_line[done:]))
    return slides


def _uses_of_the_queue(candidates: list[Entry]) -> Iterator[tuple[list[SlideLine], Square | None]]:
    by_move = {entry.move: entry for entry in sorted(candidates)}
    queue = IndexMinPQ(len(MOVES))
    yield [SlideLine(f"new IndexMinPQ<Integer>({len(MOVES)})")], None
    for move, entry in by_move.items():
        queue.insert(move, entry.degree)
        aside = f"{entry.letter} goes in, with key {entry.degree}"
        yield [SlideLine(f"insert({move}, {entry.degree})", aside=aside)], entry.square
    while queue:
        entry = by_move[queue.delete_min()]
        taken = SlideLine("delMin()", aside=f"gives {entry.move}, so try {entry.letter}")
        yield [SlideLine("isEmpty()", aside="gives false"), taken], entry.square
    yield [SlideLine("isEmpty()", aside="gives true: backtrack")], None


def _beside_the_board(now: Facts, lines: list[SlideLine], lit: Square | None = None) -> Slide:
    letters = {entry.square: letter for letter, entry in now.candidates.items()}
    marks = Marks(letters=letters, shows_degrees=True, chosen_call=lit)
    path = list(now.search.tour_so_far())
    return Slide(lines, updates=[still_board(now.search.board, path, marks)])


def folds(size: int, start: Square | None = None) -> list[Slide]:
    """With a start, a tour from there stands beside the board, and is mirrored at each fold."""
    tour = solve(Problem(size, start), "deluxe").tour if start else None
    unfolded = Folded(size, tuple(tour or ()))
    slides = []
    for folded in accumulate(Fold, Folded.after, initial=unfolded):
        if folded.tour:
            board = still_board(folded.board, folded.tour, Marks(chosen_call=folded.tour[0]))
            title = f"Mirrored: a tour from {folded.tour[0]}"
            if not folded.folds:
                title = f"A tour from {folded.tour[0]}"
            slides.append(Slide(updates=[board], board_title=title, folded=folded))
        else:
            slides.append(Slide(folded=folded))
    return slides


def two_modes() -> list[Slide]:
    grid = "".join(tour_text(solve(Board(5, 5), "deluxe"), "grid")).splitlines()
    lines = [
        _typed("java KnightOneDeluxe 5", "N alone: print the tour"),
        *map(SlideLine, grid),
        SlideLine(),
        _typed("java KnightOneDeluxe 5 x", "any second word: only say"),
        SlideLine(sentences.tour_exists(Board(5, 5))),
        SlideLine(),
        _typed("java KnightOneDeluxe 4", "either way, if there is none"),
        SlideLine(sentences.no_tour("deluxe")),
        SlideLine(),
        SlideLine("These are the exercise's words. Small differences cost nothing.", Tone.QUIET),
    ]
    return [Slide(lines)]


def parts_in_java() -> list[Slide]:
    parts = {
        "the board": "an int[N][N]: 0 if free, or else the square's number",
        "the jumps": "two arrays of eight: rows to add, and columns to add",
        "is it free?": "on the board, and still 0",
        "the degree": "count the free squares that are a jump away",
        "the search": "a method that is given a square and its number",
        "N": "Integer.parseInt(args[0])",
        "a second word?": "args.length > 1",
    }
    return [Slide([SlideLine(part, aside=how) for part, how in parts.items()])]


def compiling() -> list[Slide]:
    lines = [
        SlideLine("import edu.princeton.cs.algs4.IndexMinPQ;"),
        SlideLine("import edu.princeton.cs.algs4.Stopwatch;"),
        SlideLine(),
        _typed("javac -cp algs4.jar KnightOneDeluxe.java"),
        _typed('java -cp ".;algs4.jar" KnightOneDeluxe 5', "on Windows"),
        _typed('java -cp ".:algs4.jar" KnightOneDeluxe 5', "on macOS and Linux"),
        SlideLine(),
        SlideLine("If your course gave you javac-algs4 and java-algs4, they do the same."),
    ]
    return [Slide(lines)]


def lines_of_a_scan() -> list[Slide]:
    scan = Scan(3, 6)
    lines = [_typed(f"java KnightOneSuperDeluxe {scan.first} {scan.last}")]
    lines += [SlideLine(_line_of(scan, size)) for size in scan.sizes()]
    lines += [
        SlideLine(),
        SlideLine("new Stopwatch()", aside="starts a clock"),
        SlideLine("elapsedTime()", aside="gives its seconds so far, as a double"),
    ]
    return [Slide(lines)]


def _line_of(scan: Scan, size: int) -> str:
    line = sentences.scan_size(size)
    for start in starts(size):
        line += sentences.scan_start(start)
        if scan.attempt(size, start).outcome is Outcome.FOUND:
            return line + sentences.scan_ending(size, Outcome.FOUND)
    return line + sentences.scan_ending(size, Outcome.IMPOSSIBLE)


def large_stack(size: int) -> list[Slide]:
    lines = [
        _typed(f"java KnightOneDeluxe {size} x"),
        SlideLine('Exception in thread "main" java.lang.StackOverflowError'),
        SlideLine(),
        _typed(f"java -Xss10M KnightOneDeluxe {size} x", "a stack of 10 MB"),
        SlideLine(sentences.tour_exists(Board(size, size))),
        SlideLine(),
        _typed("java -Xss64M KnightOneSuperDeluxe 490 500", "larger boards need more"),
    ]
    return [Slide(lines)]


def watching_your_own() -> list[Slide]:
    lines = [
        _typed("knight-tui --watch KnightOneDeluxe.java"),
        _typed("knight-tui --watch KnightOneSuperDeluxe.java"),
        SlideLine(),
        SlideLine("It builds and runs your file as it is, and opens at its first wrong step."),
        SlideLine("Mend the file and save it, and it runs again."),
        SlideLine(),
        SlideLine("It needs a JDK, but not algs4.jar: for this it has an IndexMinPQ,"),
        SlideLine("a Stopwatch, a StdOut and a StdIn of its own."),
    ]
    return [Slide(lines)]


def marking_your_own() -> list[Slide]:
    lines = [
        _typed("knight-tui --grade exercise KnightOneDeluxe.java KnightOneSuperDeluxe.java"),
        SlideLine(),
    ]
    asked_of_both = {check.requirement for check in DELUXE} & {check.requirement for check in SCAN}
    for check in DELUXE:
        if check.topic != "file" and check.requirement in asked_of_both:
            lines.append(SlideLine("Both", Tone.QUIET, check.requirement))
    for name, checks in (("Deluxe", DELUXE), ("Super", SCAN)):
        for check in checks:
            if check.requirement not in asked_of_both:
                lines.append(SlideLine(name, Tone.QUIET, check.requirement))
    return [Slide(lines)]


def _typed(command: str, aside: str = "") -> SlideLine:
    return SlideLine(f"$ {command}", Tone.COMMAND, aside)
