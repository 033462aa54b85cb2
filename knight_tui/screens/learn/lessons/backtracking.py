"""Lessons 1 to 3: what a tour is, and how plain search finds one."""

from ....playback.setup import Setup
from ....solver.problem.problem import Problem
from ....solver.search.strategy import PLAIN
from .. import quizzes
from ..pages import PLAYING, Ask, Do, LessonPage, at_the_goal
from ..scenes import ExploreScene, Moment, end_of

_FROM_CENTRE = Setup(Problem(5, (2, 2)))
_PLAIN = Setup(Problem(5), PLAIN)
_DEAD_END = Moment(_PLAIN, dead_end=True)
_WAY_OUT = Moment(_PLAIN, dead_end=True, new_move=True)

GOAL = (
    LessonPage(
        ExploreScene(Moment(_FROM_CENTRE)),
        "The horse's head is a chess knight. It moves in an L: two squares one way, and then one "
        "square to the side. The letters mark the squares that it can reach in one move.",
        Do(
            "Make three moves: press one of the letters, or click its square.",
            ["candidate"],
            lambda scene, frame: frame.counts.depth > 3,
            "The numbers show the order in which the squares were visited. The knight may never "
            "land on a visited square again. A square that it has not visited is called free.",
        ),
    ),
    LessonPage(
        ExploreScene(Moment(_FROM_CENTRE, steps=6), letters=False),
        "A square is written (row, column), with the numbers along the edges of the board. The "
        "knight is now on {scene.now.knight}. Which of these squares can it move to?",
        Ask(
            quizzes.legal_move,
            "Yes. {pick} is an L away from {scene.now.knight}, and it is still free.",
            "No, {pick} {remark}. Which can the knight move to?",
        ),
    ),
    LessonPage(
        ExploreScene(Moment(_FROM_CENTRE), end_of(_FROM_CENTRE), speed=4),
        "The goal is a knight's tour: a path that lands on every square exactly once. That is "
        "hard to find by hand, because a move that looks fine can leave some square with no way "
        "in.",
        Do(
            "Press space, and watch the program find one.",
            PLAYING,
            at_the_goal,
            "That is a tour: all {scene.goal.area} squares, each visited once. The next lessons "
            "show how a program finds one.",
        ),
    ),
)

FIRST_DEAD_END = (
    LessonPage(
        ExploreScene(Moment(_PLAIN, steps=1), panel="choices"),
        "The simplest method is plain search. It looks at the eight moves in one fixed order, and "
        "takes the first that lands on a free square. The panel lists the free ones in that "
        "order. Where will the knight go?",
        Ask(
            quizzes.next_move,
            "Yes, {pick} is first in the list. The letters go in the order of trying. Plain search "
            "never looks ahead, so it cannot tell a good move from a bad one.",
            "{pick} is free, but not first in the panel's list. Where will it go?",
        ),
    ),
    LessonPage(
        ExploreScene(Moment(_PLAIN, steps=1), _DEAD_END, panel="choices", speed=4),
        "Taking the first free move works for a while. But each move uses up a square, and so "
        "leaves fewer choices for later.",
        Do(
            "Press space, and watch until the knight is stuck.",
            PLAYING,
            at_the_goal,
            "This is a dead end. {scene.goal.squares_left} squares are still free, but none of "
            "them is a move away from the knight. So this path cannot become a tour.",
        ),
    ),
    LessonPage(
        ExploreScene(_DEAD_END, _DEAD_END._replace(steps=1), panel="choices"),
        "The search does not give up. It undoes as little as it can, in the hope that a different "
        "choice will work. The knight is on the path's square number {scene.now.depth}. Which "
        "numbered square will it go back to?",
        Ask(
            quizzes.square_after_backtrack,
            "Yes. It takes back only its last move, and returns to square {pick}. That is called "
            "a backtrack.",
            "Going back to {pick} would skip many paths that were never tried. The search undoes "
            "as little as it can. So which square does it go back to?",
        ),
    ),
    LessonPage(
        ExploreScene(_DEAD_END, _WAY_OUT, panel="choices"),
        "After a backtrack, the knight tries the next move in that square's list. If none is left, "
        "it backtracks again. A × marks a square that was tried and taken back.",
        Do(
            "Press → for one step at a time, until the knight makes a new move.",
            ["step"],
            at_the_goal,
            "It took back {scene.goal.backtracks} moves before it came to a square with an "
            "untried move. So the knight goes back whenever every move from its square has "
            "failed. No path is missed, and none is tried twice.",
        ),
    ),
    LessonPage(
        ExploreScene(_WAY_OUT, end_of(_PLAIN), panel="choices", speed=4_000),
        "Moving on when it can, and going back when it must, is called backtracking. If there is "
        "a tour, it is sure to find one in the end.",
        Do(
            "Press space to let it run fast.",
            PLAYING,
            at_the_goal,
            "It found a tour, but it took {scene.goal.moves:,} moves and "
            "{scene.goal.backtracks:,} backtracks, on a board of only {scene.goal.area} squares.",
        ),
    ),
)

RECURSION = (
    LessonPage(
        ExploreScene(Moment(_PLAIN), panel="code"),
        "This is plain search, in Python, where def begins a method. It puts the knight on one "
        "square, and then calls itself for the next. A method that calls itself is recursive. The "
        "lit line is the one that runs next.",
        Do(
            "Press ↓ to run it line by line, until the knight has moved twice.",
            ["run_line"],
            lambda scene, frame: frame.counts.depth > 2,
            "Each move started a new call of plain, with its own square, move and target. The "
            "earlier calls have not finished. Each is paused, until the call that it made answers "
            "True or False.",
        ),
    ),
    LessonPage(
        ExploreScene(_DEAD_END, panel="recursion"),
        "These unfinished calls are the call stack. Each shows the move that it is trying (●), "
        "and those waiting to be tried (○). A call with no ○ left can only return False. Which "
        "call will make the next move?",
        Ask(
            quizzes.call_that_moves_next,
            "Yes. Call {pick} is the deepest one that still has a move waiting. The stack is how "
            "the program remembers where to go back to.",
            "Not call {pick}. Look up from the bottom, for the first call that has a ○. Which "
            "call is that?",
        ),
    ),
    LessonPage(
        ExploreScene(_DEAD_END, _WAY_OUT, panel="recursion"),
        "So a backtrack is just a call that returns False. Its caller marks that move as failed "
        "(×), and carries on with its loop.",
        Do(
            "Press → until a new call is made, and watch the stack shrink.",
            ["step"],
            at_the_goal,
            "{scene.goal.backtracks} calls returned False, and then the stack grew again. When a "
            "call fills the last square it returns True, and so does every call above it.",
        ),
    ),
    LessonPage(
        ExploreScene(_WAY_OUT, panel="recursion"),
        "You can go back in time to any call on the stack, and see the board as that call saw it.",
        Do(
            "Press ↑ a few times to choose a call, and then enter.",
            ["choose_call", "rewind_to_call"],
            lambda scene, frame: frame.counts.depth < scene.now.depth,
            "This is the moment just before that call made its move. In Explore, tab shows these "
            "same panels for any search.",
        ),
    ),
)
