"""The lecturer's decisions, in a TOML file that we make once and afterwards only read."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ...formats.files import naming_the_file, read_bytes
from ...formats.notation import printable, quoted
from ...solver.problem.errors import InputError
from ..checks.table import HANDED_IN
from ..hand_ins.hand_in import HandIn, plain_name
from ..marks import FULL_MARKS, Decision
from ..toml_files import flattened, tables_in

_VERSION = 1
_LONGEST_NAME = 100
_TO_BEGIN_WITH = f"""\
# Your decisions. knight-tui reads this file, and never changes it.
# Head each one with a name from the table, in quotes. Then run the same command again.
#
# ["A Student"]
# deluxe.speed = "passed"
# scan.queue = "failed"
# comment = "What the student should read."
#
# ["Another Student"]
# mark = 8.5

version = {_VERSION}
"""


def decisions_in(path: Path, hand_ins: Sequence[HandIn]) -> dict[HandIn, Decision]:
    """Read the decision on each hand-in. If the file is missing, make one that has examples."""
    with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
        file.write(_TO_BEGIN_WITH)
    data = read_bytes(str(path))
    by_name = {plain_name(hand_in.label): hand_in for hand_in in hand_ins}
    decisions = {}
    with naming_the_file(str(path)):
        for name, table in tables_in(data).items():
            if name == "version" and not isinstance(table, dict):
                _require_our_version(table)
                continue
            if not isinstance(table, dict):
                raise InputError(f'{quoted(name)} needs a heading above it, like ["A Student"]')
            hand_in = by_name.get(plain_name(name))
            if hand_in is None:
                raise InputError(_why_unknown(name, hand_ins))
            if hand_in in decisions:
                raise InputError(f"there are two decisions on {printable(hand_in.label)}")
            decisions[hand_in] = _decision_in(flattened(table), name)
    return decisions


def _decision_in(table: dict[str, Any], name: str) -> Decision:
    where = f"under {quoted(name, _LONGEST_NAME)}"
    # If the lecturer writes a heading above the version line, TOML puts the version in that table.
    _require_our_version(table.pop("version", _VERSION))
    mark, comment = table.pop("mark", None), table.pop("comment", "")
    if mark is not None and not (type(mark) in (int, float) and 0 <= mark <= FULL_MARKS):
        raise InputError(f"{where}, the mark must be a number from 0 to {FULL_MARKS}, like 8.5")
    if not isinstance(comment, str):
        raise InputError(f"{where}, the comment must be in quotes")
    for check, status in table.items():
        if check not in HANDED_IN:
            choices = ", ".join(["mark", "comment", *HANDED_IN])
            raise InputError(f"{where}, {quoted(check)} is none of these: {choices}")
        if status not in ("passed", "failed"):
            raise InputError(f'{where}, {check} must be "passed" or "failed"')
    checks = {check: status == "passed" for check, status in table.items()}
    comment = comment.strip().replace("\N{NO-BREAK SPACE}", " ").expandtabs(4)
    return Decision(checks, None if mark is None else float(mark), comment)


def _require_our_version(version: object) -> None:
    if version != _VERSION:
        raise InputError(f"its version is not {_VERSION}, so it needs a newer knight-tui")


def _why_unknown(name: str, hand_ins: Sequence[HandIn]) -> str:
    words = f"{quoted(name, _LONGEST_NAME)} is not among these hand-ins"
    alike = get_close_matches(name, [hand_in.label for hand_in in hand_ins], n=2)
    if not alike:
        return f"{words}. Write the name as in the table. For another class, use a new folder"
    return f"{words}. Did you mean {' or '.join(quoted(each, _LONGEST_NAME) for each in alike)}?"
