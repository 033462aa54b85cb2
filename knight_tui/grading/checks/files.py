"""The checks on a program's file. What a lecturer would overlook gets a remark, and no failure."""

from ...formats.notation import printable
from ...watching.examination import Verdict
from ...watching.record.course_library import is_a_library_copy
from ...watching.record.programs import CannotBuild, CannotFollow, Program
from ...watching.record.sources import Role
from ...watching.reports import as_a_sentence
from ..hand_ins import FILE_NAMES, Choice
from ..results import CheckResult, failed, not_tested, passed

_MOST_ERRORS_SHOWN = 10


def is_there(choice: Choice, role: Role) -> CheckResult:
    """Check that the hand-in has this program's file, in exactly one version."""
    if choice.doubt:
        return not_tested(choice.doubt)
    if not choice.sources:
        return failed(f"There is no {FILE_NAMES[role]}.")
    return passed(f"It is {printable(choice.sources[0].name)}.")


def compiles(program: Program, error: CannotBuild | CannotFollow | None) -> CheckResult:
    """Check that a program compiled. `error` is what building the program raised, if anything."""
    if isinstance(error, CannotBuild):
        result = CheckResult(
            Verdict.UNBUILT,
            as_a_sentence(str(error)),
            line=error.line,
            ran=f"javac {printable(program.sources[0].name)}" if error.errors else "",
            printed=[str(each) for each in error.errors[:_MOST_ERRORS_SHOWN]],
        )
    elif doubt := error or program.outside_use:
        result = not_tested(str(doubt))._replace(line=doubt.line)
    else:
        result = passed("The compiler found no error.")
    return result._replace(blames_the_line=True, remark=" ".join(_remarks_on(program)))


def _remarks_on(program: Program) -> list[str]:
    """List the unusual things about a program's files that cost no mark."""
    source, remarks = program.sources[0], []
    name = printable(source.name)
    if source.package:
        remarks.append(f"{name} has a package line, so the exercise's command would not run it.")
    if not source.is_utf_8:
        remarks.append(f"{name} is not saved as UTF-8, so some compilers would refuse its accents.")
    if any(map(is_a_library_copy, program.sources)):
        remarks.append("The course's own classes need not be handed in.")
    return remarks
