"""Running the checks on one program, and adding up a hand-in's mark."""

from math import floor
from typing import NamedTuple

from ...running.confinement import Confinement
from ...running.crashes import CodeLine
from ...running.processes import Heartbeat
from ...running.runner import open_runner
from ...solver.problem.errors import InputError
from ...watching.analysis.findings import Mistake
from ...watching.examination import Ruling
from ...watching.record.java_program import Jdk
from ...watching.record.programs import CannotFollow
from ...watching.record.sources import Role, Source
from ..hand_ins.layouts import HandIn
from .checks import CHECKS, Check, name_of
from .dossier import Dossier
from .outcomes import Conclusion, Status, not_tested
from .picture import picture_of
from .weights import Weights

FULL_MARKS = 10
_ROUNDING_ERROR = 1e-9


class Checked(NamedTuple):
    """A check's conclusion, without the recordings behind it, which are large."""

    name: str
    role: Role
    requirement: str
    status: Status
    reason: str
    awaits_another: bool = False
    """It was not tested only because another check failed."""
    line: CodeLine | None = None
    source: Source | None = None  # the file of that line
    mistake: Mistake | None = None
    command: str = ""
    students_command: str = ""
    picture: str = ""


class CheckedProgram(NamedTuple):
    checks: list[Checked]
    remarks: list[str]


class Marked(NamedTuple):
    name: str
    moodle_id: str
    checks: list[Checked]
    remarks: list[str]
    weights: Weights

    @property
    def failures(self) -> list[Checked]:
        return [check for check in self.checks if check.status is Status.FAILED]

    @property
    def faults(self) -> list[list[Checked]]:
        """The failures, with those that point at one line together. A wrong step comes first,
        since wrong answers often follow from it."""
        together: dict[object, list[Checked]] = {}
        for check in sorted(self.failures, key=lambda check: not check.picture):
            is_a_breakdown = check.line is not None and check.mistake is None
            key = (check.role, check.line) if is_a_breakdown else check.name
            together.setdefault(key, []).append(check)
        return list(together.values())

    @property
    def open_questions(self) -> list[Checked]:
        """The checks that a person must make, since they might have passed."""
        untested = [check for check in self.checks if check.status is Status.NOT_TESTED]
        return [check for check in untested if not check.awaits_another]

    @property
    def verdict(self) -> Ruling:
        if self.failures:
            return Ruling.WRONG
        return Ruling.UNDECIDED if self.open_questions else Ruling.RIGHT

    @property
    def mark(self) -> float:
        """To one decimal place, and rounded down, so that only a right hand-in has full marks."""
        earned = sum(self.worth(each) for each in self.checks if each.status is Status.PASSED)
        return floor(earned * 10 + _ROUNDING_ERROR) / 10

    def worth(self, check: Checked) -> float:
        return FULL_MARKS * self.weights[check.name] / sum(self.weights.values())


def check_program(
    hand_in: HandIn, role: Role, jdk: Jdk, confinement: Confinement, heartbeat: Heartbeat
) -> CheckedProgram:
    done: dict[str, Checked] = {}
    with open_runner(confinement, heartbeat) as runner:
        dossier = Dossier(hand_in, role, runner, jdk)
        for check in CHECKS[role]:
            unmet = [done[topic] for topic in check.needs if done[topic].status != Status.PASSED]
            if unmet:
                done[check.topic] = _waiting_for(unmet, role, check)
            else:
                done[check.topic] = _checked(dossier, check, _concluded(dossier, check))
    return CheckedProgram(list(done.values()), dossier.remarks)


def _concluded(dossier: Dossier, check: Check) -> Conclusion:
    try:
        return check.run(dossier)
    except CannotFollow as why:
        return not_tested(str(why))
    except (InputError, OSError, MemoryError) as error:
        return not_tested(f"It could not be run here: {error}.")


def _waiting_for(unmet: list[Checked], role: Role, check: Check) -> Checked:
    first = next((each for each in unmet if each.status is Status.FAILED), unmet[0])
    return Checked(
        name=name_of(role, check),
        role=role,
        requirement=check.requirement,
        status=Status.NOT_TESTED,
        reason=f"It needs another requirement to be met first: {first.requirement}.",
        awaits_another=True,
    )


def _checked(dossier: Dossier, check: Check, conclusion: Conclusion) -> Checked:
    checked = Checked(
        name=name_of(dossier.role, check),
        role=dossier.role,
        requirement=check.requirement,
        status=conclusion.status,
        reason=conclusion.reason,
        awaits_another=conclusion.awaits_another,
    )
    if conclusion.status is not Status.FAILED or not dossier.candidates:
        return checked
    line, finding = conclusion.line, conclusion.finding
    sources = (each for each in dossier.program.sources if line and each.name == line.file)
    checked = checked._replace(
        line=line,
        source=next(sources, None),
        mistake=finding.mistake if finding else None,
        picture=picture_of(finding) if finding else "",
    )
    # A fault that is only in what it prints does not show in its search.
    has_a_wrong_step = dossier.examination is not None and dossier.examination.finding is not None
    if check.is_about_output and not (line or (has_a_wrong_step and conclusion.size)):
        return checked
    return checked._replace(
        command=dossier.watch_command(conclusion.size, is_for_the_student=False),
        students_command=dossier.watch_command(conclusion.size, is_for_the_student=True),
    )
