"""Every colour that is painted: the theme's, for words and panels, and those of the board."""

from functools import lru_cache
from typing import Any, NamedTuple

from rich.color import ColorSystem
from rich.style import Style
from textual.app import App
from textual.color import Color

from ..themes import DARK, LIGHT
from .board_colours import SHADES, BoardColours, board_colours

LEAST_CONTRAST = 4.5

_LEAST_ENTRIES_FOR_FULL_HEAT = 8
_HEAT_CURVE = 0.35
_STEPS_TOWARDS_READABLE = 20

_PALE_YELLOW = "#fff2b8"
"""Under a lit line in a light theme, where a tint of the dark accent would be muddy."""

_SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}


class Palette(NamedTuple):
    """Colours are hex strings."""

    system: ColorSystem
    board: BoardColours
    background: str
    surface: str  # of a bar
    rule: str  # of a line, a button or a selected row
    text: str
    muted: str
    faint: str
    accent: str
    keyword: str
    good: str
    bad: str
    warning: str
    lit: str  # under the line that matters now
    lit_as_wrong: str

    def readable(self, ink: str, paper: str) -> str:
        """The ink, taken as far towards black or white as it must go to be read on this paper."""
        return _readable(ink, paper, self.system)

    def heat_of(self, entries: int, most: int) -> str:
        """A root keeps both ends apart, where the hottest square has millions of entries."""
        most = max(most, _LEAST_ENTRIES_FOR_FULL_HEAT)
        warmth: float = ((entries - 1) / (most - 1)) ** _HEAT_CURVE
        return self.board.heat[round(warmth * (SHADES - 1))]


def colour_system_of(app: App[Any]) -> ColorSystem:
    return _SYSTEMS.get(app.console.color_system or "", ColorSystem.STANDARD)


def palette_of(app: App[object]) -> Palette:
    stand_in = DARK if app.current_theme.dark else LIGHT  # for colours left to the terminal

    def colour(name: str) -> str:
        value = app.theme_variables.get(name, "")
        return value if value.startswith("#") else str(getattr(stand_in, name))

    names = ("background", "foreground", "primary", "accent", "success", "error", "warning")
    return _palette(colour_system_of(app), *map(colour, names))


@lru_cache(8)
def _palette(system: ColorSystem, *colours: str) -> Palette:
    back, text, primary, accent, success, error, warning = map(Color.parse, colours)
    is_dark = back.brightness < 0.5
    rule = back.blend(text, 0.19)
    return Palette(
        system=system,
        board=board_colours(system, is_dark),
        background=back.hex6,
        surface=back.blend(text, 0.07).hex6,
        rule=rule.hex6,
        text=text.hex6,
        muted=back.blend(text, 0.72).hex6,
        faint=back.blend(text, 0.5).hex6,
        accent=accent.hex6,
        keyword=primary.hex6,
        good=success.hex6,
        bad=error.hex6,
        warning=warning.hex6,
        lit=rule.blend(accent, 0.2).hex6 if is_dark else _PALE_YELLOW,
        lit_as_wrong=back.blend(error, 0.35).hex6,
    )


@lru_cache(1024)
def blend(one: str, other: str, share: float) -> str:
    """The one colour, with this share of the other."""
    return Color.parse(one).blend(Color.parse(other), share).hex6


@lru_cache(512)
def ink_on(paper: str) -> str:
    """Black or white, whichever reads better. That one always has the least contrast or more."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, paper))


@lru_cache(4096)
def _readable(ink: str, paper: str, system: ColorSystem) -> str:
    *attributes, colour = ink.split()
    paper = as_shown(paper, system)
    start = Color.parse(colour)
    end = Color.parse(ink_on(paper))
    for step in range(_STEPS_TOWARDS_READABLE + 1):
        colour = start.blend(end, step / _STEPS_TOWARDS_READABLE).hex6
        if contrast(as_shown(colour, system), paper) >= LEAST_CONTRAST:
            break
    if system is ColorSystem.STANDARD and "bold" in attributes:
        attributes.remove("bold")  # such a terminal shows bold black as grey
    return " ".join([*attributes, colour])


def as_shown(colour: str, system: ColorSystem) -> str:
    """A terminal with few colours shows the nearest of them."""
    return Color.parse(colour).rich_color.downgrade(system).get_truecolor().hex


def contrast(one: str, other: str) -> float:
    """The ratio of WCAG 2, from 1 to 21."""

    def luminance(colour: str) -> float:
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in Color.parse(colour).normalized
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(4096)
def style_of(ink: str, paper: str) -> Style:
    """The ink may have attributes before its colour, as in "bold #ffffff"."""
    return Style.parse(f"{ink} on {paper}")
