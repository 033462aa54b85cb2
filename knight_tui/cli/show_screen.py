"""The interactive modes: run the app, and leave the terminal as it was found."""

import asyncio
import signal
import sys
from contextlib import suppress

from ..app import KnightApp
from ..playback.setup import Setup
from . import status
from .request import Request


def run(request: Request) -> int:
    app = KnightApp(_setup(request), request.scan)
    # A key press needs the interpreter many times over, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    asyncio.run(_run_until_signalled(app))
    if app.scan:
        sys.stdout.write(app.scan.scanner.transcript())
    if not app.return_code and request.scan and app.scan and app.scan.scanner.gave_up:
        return status.GAVE_UP
    return app.return_code or status.OK


def _setup(request: Request) -> Setup:
    if request.scan:
        return Setup(request.problem)
    file = request.judgement
    fault, remark = (file.verdict.fault, file.remark()) if file else (None, "")
    return Setup(request.problem, request.strategy, request.limits, fault, remark)


async def _run_until_signalled(app: KnightApp) -> None:
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows has only some of this
            number = getattr(signal, name)
            loop.add_signal_handler(number, app.exit, None, 128 + number)
    await app.run_async()
