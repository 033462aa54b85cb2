"""Lessons 4 to 6: Warnsdorff's rule, the queue that gives its order, and what that gains."""

from ....playback.frames import State
from ....playback.setup import WHY_PLAIN_TRIES_B_FIRST, Setup
from ....solver.problem.problem import Problem
from ....solver.search.strategy import PLAIN
from ...race.race import Contest
from .. import quizzes
from ..pages import PLAYING, TURNING_SLIDES, Ask, Do, LessonPage, at_the_goal, at_the_last_slide
from ..scenes import ExploreScene, Moment, RaceScene, SlideScene, end_of
from ..slides import decks

_EXAMPLE = Moment(Setup.worked_example())
_SIX_CALLS_DEEP = Moment(Setup(Problem(5)), steps=5)
_RACE = Contest(Problem(5))

DEGREES = (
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
        ExploreScene(Moment(Setup.worked_example(PLAIN)), panel="choices"),
        "The exercise also runs plain search from this position, and these letters are its own. "
        "Plain pays no attention to degrees, and keeps to its fixed order of moves, which the "
        "panel lists. Where would plain go?",
        Ask(
            quizzes.next_move,
            f"Yes, {{pick}}. {WHY_PLAIN_TRIES_B_FIRST}",
            "{pick} is not first in the panel's list. Where would plain go?",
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
            PLAYING,
            at_the_goal,
            "A tour, with {scene.goal.backtracks} backtracks. Deluxe can still backtrack when it "
            "must, but on a board of this size it seldom has to.",
        ),
    ),
)

QUEUE = (
    LessonPage(
        ExploreScene(_EXAMPLE, panel="code", degrees=True, from_the_first_line=True),
        "This is the real code of deluxe. Each call puts its moves in a priority queue: a store "
        "that gives out its smallest item first. The loop takes them out until none is left. The "
        "next page shows what queue_at does.",
        Do(
            "Press ↓ to run it line by line, until the knight moves.",
            ["run_line"],
            lambda scene, frame: frame.counts.depth > scene.now.depth,
            "It made a queue, took out the move of lowest degree, and called itself. If that call "
            "returns False, the loop takes out the next move. When the queue is empty, the square "
            "is taken back.",
        ),
    ),
    LessonPage(
        SlideScene(decks.table_of_moves, about=_EXAMPLE),
        "In Java the queue is an IndexMinPQ, and insert(index, key) puts an item in. The index "
        "names the item: use the move's number, 0 to 7. The key sets the order: use the degree. "
        "Which call puts in the move to B?",
        Ask(
            quizzes.insert_of_b,
            "Yes, {pick}. The move is the index, and the degree is the key. Two moves may have the "
            "same key, but never the same index. From the index and this table of jumps, you get "
            "the square again.",
            "No, {pick} {remark}. The index is B's move, and the key is its degree.",
        ),
    ),
    LessonPage(
        SlideScene(decks.life_of_a_queue, about=_EXAMPLE),
        "You need only three operations: insert, isEmpty and delMin. delMin takes out the item of "
        "least key, and gives its index, not its key. Here is all that this square's queue would "
        "do, if every move failed.",
        Do(
            "Press ↓ until the queue is empty again.",
            TURNING_SLIDES,
            at_the_last_slide,
            "Every free move goes in, even one of degree 0: the last square of a tour always has "
            "degree 0. And every move comes out in the end, so deluxe misses no tour.",
        ),
    ),
    LessonPage(
        ExploreScene(_SIX_CALLS_DEEP, panel="recursion"),
        "Here deluxe has {scene.now.depth} unfinished calls. Each ○ is a move that is still in a "
        "queue, in case the knight comes back to that square. How many queues must exist now?",
        Ask(
            quizzes.queues_in_use,
            "Yes, {pick}: one for each call. So make a new queue inside the recursive method, in a "
            "local variable. If all the calls shared one queue, each would spoil the moves that "
            "its caller still has to try.",
            "Not {pick}. Every unfinished call must keep its own waiting moves. How many calls?",
        ),
    ),
    LessonPage(
        ExploreScene(_EXAMPLE, panel="heap"),
        "C and D tie, and the exercise lets either go first. Inside, the queue is a tree, a heap, "
        "whose shape decides. Press ↓ to take the moves out. Which of the two comes out first?",
        Ask(
            quizzes.first_of_the_tied,
            "Yes, {pick}. The shape depends on what went into the queue, and in which order. So "
            "your ties, and your tour, may differ from the exercise's and still be right.",
            "Not {pick}. Press ↓ until C or D appears on the line marked Out. Which of them comes "
            "out first?",
            ["step_heap"],
        ),
    ),
)

THE_RACE = (
    LessonPage(
        RaceScene(_RACE),
        "Plain and deluxe start on the same square, and take one step each in turn. A step is a "
        "move or a backtrack. The first to finish a tour wins.",
        Do(
            "Press space to start the race.",
            PLAYING,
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
            PLAYING,
            lambda scene, frame: frame.lanes[0].state is State.FOUND,
            "Plain took {scene.ratio:,} times as many steps, and the gap grows quickly with the "
            "board. A good order of moves is worth more than a fast computer.",
        ),
    ),
)
