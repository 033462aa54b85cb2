"""The lessons. A page has three lines of 76 characters for its text, and then for its reply."""

from ...playback.frames import State
from ...playback.setup import Setup
from ...solver.problem.problem import Problem
from ...solver.scan import Scan
from ...solver.search.strategy import PLAIN
from ..explore.frame import ExploreFrame
from ..race.race import Contest
from . import quizzes
from .pages import Ask, Do, Lesson, LessonPage
from .scenes import ExploreScene, HeapMoment, Moment, RaceScene, ScanScene, end_of

_PLAYING = ["play", "pause", "step", "speed"]

_FROM_CENTRE = Setup(Problem(5, (2, 2)))
_PLAIN = Setup(Problem(5), PLAIN)
_DEAD_END = Moment(_PLAIN, dead_end=True)
_WAY_OUT = Moment(_PLAIN, dead_end=True, new_move=True)
_EXAMPLE = Moment(Setup.worked_example())
_RACE = Contest(Problem(5))
_LARGE = Setup(Problem(191))
_STUCK = Moment(_LARGE, dead_end=True)
_SCAN = ScanScene(Scan(190, 190))


def _at_the_goal(scene: ExploreScene, frame: ExploreFrame) -> bool:
    return frame.counts.steps == scene.goal.steps


_GOAL = (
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
            _PLAYING,
            _at_the_goal,
            "That is a tour: all {scene.goal.area} squares, each visited once. The next lessons "
            "show how a program finds one.",
        ),
    ),
)

_FIRST_DEAD_END = (
    LessonPage(
        ExploreScene(Moment(_PLAIN, steps=1), panel="choices"),
        "The simplest method is plain search. It looks at the eight moves in one fixed order, and "
        "takes the first that lands on a free square. The panel lists the free ones in that "
        "order. Where will the knight go?",
        Ask(
            quizzes.next_move,
            "Yes, {pick} is first in the list. The letters are only names, and need not be in "
            "order. Plain search never looks ahead, so it cannot tell a good move from a bad one.",
            "{pick} is free, but not first in the panel's list. Where will it go?",
        ),
    ),
    LessonPage(
        ExploreScene(Moment(_PLAIN, steps=1), _DEAD_END, panel="choices", speed=4),
        "Taking the first free move works for a while. But each move uses up a square, and so "
        "leaves fewer choices for later.",
        Do(
            "Press space, and watch until the knight is stuck.",
            _PLAYING,
            _at_the_goal,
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
            _at_the_goal,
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
            _PLAYING,
            _at_the_goal,
            "It found a tour, but it took {scene.goal.moves:,} moves and "
            "{scene.goal.backtracks:,} backtracks, on a board of only {scene.goal.area} squares.",
        ),
    ),
)

