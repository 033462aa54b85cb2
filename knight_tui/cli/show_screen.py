"""The interactive modes: run the app, and leave the terminal as it was found.

Each mode imports what it alone needs, so that no other waits for that.
"""

import asyncio
import gc
import os
import sys
from dataclasses import replace

from ..app import KnightApp, Launch
from ..formats import options
from ..playback.setup import Setup
from ..screens.common import ticks
from ..solver.problem.errors import InputError
from ..solver.problem.problem import Problem
from ..solver.search.strategy import PLAIN
from . import modes, status, terminal
from .output import note_a_fault
from .request import DEFAULT_BOARD, Request

_OBJECTS_BETWEEN_SWEEPS = 3_000
_SECONDS_BETWEEN_THREADS = 0.001


def run(request: Request) -> int:
    if os.environ.get("NO_COLOR") == "":  # by convention that is unset, but Textual would obey it
        del os.environ["NO_COLOR"]
    progress_file = ticks.usual_file()
    theme_file = progress_file.with_name("theme.txt")
    app = KnightApp(
        replace(launch_for(request), progress_file=progress_file, theme_file=theme_file)
    )
    if not terminal.shows_unicode():
        app.keep_to_ascii()
    # A key press needs the interpreter many times over, and would wait 5 ms for it each time.
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    # Collect garbage little and often, and skip what was imported. One large sweep delays a key.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    asyncio.run(_run(app))
    if app.scan:
        sys.stdout.write(app.scan.transcript())
    if app.program and (report := app.program.player.report):
        print(*report.lines(), sep="\n")  # to stay in view while the student mends the file
    if not app.return_code and request.scan and app.scan and app.scan.scanner.gave_up:
        return status.GAVE_UP
    if app.fault:
        note_a_fault(app.fault)
        return status.FAULT
    return app.return_code or status.OK


def launch_for(request: Request) -> Launch:
    launch = _first_screen(request)
    flags = request.flags
    return replace(launch, speed=flags.get(options.SPEED), paused=options.PAUSED in flags)


def _first_screen(request: Request) -> Launch:
    if request.mode is modes.SCAN_SCREEN:
        return Launch(Setup(request.problem), "scan", scan=request.scan)
    if request.mode is modes.WATCH_SCREEN:
        return Launch(Setup(Problem(DEFAULT_BOARD)), "program", subject=request.subject)
    if request.mode is modes.RACE:
        return _race(request)
    if request.mode is modes.REVIEW:
        return _review(request)
    if request.mode is modes.PLAY:
        return _play(request)
    if request.mode is modes.LESSON:
        return _lesson(request)
    return _explore(request)


def _race(request: Request) -> Launch:
    from ..screens.race.race import Contest

    deluxe = request.strategy
    plain = deluxe._replace(algorithm=PLAIN.algorithm)
    contest = Contest(request.problem, (plain, deluxe))
    return Launch(Setup(request.problem, deluxe), "race", contest=contest)


def _review(request: Request) -> Launch:
    from ..grading.saved_output import SECONDS, OutputFile, grade_file
    from ..watching.record.sources import Role

    program = request.flags[options.GRADE]
    file, seconds = OutputFile(request.flags[options.FROM]), request.limits.timeout or SECONDS
    result = grade_file(Role[program.upper()], file, request.size, seconds)
    return Launch(Setup.reviewing(program, result))


def _play(request: Request) -> Launch:
    from ..screens.play.game_state import GameState

    has_a_board = request.size or any(option is not options.PLAY for option in request.flags)
    game_state = GameState.at_the_start(request.problem) if has_a_board else None
    return Launch(Setup(request.problem), "play", game_state=game_state)


def _lesson(request: Request) -> Launch:
    from ..screens.learn.course import COURSE

    lesson = request.flags[options.LESSON] or 0
    if lesson > len(COURSE):
        raise InputError(f"--lesson: there are {len(COURSE)} lessons, not {lesson}")
    return Launch(Setup(request.problem), "learn", lesson=lesson)


def _explore(request: Request) -> Launch:
    problem = request.problem
    if request.judgement:
        return Launch(Setup.of_file(request.judgement, problem, request.strategy, request.limits))
    asks_for_nothing = not request.flags and problem.board == DEFAULT_BOARD
    return Launch(Setup(problem, request.strategy, request.limits), tells_story=asks_for_nothing)


async def _run(app: KnightApp) -> None:
    loop = asyncio.get_running_loop()
    with terminal.taken_over(lambda code: loop.call_soon_threadsafe(app.exit, None, code)):
        await app.run_async()
