"""The scenes that the snapshots guard and that the documentation shows."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from knight_tui.app import KnightApp, Launch
from knight_tui.formats.reading import judge
from knight_tui.grading.saved_output import grade_text
from knight_tui.playback.setup import Setup
from knight_tui.solver import Limits, Problem, Strategy
from knight_tui.solver.scan import Scan
from knight_tui.solver.search.limits import Budget
from knight_tui.watching.record.sources import Role
from tests.helpers import Clock
from tests.screens.driving import app_on, lesson_app, press, skip_to_the_fold, tell

SMALL, MEDIUM, USUAL, LARGE = (80, 24), (110, 34), (120, 30), (140, 45)
HUGE = (190, 50)
EVERY_SIZE = (SMALL, USUAL, HUGE)


class Scene(NamedTuple):
    app: Callable
    act: Callable
    sizes: tuple = (SMALL,)


def keys(*names):
    return lambda pilot: press(pilot, *names)


def at_step(step, *names, theme=None):
    async def act(pilot):
        pilot.app.theme = theme or pilot.app.theme
        await press(pilot)
        await tell(pilot, pilot.app.screen.player.seek, step)
        await press(pilot, *names)

    return act


def scanned(scan, slices, sizes=(SMALL, LARGE)):
    """Run this many slices, with 1/128 s to each, and then stand still."""

    async def act(pilot):
        await press(pilot)
        scanner, clock = pilot.app.screen.scanner, pilot.app.clock

        def work():
            scanner.start(scan)
            for _ in range(slices):
                clock.now += 1 / 128
                scanner.advance()
            scanner.set_covered(True)

        await tell(pilot, work)

    return Scene(lambda: app_on(8, scan=Scan(1, 1)), act, sizes)


async def racing(pilot):
    await press(pilot, "3")
    await tell(pilot, pilot.app.screen.player.advance, 239)


async def stuck(pilot):
    await press(pilot)
    await tell(pilot, pilot.app.screen.player.seek, 100_000)
    await press(pilot, "space")


async def folded(pilot):
    await skip_to_the_fold(pilot)
    await press(pilot, "down", "down", "down")


def faulty():
    report = judge(b"1 . 7 . .\n. . . . 6\n. 2 . . .\n. . 4 5 .\n3 . . . .")
    return KnightApp(Launch(Setup(Problem(1)).with_file(report)), Clock())


def worked_example():
    return KnightApp(Launch(Setup.worked_example()), Clock())


def first_run():
    return KnightApp(Launch(Setup(Problem(8)), tells_story=True), Clock())


def doomed():
    return KnightApp(Launch(Setup(Problem(5, (1, 1), end=(4, 2)), Strategy())), Clock())


def wrong_tour():
    data = (Path(__file__).parents[1] / "grading/samples/wrong-seven-moves.txt").read_bytes()
    grade = grade_text(Role.DELUXE, data.decode(), None, Budget())
    return KnightApp(Launch(Setup.reviewing("deluxe", grade)), Clock())


def plain_5():
    return app_on(5, algorithm="plain")


SCENES = {
    "start": Scene(first_run, keys(), EVERY_SIZE),
    "dead-end": Scene(first_run, keys(">", "enter", "]"), EVERY_SIZE),
    "finished": Scene(first_run, keys(">"), EVERY_SIZE),
    "numbers": Scene(lambda: app_on(8), keys(">", "v")),
    "twenty": Scene(lambda: app_on(20), keys(">")),
    "large-board": Scene(first_run, keys(">", "enter", ">", "enter", "]")),
    "code": Scene(plain_5, at_step(21, "tab")),
    "recursion": Scene(plain_5, at_step(30, "tab", "tab", "up")),
    "heap": Scene(worked_example, keys("shift+tab", *["down"] * 3)),
    "arrays": Scene(worked_example, keys("shift+tab", "slash")),
    "inside": Scene(worked_example, keys("tab"), (HUGE,)),
    "twelve": Scene(lambda: app_on(12), at_step(120)),
    "dropdown": Scene(lambda: app_on(8), keys("n", "down", "down", "space")),
    "words": Scene(lambda: app_on(8), keys("?", "tab")),
    "lessons": Scene(lambda: lesson_app(0), keys()),
    "question": Scene(lambda: lesson_app(4), keys(">", ">")),
    "lesson": Scene(lambda: lesson_app(4), keys(">", ">", "b"), (SMALL, USUAL)),
    "queue": Scene(lambda: lesson_app(5), keys(">", ">", *["down"] * 5)),
    "fold": Scene(lambda: lesson_app(8), folded, (SMALL, USUAL)),
    "spotted": Scene(lambda: lesson_app(9), keys(*["right"] * 4, "enter")),
    "modes": Scene(lambda: lesson_app(10), keys()),
    "explore": Scene(lambda: app_on(8), at_step(38), (SMALL, LARGE)),
    "overlay": Scene(worked_example, keys("o"), (SMALL, LARGE)),
    "backtrack": Scene(lambda: app_on(6, algorithm="plain"), at_step(100), (SMALL, LARGE)),
    "hand": Scene(lambda: app_on(8), keys("a", "b", "c", "a", "m", "up", "enter"), (SMALL, LARGE)),
    "help": Scene(lambda: app_on(8), keys("?"), (SMALL, LARGE)),
    "form": Scene(lambda: app_on(8), keys("n", "5", "x", "enter")),
    "barred": Scene(lambda: app_on(4, 9, start=(1, 4)), keys("space")),
    "fault": Scene(faulty, keys()),
    "lines": Scene(lambda: app_on(8), at_step(50, "v", "comma"), (MEDIUM,)),
    "picture": Scene(lambda: app_on(191), keys("]"), (MEDIUM,)),
    "zoomed": Scene(lambda: app_on(191), keys("]", "p", "o")),
    "blocks": Scene(lambda: app_on(36, 42, "blocks"), keys("end")),
    "heat": Scene(lambda: app_on(8, algorithm="plain"), at_step(200_000, *"vvv")),
    "light": Scene(lambda: app_on(8), at_step(38, theme="knight-light")),
    "tiny": Scene(lambda: app_on(8), at_step(38), ((40, 12),)),
    "race": Scene(lambda: app_on(8), racing, (SMALL, LARGE)),
    "play": Scene(lambda: app_on(8), keys("5", "n", *["down"] * 7, "enter", "a"), (SMALL, LARGE)),
    "lost": Scene(lambda: app_on(8), keys("5", "n", *["down"] * 3, "enter", *"aabaaaaaaaaii")),
    "editor": Scene(lambda: app_on(8), keys("5", "n", *["down"] * 9, "enter", "#", "right")),
    "puzzles": Scene(lambda: app_on(8), keys("5", *"aaaaaaa", "n")),
    "won": Scene(lambda: app_on(8), keys("5", *"aaaaaaa")),
    "presets": Scene(lambda: app_on(8), keys("2")),
    "stuck": Scene(lambda: app_on(191), stuck),
    "forced": Scene(doomed, keys()),
    "review": Scene(wrong_tour, keys()),
    "scanning": scanned(Scan(190, 192), 1170, EVERY_SIZE),
    "one-start": scanned(Scan(58, 66, limits=Limits(None, 1000), only_start=(0, 0)), 200, (SMALL,)),
    "luck": scanned(Scan(60, 62, limits=Limits(None, 1000), every_start=True), 7000),
    "scanned": scanned(Scan(1, 8, limits=Limits(timeout=1)), 2000),
}
