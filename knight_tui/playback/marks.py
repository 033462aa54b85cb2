"""What a board points out, apart from the path."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..solver.problem.board import Square


@dataclass(frozen=True)
class Marks:
    letters: Mapping[Square, str] = field(default_factory=dict)
    next: Square | None = None
    tried: frozenset[Square] = frozenset()
    pockets: frozenset[Square] = frozenset()
    faults: frozenset[Square] = frozenset()
    stuck: bool = False
    chosen_call: Square | None = None
