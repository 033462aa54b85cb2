"""Finding the line of the source that a student must mend.

A wrong step is made by a call or a return, but the mistake is often on another line. Each mistake
has a pattern that finds such lines. A line is blamed only if it is the only one that fits.
"""

import re
from collections.abc import Sequence

from ...running.crashes import CodeLine
from ..record.sources import Source, code_on
from .findings import Finding, Mistake, Symptom

_A_LOOP = re.compile(r"\b(?:for|while|do)\b")
# This captures "degree" from `queue.insert(m, degree(r, c))`.
_THE_KEYS_METHOD = re.compile(r"\.insert\s*\([^,]*,[^;]*?\b(\w+)\s*\(")
_OF_THE_DEGREE = (Mistake.DEGREE_COUNTS_VISITED, Mistake.DEGREE_LEAVES_OUT_A_MOVE)
_OF_THE_LOOP = (Mistake.LOOP_ENDS_EARLY, Mistake.ONE_MOVE_ONLY)
_SIGNS = {
    Mistake.SHARED_QUEUE: re.compile(r"\bnew\s+IndexMinPQ\b"),
    Mistake.CLOCK_NOT_RESET: re.compile(r"\bnew\s+Stopwatch\b"),
    Mistake.EDGE_LEFT_OUT: re.compile(r"\w\s*>\s*0\b.*<|\b0\s*<\s*\w+\s*<"),  # as in i > 0 && i < n
}
_A_TABLE_OF_MOVES = re.compile(r"(?:[-+]?\b[12]\b[\s,(){}\[\]]+){4}")  # as in 2, 1, -1, -2


def with_the_line_to_mend(finding: Finding, sources: Sequence[Source]) -> Finding:
    """Return the finding with the line of its mistake, if the source shows which line that is."""
    mistake, lines = finding.mistake, []
    if mistake in _SIGNS:
        lines = _lines_with(_SIGNS[mistake], sources)
    elif mistake in _OF_THE_DEGREE and finding.line:
        lines = _where_the_key_is_counted(finding.line, sources)
    elif mistake is Mistake.TABLE_OF_MOVES:
        lines = _lines_with(_A_TABLE_OF_MOVES, sources)
    elif mistake is Mistake.BOARD_NOT_CLEARED and finding.walk:
        return finding._replace(line=finding.walk.line(0))  # each start begins on this line
    elif finding.misstep.symptom is Symptom.GAVE_UP_EARLY and mistake in (None, *_OF_THE_LOOP):
        loop = _loop_of_the_search(finding, sources)
        return finding._replace(line=loop, blames_the_line=mistake is not None) if loop else finding
    if not lines:
        return finding
    return finding._replace(line=lines[0], blames_the_line=len(lines) == 1)


def _where_the_key_is_counted(insert: CodeLine, sources: Sequence[Source]) -> list[CodeLine]:
    """List the lines that declare the method which gives the key on the line `insert`."""
    call = _THE_KEYS_METHOD.search(code_on(insert, sources))
    if call is None:
        return []
    return _lines_with(re.compile(rf"\b(?:int|Integer)\s+{call[1]}\s*\("), sources)


def _loop_of_the_search(finding: Finding, sources: Sequence[Source]) -> CodeLine | None:
    """Find the loop around the call that made the last move, going by the lines' indents."""
    walk, before = finding.walk, finding.misstep.step - 1
    call = walk.line(walk.partner(before)) if walk and not walk.is_move(before) else None
    for source in sources:
        if call and source.name == call.file:
            lines, deepest = _lines_of_code(source), None
            for number in range(call.number, 0, -1):
                code = lines[number - 1].expandtabs(4)
                indent = len(code) - len(code.lstrip())
                if code.strip(" {}") and (deepest is None or indent < deepest):
                    if _A_LOOP.search(code):
                        return CodeLine(source.name, number)
                    deepest = indent
    return None


def _lines_with(pattern: re.Pattern[str], sources: Sequence[Source]) -> list[CodeLine]:
    lines = []
    for source in sources:
        for number, code in enumerate(_lines_of_code(source), 1):
            if pattern.search(code):
                lines.append(CodeLine(source.name, number))
    return lines


def _lines_of_code(source: Source) -> list[str]:
    if source.is_java:
        return source.code.split("\n")
    return [line.partition("#")[0] for line in source.text.split("\n")]
