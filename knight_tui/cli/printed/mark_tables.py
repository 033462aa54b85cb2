"""How marks are printed: as a table for a person, or as records."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from ...formats.notation import printable
from ...grading.checks.table import Check
from ...grading.hand_ins import FILE_NAMES
from ...grading.marking import NEEDS_A_PROGRAM
from ...grading.marks import FULL_MARKS, MarkedHandIn
from ...solver.problem.words import plural
from ...watching.examination import Verdict
from ...watching.record.sources import Role
from .coloured import Line, coloured
from .records import as_text, print_csv, print_json

_WIDEST_NAME = 32
_WITH_NO_CAUSE = {
    "file": "not handed in",
    "compiles": "a compile error",
    "answers": "a false or missing answer",
    "speed": "too slow, or stuck",
}
_COMMONEST = 8
_INDENT = " " * 14
_DECISION_IGNORED = (
    "Your decision is not used, because it may have been made on other files. "
    "If it still holds, add or change its comment. Otherwise delete it."
)


def in_brief(marked: MarkedHandIn) -> str:
    mark = "for a person to mark" if marked.needs_a_person else f"{marked.mark} of {FULL_MARKS}"
    return f"{printable(marked.hand_in.label)}: {marked.verdict}, {mark}"


def of_one(marked: MarkedHandIn) -> list[Line]:
    """Return the lines that show one hand-in: each check, its evidence, and then the mark."""
    lines = []
    for role in marked.hand_in.roles:
        lines.append(Line("", Text(FILE_NAMES[role], "bold")))
        lines += _lines_on_a_program(marked, role)
    lines += [Line("Remark: ", remark) for remark in marked.remarks]
    present = [role for role in marked.hand_in.roles if marked.hand_in.program(role).sources]
    if len(present) == 1 < len(marked.hand_in.roles):
        command = f"knight-tui --grade {present[0].name.lower()} {FILE_NAMES[present[0]]}"
        lines.append(Line("To mark one program alone: ", command, may_wrap=False))
    if marked.has_outlived_a_decision:
        lines.append(Line("", _DECISION_IGNORED))
    return [*lines, Line("", coloured(in_brief(marked), marked.verdict))]


def of_a_class(class_marks: Sequence[MarkedHandIn]) -> list[Line]:
    """Return the lines that show a class: a row for each hand-in, and then the summaries."""
    names = [printable(marked.hand_in.label) for marked in class_marks]
    width = min(max(map(cell_len, ["Hand-in", *names])), _WIDEST_NAME)
    lines = [Line("", Text(f"{'Hand-in':{width}}  Mark  Verdict    Failed", "bold"))]
    for name, marked in zip(names, class_marks, strict=True):
        padding = " " * (width - cell_len(name))
        mark = "?" if marked.needs_a_person else str(marked.mark)
        verdict = coloured(f"{marked.verdict:9}", marked.verdict)
        failed = ", ".join(check.name for check in marked.faults)
        decided = " (your decision)" if marked.decision else ""
        head = Text.assemble(f"{name}{padding}  {mark:>4}  ", verdict, "  ")
        lines.append(Line(head, (failed + decided).strip()))
    lines.append(Line("", _totals(class_marks)))
    return lines + _commonest_faults(class_marks) + _for_a_person(class_marks)


def print_records(program: str, class_marks: Sequence[MarkedHandIn], form: str) -> None:
    for marked in class_marks:
        if form == "json":
            print_json(program, _json_record(marked))
        else:
            print_csv(_csv_record(marked), is_first=marked is class_marks[0])


def _lines_on_a_program(marked: MarkedHandIn, role: Role) -> list[Line]:
    results = {check: result for check, result in marked.results.items() if check.role is role}
    if all(result.has_passed for result in results.values()):
        topics = ", ".join(check.topic for check in results)
        return [_with_status("passed", f"All {len(results)} checks: {topics}")]
    not_run = [check for check, result in results.items() if result.reason == NEEDS_A_PROGRAM]
    lines = []
    for check, result in results.items():
        if check not in not_run:
            lines.append(_with_status(result.status, check.requirement))
            lines += [] if result.has_passed else _evidence_for(marked, check)
    if not_run:
        words = f"The other {len(not_run)} checks, which need a program to run"
        lines.append(_with_status("not tested", words))
    return lines


def _with_status(status: str, words: str) -> Line:
    return Line(
        coloured(f"  {status:10}  ", status), Text(words, "" if status == "passed" else "bold")
    )


def _evidence_for(marked: MarkedHandIn, check: Check) -> list[Line]:
    """Return the lines that explain why a check did not pass."""
    result = marked.results[check]
    if marked.is_explained(check):
        cost = ", and costs nothing more" if result.keeps_its_weight else ""
        return [Line(_INDENT, f"That follows from another fault{cost}.")]
    sentences = [f"{result.reason} {result.figure}".strip(), result.cause_words]
    if result.line and str(result.line) not in result.reason.replace("Line", "line"):
        sentences.append(f"{'See' if result.blames_the_line else 'It was on'} {result.line}.")
    exact_lines = []
    if result.ran:
        sentences.append(result.about_the_run)
        exact_lines = [f"$ {result.ran}", *(f"  {line}" for line in result.printed)]
    if command := marked.watch_command(check):
        exact_lines.append(f"To watch it: {command}")
    lines = [Line(_INDENT, sentence) for sentence in sentences if sentence]
    return lines + [Line(_INDENT, Text(line, "cyan"), may_wrap=False) for line in exact_lines]


def _totals(class_marks: Sequence[MarkedHandIn]) -> str:
    verdicts = Counter(marked.verdict for marked in class_marks)
    counts = ", ".join(f"{verdicts[each]} {each}" for each in reversed(Verdict) if verdicts[each])
    words = f"{plural(len(class_marks), 'hand-in')}: {counts}."
    marks = [marked.mark for marked in class_marks if not marked.needs_a_person]
    if not marks:
        return words
    return f"{words} The mean of {plural(len(marks), 'mark')} is {sum(marks) / len(marks):.1f}."


def _commonest_faults(class_marks: Sequence[MarkedHandIn]) -> list[Line]:
    """List how many hand-ins have each fault. Faults with the same known cause count as one."""
    counts: Counter[str] = Counter()
    for marked in class_marks:
        faults = {}
        for check, result in marked.faults.items():
            cause = result.cause.replace("_", " ") if result.cause else ""
            words = cause or _WITH_NO_CAUSE.get(check.topic, "no cause named")
            faults[cause or check.topic] = f"{check.topic}: {words}"
        counts.update(faults.values())
    lines = [Line(f"{count:4}  ", fault) for fault, count in counts.most_common(_COMMONEST)]
    return _under_a_heading("The commonest faults:", lines)


def _for_a_person(class_marks: Sequence[MarkedHandIn]) -> list[Line]:
    """List each flagged hand-in, with the reasons why the lecturer must look at it."""
    lines = []
    for marked in class_marks:
        questions: dict[str, list[str]] = {}
        for check, result in marked.open_questions.items():
            questions.setdefault(f"{result.reason} {result.figure}".strip(), []).append(check.name)
        if marked.needs_a_person:
            lines.append(Line("  ", coloured(printable(marked.hand_in.label), Verdict.UNDECIDED)))
        lines += [Line("    ", f"{', '.join(names)}: {why}") for why, names in questions.items()]
        if marked.has_outlived_a_decision:
            lines.append(Line("    ", _DECISION_IGNORED))
    return _under_a_heading("A person must look at these:", lines)


def _under_a_heading(heading: str, lines: list[Line]) -> list[Line]:
    return [Line("", ""), Line("", Text(heading, "bold")), *lines] if lines else []


def _json_record(marked: MarkedHandIn) -> dict[str, object]:
    checks = [
        {
            "name": check.name,
            "status": result.status,
            "weight": round(marked.worth(check), 4),
            "earned": round(marked.earned(check), 4),
            "follows_another": result.follows_another,
            "reason": result.words,
            "cause": result.cause,
            "file": result.line.file if result.line else None,
            "line": result.line.number if result.line else None,
            "ran": result.ran or None,
            "printed": list(result.printed),
            "command": marked.watch_command(check) or None,
        }
        for check, result in marked.results.items()
    ]
    return {
        "name": marked.hand_in.name,
        "id": marked.hand_in.moodle_id or None,
        "label": marked.hand_in.label,
        "verdict": marked.verdict,
        "mark": marked.mark,
        "needs_a_person": marked.needs_a_person,
        "comment": marked.decision.comment if marked.decision else None,
        "checks": checks,
        "remarks": marked.remarks,
    }


def _csv_record(marked: MarkedHandIn) -> dict[str, object]:
    hand_in = marked.hand_in
    return {
        "name": as_text(hand_in.name if hand_in.moodle_id else hand_in.label),
        "id": hand_in.moodle_id,
        "verdict": marked.verdict,
        "mark": marked.mark,
        "needs_a_person": "yes" if marked.needs_a_person else "no",
        **{check.name: result.status for check, result in marked.results.items()},
        "remarks": as_text(" ".join(marked.remarks)),
    }
