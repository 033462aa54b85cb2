"""Putting a lesson's scene on the ordinary screen that can show it."""

import sys
from typing import Any

from ...solver.search.limits import Clock
from ...widgets.board import View
from ..common.board_screen import BoardScreen, Guide
from ..explore.explorer import Explorer
from ..explore.frame import Hidden
from ..explore.screen import ExploreScreen
from ..explore.watch.explorer import ProgramExplorer
from ..explore.watch.screen import ProgramScreen
from ..race.race import Race
from ..race.screen import RaceScreen
from ..scan.screen import ScanScreen
from .scenes import AnyScene, ExploreScene, ProgramScene, RaceScene, ScanScene, SlideScene
from .slides.screen import SlideScreen


def screen_for(scene: AnyScene, clock: Clock, guide: Guide) -> BoardScreen[Any]:
    match scene:
        case ExploreScene():
            return ExploreScreen(scene.begins.setup, clock, guide)
        case RaceScene():
            return RaceScreen(scene.contest, clock, guide)
        case ScanScene():
            return ScanScreen(None, clock, guide)
        case ProgramScene():
            return ProgramScreen(scene.subject, clock, guide)
        case SlideScene():
            return SlideScreen(guide)


def stage(screen: object, scene: AnyScene, is_question: bool) -> None:
    """A page always begins paused, in a position of its own, whatever was done before it."""
    match screen, scene:
        case ExploreScreen(), ExploreScene():
            screen.show_panel(scene.panel)
            screen.board.set_view(View.AUTO)
            screen.board.degrees = scene.degrees
            screen.tell(_wind_explorer, screen.player, scene, is_question)
        case RaceScreen(), RaceScene():
            screen.tell(_wind_race, screen.player, scene)
        case ScanScreen(), ScanScene() if not is_question:
            screen.tell(screen.scanner.start_paused, scene.scan)
        case ScanScreen(), ScanScene():  # the question is about the finished scan
            screen.tell(screen.scanner.finish, scene.scan)
        case ProgramScreen(), ProgramScene():
            screen.show_panel("code")
            screen.tell(_wind_program, screen.player, scene, is_question)
        case SlideScreen(), SlideScene():
            screen.tell(screen.projector.load, scene.slides)


def show_the_verdict(screen: object) -> None:
    """The reader has found the wrong step, so it may now be marked."""
    assert isinstance(screen, ProgramScreen)
    screen.tell(setattr, screen.player, "hidden", Hidden(sentence=True))


def _wind_explorer(explorer: Explorer, scene: ExploreScene, is_question: bool) -> None:
    explorer.hidden = Hidden(
        letters=not scene.letters,
        degrees=not (scene.degrees or scene.panel == "heap"),
        next_move=is_question,
        sentence=is_question,
    )
    explorer.open(scene.begins.setup)
    explorer.interrupt()
    explorer.timeline.forward(scene.now.steps - explorer.timeline.search.steps)
    explorer.last_step = scene.goal.steps if scene.ends else sys.maxsize
    explorer.get_ready(scene.speed, paused=True)
    if scene.from_the_first_line:
        explorer.inspector.show_first_line()


def _wind_program(explorer: ProgramExplorer, scene: ProgramScene, is_question: bool) -> None:
    explorer.hidden = Hidden(verdict=scene.steps_early > 0, sentence=is_question)
    explorer.steps_before_the_verdict = scene.steps_early
    explorer.follow(scene.subject)


def _wind_race(race: Race, scene: RaceScene) -> None:
    race.open(scene.contest)
    race.last_step = scene.steps["plain" if scene.deluxe_has_won else "deluxe"]
    if scene.deluxe_has_won:
        race.advance(scene.steps["deluxe"] - 1)
    race.get_ready(scene.speed, paused=True)
