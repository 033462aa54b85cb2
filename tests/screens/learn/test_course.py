import pytest

from knight_tui.playback.setup import Setup
from knight_tui.screens.learn.course import COURSE
from knight_tui.screens.learn.pages import Ask
from knight_tui.screens.learn.scenes import Facts, Moment, ProgramScene
from knight_tui.solver import Strategy
from knight_tui.watching.watch import watch

PAGES = [page for lesson in COURSE for page in lesson.pages]
FAULTS = [p.scene for p in PAGES if isinstance(p.scene, ProgramScene) and p.scene.mistake]


def answers_in(number):
    pages = [page for page in COURSE[number - 1].pages if isinstance(page.task, Ask)]
    quizzes = [page.task.quiz(page.scene) for page in pages]
    assert all(quiz.answer in quiz.options and len(quiz.options) > 1 for quiz in quizzes)
    return [quiz.answer for quiz in quizzes]


def test_the_solver_gives_the_answers_that_the_words_assume():
    # Several of these are stated by the exercise: B's degree, A first, D before C, the step counts.
    assert {number: answers_in(number) for number in range(2, 11)} == {
        2: ["A", "20"],
        3: ["17"],
        4: ["3", "B", "A"],
        5: ["insert(0, 3)", "6", "D"],
        6: ["17,655"],
        7: [f"{36_449 - 17_873:,}"],
        8: ["0", "6", "Search on"],
        9: ["Only one try", "Left marked", "Wrong degree"],
        10: ["Yes", "0", "Both", "Both", "46,225", "No", "No"],
    }


def test_released_lessons_keep_their_numbers():
    assert [lesson.title for lesson in COURSE[:8]] == [
        *["The goal", "The first dead end", "Recursion", "Degrees"],
        *["The queue", "The race", "Being stuck", "The scan"],
    ]


@pytest.mark.parametrize("scene", FAULTS, ids=lambda scene: scene.mistake)
def test_watch_names_the_cause_that_the_lesson_does(scene):
    report = watch(scene.subject, lambda stage: None, lambda: None)
    assert report.finding.mistake is scene.mistake


def test_plain_says_why_it_departs_from_the_text_of_the_exercise():
    setup = Setup.worked_example(Strategy("plain"))
    assert [entry.letter for entry in Facts(Moment(setup)).decision.candidates] == list("BCDA")
    assert "B, C, D, A" in setup.remark and "C, D, A, B" in setup.remark
    assert "C, D, A, B" not in Setup.worked_example().remark
