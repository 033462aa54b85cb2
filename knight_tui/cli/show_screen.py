"""The interactive modes: run the app, and leave the terminal as it was found."""

import asyncio
import os
import sys

from ..app import KnightApp
from ..playback.setup import Setup
from . import status, terminal
from .request import Request

_TEXTUAL_CRASHED = 1


def run(request: Request) -> int:
    if os.environ.get("NO_COLOR") == "":  # by convention that is unset, but Textual would obey it
        del os.environ["NO_COLOR"]
    app = KnightApp(_setup(request), request.scan)
    if not terminal.shows_unicode():
        app.keep_to_ascii()
    # A key press needs the interpreter many times over, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    asyncio.run(_run(app))
    if app.scan:
        sys.stdout.write(app.scan.transcript())
    if not app.return_code and request.scan and app.scan and app.scan.scanner.gave_up:
        return status.GAVE_UP
    return status.FAULT if app.return_code == _TEXTUAL_CRASHED else app.return_code or status.OK


def _setup(request: Request) -> Setup:
    if request.scan:
        return Setup(request.problem)
    file = request.judgement
    fault, remark = (file.verdict.fault, file.remark()) if file else (None, "")
    return Setup(request.problem, request.strategy, request.limits, fault, remark)


async def _run(app: KnightApp) -> None:
    loop = asyncio.get_running_loop()
    with terminal.taken_over(lambda code: loop.call_soon_threadsafe(app.exit, None, code)):
        await app.run_async()
