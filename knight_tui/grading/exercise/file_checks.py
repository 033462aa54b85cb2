"""The checks on a program's file. What a lecturer would overlook gets a remark, and no failure."""

from ...formats.notation import printable
from ...watching.record.java_program import is_a_library_copy
from ...watching.record.programs import CannotBuild, CannotFollow
from ...watching.reports import as_a_sentence
from ..hand_ins.layouts import FILE_NAMES
from .dossier import Dossier
from .outcomes import Conclusion, failed, not_tested, passed


def is_there(dossier: Dossier) -> Conclusion:
    hand_in, due = dossier.hand_in, FILE_NAMES[dossier.role]
    candidates = dossier.candidates
    if not candidates and hand_in.unopened:
        return not_tested(f"{due} was not found. {hand_in.unopened[0]}")
    if not candidates:
        return failed(f"There is no {due}.")
    name = printable(candidates[0].name)
    if name != due:
        dossier.remark(f"{name} was taken for {due}, which is the name that the exercise gives.")
    if len(candidates) > 1:
        others = ", ".join(printable(source.name) for source in candidates[1:])
        dossier.remark(f"{name} was marked, and not the other version: {others}.")
    return passed(f"It is {name}.")


def compiles(dossier: Dossier) -> Conclusion:
    source = dossier.candidates[0]
    name = printable(source.name)
    if source.package:
        dossier.remark(
            f"{name} has a package line, so the exercise's own command would not run it."
        )
    if not source.is_utf_8:
        dossier.remark(f"{name} is not saved as UTF-8, so some compilers would refuse its accents.")
    if any(map(is_a_library_copy, dossier.hand_in.sources)):
        dossier.remark("The course's own classes need not be handed in.")
    try:
        dossier.build_and_examine()
    except CannotFollow as why:
        return not_tested(str(why))
    except CannotBuild as error:
        words = as_a_sentence(str(error))
        return failed(words, error.line) if error.is_their_fault else not_tested(words)
    return passed("The compiler found no error.")
