"""Putting a lesson's scene on the ordinary screen that can show it."""

import sys
from typing import Any

from ...solver.search.limits import Clock
from ...widgets.board import View
from ..common.watching import Guide, WatchScreen
from ..explore.explorer import Explorer
from ..explore.frame import Hidden
from ..explore.screen import ExploreScreen
from ..race.race import Race
from ..race.screen import RaceScreen
from ..scan.screen import ScanScreen
from .scenes import AnyScene, ExploreScene, RaceScene, ScanScene


def screen_for(scene: AnyScene, clock: Clock, guide: Guide) -> WatchScreen[Any]:
    match scene:
        case ExploreScene():
            return ExploreScreen(scene.begins.setup, clock, guide)
        case RaceScene():
            return RaceScreen(scene.contest, clock, guide)
        case ScanScene():
            return ScanScreen(None, clock, guide)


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


def _wind_explorer(explorer: Explorer, scene: ExploreScene, is_question: bool) -> None:
    explorer.hidden = Hidden(
        letters=not scene.letters,
        degrees=not (scene.degrees or scene.panel == "heap"),
        next_move=is_question,
        heap_arrays=True,  # the tree is enough to take in
    )
    explorer.open(scene.begins.setup)
    explorer.interrupt()
    explorer.timeline.forward(scene.now.steps - explorer.timeline.search.steps)
    explorer.last_step = scene.goal.steps if scene.ends else sys.maxsize
    explorer.get_ready(scene.speed, paused=True)
    if scene.first_heap_step is not None:
        explorer.show_heap_step(scene.first_heap_step)


def _wind_race(race: Race, scene: RaceScene) -> None:
    race.open(scene.contest)
    race.last_step = scene.steps["plain" if scene.deluxe_has_won else "deluxe"]
    if scene.deluxe_has_won:
        race.advance(scene.steps["deluxe"] - 1)
    race.get_ready(scene.speed, paused=True)
