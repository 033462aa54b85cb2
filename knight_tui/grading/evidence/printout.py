"""What one run of a program printed, with what the checks need in order to grade it."""

from dataclasses import dataclass

from ...formats.program_output import ProgramOutput
from ...solver.search.limits import Budget
from ...watching.record.sources import Role


@dataclass(kw_only=True)
class Printout(ProgramOutput):
    """A run's output, and which of the exercise's programs printed it."""

    role: Role
    budget: Budget
    """How long the solver may take to decide whether a printed tour follows the program's rule."""
