"""How marks are printed: as a table for a person, or as records."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len

from ...formats.notation import printable
from ...grading.checks.table import Check
from ...grading.hand_ins import FILE_NAMES
from ...grading.marking import NEEDS_A_PROGRAM
from ...grading.marks import FULL_MARKS, MarkedHandIn
from ...solver.problem.words import plural
from ...watching.verdicts import Verdict
from .records import as_text, print_csv, print_json

_WIDEST_NAME = 32
_WITH_NO_CAUSE = {"file": "not handed in", "compiles": "a compile error"}
_COMMONEST = 8
_INDENT = " " * 14
_CHANGED = "Its files changed after your decision, which no longer counts. Reword it to renew it."


def in_brief(marked: MarkedHandIn) -> str:
    mark = "for a person to mark" if marked.needs_a_person else f"{marked.mark} of {FULL_MARKS}"
    return f"{printable(marked.hand_in.label)}: {marked.verdict}, {mark}"


def of_one(marked: MarkedHandIn) -> list[str]:
    lines = []
    for role in marked.hand_in.roles:
        lines.append(FILE_NAMES[role])
        checks = [check for check in marked.results if check.role is role]
        unmade = [check for check in checks if marked.results[check].reason == NEEDS_A_PROGRAM]
        for check in checks:
            lines += [] if check in unmade else _lines_on(marked, check)
        if unmade:
            lines.append(
                f"  not tested  The other {len(unmade)} checks, which need a program to run"
            )
    lines += [f"Remark: {remark}" for remark in marked.remarks]
    present = [role for role in marked.hand_in.roles if marked.hand_in.program(role).sources]
    if len(present) == 1 < len(marked.hand_in.roles):
        name = present[0].name.lower()
        lines.append(
            f"To mark one program alone: knight-tui --grade {name} {FILE_NAMES[present[0]]}"
        )
    if marked.has_outlived_a_decision:
        lines.append(_CHANGED)
    return [*lines, in_brief(marked)]


def of_a_class(class_marks: Sequence[MarkedHandIn]) -> list[str]:
    names = [printable(marked.hand_in.label) for marked in class_marks]
    width = min(max(map(cell_len, ["Hand-in", *names])), _WIDEST_NAME)
    lines = [f"{'Hand-in':{width}}  Mark  Verdict    Failed"]
    for name, marked in zip(names, class_marks, strict=True):
        padding = " " * (width - cell_len(name))
        mark = "?" if marked.needs_a_person else str(marked.mark)
        failed = ", ".join(check.name for check in marked.faults)
        decided = " (your decision)" if marked.decision else ""
        lines.append(
            f"{name}{padding}  {mark:>4}  {marked.verdict:9}  {(failed + decided).strip()}"
        )
    lines = [*map(str.rstrip, lines), _totals(class_marks)]
    return lines + _commonest_faults(class_marks) + _for_a_person(class_marks)


def print_records(program: str, class_marks: Sequence[MarkedHandIn], form: str) -> None:
    for marked in class_marks:
        if form == "json":
            print_json(program, _json_record(marked))
        else:
            print_csv(_csv_record(marked), is_first=marked is class_marks[0])


def _lines_on(marked: MarkedHandIn, check: Check) -> list[str]:
    result = marked.results[check]
    heading = f"  {result.status:10}  {check.requirement}"
    if result.has_passed:
        return [heading]
    if result.follows_another:
        cost = ", and costs nothing more" if result.keeps_its_weight else ""
        return [heading, f"{_INDENT}That follows from another fault{cost}."]
    lines = [f"{result.reason} {result.figure}".strip(), result.cause_words]
    if result.line and str(result.line) not in result.reason.replace("Line", "line"):
        lines.append(f"{'See' if result.blames_the_line else 'It was on'} {result.line}.")
    if result.ran:
        lines += [
            result.about_the_run,
            f"$ {result.ran}",
            *(f"  {line}" for line in result.printed),
        ]
    if command := marked.watch_command(check):
        lines.append(f"To watch it: {command}")
    return [heading, *(_INDENT + line for line in lines if line)]


def _totals(class_marks: Sequence[MarkedHandIn]) -> str:
    verdicts = Counter(marked.verdict for marked in class_marks)
    counts = ", ".join(f"{verdicts[each]} {each}" for each in reversed(Verdict) if verdicts[each])
    words = f"{plural(len(class_marks), 'hand-in')}: {counts}."
    marks = [marked.mark for marked in class_marks if not marked.needs_a_person]
    if not marks:
        return words
    return f"{words} The mean of {plural(len(marks), 'mark')} is {sum(marks) / len(marks):.1f}."


def _commonest_faults(class_marks: Sequence[MarkedHandIn]) -> list[str]:
    """Count the hand-ins that have each fault, by its cause where that is known."""
    counts: Counter[str] = Counter()
    for marked in class_marks:
        faults = {}
        for check, result in marked.faults.items():
            cause = result.cause.replace("_", " ") if result.cause else ""
            words = cause or _WITH_NO_CAUSE.get(check.topic, "other causes")
            faults[cause or check.topic] = f"{check.topic}: {words}"
        counts.update(faults.values())
    lines = [f"{count:4}  {fault}" for fault, count in counts.most_common(_COMMONEST)]
    return ["", "The commonest faults:", *lines] if lines else []


def _for_a_person(class_marks: Sequence[MarkedHandIn]) -> list[str]:
    lines = []
    for marked in class_marks:
        questions: dict[str, list[str]] = {}
        for check, result in marked.open_questions.items():
            questions.setdefault(f"{result.reason} {result.figure}".strip(), []).append(check.name)
        if marked.needs_a_person:
            lines.append(f"  {printable(marked.hand_in.label)}")
        lines += [f"    {', '.join(names)}: {why}" for why, names in questions.items()]
        if marked.has_outlived_a_decision:
            lines.append(f"    {_CHANGED}")
    return ["", "A person must look at these:", *lines] if lines else []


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
