"""What a lesson is made of, and where its reader has got to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...solver.problem.board import Square
from .quizzes import Quiz
from .scenes import AnyScene


class Do(NamedTuple):
    """Something to do with the screen's own keys, of which only `actions` work."""

    prompt: str
    actions: Sequence[str]
    is_done: Callable[[Any, Any], bool]  # of the scene and the screen's latest frame
    reply: str


class Ask(NamedTuple):
    """The replies may quote {pick}, the option chosen, and {remark}, the quiz's remark on it."""

    quiz: Callable[[Any], Quiz]
    right: str
    wrong: str
    actions: Sequence[str] = ()


class LessonPage(NamedTuple):
    """Its words may quote the scene's facts, as in {scene.now.knight}."""

    scene: AnyScene
    text: str
    task: Do | Ask


class Lesson(NamedTuple):
    title: str
    summary: str
    pages: tuple[LessonPage, ...]


@dataclass
class Visit:
    """One reader's visit to one page."""

    page: LessonPage
    is_solved: bool = False
    reply: str = ""

    @property
    def text(self) -> str:
        return self._filled(self.page.text)

    @property
    def prompt(self) -> str:
        task = self.page.task
        return self._filled(task.prompt) if isinstance(task, Do) and not self.is_solved else ""

    @property
    def options(self) -> list[str]:
        task = self.page.task
        if isinstance(task, Ask) and not self.is_solved:
            return list(task.quiz(self.page.scene).options)
        return []

    @property
    def answers_by_square(self) -> Mapping[Square, str]:
        task = self.page.task
        if isinstance(task, Ask) and not self.is_solved:
            return task.quiz(self.page.scene).squares
        return {}

    def answer(self, pick: str) -> None:
        task = self.page.task
        assert isinstance(task, Ask)
        quiz = task.quiz(self.page.scene)
        self.is_solved = pick == quiz.answer
        reply = task.right if self.is_solved else task.wrong
        self.reply = self._filled(reply, pick=pick, remark=quiz.options[pick])

    def observe(self, frame: object) -> None:
        task = self.page.task
        if isinstance(task, Do) and not self.is_solved and task.is_done(self.page.scene, frame):
            self.is_solved = True
            self.reply = self._filled(task.reply)

    def _filled(self, words: str, **more: str) -> str:
        return words.format(scene=self.page.scene, **more)
