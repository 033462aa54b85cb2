"""The JSON files that a report folder keeps between runs. docs/formats.md lists their keys.

A results file only saves time, and can be made again. history.json has the facts that cannot.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ...formats.files import save_atomically
from ...formats.notation import printable
from ...running.crashes import CodeLine
from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ...watching.analysis.findings import Mistake
from ...watching.examination import Verdict
from ..checks.table import HANDED_IN, Check
from ..hand_ins.hand_in import HandIn, hash_of, plain_name
from ..marks import Decision
from ..results import CheckResult, WrongStep

_Value = TypeVar("_Value")
_VERSION = 2
# These errors come from reading a JSON file that is missing, or is not as we saved it.
_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class SavedResults(NamedTuple):
    files: str
    """The hand-in's fingerprint."""
    conditions: str
    """The versions of knight-tui and Java, and the options, with which the hand-in was marked."""
    date: str
    results: dict[Check, CheckResult]


@dataclass
class Record:
    """What earlier runs did for one name in the table of marks."""

    shown: str = ""
    """The fingerprint of the hand-in that most recently had a page under this name."""
    decision: Decision | None = None
    decided_on: str = ""
    """The fingerprint of the hand-in that the decision was made on, or "" if that is not known."""
    comments: dict[str, float] = field(default_factory=dict)
    """Each comment that we have made for the worksheet, with its mark as a fraction of 1."""


class History:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "history.json"
        self._records: dict[str, Record] = {}
        self.written: dict[str, str] = {}
        """The hash of what we last wrote in each file. Any other content is the lecturer's edit."""
        if not self._path.exists():
            with suppress(*_DAMAGE):  # version 1 kept the hashes in a file of their own
                self.written = dict(json.loads((folder / "results/written.json").read_bytes()))
        elif not _read(self._path, self._load):
            advice = "Delete it, and you will be asked to confirm each decision"
            raise InputError(f"{printable(str(self._path))} is damaged. {advice}")

    def record_of(self, hand_in: HandIn, decision: Decision | None, results_file: Path) -> Record:
        """Return a hand-in's record. A new or changed decision is tied to the files last shown."""
        name = plain_name(hand_in.label)
        if name not in self._records:
            migrated = _read(results_file, lambda saved: _from_version_1(saved, hand_in, decision))
            self._records[name] = migrated or Record()
        record = self._records[name]
        if decision != record.decision:
            record.decision, record.decided_on = decision, record.shown
        return record

    def save(self) -> None:
        names = {name: vars(record) for name, record in self._records.items()}
        _save(self._path, {"names": names, "written": self.written})

    def _load(self, saved: Any) -> bool:
        self.written = dict(saved["written"])
        for name, fields in saved["names"].items():
            decision = fields["decision"] and Decision(*fields["decision"])
            self._records[name] = Record(**fields | {"decision": decision})
        return True


def save_results(path: Path, saved: SavedResults) -> None:
    results = {check.name: result._asdict() for check, result in saved.results.items()}
    _save(path, saved._asdict() | {"results": results})


def load_results(path: Path) -> SavedResults | None:
    """Return the saved results, or None if the file is missing or damaged."""

    def load(saved: Any) -> SavedResults:
        results = {HANDED_IN[name]: _result_from(each) for name, each in saved["results"].items()}
        return SavedResults(saved["files"], saved["conditions"], saved["date"], results)

    return _read(path, load)


def _save(path: Path, fields: dict[str, Any]) -> None:
    save_atomically(str(path), [json.dumps({"version": _VERSION, **fields}), "\n"])


def _read(path: Path, load: Callable[[Any], _Value]) -> _Value | None:
    """Return what `load` makes of a JSON file, or None if the file is missing or damaged."""
    try:
        saved = json.loads(path.read_bytes())
        if saved["version"] <= _VERSION:
            return load(saved)
    except _DAMAGE:
        return None
    raise InputError(f"{printable(str(path))} was saved by a newer knight-tui")


def _from_version_1(saved: Any, hand_in: HandIn, decision: Decision | None) -> Record:
    """Make a hand-in's record from a results file of version 1, which also held the decision."""
    # Version 1 hashed only the Java files, and the doubts that the other files raised.
    doubts = {role.name: hand_in.program(role).doubt for role in hand_in.roles}
    fingerprints = {hash_of([hand_in.digests, doubts]): hand_in.fingerprint}
    shown, old = fingerprints.get(saved["files"], ""), saved["decision"]
    # The comments are not compared, because version 1 changed some of their characters.
    if old and decision and (old["checks"], old["mark"]) == (decision.checks, decision.mark):
        return Record(shown, decision, fingerprints.get(saved["files_at_the_decision"], ""))
    return Record(shown)


def _result_from(fields: dict[str, Any]) -> CheckResult:
    result = CheckResult(**fields)
    step = result.wrong_step
    return result._replace(
        verdict=Verdict(result.verdict),
        cause=Mistake(result.cause) if result.cause else None,
        line=CodeLine(*result.line) if result.line else None,
        wrong_step=_wrong_step_from(*step) if step else None,
    )


def _wrong_step_from(board: Any, path: Any, taken: Any, better: Any) -> WrongStep:
    squares = [tuple(pair) for pair in path]  # JSON has turned each square into a list
    return WrongStep(Board(*board), squares, taken and tuple(taken), better and tuple(better))
