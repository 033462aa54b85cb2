"""How the marks of --grade exercise are printed: for a person, and as JSON or CSV."""

import csv
import json
from collections import Counter
from collections.abc import Sequence
from typing import TextIO

from rich.cells import cell_len

from ...formats.notation import printable
from ...grading.exercise.checks import CHECKS
from ...grading.exercise.marking import FULL_MARKS, Checked, Marked
from ...grading.exercise.outcomes import Status
from ...grading.hand_ins.layouts import FILE_NAMES
from ...solver.problem.words import plural
from ...watching.examination import Ruling

_WIDEST_NAME = 32
_COMMONEST = 5
_INDENT = " " * 14
_FOR_A_PERSON = "A person must look at"


def in_brief(marked: Marked) -> str:
    return f"{printable(marked.name)}: {marked.verdict}, {marked.mark:.1f}"


def of_one(marked: Marked) -> list[str]:
    lines = []
    for role in CHECKS:
        lines.append(FILE_NAMES[role])
        for check in marked.checks:
            if check.role is role:
                lines += _lines_on(check)
    lines += [f"Remark: {remark}" for remark in marked.remarks]
    if marked.open_questions:
        lines.append(f"{_FOR_A_PERSON} what was not tested, which has earned no mark.")
    return [*lines, f"{in_brief(marked)} of {FULL_MARKS}"]


def of_a_class(class_marks: Sequence[Marked]) -> list[str]:
    names = [printable(marked.name) for marked in class_marks]
    width = min(max(map(cell_len, ["Hand-in", *names])), _WIDEST_NAME)
    lines = [f"{'Hand-in':{width}}  Mark  Verdict    Failed"]
    for name, marked in zip(names, class_marks, strict=True):
        padding = " " * (width - cell_len(name))
        failed = ", ".join(check.name for check in marked.failures)
        lines.append(f"{name}{padding}  {marked.mark:4.1f}  {marked.verdict:9}  {failed}".rstrip())
    verdicts = Counter(marked.verdict for marked in class_marks)
    counts = ", ".join(f"{verdicts[each]} {each}" for each in Ruling if verdicts[each])
    mean = sum(marked.mark for marked in class_marks) / len(class_marks)
    lines.append(f"{plural(len(class_marks), 'hand-in')}: {counts}. The mean mark is {mean:.1f}.")
    return lines + _commonest_faults(class_marks) + _for_a_person(class_marks)


def json_record(marked: Marked) -> str:
    checks = [
        {
            "name": check.name,
            "status": check.status,
            "weight": round(marked.worth(check), 4),
            "reason": check.reason,
            "cause": check.mistake,
            "file": check.line.file if check.line else None,
            "line": check.line.number if check.line else None,
            "command": check.command or None,
        }
        for check in marked.checks
    ]
    record = {
        "version": 1,
        "program": "exercise",
        "name": marked.name,
        "id": marked.moodle_id or None,
        "verdict": marked.verdict,
        "mark": marked.mark,
        "needs_a_person": bool(marked.open_questions),
        "checks": checks,
        "remarks": marked.remarks,
    }
    return json.dumps(record)


def write_csv(class_marks: Sequence[Marked], file: TextIO) -> None:
    table = csv.writer(file, lineterminator="\n")
    names = [check.name for check in class_marks[0].checks]
    table.writerow(["name", "id", "verdict", "mark", "needs_a_person", *names, "remarks"])
    for marked in class_marks:
        table.writerow(
            [
                _as_text(marked.name),
                marked.moodle_id,
                marked.verdict,
                marked.mark,
                "yes" if marked.open_questions else "no",
                *(check.status for check in marked.checks),
                _as_text(" ".join(marked.remarks)),
            ]
        )


def _lines_on(check: Checked) -> list[str]:
    lines = [f"  {check.status:10}  {check.requirement}"]
    if check.status is not Status.PASSED:
        lines.append(_INDENT + check.reason)
    if check.line:
        lines.append(f"{_INDENT}See {check.line}.")
    if check.command:
        lines.append(f"{_INDENT}To watch it: {check.command}")
    return lines


def _commonest_faults(class_marks: Sequence[Marked]) -> list[str]:
    failures = [check for marked in class_marks for check in marked.failures]
    if not failures:
        return []
    lines = ["", "The requirements most often not met:"]
    for name, count in Counter(check.name for check in failures).most_common(_COMMONEST):
        alike = [check for check in failures if check.name == name]
        lines.append(f"{count:4}  {name}: {alike[0].requirement}")
        causes = Counter(check.mistake.replace("_", " ") for check in alike if check.mistake)
        if causes:
            lines.append("      " + ", ".join(f"{n} {cause}" for cause, n in causes.most_common()))
    return lines


def _for_a_person(class_marks: Sequence[Marked]) -> list[str]:
    lines = []
    for marked in class_marks:
        if marked.open_questions:
            first = marked.open_questions[0]
            lines.append(f"  {printable(marked.name)}, {first.name}: {first.reason}")
    return ["", f"{_FOR_A_PERSON} these:", *lines] if lines else []


def _as_text(words: str) -> str:
    """A spreadsheet would run =1+1, and would take 007 for a number. A ' before it stops that."""
    shown = printable(words)
    return f"'{shown}" if shown and not shown[0].isalpha() else shown
