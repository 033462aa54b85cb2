"""What one run of a program printed, with what the checks need in order to grade it."""

from dataclasses import dataclass

from ...formats.program_output import ProgramOutput
from ...solver.search.limits import Budget
from ...watching.record.sources import Role


@dataclass(kw_only=True)
class Printout(ProgramOutput):
    role: Role
    budget: Budget
    """For the solver, which decides whether a tour is one that the rule would find."""
