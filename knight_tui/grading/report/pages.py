"""A student's feedback: a page, made from page.html, and a short comment for the worksheet."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ... import __version__
from ...formats import svg
from ...formats.notation import printable
from ...solver.problem.board import Square
from ...solver.problem.shape import Shape
from ...solver.problem.tour import Tour
from ...watching.examination import Verdict
from ..checks.table import Check
from ..hand_ins import FILE_NAMES
from ..marks import FULL_MARKS, MarkedHandIn
from ..results import WrongStep

_LINES_ROUND_THE_FAULT = 4
_LONGEST_LINE = 400
_WRONG, _DUE, _KNIGHT = "#c0392b", "#1e8449", "#9c4a00"
# This matches a last sentence like " Give --classpath algs4.jar.", which is for the lecturer.
_ADVICE = re.compile(r"(?<=\.) [^.]* --(classpath|unconfined)\b.*")


def page_for(marked: MarkedHandIn) -> str:
    return _template().render(
        marked=marked,
        full_marks=FULL_MARKS,
        file_names=FILE_NAMES,
        version=__version__,
        # The picture needs no escaping, since none of the student's text is in it.
        picture_of=lambda step: Markup(_picture_of(step)),
        code_round=lambda check: _code_round(marked, check),
        without_advice=lambda reason: _ADVICE.sub("", reason),
    )


def comment_for(marked: MarkedHandIn) -> str:
    """Return the comment for the worksheet: the mark, the lecturer's words, and the faults."""
    own_words = marked.decision.comment if marked.decision else ""
    lines = [f"Mark: {marked.mark} of {FULL_MARKS}.", own_words]
    if marked.decided_mark is None or not own_words:  # those words replace ours for a decided mark
        for check, result in marked.faults.items():
            lines.append(f"{FILE_NAMES[check.role]}: {_ADVICE.sub('', result.words)}")
        if marked.verdict is Verdict.RIGHT:
            lines.append("Every requirement is met.")
    return "\n".join(filter(None, lines))


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))


def _code_round(marked: MarkedHandIn, check: Check) -> dict[int, str]:
    """Return the student's lines of code near the line that a check blames, by line number."""
    line = marked.results[check].line
    for source in marked.hand_in.program(check.role).sources:
        if line and source.name == line.file:
            first = max(line.number - _LINES_ROUND_THE_FAULT, 1)
            last = min(line.number + _LINES_ROUND_THE_FAULT, source.line_count)
            numbers = range(first, last + 1)
            return {number: source.line(number).expandtabs(4)[:_LONGEST_LINE] for number in numbers}
    return {}


def _picture_of(step: WrongStep) -> str:
    """Draw the board just before a wrong step, as SVG, with the move made and the move due."""
    board, path, knight = step.board, step.path, step.path[-1]
    points = " ".join(f"{col},{row}" for row, col in path)
    pieces = [
        svg.empty_board(Tour.from_squares(Shape(board), path)),
        f'<polyline fill="none" stroke="{svg.ROUTE}" stroke-width="0.04" points="{points}"/>\n',
    ]
    texts = []
    for square, colour, sign in ((step.taken, _WRONG, "✗"), (step.better, _DUE, "✓")):
        if square and board.holds(square):
            pieces.append(_arrow(knight, square, colour))
            pieces.append(svg.disc(square, 0.33, colour, colour))
            texts.append(svg.text_on(square, sign, "#fff"))
    for number, square in enumerate(path, 1):
        if square != step.taken:
            pieces.append(
                svg.disc(square, 0.27, _KNIGHT if square == knight else "#fff", svg.ROUTE)
            )
            texts.append(svg.text_on(square, number, "#fff" if square == knight else svg.INK))
    for index in range(board.rows):
        texts.append(svg.text_on((index, -0.63), index, svg.INK, ' font-size="20"'))
        texts.append(svg.text_on((-0.66, index), index, svg.INK, ' font-size="20"'))
    return "".join([*pieces, svg.lettered(texts), svg.CLOSING])


def _arrow(origin: Square, target: Square, colour: str) -> str:
    return (
        f'<path d="M{origin[1]} {origin[0]}L{target[1]} {target[0]}" stroke="{colour}" '
        'stroke-width="0.07" stroke-dasharray="0.14 0.09"/>\n'
    )
