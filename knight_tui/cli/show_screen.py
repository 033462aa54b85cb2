"""The interactive modes: run the app, and leave the terminal as it was found."""

import asyncio
import gc
import os
import sys
from functools import partial

from ..app import KnightApp, Launch
from ..grading.grades import SECONDS
from ..grading.submissions import Submission, grade_file
from ..playback.setup import Setup, opening_remark
from ..screens.learn.course import COURSE
from ..screens.play.standing import Standing
from ..screens.race.race import Contest
from ..solver.problem.errors import InputError
from ..solver.search.strategy import PLAIN
from . import modes, status, terminal
from .request import DEFAULT_BOARD, Request

_TEXTUAL_CRASHED = 1


def run(request: Request) -> int:
    if os.environ.get("NO_COLOR") == "":  # by convention that is unset, but Textual would obey it
        del os.environ["NO_COLOR"]
    app = KnightApp(_launch(request))
    if not terminal.shows_unicode():
        app.keep_to_ascii()
    # A key press needs the interpreter many times over, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    # Collect garbage little and often, and skip what was imported. One large sweep delays a key.
    gc.freeze()
    gc.set_threshold(3_000)
    asyncio.run(_run(app))
    if app.scan:
        sys.stdout.write(app.scan.transcript())
    if not app.return_code and request.scan and app.scan and app.scan.scanner.gave_up:
        return status.GAVE_UP
    return status.FAULT if app.return_code == _TEXTUAL_CRASHED else app.return_code or status.OK


def _launch(request: Request) -> Launch:
    flags, problem, strategy = request.flags, request.problem, request.strategy
    launch = partial(Launch, speed=flags.get("--speed"), paused="--paused" in flags)
    if request.scan:
        return launch(Setup(problem), "scan", scan=request.scan)
    if request.mode is modes.RACE:
        contest = Contest(problem, (PLAIN._replace(prune=strategy.prune), strategy))
        return launch(Setup(problem, strategy), "race", contest=contest)
    if request.mode is modes.REVIEW:
        submission, seconds = Submission(flags["--from"]), request.limits.timeout or SECONDS
        grade = grade_file(flags["--grade"], submission, request.size, seconds)
        return launch(Setup.reviewing(flags["--grade"], grade))
    if request.mode is modes.PLAY:
        has_a_board = request.size or len(flags) > 1
        standing = Standing.at_the_start(problem) if has_a_board else None
        return launch(Setup(problem), "play", standing=standing)
    if request.mode is modes.LESSON:
        if (lesson := flags["--lesson"] or 0) > len(COURSE):
            raise InputError(f"--lesson: there are {len(COURSE)} lessons, not {lesson}")
        return launch(Setup(problem), "learn", lesson=lesson)
    file = request.judgement
    fault, remark = (file.verdict.fault, opening_remark(file)) if file else (None, "")
    setup = Setup(problem, strategy, request.limits, fault, remark)
    return launch(setup, welcomes=not flags and problem.board == DEFAULT_BOARD)


async def _run(app: KnightApp) -> None:
    loop = asyncio.get_running_loop()
    with terminal.taken_over(lambda code: loop.call_soon_threadsafe(app.exit, None, code)):
        await app.run_async()
