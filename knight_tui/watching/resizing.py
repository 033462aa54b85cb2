"""Testing a program whose size is written in the file, by changing that size in our copy.

On its own board it may never have to backtrack, or may need hours to reach a tour.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ..running.crashes import CodeLine
from ..solver.problem.board import Board
from .analysis.findings import Mistake
from .analysis.rules import Order
from .examination import Examination, what_is_untested
from .record.programs import CannotBuild, CannotFollow
from .record.sources import Source
from .verdicts import Verdict

_Examine = Callable[[Sequence[Source]], Examination]

_MOST_TRIES = 3

# Any other fault may come from a second number that we did not change, such as 64.
_WHATEVER_THE_SIZE = (Mistake.LEFT_MARKED, Mistake.ONE_MOVE_ONLY)


def with_another_size(
    examination: Examination,
    sources: Sequence[Source],
    border: int,
    examine: _Examine,
) -> Examination:
    """Add what copies with other sizes show, until nothing is left untested."""
    # A good order backtracks on 4x4, which has no tour. A poor one reaches a tour soonest on 5x5.
    for size in (4, 5) if examination.order_kept is Order.DEGREE else (5, 4):
        if examination.verdict is Verdict.UNDECIDED:
            examination = _with_size(size, examination, sources, border, examine)
    return examination


def _with_size(
    size: int, examination: Examination, sources: Sequence[Source], border: int, examine: _Examine
) -> Examination:
    own = examination.recordings[0].board.rows
    tries = islice(_resized(sources, own, size, border), _MOST_TRIES) if size != own else ()
    for line, copies in tries:
        try:
            other = examine(copies)
        except (CannotBuild, CannotFollow):
            continue
        if not other.has_a_fixed_board or other.recordings[0].board != Board(size, size):
            continue
        note = f"To test it on {size}x{size} too, we changed {line} in our copy."
        if other.finding is None and not other.is_in_doubt:
            return _joined(examination, other, note)
        if other.finding and other.finding.mistake in _WHATEVER_THE_SIZE:
            other.notes.append(f"{note} On its own {own}x{own} the fault did not show.")
            return other
        break
    return examination


def _joined(examination: Examination, other: Examination, note: str) -> Examination:
    examination.recordings += other.recordings
    examination.rule = other.rule if other.rule.may_go_on else examination.rule
    has_a_tour = any(recording.has_a_tour for recording in examination.recordings)
    examination.untested = what_is_untested(
        examination.recordings, has_a_tour or examination.rule.may_go_on
    )
    if other.order_kept is not examination.order_kept:
        examination.order_kept = examination.rule.order
    examination.notes.append(note)
    return examination


def _resized(
    sources: Sequence[Source], old: int, new: int, border: int
) -> Iterator[tuple[CodeLine, list[Source]]]:
    """Change the lines that may set the size: all of a file's together, and then each alone."""
    for margin in dict.fromkeys((0, 2 * border)):
        # As in N = 8; or Board(8, 8), but not in range(8), k <= 8 or new int[8].
        setting = re.compile(rf"((?<![=<>!])=|(?<!range)\(|,)(\s*){old + margin}(?=\s*([;,)#]|$))")
        for at, source in enumerate(sources):
            code = (source.code if source.is_java else source.text).split("\n")
            found = [row for row, line in enumerate(code) if _sets(setting, line)]
            for rows in ([found] if len(found) > 1 else []) + [[row] for row in found]:
                lines = source.text.split("\n")
                for row in rows:
                    lines[row] = setting.sub(rf"\g<1>\g<2>{new + margin}", lines[row])
                copies = [*sources[:at], source._replace(text="\n".join(lines)), *sources[at + 1 :]]
                yield CodeLine(source.name, rows[0] + 1), copies


def _sets(setting: re.Pattern[str], line: str) -> bool:
    return bool(setting.search(line)) and not re.match(r"\s*(for\b|#)", line)
