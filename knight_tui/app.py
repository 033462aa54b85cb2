"""The application: a thin shell around the screens.

Each screen is imported when it is first shown, so that the first frame waits for only one.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.color import ColorSystem
from rich.console import RenderableType
from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import AwaitMount, Widget
from textual.worker import WorkerFailed

from .formats.files import save_atomically
from .formats.notation import printable
from .playback.setup import Setup
from .screens.common.board_screen import BoardScreen
from .screens.common.ticks import Ticks
from .solver.problem.errors import InputError
from .solver.search.limits import AwakeClock, Clock
from .solver.search.strategy import DELUXE, PLAIN
from .solver.solving import ALGORITHMS
from .themes import DARK, LIGHT, remember_theme, remembered_theme
from .widgets.glyphs import AsciiOnly
from .widgets.palette import colour_system_of

if TYPE_CHECKING:
    from .screens.explore.screen import ExploreScreen
    from .screens.explore.watch.screen import ProgramScreen
    from .screens.learn.screen import LearnScreen
    from .screens.play.game_state import GameState
    from .screens.play.screen import PlayScreen
    from .screens.race.race import Contest
    from .screens.race.screen import RaceScreen
    from .screens.scan.screen import ScanScreen
    from .solver.scan import Scan
    from .watching.watch import Subject

INTERRUPTED = 130

_SECONDS_FOR_THE_PALETTE_TO_GO = 0.1
_SECONDS_TO_READ_A_PATH = 15
_LEAVE_THE_KITTY_KEYBOARD_PROTOCOL = "\x1b[<u"


@dataclass(frozen=True)
class Launch:
    """What the app opens on. `speed` and `paused` apply to the first screen."""

    setup: Setup
    screen: str = "explore"
    scan: Scan | None = None
    contest: Contest | None = None
    subject: Subject | None = None
    lesson: int = 0
    game_state: GameState | None = None
    speed: float | None = None
    paused: bool = False
    tells_story: bool = False
    progress_file: Path | None = None
    theme_file: Path | None = None


class KnightApp(App[None]):
    TITLE = "knight-tui"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-medium"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-middling"), (34, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("pageup,pagedown", "skip_paging", show=False, priority=True),
    ]

    def __init__(self, launch: Launch, clock: Clock | None = None) -> None:
        self.DEFAULT_MODE = launch.screen  # type: ignore[misc]  # spares an empty screen before it
        super().__init__()
        self.clock = clock or AwakeClock()
        self.ticks = Ticks(launch.progress_file, self._warn)
        self._launch = launch
        self._setup = launch.setup
        self._ascii_only: list[LineFilter] = []
        self.explore: ExploreScreen | None = None
        self.scan: ScanScreen | None = None
        self.program: ProgramScreen | None = None
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        asked = os.environ.get("TEXTUAL_THEME") or remembered_theme(launch.theme_file)
        self.theme = asked if asked in self.available_themes else DARK.name
        # Textual looked for the asked theme before ours were registered, and will not look again.
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_for = self.theme
        system = colour_system_of(self)
        self.set_class(system is not ColorSystem.TRUECOLOR, "-few-colours", update=False)
        self.set_class(system is ColorSystem.STANDARD, "-sixteen-colours", update=False)
        self.add_mode("explore", self._new_explore)
        self.add_mode("program", self._new_program)
        self.add_mode("scan", self._new_scan)
        self.add_mode("race", self._new_race)
        self.add_mode("learn", self._new_learn)
        self.add_mode("play", self._new_play)

    @property
    def fault(self) -> BaseException | None:
        """The error that ended the app, if one did."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    def _fatal_error(self) -> None:
        """End the app. Textual would also print every local variable, which fills many pages."""
        self._close_messages_no_wait()

    def on_mount(self) -> None:
        self._use_ordinary_keys()
        self.app_resume_signal.subscribe(self, lambda _: self._use_ordinary_keys())

    def _use_ordinary_keys(self) -> None:
        """Switch off the kitty keyboard protocol, which Textual has just switched on.

        Under that protocol, Windows Terminal reports AltGr+W as Alt+W, and not as the "?" that it
        types on a Brazilian keyboard. None of our keys needs the protocol.
        """
        if self._driver:
            self._driver.write(_LEAVE_THE_KITTY_KEYBOARD_PROTOCOL)

    def action_command_palette(self) -> None:
        from .screens.common.popup import Commands

        if not isinstance(self.screen, Commands):
            self.push_screen(Commands())  # with no id, since the last one may not have gone yet

    def refresh_css(self, animate: bool = True) -> None:
        """Only for a new theme. Textual would also parse the style sheet for each new screen."""
        if self.theme != self._styled_for:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def action_show(self, name: str) -> None:
        if self.explore:
            self.explore.came_from_scan = False
        # A student's program takes the place of our own search, on the first tab.
        self.switch_mode("program" if name == "explore" and self.program else name)

    async def on_key(self, event: events.Key) -> None:
        """A key that was typed ahead must not act on half a screen, nor open one after `q`."""
        if self.return_code is not None:
            event.prevent_default()
        elif not self.screen.is_mounted:
            await AwaitMount(self.screen, [self.screen])

    def exit(
        self, result: None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        """A screen that is being opened must finish first, or it would miss its widgets."""
        for screen in self.screen_stack:
            if not screen.is_mounted and screen.call_later(self.exit, result, return_code, message):
                return
        super().exit(result, return_code, message)

    def on_exit_app(self) -> None:
        """A search left running would slow the way out."""
        for screen in self.screen_stack:
            if isinstance(screen, BoardScreen):
                screen.pump.stop()

    def keep_to_ascii(self) -> None:
        self._ascii_only = [AsciiOnly()]

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii_only]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "skip_paging":
            lists = self.screen.query("OptionList")
            on_show = [each for each in lists if _is_on_show(each)]
            return any(not each.scrollable_content_region for each in on_show)
        return True

    def action_skip_paging(self) -> None:
        """Textual raises KeyError if a list that has no room for a line is asked to turn a page."""

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    async def on_scan_screen_explore(self, event: ScanScreen.Explore) -> None:
        explore = await self._explore(event.setup)
        explore.came_from_scan = True

    async def on_explore_screen_scan_wanted(self) -> None:
        from .screens.explore.story import LARGE_SIZE
        from .solver.scan import Scan

        await self.switch_mode("scan")
        assert self.scan is not None
        self.scan.end_the_story(Scan(LARGE_SIZE, LARGE_SIZE))

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        for strategy in (PLAIN, DELUXE):
            how = ALGORITHMS[strategy.algorithm].description
            yield SystemCommand(
                f"{strategy.algorithm.title()} search",
                f"Explore this board with the search that {how}",
                partial(self._switch_search, strategy.algorithm),
            )
        yield SystemCommand(
            "Super deluxe scan", "One second for each start", partial(self.action_show, "scan")
        )
        yield SystemCommand(
            "Worked example", "The exercise's partial tour of 21 squares", self._open_example
        )
        if isinstance(screen, BoardScreen):
            yield from self._commands_for_keys(screen)
        yield SystemCommand("Light or dark", "Switch to the other set of colours", self._flip_theme)
        yield SystemCommand(
            "Screenshot",
            "Save the screen as an SVG picture",
            lambda: self.set_timer(_SECONDS_FOR_THE_PALETTE_TO_GO, self._save_screenshot),
        )
        yield SystemCommand("Quit", "Key: q", self.action_quit)

    def _commands_for_keys(self, screen: BoardScreen[Any]) -> Iterable[SystemCommand]:
        """The footer has room for only a few keys. This is how the mouse reaches the others."""
        for active in screen.active_bindings.values():
            binding = active.binding
            if binding.tooltip and binding.action.isidentifier() and active.node is screen:
                key = self.get_key_display(binding)
                if " " not in key:  # such as "< >", which is two commands
                    run = partial(screen.run_action, binding.action)
                    yield SystemCommand(binding.tooltip, f"Key: {key}", run)

    def _warn(self, words: str) -> None:
        self.notify(words, severity="warning", timeout=_SECONDS_TO_READ_A_PATH, markup=False)

    def _setup_on_show(self) -> Setup:
        if self.explore and self.explore.frame:
            return self.explore.frame.setup
        return self._setup

    async def _switch_search(self, algorithm: str) -> None:
        setup = self._setup_on_show()
        strategy = setup.strategy._replace(algorithm=algorithm)
        await self._explore(Setup(setup.problem, strategy, setup.limits))

    async def _open_example(self) -> None:
        await self._explore(Setup.worked_example(self._setup_on_show().strategy))

    async def _explore(self, setup: Setup) -> ExploreScreen:
        if self.explore:
            self.explore.open(setup)
        self._setup = setup
        await self.switch_mode("explore")
        assert self.explore is not None
        return self.explore

    def _save_screenshot(self) -> None:
        downloads = Path(os.path.expanduser("~/Downloads"))
        folder = downloads if os.path.isdir(downloads) else Path()
        name = str(folder / time.strftime("knight-tui-%Y-%m-%d-%H%M%S.svg"))
        try:
            save_atomically(name, [self.export_screenshot()])
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)
        else:
            self.notify(f"Saved {printable(os.path.abspath(name))}", markup=False)

    def _flip_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        try:
            remember_theme(self._launch.theme_file, self.theme)
        except OSError as error:
            self._warn(f"This theme will not be remembered: {error.strerror}.")

    def _new_explore(self) -> ExploreScreen:
        from .screens.explore.screen import ExploreScreen

        self.explore = ExploreScreen(self._setup, self.clock, tells_story=self._launch.tells_story)
        if self._launch.screen == "explore":
            self.explore.player.get_ready(self._launch.speed, self._launch.paused)
        return self.explore

    def _new_program(self) -> ProgramScreen:
        from .screens.explore.watch.screen import ProgramScreen

        assert self._launch.subject is not None
        self.program = ProgramScreen(self._launch.subject, self.clock)
        self.program.player.asked_speed = self._launch.speed
        return self.program

    def _new_scan(self) -> ScanScreen:
        from .screens.scan.screen import ScanScreen

        self.scan = ScanScreen(self._launch.scan, self.clock)
        if self._launch.screen == "scan" and self._launch.paused:
            self.scan.scanner.toggle_pause()
        return self.scan

    def _new_learn(self) -> LearnScreen:
        from .screens.learn.screen import LearnScreen

        return LearnScreen(self.clock, self.ticks, self._launch.lesson)

    def _new_play(self) -> PlayScreen:
        from .screens.play.screen import PlayScreen

        return PlayScreen(self._launch.game_state, self.clock, self.ticks)

    def _new_race(self) -> RaceScreen:
        from .screens.race.race import Contest
        from .screens.race.screen import RaceScreen

        problem = self._setup_on_show().problem
        contest = self._launch.contest or Contest(problem.replace(given=(), closed=False))
        race = RaceScreen(contest, self.clock)
        if self._launch.screen == "race":
            race.player.get_ready(self._launch.speed, self._launch.paused)
        return race


def _is_on_show(widget: Widget) -> bool:
    return all(node.display for node in widget.ancestors_with_self)
