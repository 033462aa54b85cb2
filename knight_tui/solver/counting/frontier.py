"""Dynamic programming over how fragments of a tour cross a moving cut.

Squares are taken one at a time, and taking one decides its links to those not yet taken. All that
matters about the links so far is a *state*: for each frontier square, whether it is UNTOUCHED, is
FULL, or ends a fragment, and if so where that fragment's other end lies. Partial tours that reach
the same state are added up, never listed.

A state is one integer: a field for each frontier slot, above two *end tokens*. A square spends a
token to be an end of the tour, so no tour has more than two. A closed tour spends both to close.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, count
from typing import NamedTuple

from ..problem.board import Square
from ..problem.shape import Shape

UNTOUCHED, FULL, TOUR_END = 0, 1, 2
"""A field's other values are slots. Slots are numbered from 3, so they cannot be confused."""

_FIRST_SLOT = 3
_TOKEN_BITS = 2
FIELD_BITS = 5
FIELD = (1 << FIELD_BITS) - 1
BOTH_TOKENS = 0b11


class FrontierStage(NamedTuple):
    """Taking one square. Equal stages have equal transitions, wherever on the board they are."""

    slot: int
    ahead: tuple[tuple[int, int, int], ...]  # untaken neighbours: slot, moves left, tokens
    tokens: int  # those that this square may spend
    overdue: int  # those that no later square may spend
    may_finish: bool  # every untaken square is on the frontier, so the tour may be whole
    closed: bool

    @property
    def mask(self) -> int:
        """The part of a state that decides its transitions."""
        slots = [self.slot, *(slot for slot, _, _ in self.ahead)]
        return BOTH_TOKENS | sum(FIELD << _shift(slot) for slot in slots)


def plan(
    shape: Shape, order: list[Square], tokens: Mapping[Square, int], closed: bool
) -> Iterator[FrontierStage]:
    position = {square: index for index, square in enumerate(order)}
    spendable = [0] * (len(order) + 1)
    for index in reversed(range(len(order))):
        spendable[index] = spendable[index + 1] | tokens[order[index]]
    slots: dict[Square, int] = {}

    def slot_of(square: Square) -> int:
        if square not in slots:
            slots[square] = next(slot for slot in count(_FIRST_SLOT) if slot not in slots.values())
        return slots[square]

    def untaken_near(square: Square, index: int) -> list[Square]:
        return [near for near in shape.neighbours(square) if position[near] > index]

    for index, square in enumerate(order):
        slot = slot_of(square)
        ahead = tuple(
            (slot_of(near), len(untaken_near(near, index)), tokens[near])
            for near in untaken_near(square, index)
        )
        overdue = 0 if closed else BOTH_TOKENS & ~spendable[index + 1]
        yield FrontierStage(
            slot=slot,
            ahead=ahead,
            tokens=tokens[square],
            overdue=overdue,
            may_finish=len(slots) == len(order) - index,
            closed=closed,
        )
        del slots[square]


def transitions(stage: FrontierStage, local: int) -> tuple[list[int], list[int]]:
    """What to XOR into a state whose masked part is `local`.

    The first list has the ways for the tour to pass through the square, the second to end on it.
    """
    fields = {slot: local >> _shift(slot) & FIELD for slot, _, _ in stage.ahead}
    fields[stage.slot] = own = local >> _shift(stage.slot) & FIELD
    fields.update({mate: slot for slot, mate in fields.items() if mate > TOUR_END})
    spent = local & BOTH_TOKENS
    needed = _links_needed(own)
    usable = [slot for slot, _, _ in stage.ahead if fields[slot] != FULL]

    def changes(links: int, token: int) -> list[int]:
        options = (
            _change(stage, fields, spent, chosen, token) for chosen in combinations(usable, links)
        )
        return [change for change in options if change is not None]

    left = stage.tokens & ~spent
    passing = changes(needed, 0)
    if not (needed and left):
        return passing, []
    lowest_token = left & -left
    return passing, changes(needed - 1, lowest_token)


def _change(
    stage: FrontierStage, fields: dict[int, int], spent: int, chosen: tuple[int, ...], token: int
) -> int | None:
    """Link the square to the chosen slots, or return None if no tour can follow from that."""
    after = fields.copy()
    now_spent = spent | token
    others = (*chosen, TOUR_END) if token else chosen
    for other in others:
        near = after[stage.slot] or stage.slot
        far = TOUR_END if other == TOUR_END else after[other] or other
        finishes = near == far == TOUR_END or near == other
        if finishes and not stage.may_finish:
            return None
        if finishes and far != TOUR_END:  # the fragment meets its own other end
            if not stage.closed or now_spent:
                return None
            now_spent = BOTH_TOKENS
        after[stage.slot] = after[other] = FULL
        if not finishes:
            after[near], after[far] = far, near
    after[stage.slot] = UNTOUCHED  # its slot is free again

    if stage.overdue & ~now_spent:
        return None
    for slot, moves_left, tokens in stage.ahead:
        if _links_needed(after[slot]) > moves_left + bool(tokens & ~now_spent):
            return None
    change = spent ^ now_spent
    for slot, field in fields.items():
        change |= (field ^ after[slot]) << _shift(slot)
    return change


def _links_needed(field: int) -> int:
    if field == UNTOUCHED:
        return 2
    return 0 if field == FULL else 1


def _shift(slot: int) -> int:
    return _TOKEN_BITS + (slot - _FIRST_SLOT) * FIELD_BITS
