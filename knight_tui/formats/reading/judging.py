"""From a file to a verdict: choose a reader, check each reading, and own up to any doubt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...solver.problem.board import Board, is_knight_move
from ...solver.problem.checking import Verdict, check_squares
from ...solver.problem.errors import InputError
from ...solver.problem.tour import Tour
from ...solver.search.detours import first_detour
from ..files import read_bytes
from ..notation import printable
from . import structured
from .decoding import clean_text
from .grids import read_grid
from .move_lists import NAMES, PAIRS, read_list
from .readings import Reading, Readings, SquareList, require_readable

_SAMPLED_LINES = 2000
_GRID_LINE = re.compile(r"[^A-Za-z]*+")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#\s|//).*")
_BRACKETED = re.compile(r"[\[({][-0-9.,\s]*+[\])}]")


class Judgement(NamedTuple):
    """`doubts` are whole sentences about what was assumed, and what another reading would give."""

    reading: Reading
    verdict: Verdict
    doubts: Sequence[str] = ()
    skipped_lines: Sequence[int] = ()

    @property
    def board(self) -> Board:
        return self.reading.board

    def legal_part(self) -> Tour:
        return Tour.from_squares(self.board, self.reading.path.first(self.verdict.length))

    def summary(self) -> str:
        verdict, board = self.verdict, self.board
        if verdict.fault:
            return f"Not a tour: {verdict.fault.message}"
        start = self.reading.path[0]
        if verdict.complete:
            return f"Valid {'closed' if verdict.closed else 'open'} tour of {board} from {start}"
        return f"Legal so far: {verdict.length} of {board.area} squares, on {board} from {start}"

    def remark(self) -> str:
        """The summary and the doubts, as running text."""
        return ". ".join([self.summary(), *self.doubts]) + "."

    def warnsdorff(self) -> tuple[int | None, str]:
        """The first step against Warnsdorff's rule, if any, and a sentence about it."""
        detour = first_detour(self.board, self.reading.path.first(self.verdict.length))
        if detour is None:
            return None, "Follows Warnsdorff's rule"
        step = detour.step + self.reading.first_number - 1
        return step, (
            f"Leaves Warnsdorff's rule at step {step}: {detour.taken} has degree "
            f"{detour.taken_degree}, but {detour.better} has {detour.better_degree}"
        )


def judge_file(name: str, size: Board | None = None) -> Judgement:
    data = read_bytes(name)
    try:
        return judge(data, size)
    except InputError as error:
        raise InputError(
            f"{'standard input' if name == '-' else printable(name)}: {error}"
        ) from None


def judge(data: bytes, size: Board | None = None) -> Judgement:
    """Of several readings it takes the one that fares best, and says so."""
    if size:
        require_readable(size, "the size given")
    readings = _read(clean_text(data), size)
    judgements = [_checked(reading) for reading in readings.options]
    best = max(
        judgements, key=lambda judgement: (judgement.verdict.complete, not judgement.verdict.fault)
    )
    doubts = [
        f"Read {best.reading.assumption}. Read {other.reading.assumption}, it would be: "
        + other.summary()
        for other in judgements
        if other is not best and (other is judgements[0] or not other.verdict.fault)
    ]
    if readings.board_is_guessed and not best.verdict.complete:
        doubts.append(f"Took the board to be {best.board}, the smallest that fits: give its size")
    return best._replace(doubts=doubts, skipped_lines=readings.skipped_lines)


def _checked(reading: Reading) -> Judgement:
    board, path = reading.board, reading.path
    if len(path) == board.area + 1 and path[0] == path[-1] and is_knight_move(path[-2], path[-1]):
        reading = reading._replace(
            path=SquareList(path.rows[:-1], path.cols[:-1])
        )  # back at the start
    verdict = check_squares(board, reading.path, reading.first_number)
    return Judgement(reading, verdict._replace(fault=verdict.fault or reading.fault))


def _read(text: str, size: Board | None) -> Readings:
    if structured.SVG.search(text):
        return structured.read_svg(text, size)
    if opening := structured.JSON_OBJECT.search(text):
        record = structured.load_object(text, opening.start(1))
        if structured.is_ours(record):
            return structured.read_record(record, size)
        text = structured.only_list(record)
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    lines = _unwrapped(text).split("\n")

    # The kind of tour is the one that accounts for most of the text.
    sample = lines[:: len(lines) // _SAMPLED_LINES + 1]
    share = {PAIRS: 0, NAMES: 0, None: 0}
    for line in sample:
        kind = next((kind for kind in (PAIRS, NAMES) if kind.line.fullmatch(line)), None)
        if kind or _GRID_LINE.fullmatch(line) or line.count(",") + line.count(" ") > 8:
            share[kind] += len(re.findall(r"[0-9]++|(?<![\w.])[._](?![\w.])", line[:4096]))
    kind = max((None, PAIRS, NAMES), key=share.__getitem__)
    return read_list(lines, kind, size) if kind else read_grid(lines, size)


def _unwrapped(text: str) -> str:
    """Puts each of several bracketed rows or pairs on one line, keeping the line numbers."""
    if not re.search(r"[\[({][-0-9.,\t ]*+\n", text) or len(_BRACKETED.findall(text, 0, 10**6)) < 2:
        return text
    return _BRACKETED.sub(lambda m: m[0].replace("\n", " ") + "\n" * m[0].count("\n"), text)
