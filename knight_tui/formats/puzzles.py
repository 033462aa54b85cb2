"""A puzzle in a file: a grid with holes, the moves so far and clues, under a heading if need be."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..solver.problem.board import PUZZLE_LIMIT, SEARCH_LIMIT, Board, Square, require_area
from ..solver.problem.errors import InputError
from ..solver.problem.problem import Problem
from ..solver.problem.shape import KNIGHT, Leaper
from .decoding import mentioning_bad_bytes
from .files import naming_the_file, read_bytes
from .notation import parse_leaper
from .reading import Judgement, TourInFile, clean_text, judge_each, judge_text
from .reading.numbers import SMALLEST_WITH_HOLES
from .reading.own_formats import PUZZLE_HEADING
from .writing import HOLE, UNVISITED

HolesOn = Callable[[Board], frozenset[Square]]
"""Returns the holes for a board. A hole such as a1 has no row until the board is known."""

_MOST_HOLES_NAMED = 4
_HEADING = re.compile(f"^ *{PUZZLE_HEADING}(.*)", re.MULTILINE)
_RULES = re.compile(r"2: leaper (?P<leaper>[0-9]+,[0-9]+), (?P<ending>open|closed) *")


def judge_file(
    name: str,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes_on: HolesOn | None = None,
    as_puzzle: bool = False,
) -> Judgement:
    """Return the verdict on the only tour or puzzle in a file. "-" is standard input."""
    data = read_bytes(name)
    with naming_the_file(name), mentioning_bad_bytes(data):
        text = clean_text(data)
        leaper, closed = _rules_in(text, leaper)
        read = partial(judge_text, text, size, leaper=leaper, as_puzzle=as_puzzle)
        judgement = read()
    holes = holes_on(judgement.board) if holes_on else None
    if holes:
        with naming_the_file(name):
            judgement = read(holes=holes)
    return with_note_on_holes(judgement, as_puzzle)._replace(must_close=closed)


def judge_each_in_file(
    name: str, size: Board | None, leaper: Leaper | None, holes_on: HolesOn
) -> Iterator[TourInFile]:
    """Return the verdict on each tour in a file, for --verify --all."""
    data = read_bytes(name)
    with naming_the_file(name), mentioning_bad_bytes(data):
        text = clean_text(data)
        if not text or text.isspace():
            raise InputError("it is empty")
        leaper, closed = _rules_in(text, leaper)

    def judge_one(tour: str, first_line: int) -> Judgement:
        read = partial(judge_text, tour, size, leaper=leaper, first_line=first_line)
        with mentioning_bad_bytes(data):
            judgement = read()
        if holes := holes_on(judgement.board):
            judgement = read(holes=holes)
        return with_note_on_holes(judgement, as_puzzle=False)._replace(must_close=closed)

    return judge_each(text, judge_one)


def _rules_in(text: str, leaper: Leaper | None) -> tuple[Leaper | None, bool]:
    """Return the leaper that a puzzle's heading names, and whether the tour must be closed."""
    heading = _HEADING.search(text) if PUZZLE_HEADING in text else None
    if not heading:
        return leaper, False
    rules = _RULES.fullmatch(heading[1])
    if not rules:
        raise InputError("its heading is unknown: a newer knight-tui may read it")
    own = parse_leaper(rules["leaper"])
    if leaper is not None and leaper != own:
        raise InputError(f"it is a puzzle for the leaper {rules['leaper']}: leave out --leaper")
    return own, rules["ending"] == "closed"


def with_note_on_holes(judgement: Judgement, as_puzzle: bool) -> Judgement:
    """Add a doubt to a partial tour that would be whole if its empty squares were holes."""
    verdict = judgement.verdict
    if verdict.complete or verdict.fault or judgement.clues:
        return judgement
    empty = _squares_like_holes(judgement, as_puzzle)
    if not empty:
        return judgement
    if len(empty) <= _MOST_HOLES_NAMED:
        how = "give " + " ".join(f"--hole {row},{col}" for row, col in sorted(empty))
    else:
        how = "give --hole ROW,COL for each"
    if not judgement.reading.is_list:
        how = f"write # there, or {how}"
    if len(empty) == 1:
        return judgement.with_doubts(f"It is a whole tour if the empty square is a hole: {how}")
    return judgement.with_doubts(
        f"It is a whole tour if the {len(empty):,} empty squares are holes: {how}"
    )


def _squares_like_holes(judgement: Judgement, as_puzzle: bool) -> set[Square]:
    """Return the unvisited squares if they look like holes, such as four corners, or none."""
    length = judgement.verdict.length
    if length < SMALLEST_WITH_HOLES or judgement.board.area > PUZZLE_LIMIT:
        return set()
    if judgement.shape.holes:
        return set()  # The file marks its holes already, so these squares are free.
    visited = set(judgement.reading.path)
    empty = set(judgement.board.squares()) - visited
    if _is_symmetric(visited, judgement.board):
        return empty
    if as_puzzle or judgement.reading.is_list:
        return set()
    if judgement.reading.has_blanks or length >= len(empty):
        return empty
    return set()


def _is_symmetric(squares: set[Square], board: Board) -> bool:
    last_row = board.rows - 1
    last_col = board.cols - 1
    is_mirrored = all((row, last_col - col) in squares for row, col in squares)
    is_same_upside_down = all((last_row - row, col) in squares for row, col in squares)
    is_same_half_turned = all((last_row - row, last_col - col) in squares for row, col in squares)
    return is_mirrored or is_same_upside_down or is_same_half_turned


def problem_in(judgement: Judgement) -> Problem:
    """Return the problem that a file sets. Of a faulty path, only the legal part is kept."""
    require_area(judgement.board, SEARCH_LIMIT, "a search")
    clues = {} if judgement.verdict.fault else judgement.clues
    given = judgement.legal_part()
    return Problem.on(judgement.shape, given=given, clues=clues, closed=judgement.must_close)


def problem_to_continue(judgement: Judgement) -> Problem:
    """Return the problem that a file sets, and refuse a faulty path."""
    if fault := judgement.verdict.fault:
        raise InputError(f"cannot continue a faulty tour: {fault.message}")
    return problem_in(judgement)


def puzzle_grid(problem: Problem, path: Sequence[Square]) -> Iterator[str]:
    """Yield the lines of a puzzle's file. A fixed end is written as the last step's clue."""
    if problem.closed or problem.leaper != KNIGHT:
        short, long = problem.leaper
        ending = "closed" if problem.closed else "open"
        yield f"{PUZZLE_HEADING}2: leaper {short},{long}, {ending}\n"
    steps = problem.fixed_steps | dict(enumerate(path, 1))
    cells = {square: str(step) for step, square in steps.items()}
    for hole in problem.holes:
        cells[hole] = HOLE
    width = len(str(max(steps, default=1)))
    for row in range(problem.board.rows):
        line = (cells.get((row, col), UNVISITED) for col in range(problem.board.cols))
        yield " ".join(cell.rjust(width) for cell in line) + "\n"
