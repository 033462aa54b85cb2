"""Which line to show for a mistake.

The wrong step is made by a call or a return, but what must be mended is often somewhere else.
These look for that place in the source. Where they find none, the line of the step stays.
"""

import re
from collections.abc import Sequence

from ...running.crashes import CodeLine
from ..record.sources import Source, code_on
from .findings import Finding, Mistake

_A_NEW_QUEUE = re.compile(r"\bnew\s+IndexMinPQ\b")
_A_NEW_STOPWATCH = re.compile(r"\bnew\s+Stopwatch\b")
_A_TABLE_OF_MOVES = re.compile(r"(?:[-+]?\b[12]\b[\s,(){}\[\]]+){4}")  # as in 2, 1, -1, -2
_THE_KEYS_METHOD = re.compile(r"\.insert\s*\([^,]*,[^;]*?\b(\w+)\s*\(")  # as in insert(m, degree(
_OF_THE_DEGREE = (Mistake.DEGREE_COUNTS_VISITED, Mistake.DEGREE_LEAVES_OUT_A_MOVE)


def pointed_at_its_cause(finding: Finding, sources: Sequence[Source]) -> Finding:
    line = None
    if finding.mistake is Mistake.SHARED_QUEUE:
        line = _first_line_with(_A_NEW_QUEUE, sources)
    elif finding.mistake is Mistake.CLOCK_NOT_RESET:
        line = _first_line_with(_A_NEW_STOPWATCH, sources)
    elif finding.mistake is Mistake.TABLE_OF_MOVES:
        line = _first_line_with(_A_TABLE_OF_MOVES, sources)
    elif finding.mistake is Mistake.BOARD_NOT_CLEARED and finding.walk:
        line = finding.walk.line(0)  # where each start begins
    elif finding.mistake in _OF_THE_DEGREE and finding.line:
        line = _where_the_key_is_counted(finding.line, sources)
    return finding._replace(line=line) if line else finding


def _where_the_key_is_counted(insert: CodeLine, sources: Sequence[Source]) -> CodeLine | None:
    call = _THE_KEYS_METHOD.search(code_on(insert, sources))
    if call is None:
        return None
    return _first_line_with(re.compile(rf"\b(?:int|Integer)\s+{call[1]}\s*\("), sources)


def _first_line_with(pattern: re.Pattern[str], sources: Sequence[Source]) -> CodeLine | None:
    for source in sources:
        for number in range(1, source.line_count + 1):
            code = source.line(number).partition("//")[0]
            if not code.lstrip().startswith(("*", "/*", "#")) and pattern.search(code):
                return CodeLine(source.name, number)
    return None
