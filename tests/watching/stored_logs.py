"""Programs whose runs are stored, so that the rules can be tested with no Java.

After a change to the trials or the recorder, store them again: python -m tests.watching.stored_logs
"""

import json
import lzma
from pathlib import Path

from knight_tui.running.confinement import Confinement
from knight_tui.running.processes import Execution
from knight_tui.running.runner import Runner, open_runner
from knight_tui.watching.analysis.findings import Order, Rule
from knight_tui.watching.investigator import Investigator
from knight_tui.watching.record.java_program import JavaProgram
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.programs import LoggedRun
from knight_tui.watching.record.safety import Safety
from knight_tui.watching.record.sources import Source
from knight_tui.watching.reports import report_of
from tests.students import FAULTS, SCAN_FAULTS, changed, deluxe, scan

FOLDER = Path(__file__).parent / "logs"

_NO_ROW_0 = ("i >= 0 && j >= 0", "i > 0 && j > 0")
_HALF_A_SECOND = ("elapsedTime() > 1.0", "elapsedTime() > 0.5")
_GOES_ON = ("2 * j < size && !won", "2 * j < size", "won = from(i, j)", "won |= from(i, j)")
_BAD_DEGREE = FAULTS["degree_counts_visited"]

DELUXE_CHANGES = FAULTS | {
    "edge_left_out": _NO_ROW_0,
    "marked_too_late": ("b[i][j] = ++count;", "++count;"),
    "size_shadowed": ("n = Integer.parseInt(args[0]);", "int n = Integer.parseInt(args[0]);"),
    "step_plus_plus": ("b[i][j] = ++count;", "b[i][j] = count = 1;"),
    "crash_on_4x4": ("answer(from(0, 0));", "answer(1 / (n / 5) == 1 && from(0, 0));"),
    "order_and_backtracking": (*_BAD_DEGREE, *FAULTS["left_marked"]),
}
SCAN_CHANGES = SCAN_FAULTS | {
    "half_a_second": _HALF_A_SECOND,
    "goes_on_after_a_tour": _GOES_ON,
    "order_and_clock": (*_BAD_DEGREE, *SCAN_FAULTS["clock_not_reset"]),
}


class StoredProgram(JavaProgram):
    def __init__(self, stored):
        source = Source(stored["name"], stored["text"])
        runner = Runner(Path(), Confinement.NONE, lambda: None)
        super().__init__([source], source.role, runner, jdk=None, safety=None)
        self.recursive_methods = stored["recursive"]
        self._runs = stored["runs"]

    def run(self, trial):
        assert key_of(self, trial) in self._runs, __doc__
        arguments, output, errors, status, log = self._runs[key_of(self, trial)]
        execution = Execution(output.encode(), errors.encode(), status, seconds=0)
        return LoggedRun(trial, arguments, execution, log.encode().splitlines(keepends=True))


class StoringProgram(JavaProgram):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.runs = {}

    def run(self, trial):
        run = super().run(trial)
        output, errors, status = run.execution[:3]
        stored = [
            run.arguments,
            output.decode(),
            errors.decode(),
            status,
            b"".join(run.log).decode(),
        ]
        self.runs[key_of(self, trial)] = stored
        return run


def key_of(program, trial):
    return json.dumps([program.launch, trial])


def stored(name):
    return json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))


def report_on(name):
    program = StoredProgram(stored(name))
    return report_of(_examined(program), program.sources)


def runs_of(name):
    """Run one of the programs in Java."""
    if name in SCAN_CHANGES:
        source = Source("KnightOneSuperDeluxe.java", changed(scan(), *SCAN_CHANGES[name]))
    else:
        source = Source("KnightOneDeluxe.java", changed(deluxe(), *DELUXE_CHANGES[name]))
    with open_runner(Confinement.LIMITS, lambda: None) as runner:
        safety = Safety(Confinement.LIMITS, "")
        program = StoringProgram([source], source.role, runner, find_jdk(), safety)
        program.build()
        _examined(program)
    return source._asdict() | {"recursive": program.recursive_methods, "runs": program.runs}


def _examined(program):
    return Investigator(program, Rule(Order.DEGREE), lambda words: None).examine()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in DELUXE_CHANGES | SCAN_CHANGES:
        (FOLDER / f"{each}.json.xz").write_bytes(lzma.compress(json.dumps(runs_of(each)).encode()))
