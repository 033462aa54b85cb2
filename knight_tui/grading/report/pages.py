"""A student's feedback: a page, made from page.html, and a short comment for the worksheet."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ... import __version__
from ...formats.notation import printable
from ..checks.table import Check
from ..hand_ins import FILE_NAMES
from ..marks import FULL_MARKS, MarkedHandIn
from .picture import picture_of

_LINES_ROUND_THE_FAULT = 4
_LONGEST_LINE = 400


def page_for(marked: MarkedHandIn) -> str:
    return _template().render(
        marked=marked,
        full_marks=FULL_MARKS,
        file_names=FILE_NAMES,
        version=__version__,
        picture_of=lambda step: Markup(picture_of(step)),  # it is made of numbers alone
        code_round=lambda check: _code_round(marked, check),
    )


def comment_for(marked: MarkedHandIn) -> str:
    lines = [marked.decision.comment] if marked.decision else []
    if marked.decided_mark is None:
        for check, result in marked.faults.items():
            lines.append(f"{FILE_NAMES[check.role]}: {result.words}")
        if marked.needs_a_person:
            lines.append("Not everything could be tested, so a person will give the mark.")
        elif not marked.faults:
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
    """Give the lines round the one that a result names, by their numbers."""
    line = marked.results[check].line
    for source in marked.hand_in.program(check.role).sources:
        if line and source.name == line.file:
            first = max(line.number - _LINES_ROUND_THE_FAULT, 1)
            last = min(line.number + _LINES_ROUND_THE_FAULT, source.line_count)
            numbers = range(first, last + 1)
            return {number: source.line(number).expandtabs(4)[:_LONGEST_LINE] for number in numbers}
    return {}
