"""The lessons, in order. A lesson keeps its number, since its tick is saved under that."""

from .lessons.backtracking import FIRST_DEAD_END, GOAL, RECURSION
from .lessons.deluxe import DEGREES, QUEUE, THE_RACE
from .lessons.giving_up import BEING_STUCK, THE_SCAN
from .lessons.own_program import FIND_THE_FAULT, YOUR_OWN_PROGRAM
from .pages import Lesson

COURSE = (
    Lesson("The goal", "How a knight moves, and what a tour is", GOAL),
    Lesson("The first dead end", "Plain search, and why it goes back", FIRST_DEAD_END),
    Lesson("Recursion", "The real code, and its call stack", RECURSION),
    Lesson("Degrees", "Deluxe search: a better order of moves", DEGREES),
    Lesson("The queue", "Deluxe's code, and how to use IndexMinPQ", QUEUE),
    Lesson("The race", "Plain against deluxe", THE_RACE),
    Lesson("Being stuck", "Where deluxe fails, on a large board", BEING_STUCK),
    Lesson("The scan", "One second, the triangle, and the abort", THE_SCAN),
    Lesson("Find the fault", "Three broken searches to put right", FIND_THE_FAULT),
    Lesson("Your own program", "What to hand in, and how to check it", YOUR_OWN_PROGRAM),
)
