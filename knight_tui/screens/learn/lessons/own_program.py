"""Lessons 9 and 10: finding a fault, and writing, checking and marking one's own program."""

from functools import partial

from ....watching.analysis.findings import Mistake
from .. import quizzes, samples
from ..pages import Ask, LessonPage, Spot
from ..scenes import ProgramScene, SlideScene
from ..slides import decks

_LARGE_SIZE = 215
_READING = ["run_line"]
_NOT_THAT_CAUSE = "{pick}? Then {remark}. That is not so here. ↑ and ↓ scroll the code."

FIND_THE_FAULT = (
    LessonPage(
        ProgramScene(samples.TRIES_ONE_MOVE, steps_early=4),
        "This deluxe has a fault. The rule is: go to the letter of lowest degree, and return only "
        "when every letter has been tried (×). The line under the code says what it does next. One "
        "of its steps is wrong.",
        Spot(
            "Yes. It returns, though the square marked √ has not been tried. That is its first "
            "wrong step. A wrong step is only a symptom: now look for the cause."
        ),
    ),
    LessonPage(
        ProgramScene(samples.TRIES_ONE_MOVE, mistake=Mistake.ONE_MOVE_ONLY),
        "Its first move from this square failed, and it never tried the second. Read the loop. "
        "What is the cause?",
        Ask(
            quizzes.cause_among(Mistake.HIGHEST_FIRST, Mistake.ONE_MOVE_ONLY, Mistake.STOPS_SHORT),
            "Yes. The return ends the loop, whatever the call answered. It should return only if "
            "the answer is True. This program still prints right tours on most boards, since "
            "deluxe seldom has to backtrack.",
            _NOT_THAT_CAUSE,
            _READING,
        ),
    ),
    LessonPage(
        ProgramScene(samples.LEAVES_SQUARES_MARKED, steps_early=4),
        "Here is another. The board shows which squares are really free, and that may not be what "
        "the program believes. Find its first wrong step.",
        Spot(
            "Yes. The square marked √ is free, but the program returns as if this were a dead "
            "end. The knight stood on that square only a few steps ago."
        ),
    ),
    LessonPage(
        ProgramScene(samples.LEAVES_SQUARES_MARKED, mistake=Mistake.LEFT_MARKED),
        "It will not enter a square that it has once left. Read what a call does before it "
        "returns False. What is the cause?",
        Ask(
            quizzes.cause_among(Mistake.LEFT_MARKED, Mistake.ONE_MOVE_ONLY, Mistake.STOPS_SHORT),
            "Yes. A call marks its square as visited, and must unmark it before it returns False. "
            "A backtrack has to leave the board exactly as the call found it.",
            _NOT_THAT_CAUSE,
            _READING,
        ),
    ),
    LessonPage(
        ProgramScene(samples.COUNTS_VISITED_SQUARES, steps_early=3),
        "The last one backtracks as it should, so look at its choices. Each letter has its true "
        "degree beside it, and the underlined letter is where the program goes next.",
        Spot(
            "Yes. It goes to the square marked !, but the one marked √ has a lower degree. It "
            "may still find a tour, but it is not following Warnsdorff's rule."
        ),
    ),
    LessonPage(
        ProgramScene(samples.COUNTS_VISITED_SQUARES, mistake=Mistake.DEGREE_COUNTS_VISITED),
        "Its choices were right while the board was nearly empty. Press ↑ to read the code above. "
        "What is the cause?",
        Ask(
            quizzes.cause_among(
                Mistake.HIGHEST_FIRST, Mistake.LEFT_MARKED, Mistake.DEGREE_COUNTS_VISITED
            ),
            "Yes. Its degree counts visited squares too, and should count only the free ones. "
            "knight-tui can find such a step, and name its cause, in your own program. The next "
            "lesson shows how.",
            _NOT_THAT_CAUSE,
            _READING,
        ),
    ),
)

