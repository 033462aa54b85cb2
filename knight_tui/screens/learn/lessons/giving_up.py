"""Lessons 7 and 8: where deluxe fails, and how the scan gets round that."""

from functools import partial

from ....playback.setup import Setup
from ....solver.problem.problem import Problem
from ....solver.scan import Scan
from .. import quizzes, samples
from ..pages import PLAYING, TURNING_SLIDES, Ask, Do, LessonPage, at_the_goal, at_the_last_slide
from ..scenes import ExploreScene, Moment, ProgramScene, ScanScene, SlideScene
from ..slides import decks

_LARGE = Setup(Problem(191))
_STUCK = Moment(_LARGE, dead_end=True)
_SCAN = ScanScene(Scan(190, 190))
_WHEN_TIME_IS_UP = Moment(Setup(Problem(5)), steps=samples.CALLS_IN_A_SECOND - 1)

BEING_STUCK = (
    LessonPage(
        ExploreScene(Moment(_LARGE), _STUCK, speed=10_000),
        "Warnsdorff's rule is a good guess, but not a promise. This board is "
        "{scene.now.search.board}, too large for numbers, so the colour shows when each square "
        "was visited.",
        Do(
            "Press space, and watch deluxe fill it.",
            PLAYING,
            at_the_goal,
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
            PLAYING,
            at_the_goal,
            "After {scene.goal.backtracks:,} backtracks, it has never been more than "
            "{scene.most_taken_back} moves back, and it needs {scene.now.moves_since_pocket:,}. "
            "Each further move back multiplies the work, so it would not get there in a lifetime.",
        ),
    ),
)

THE_SCAN = (
    LessonPage(
        _SCAN,
        "It is better to drop a stuck search. The exercise's super deluxe scan runs deluxe from "
        "one start after another. The clock gives each start one second, and the scan stops at "
        "the first tour.",
        Do(
            "Press space to scan a board of {scene.scan.first}x{scene.scan.first}.",
            ["pause", "resume"],
            lambda scene, frame: frame.over,
            "The stuck starts came close: the missed column shows how few of the "
            "{scene.area:,} squares they left out. They were stuck just as in the last "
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
    LessonPage(
        SlideScene(partial(decks.folds, 6, start=(3, 4))),
        "The scan tries only a triangle of starts. Why is that enough? In a mirror an L is still "
        "an L, so a tour is still a tour. Fold the board, and watch the tour's start move with the "
        "fold.",
        Do(
            "Press ↓ three times, to fold it three times.",
            TURNING_SLIDES,
            at_the_last_slide,
            "Every square folds onto one in this triangle. So if a tour starts anywhere, a mirror "
            "image of it starts in the triangle. The triangle is every (i, j) with "
            "0 <= i <= j < N/2, tried row by row.",
        ),
    ),
    LessonPage(
        SlideScene(partial(decks.folds, 5)),
        "When N is odd, the middle row and column lie on the folds, and stay where they are. Press "
        "↓ to fold 5x5. How many starts has its triangle?",
        Ask(
            quizzes.starts_in_the_triangle,
            "Yes, {pick}, and the centre is one of them. So N/2 means 2.5 here. In Java 5 / 2 is "
            "2, which would leave out the middle column. Write N / 2.0 instead.",
            "Not {pick}. Fold it all three times with ↓, and count the stars.",
            TURNING_SLIDES,
        ),
    ),
    LessonPage(
        ExploreScene(_WHEN_TIME_IS_UP, panel="recursion"),
        "To abort a search is to stop it half-way. Suppose that the second is up now, with "
        "{scene.now.depth} calls unfinished. The deepest call sees the clock, and returns False. "
        "What will the calls above it do?",
        Ask(
            quizzes.in_words("Search on", {"Return too": "", "Search on": ""}),
            "Yes. To them it is an ordinary backtrack, so they go on to their waiting moves (○). "
            "One return does not abort a recursion. Every call on the stack must learn that the "
            "time is up.",
            "{pick}? They know nothing of the clock. All they see is a call that returned False, "
            "as at any dead end.",
        ),
    ),
    LessonPage(
        ProgramScene(samples.ABORTS, steps_early=2),
        "This search looks at the clock before each move. Its clock is a pretend one, and the "
        f"time is up when the knight is on square {samples.CALLS_IN_A_SECOND}.",
        Do(
            "Press → until every call has returned.",
            ["step", "run_line"],
            lambda scene, frame: frame.counts.backtracks > 0 and frame.counts.depth == 0,
            "Each call returned, even with moves waiting. This is called unwinding. A flag that "
            "every call tests does the same, and so does an exception. Squares may be left marked, "
            "so clear the board for the next start.",
        ),
    ),
)
