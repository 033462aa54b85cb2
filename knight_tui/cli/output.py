"""Results go to standard output, and everything else to standard error."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from ..formats.reading import Judgement


def say(line: str) -> None:
    sys.stdout.write(line + "\n")


def note(line: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # a lost remark must not cost the result
            print(line, file=sys.stderr, flush=True)


def note_after_results(line: str) -> None:
    sys.stdout.flush()
    note(line)


def note_stats(moves: int | None, backtracks: int | None, seconds: float) -> None:
    note_after_results(f"{moves or 0} moves, {backtracks or 0} backtracks, {seconds:.3f} seconds")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def note_doubts(judgement: "Judgement | None") -> None:
    """What was assumed in reading the file of --from."""
    if judgement:
        for doubt in judgement.doubts:
            note(doubt)
