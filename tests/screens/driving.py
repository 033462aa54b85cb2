"""Driving the app with a clock that stands still, so that only keys make anything happen."""

import asyncio

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.setup import Setup
from knight_tui.screens.common.watching import WatchScreen
from knight_tui.solver import Problem, Strategy
from tests.helpers import Clock


def app_on(rows, cols=None, algorithm="deluxe", scan=None, start=None):
    problem = Problem((rows, cols or rows), start)
    return KnightApp(
        Launch(Setup(problem, Strategy(algorithm)), "scan" if scan else "explore", scan), Clock()
    )


async def settle(pilot):
    """Wait until the worker has done what it was told, and that has been drawn."""
    async with asyncio.timeout(60):
        while True:
            await pilot.pause(0.005)
            screen = pilot.app.screen
            if isinstance(screen, WatchScreen) and screen.frame and screen.pump.settled:
                await pilot.pause(0)  # a dialog that has just closed may yet send a command
                if screen.pump.settled:
                    break
            if not isinstance(screen, WatchScreen) and not getattr(screen, "_busy", False):
                break
            if not isinstance(screen, WatchScreen) and screen.query("#question"):
                break
    await pilot.pause(0)


async def press(pilot, *keys):
    await settle(pilot)
    for key in keys:
        await pilot.press(key)
        await settle(pilot)


async def tell(pilot, command, *arguments):
    await settle(pilot)
    pilot.app.screen.tell(command, *arguments)
    await settle(pilot)


async def fill(pilot, **answers):
    for field in pilot.app.screen.query("Input, Select, Checkbox"):
        if field.name in answers:
            field.value = answers[field.name]
    await press(pilot, "enter")


def lesson_app(number):
    return KnightApp(Launch(Setup(Problem(8)), "learn", lesson=number), Clock())


def screen_text(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def text_of(widget):
    return "\n".join(widget.render_line(y).text.rstrip() for y in range(widget.size.height))


def problem(pilot):
    return str(pilot.app.screen.query_one("#problem").content)
