"""A page of feedback for one student, as a single HTML file. Their words are always escaped."""

import re
from html import escape

from ...formats.notation import printable
from ...watching.examination import Ruling
from ..hand_ins.layouts import FILE_NAMES
from .checks import CHECKS
from .marking import FULL_MARKS, Checked, Marked
from .outcomes import Status

_LINES_ROUND_THE_FAULT = 4
_LONGEST_LINE = 400
_LONGEST_FILE_NAME = 60

_SIGNS = {Status.PASSED: "✓", Status.FAILED: "✗", Status.NOT_TESTED: "?"}
_OPENINGS = {
    Ruling.RIGHT: "Both programs meet every requirement.",
    Ruling.WRONG: "Here is what to mend. The full list of requirements follows it.",
    Ruling.UNDECIDED: "No fault was found, but not everything could be tested.",
}
_PROVISIONAL = "This mark is not final: a person must look at what could not be tested."
_KEY_TO_THE_PICTURE = (
    "The path just before that step, with the knight on the brown square. "
    "Squares are (row, column)."
)
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2733; background: #fff;
       max-width: 52em; margin: 2em auto; padding: 0 1em; }
h1 { margin-bottom: 0; }
.mark { font-size: 1.4em; margin: 0; }
section { border-left: 4px solid #c0392b; padding-left: 1em; margin: 1.5em 0; }
figure { margin: 1em 0; display: flex; gap: 1em; align-items: center; flex-wrap: wrap; }
figure svg { width: 18em; height: auto; }
figcaption { flex: 1; min-width: 12em; color: #555; }
pre { background: #f4f2ec; padding: 0.6em; white-space: pre-wrap; font-size: 0.85em; }
mark { background: #f8d3ce; font-weight: bold; }
table { border-collapse: collapse; width: 100%; }
td { border-top: 1px solid #ddd; padding: 0.3em 0.5em; vertical-align: top; }
td:last-child { text-align: right; white-space: nowrap; }
small { color: #555; }
.passed { color: #1e8449; } .failed { color: #c0392b; } .not { color: #8a6100; }
"""


def file_name_for(marked: Marked, taken: set[str]) -> str:
    """One that is safe on any system, and that is not among those taken, whatever its case."""
    stem = re.sub(r"[\W_]+", "-", marked.name)[:_LONGEST_FILE_NAME].strip("-") or "hand-in"
    if marked.moodle_id:
        stem += f"-{marked.moodle_id[:_LONGEST_FILE_NAME]}"
    name, count = f"{stem}-feedback.html", 1
    while name.casefold() in taken:
        count += 1
        name = f"{stem}-{count}-feedback.html"
    taken.add(name.casefold())
    return name


def page_for(marked: Marked) -> str:
    name = _text(marked.name)
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>Knight's tour: {name}</title>\n<style>{_STYLE}</style>",
        f"<h1>{name}</h1>",
        f'<p class="mark">Knight\'s tour: <b>{marked.mark:.1f}</b> of {FULL_MARKS}</p>',
        f"<p>{_OPENINGS[marked.verdict]}</p>",
    ]
    if marked.open_questions:
        parts.append(f"<p><b>{_PROVISIONAL}</b></p>")
    parts += map(_section_on, marked.faults)
    if marked.remarks:
        parts.append("<h2>Remarks, which cost no mark</h2>\n<ul>")
        parts += [f"<li>{_text(remark)}</li>" for remark in marked.remarks]
        parts.append("</ul>")
    for role in CHECKS:
        parts.append(f"<h2>{FILE_NAMES[role]}</h2>\n<table>")
        parts += [_row_of(marked, check) for check in marked.checks if check.role is role]
        parts.append("</table>")
    return "\n".join(parts) + "\n</html>\n"


def _section_on(fault: list[Checked]) -> str:
    check = fault[0]
    requirements = "<br>".join(f"Not met: <b>{_text(each.requirement)}.</b>" for each in fault)
    parts = [
        f"<section>\n<h3>{FILE_NAMES[check.role]}</h3>",
        f"<p>{requirements}</p>",
        f"<p>{_text(check.reason)}</p>",
    ]
    if check.picture:
        key = _KEY_TO_THE_PICTURE
        if "✗" in check.picture:
            key += " Red is where your program went."
        if "✓" in check.picture:
            key += " Green is the move that was due."
        parts.append(f"<figure>{check.picture}<figcaption>{key}</figcaption></figure>")
    if check.line and check.source:
        parts.append(f"<p>See {_text(str(check.line))}:</p>\n<pre>{_code_round(check)}</pre>")
    if check.students_command:
        parts.append("<p>To watch your program, step by step:</p>")
        parts.append(f"<pre>{_text(check.students_command)}</pre>")
    return "\n".join([*parts, "</section>"])


def _code_round(check: Checked) -> str:
    assert check.line and check.source
    first = max(check.line.number - _LINES_ROUND_THE_FAULT, 1)
    last = min(check.line.number + _LINES_ROUND_THE_FAULT, check.source.line_count)
    lines = []
    for number in range(first, last + 1):
        line = _text(f"{number:4}  {check.source.line(number).expandtabs(4)[:_LONGEST_LINE]}")
        lines.append(f"<mark>{line}</mark>" if number == check.line.number else line)
    return "\n".join(lines)


def _row_of(marked: Marked, check: Checked) -> str:
    worth = marked.worth(check)
    earned = worth if check.status is Status.PASSED else 0
    reason = check.reason
    if check.status is Status.FAILED:
        reason = "Not met: see above."
    elif check.status is Status.NOT_TESTED:
        reason = f"Not tested. {reason}"
    return (
        f'<tr><td class="{check.status}">{_SIGNS[check.status]}</td>'
        f"<td>{_text(check.requirement)}<br><small>{_text(reason)}</small></td>"
        f"<td>{earned:.3g} of {worth:.3g}</td></tr>"
    )


def _text(words: str) -> str:
    return escape(printable(words))
