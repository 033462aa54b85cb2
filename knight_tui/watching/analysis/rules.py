"""The rule that a search is held to."""

from enum import Enum
from typing import NamedTuple


class Order(Enum):
    """The order of a call's moves. Each value ends the sentence "It tried its moves ..."."""

    DEGREE = "in order of degree"
    FIXED = "in one fixed order"
    ANY = "in an order of its own"


class Rule(NamedTuple):
    """Try every free move, in this order."""

    order: Order = Order.ANY
    may_go_on: bool = False
    """After a tour, as a program does that counts or lists them."""
    allows_pruning: bool = True
    """Whether a move may be passed over where it is plain to see that no tour lies that way."""

    def in_any_order(self) -> "Rule":
        return self._replace(order=Order.ANY)


def order_claimed(algorithm: str | None, name: str, uses_the_courses_queue: bool = False) -> Order:
    """Find the order that --algorithm asks for, or else that the program's name or code claims."""
    words = algorithm or name.lower()
    if "plain" in words:
        return Order.FIXED
    if "deluxe" in words or "warnsd" in words or uses_the_courses_queue:
        return Order.DEGREE
    return Order.ANY
