"""Driving the app with a clock that stands still, so that only keys make anything happen."""

import asyncio

from textual import events
from textual.keys import _character_to_key, key_to_character
from textual.widgets import Input

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.setup import Setup
from knight_tui.screens.common.board_screen import BoardScreen
from knight_tui.screens.explore.watch.explorer import _STOPPED
from knight_tui.screens.learn.slides.screen import SlideScreen
from knight_tui.solver import Problem, Strategy
from tests.helpers import Clock
from tests.processes import PATIENCE


def app_on(rows, cols=None, algorithm="deluxe", scan=None, start=None):
    problem = Problem((rows, cols or rows), start)
    return KnightApp(
        Launch(Setup(problem, Strategy(algorithm)), "scan" if scan else "explore", scan), Clock()
    )


async def until(condition):
    """Let the app run until the condition holds."""
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


async def settle(pilot):
    """Wait until the app and its workers have done what they were told, and that has been drawn.

    This asks the app what it has left to do. Pilot's own press() and pause() guess that from how
    idle the process is, which on a busy machine says nothing.
    """
    app = pilot.app
    async with asyncio.timeout(PATIENCE):
        while True:
            await pilot.pause(0)  # each widget handles what it has been sent, and is drawn
            assert app._exception is None, "the app has crashed"
            if _is_at_rest(app):
                break
            await until(lambda: not _is_waiting_for_a_worker(app))
    for field in app.screen.query(Input):
        field.cursor_blink = False  # or a picture would depend on the moment it was taken


def _is_at_rest(app):
    if _is_waiting_for_a_worker(app) or app._resize_event or app.animator._animations:
        return False
    screen = app.screen
    if screen._callbacks or screen._layout_required or screen._dirty_widgets:
        return False
    for node in [app, *screen.walk_children(with_self=True)]:
        if node.message_queue_size or node._next_callbacks:
            return False
    return True


def _is_waiting_for_a_worker(app):
    screen = app.screen
    if isinstance(screen, BoardScreen):
        return screen.frame is None or not screen.pump.settled or _is_running_a_program(screen)
    # A dialog starts a worker when it is submitted.
    return any(worker.node is screen and not worker.is_finished for worker in app.workers)


def _is_running_a_program(screen):
    """A program's first steps are shown before its verdict, so only the verdict ends the wait."""
    program = getattr(screen.frame, "program", None)
    return program is not None and isinstance(program.verdict, str) and program.verdict != _STOPPED


def send_key(app, key):
    """Press a key, given as a character or by Textual's name for it, and do not wait."""
    if len(key) == 1:
        event = events.Key(_character_to_key(key), key)
    else:
        event = events.Key(key, key_to_character(key))
    event.set_sender(app)
    app.post_message(event)


async def press(pilot, *keys):
    await settle(pilot)
    for key in keys:
        send_key(pilot.app, key)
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


def lesson_app(number, progress_file=None):
    launch = Launch(Setup(Problem(8)), "learn", lesson=number, progress_file=progress_file)
    return KnightApp(launch, Clock())


async def skip_to_the_fold(pilot):
    """In lesson 8. The pages before it run a scan, which never settles while the clock is still."""
    await press(pilot)
    for _ in range(2):
        send_key(pilot.app, "pagedown")
    await until(lambda: isinstance(pilot.app.screen, SlideScreen))


def screen_text(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def text_of(widget):
    return "\n".join(widget.render_line(y).text.rstrip() for y in range(widget.size.height))


def problem(pilot):
    return str(pilot.app.screen.query_one("#problem").content)