_RECURSION = (
    LessonPage(
        ExploreScene(Moment(_PLAIN), panel="code"),
        "This is the real code of plain search. It puts the knight on one square, and then calls "
        "itself for the next square. A function that calls itself is recursive. The lit line is "
        "the one that runs next.",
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
            _at_the_goal,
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

_DEGREES = (
    LessonPage(
        ExploreScene(_EXAMPLE),
        "A square's degree is the number of free squares that a knight could reach from it in one "
        "move. This position is the exercise's worked example. Imagine a knight on B, and count. "
        "What is the degree of B?",
        Ask(
            quizzes.degree_of_b,
            "Yes. From B a knight could go on to {remark}, so the degree is {pick}. The knight's "
            "own square is visited, and does not count.",
            "Not {pick}. From B a knight reaches {remark}. How many of those are free?",
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, degrees=True),
        "Each free square now shows its degree. A square of low degree has few ways in, so it is "
        "easily cut off. Deluxe search goes to the lowest degree first, while it still can. Where "
        "will it go?",
        Ask(
            quizzes.next_move,
            "Yes, {pick} has the lowest degree, {remark}. This is Warnsdorff's rule. Deluxe is "
            "plain search with only that one change: the order in which it tries the moves.",
            "{pick} has degree {remark}, and another letter has less. Where will it go?",
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, end_of(_EXAMPLE.setup), panel="choices", speed=4, degrees=True),
        "Degrees fall as squares are visited. The rule clears the corners and edges first, and "
        "saves the middle, which has many ways in, for last.",
        Do(
            "Press space, and watch the degrees fall.",
            _PLAYING,
            _at_the_goal,
            "A tour, with {scene.goal.backtracks} backtracks. Deluxe can still backtrack when it "
            "must, but on a board of this size it seldom has to.",
        ),
    ),
)

_QUEUE = (
    LessonPage(
        ExploreScene(_EXAMPLE, panel="heap"),
        "Deluxe keeps its moves in a heap, drawn here as a tree. Each item is a move and a number, "
        "its key, which is its degree. An item is the parent of the children just below it. The "
        "top comes out first. Which move is that?",
        Ask(
            quizzes.next_move,
            "Yes, {pick}, with key {remark}. No child has a smaller key than its parent, so the "
            "smallest is always on top. A store that gives out its smallest item first is called "
            "a priority queue.",
            "{pick} has key {remark}, and stands lower down. Which move is at the top of the tree?",
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, panel="heap", heap_step=HeapMoment.EMPTY),
        "All eight moves go into the heap, one at a time, at its end. If a new item's key is less "
        "than its parent's, the two swap places, again and again. This is called swimming.",
        Do(
            "Press ↓ until all eight moves are in, and the heap is in order.",
            ["step_heap"],
            lambda scene, frame: frame.inside.heap_step >= scene.now.heap_is_full,
            "The items marked v (visited) and o (off the board) will never be played. The "
            "exercise puts them in all the same: v with its degree, and o with 9. They take up "
            "places, and so they change where the others stand.",
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, panel="heap"),
        "Delete-min takes out the top. The last item takes its place, and then sinks: it swaps "
        "with its smaller child, again and again. C and D both have key "
        "{scene.now.candidates[C].degree}. Press ↓ to run the heap. Which comes out first?",
        Ask(
            quizzes.first_of_the_tied,
            "Yes, {pick} does. Their keys are equal, so the degrees cannot be the reason. The next "
            "page shows the moment that decides it.",
            "Not {pick}. Press ↓ until C or D appears on the line marked Out. Which of them comes "
            "out first?",
            ["step_heap"],
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, panel="heap", heap_step=HeapMoment.BEFORE_THE_TIE),
        "Here {scene.now.tied[0].letter} and {scene.now.tied[1].letter} stand side by side, under "
        "the top. Each went in at the next free place, and has since moved up on its own side. "
        "The top is about to be taken out, and one of the two must move up.",
        Do(
            "Press ↓ twice, and see which one it is.",
            ["step_heap"],
            lambda scene, frame: frame.inside.heap_step >= scene.now.tie_is_broken,
            "When two children tie, a sink takes the left one, and {scene.now.tied[0].letter} was "
            "on the left. So it comes out before {scene.now.tied[1].letter}. Letting the heap "
            "settle ties like this is what the screens call course ties.",
        ),
    ),
)

_THE_RACE = (
    LessonPage(
        RaceScene(_RACE),
        "Plain and deluxe start on the same square, and take one step each in turn. A step is a "
        "move or a backtrack. The first to finish a tour wins.",
        Do(
            "Press space to start the race.",
            _PLAYING,
            lambda scene, frame: frame.lanes[1].state is State.FOUND,
            "Deluxe has finished in {scene.steps[deluxe]} steps. Plain has met its first dead end, "
            "and is backing out of it.",
        ),
    ),
    LessonPage(
        RaceScene(_RACE, deluxe_has_won=True),
        "Both searches try the same moves, and only the order differs. Deluxe needed "
        "{scene.steps[deluxe]} steps. Make a guess: how many will plain need?",
        Ask(
            quizzes.steps_of_plain,
            "Yes, {pick}. Plain makes a bad move early. It must then try every path that follows "
            "from that move, before it can take the move back.",
            "Far more than {pick}. Guess again.",
        ),
    ),
    LessonPage(
        RaceScene(_RACE, deluxe_has_won=True, speed=4_000),
        "Watch the low numbers on plain's board. They hardly ever change, because backtracking "
        "always changes the latest moves first.",
        Do(
            "Press space to let plain finish, much faster.",
            _PLAYING,
            lambda scene, frame: frame.lanes[0].state is State.FOUND,
            "Plain took {scene.ratio:,} times as many steps, and the gap grows quickly with the "
            "board. A good order of moves is worth more than a fast computer.",
        ),
    ),
)

_BEING_STUCK = (
    LessonPage(
        ExploreScene(Moment(_LARGE), _STUCK, speed=10_000),
        "Warnsdorff's rule is a good guess, but not a promise. This board is "
        "{scene.now.search.board}, too large for numbers, so the colour shows when each square "
        "was visited.",
        Do(
            "Press space, and watch deluxe fill it.",
            _PLAYING,
            _at_the_goal,
            "A dead end, after {scene.goal.depth:,} moves and with only {scene.goal.squares_left} "
            "squares to go. The ◊ marks show where they are. They lie in pockets: groups of free "
            "squares that the knight can no longer reach.",
        ),
    ),
    LessonPage(
        ExploreScene(_STUCK),
        "The knight passed one of those pockets long ago, and closed it off. To enter it, the "
        "search must first backtrack to the last square that was a move away from it. Make a "
        "guess: how many moves back is that?",
        Ask(
            quizzes.moves_to_take_back,
            "Yes, {pick} moves back. Until the search gets there, nothing that it tries can "
            "become a tour. But it does not know that.",
            "Not {pick}. The knight passed that pocket about half-way along its path. So how many "
            "moves back is it?",
        ),
    ),
    LessonPage(
        ExploreScene(_STUCK, _STUCK._replace(steps=60_000), panel="choices", speed=10_000),
        "Backtracking changes the latest moves first. It tries every way to arrange them before "
        "it takes back an earlier one.",
        Do(
            "Press space, and watch how far back it gets.",
            _PLAYING,
            _at_the_goal,
            "After {scene.goal.backtracks:,} backtracks, it has never been more than "
            "{scene.most_taken_back} moves back, and it needs {scene.now.moves_since_pocket:,}. "
            "Each further move back multiplies the work, so it would not get there in a lifetime.",
        ),
    ),
)

_THE_SCAN = (
    LessonPage(
        _SCAN,
        "It is better to drop a stuck search. The exercise's super deluxe scan runs deluxe from "
        "one start after another. The clock gives each start one second, and the scan stops at "
        "the first tour.",
        Do(
            "Press space to scan a board of {scene.scan.first}x{scene.scan.first}.",
            ["pause", "resume"],
            lambda scene, frame: frame.over,
            "The starts that timed out came close: the deepest column shows how many of the "
            "{scene.area:,} squares they filled. Then they were stuck, just as in the last "
            "lesson. {scene.winner.start} was lucky.",
        ),
    ),
    LessonPage(
        _SCAN,
        "Why is one second enough? Look at the start that found the tour. How many backtracks "
        "did it need?",
        Ask(
            quizzes.backtracks_of_the_winner,
            "Yes, {pick}. A lucky start goes straight to a tour, in well under a second. A start "
            "that is still searching by then is almost surely stuck, and more time would not "
            "help. It is far better to try a new start.",
            "Not {pick}. Read the backtracks column, in the row that says tour.",
        ),
    ),
)

COURSE = (
    Lesson("The goal", "How a knight moves, and what a tour is", _GOAL),
    Lesson("The first dead end", "Plain search, and why it goes back", _FIRST_DEAD_END),
    Lesson("Recursion", "The real code, and its call stack", _RECURSION),
    Lesson("Degrees", "Deluxe search: a better order of moves", _DEGREES),
    Lesson("The queue", "The heap behind that order, and its ties", _QUEUE),
    Lesson("The race", "Plain against deluxe", _THE_RACE),
    Lesson("Being stuck", "Where deluxe fails, on a large board", _BEING_STUCK),
    Lesson("The scan", "Why it pays to give up after a second", _THE_SCAN),
)