YOUR_OWN_PROGRAM = (
    LessonPage(
        SlideScene(decks.two_modes),
        "You hand in two Java files. The first is KnightOneDeluxe.java, which searches from "
        "(0, 0). It has two modes: it prints the tour, or only a sentence. With a second word, "
        "must it still search?",
        Ask(
            quizzes.in_words("Yes", {"Yes": "", "No": ""}),
            "Yes. Both modes run the same search, and only the printing differs. The second is for "
            "boards that are too large to print. Print nothing else: take out your debugging lines "
            "before you hand it in.",
            "{pick}? Only a search can tell it whether there is a tour.",
        ),
    ),
    LessonPage(
        SlideScene(decks.parts_in_java),
        "The lessons' code was Python. These are its parts as you might write them in Java, around "
        "the queue of lesson 5. The search writes each square's number on the board. What must it "
        "write there when it backtracks?",
        Ask(
            quizzes.in_words("0", {"0": "", "-1": "", "Nothing": ""}),
            "Yes, 0, so that the square is free again. When the number reaches N * N, the board "
            "holds the tour, ready to be printed.",
            "{pick}? Then the square would never be free again, as in the last lesson.",
        ),
    ),
    LessonPage(
        SlideScene(decks.compiling),
        "IndexMinPQ and Stopwatch are not part of Java. They are in algs4.jar, the library that "
        "your course gives you. Put it beside your files. Which commands must be told where it is?",
        Ask(
            quizzes.in_words("Both", {"javac": "", "java": "", "Both": ""}),
            "Yes. -cp tells them, and the dot stands for your own folder. To keep them short, the "
            "other pages leave -cp out.",
            "Not only {pick}. Look for -cp in the commands.",
        ),
    ),
    LessonPage(
        SlideScene(decks.lines_of_a_scan),
        "The second file is KnightOneSuperDeluxe.java. It takes the first and last size, and "
        "prints each start just before it tries it. Each start has one second. What must be new "
        "for each start?",
        Ask(
            quizzes.in_words(
                "Both",
                {
                    "The board": "an old clock would give all the later starts no time",
                    "The clock": "an aborted search may have left squares marked",
                    "Both": "",
                },
            ),
            "Yes: an empty board, and a new Stopwatch. If a flag says that the time is up, lower "
            "that too. And keep the two ways of ending apart: a search that was aborted has not "
            "found a tour.",
            "{pick} is not enough: {remark}.",
        ),
    ),
    LessonPage(
        SlideScene(partial(decks.large_stack, _LARGE_SIZE)),
        "On a large board, even a right program crashes with a StackOverflowError. Java keeps only "
        f"a little room for unfinished calls. When a tour of {_LARGE_SIZE}x{_LARGE_SIZE} reaches "
        "its last square, how many are there?",
        Ask(
            quizzes.calls_at_once(_LARGE_SIZE),
            "Yes, {pick}: one for each square. So change the command, and not the program. -Xss "
            "asks for a larger stack, and goes before the name of the class.",
            "Not {pick}. Each square of the path has a call of its own.",
        ),
    ),
    LessonPage(
        SlideScene(decks.watching_your_own),
        "These commands check your search, step by step. But why not just look at what it prints? "
        "Say that your deluxe prints a right tour of 8x8. Does that show that it can backtrack?",
        Ask(
            quizzes.in_words("No", {"Yes": "", "No": ""}),
            "Right: on most boards it never has to. --watch follows your program's calls on a "
            "board where it must, as in the last lesson. In a scan, it also tests the abort.",
            "{pick}? In the last lesson, a program that never tried a second move still found "
            "tours.",
        ),
    ),
    LessonPage(
        SlideScene(decks.marking_your_own),
        "Last, mark both files, or their folder. This runs each of these checks, and gives a mark "
        "out of 10. Your tour will probably not be the exercise's. Does that cost marks?",
        Ask(
            quizzes.in_words("No", {"Yes": "", "No": ""}),
            "Right: any way of breaking ties is allowed. A check that fails says why. "
            "It does not read your answer on why the triangle is enough: lesson 8 has "
            "that. Now press q, and write your program.",
            "{pick}? The exercise lets deluxe break a tie in any way.",
        ),
    ),
)
