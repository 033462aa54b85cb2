"""What a lesson is made of, and where its reader has got to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...solver.problem.board import Square
from ..explore.frame import ExploreFrame
from .quizzes import Quiz
from .scenes import AnyScene, ExploreScene
from .slides.slide import Slide

PLAYING = ("play", "pause", "step", "speed")
TURNING_SLIDES = ("turn_slide",)


def at_the_goal(scene: ExploreScene, frame: ExploreFrame) -> bool:
    return frame.counts.steps == scene.goal.steps


def at_the_last_slide(scene: object, slide: Slide) -> bool:
    return not slide.has_more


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


class Spot(NamedTuple):
    """The reader steps through a program, and says when its next step is the wrong one."""

    reply: str
    prompt: str = "Step with ← →. Press enter if the next step is wrong."
    actions: Sequence[str] = ("step", "run_line")


class LessonPage(NamedTuple):
    """Its words may quote the scene's facts, as in {scene.now.knight}."""

    scene: AnyScene
    text: str
    task: Do | Ask | Spot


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
        return "" if isinstance(task, Ask) or self.is_solved else self._filled(task.prompt)

    @property
    def actions(self) -> Sequence[str]:
        """The screen's actions that work now. A reply describes the board, which must then stay."""
        task = self.page.task
        return () if self.is_solved and not isinstance(task, Ask) else task.actions

    @property
    def is_spotting(self) -> bool:
        return isinstance(self.page.task, Spot) and not self.is_solved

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

    def accuse(self, frame: ExploreFrame) -> None:
        """The reader says that the step after this frame is the wrong one."""
        task = self.page.task
        assert isinstance(task, Spot)
        if frame.state.moving:
            return  # the program is still being run
        steps_to_come = frame.program.right_steps_to_come if frame.program else None
        self.is_solved = steps_to_come == 0
        if steps_to_come is None:
            self.reply = frame.sentence  # it says why the program has not been run
        elif steps_to_come == 0:
            self.reply = task.reply
        elif steps_to_come < 0:
            self.reply = "It has gone wrong already. Go back with ←."
        elif frame.next_move:
            letter = frame.next_move.letter
            self.reply = f"Going to {letter} is right: no untried move has a lower degree."
        else:
            self.reply = "Returning is right: no move is left to try from here."

    def observe(self, frame: object) -> None:
        task = self.page.task
        if isinstance(task, Do) and not self.is_solved and task.is_done(self.page.scene, frame):
            self.is_solved = True
            self.reply = self._filled(task.reply)

    def _filled(self, words: str, **more: str) -> str:
        return words.format(scene=self.page.scene, **more)
