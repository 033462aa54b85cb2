"""One hand-in's results as JSON, so that it need not be run again. docs/formats.md has the keys."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ...formats.files import save_atomically
from ...formats.notation import printable
from ...running.crashes import CodeLine
from ...solver.problem.board import Board, Square
from ...solver.problem.errors import InputError
from ...watching.analysis.findings import Mistake
from ...watching.verdicts import Verdict
from ..checks.table import HANDED_IN, Check
from ..marks import Decision
from ..results import CheckResult, WrongStep

_VERSION = 1


class SavedResults(NamedTuple):
    files: str
    """A hash of the hand-in."""
    conditions: str
    """What it was marked with. It is empty if the results are not to be used again."""
    date: str
    results: dict[Check, CheckResult]
    decision: Decision | None = None
    files_at_the_decision: str = ""


def save_results(path: Path, saved: SavedResults) -> None:
    record = {
        "version": _VERSION,
        **saved._asdict(),
        "results": {check.name: _changed_fields(each) for check, each in saved.results.items()},
        "decision": saved.decision._asdict() if saved.decision else None,
    }
    save_atomically(str(path), [json.dumps(record, indent=1), "\n"])


def load_results(path: Path) -> SavedResults | None:
    """Read saved results, or give None if there are none."""
    try:
        record = json.loads(path.read_bytes())
        if record.pop("version") > _VERSION:
            raise InputError(f"{printable(str(path))} was saved by a newer knight-tui")
        results = {HANDED_IN[name]: _result_from(each) for name, each in record["results"].items()}
        decision = Decision(**record["decision"]) if record["decision"] else None
        return SavedResults(**record | {"results": results, "decision": decision})
    except FileNotFoundError:
        return None
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        words = f"{printable(str(path))} is damaged. Delete it, and its hand-in is marked again"
        raise InputError(words) from None


def _changed_fields(result: CheckResult) -> dict[str, Any]:
    blank = CheckResult(result.verdict, "")._asdict() | {"verdict": None, "reason": None}
    return {name: value for name, value in result._asdict().items() if value != blank[name]}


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
    def square(pair: Any) -> Square:
        return int(pair[0]), int(pair[1])

    return WrongStep(
        board=Board(*square(board)),
        path=[square(pair) for pair in path],
        taken=square(taken) if taken else None,
        better=square(better) if better else None,
    )
