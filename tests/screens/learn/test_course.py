from knight_tui.screens.learn.course import COURSE
from knight_tui.screens.learn.pages import Ask

PAGES = [page for lesson in COURSE for page in lesson.pages]


def test_the_solver_gives_the_answers_that_the_words_assume():
    quizzes = [page.task.quiz(page.scene) for page in PAGES if isinstance(page.task, Ask)]
    assert all(quiz.answer in quiz.options and len(quiz.options) > 1 for quiz in quizzes)
    # Several of these are stated by the exercise: B's degree, A first, D before C, the step counts.
    assert [quiz.answer for quiz in quizzes][1:] == [
        *["B", "20", "17", "3", "A", "A", "D", "17,655"],
        *[f"{36_449 - 17_873:,}", "0"],
    ]


def test_the_tie_of_the_worked_example_is_won_from_the_left():
    scene = COURSE[4].pages[-1].scene
    heap, (first, second) = scene.now.heap[scene.first_heap_step].heap, scene.now.tied
    assert heap[1:3] == (first.move, second.move)
