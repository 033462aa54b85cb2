"""The checks on a program's file. What a lecturer would overlook gets a remark, and no failure."""

from ...formats.notation import printable
from ...watching.examination import Verdict
from ...watching.record.course_library import is_a_library_copy
from ...watching.record.programs import CannotBuild, CannotFollow
from ...watching.record.sources import Role
from ...watching.reports import as_a_sentence
from ..evidence.program_runs import ProgramRuns
from ..hand_ins import FILE_NAMES, Choice
from ..results import CheckResult, failed, not_tested, passed

_MOST_ERRORS_SHOWN = 10


def is_there(runs: ProgramRuns) -> CheckResult:
    return presence_of(runs.choice, runs.role)


def presence_of(choice: Choice, role: Role) -> CheckResult:
    if choice.doubt:
        return not_tested(choice.doubt)
    if not choice.sources:
        return failed(f"There is no {FILE_NAMES[role]}.")
    return passed(f"It is {printable(choice.sources[0].name)}.")


def compiles(runs: ProgramRuns) -> CheckResult:
    return _build(runs)._replace(remark=" ".join(_remarks_on(runs)))


def _build(runs: ProgramRuns) -> CheckResult:
    try:
        runs.build_and_examine()
    except CannotFollow as why:
        return not_tested(str(why))._replace(line=why.line, blames_the_line=True)
    except CannotBuild as error:
        return CheckResult(
            Verdict.UNBUILT,
            as_a_sentence(str(error)),
            line=error.line,
            blames_the_line=True,
            ran=f"javac {printable(runs.choice.sources[0].name)}" if error.errors else "",
            printed=[str(each) for each in error.errors[:_MOST_ERRORS_SHOWN]],
        )
    if use := runs.program.outside_use:
        return not_tested(str(use))._replace(line=use.line, blames_the_line=True)
    return passed("The compiler found no error.")


def _remarks_on(runs: ProgramRuns) -> list[str]:
    source, remarks = runs.choice.sources[0], []
    name = printable(source.name)
    if source.package:
        remarks.append(f"{name} has a package line, so the exercise's command would not run it.")
    if not source.is_utf_8:
        remarks.append(f"{name} is not saved as UTF-8, so some compilers would refuse its accents.")
    if any(map(is_a_library_copy, runs.choice.sources)):
        remarks.append("The course's own classes need not be handed in.")
    return remarks
