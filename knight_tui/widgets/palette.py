"""Every colour that a board uses, derived from the theme."""

from dataclasses import dataclass
from functools import lru_cache

from rich.color import ColorSystem
from rich.style import Style
from textual.app import App
from textual.color import Color, Gradient

from ..themes import DARK, LIGHT

SHADES = 32
"""Steps in each ramp: few enough for their styles to be cached, and for neighbours to merge."""

LEAST_CONTRAST = 4.5

_LEAST_ENTRIES_FOR_FULL_HEAT = 8
_HEAT_CURVE = 0.35
_STEPS_TOWARDS_READABLE = 20

_PALE_YELLOWS = "#fff2b8", "#ffe68a"
"""Under the candidates in a light theme, where a tint of the dark accent would be muddy."""

Ramp = tuple[str, ...]


@dataclass(frozen=True)
class Palette:
    """Colours are hex strings. Pairs are indexed by the square's colour, light and then dark."""

    truecolor: bool
    background: str
    text: str
    muted: str
    faint: str
    squares: tuple[str, str]
    paper: tuple[str, str]  # a quieter chequer, to draw on
    steps: Ramp
    strokes: Ramp
    visited: tuple[Ramp, Ramp]
    heat: Ramp
    knight: str
    letter: str  # of a candidate
    keyword: str
    good: str
    bad: str
    warning: str
    reachable: tuple[str, str]
    abandoned: tuple[str, str]
    cut_off: tuple[str, str]
    clue: str

    def readable(self, ink: str, paper: str) -> str:
        """The ink, taken as far towards black or white as it must go to be read on this paper."""
        return _readable(ink, paper, self.truecolor)

    def heat_of(self, entries: int, most: int) -> str:
        """A root keeps both ends apart, where the hottest square has millions of entries."""
        most = max(most, _LEAST_ENTRIES_FOR_FULL_HEAT)
        warmth: float = ((entries - 1) / (most - 1)) ** _HEAT_CURVE
        return self.heat[round(warmth * (SHADES - 1))]


def palette_of(app: App[object]) -> Palette:
    theme = app.current_theme
    stand_in = DARK if theme.dark else LIGHT  # for colours the theme leaves to the terminal
    names = (
        "background",
        "foreground",
        "primary",
        "secondary",
        "accent",
        "success",
        "error",
        "warning",
    )

    def colour(name: str) -> str:
        value = app.theme_variables.get(name, "")
        return value if value.startswith("#") else str(getattr(stand_in, name))

    return _palette(app.console.color_system == "truecolor", *map(colour, names))


@lru_cache(8)
def _palette(truecolor: bool, *colours: str) -> Palette:
    back, text, primary, secondary, accent, success, error, warning = map(Color.parse, colours)
    is_dark = back.brightness < 0.5
    dim = back.blend(text, 0.09)
    bright = back.blend(text, 0.19)
    squares = (bright, dim) if is_dark else (back.blend(text, 0.05), bright)
    steps = _ramp(secondary, primary, success)

    def tinted(colour: Color, strength: float) -> tuple[str, str]:
        return squares[0].blend(colour, strength).hex6, squares[1].blend(colour, strength).hex6

    # With 256 colours, the two tints must be far apart or the chequer merges.
    weak, strong = (0.38, 0.52) if truecolor else (0.45, 0.85)
    strengths = (strong, weak) if is_dark else (weak, strong)

    def under_a_number(colour: Color) -> str:
        """Dark enough for white, so that the numbers do not change colour along the path."""
        while truecolor and is_dark and contrast(colour.hex6, "#ffffff") < LEAST_CONTRAST + 0.2:
            colour = colour.darken(0.01)
        return colour.hex6

    def visited(square: Color, strength: float) -> Ramp:
        return tuple(under_a_number(square.blend(colour, strength)) for colour in steps)

    return Palette(
        truecolor=truecolor,
        background=back.hex6,
        text=text.hex6,
        muted=back.blend(text, 0.72).hex6,
        faint=back.blend(text, 0.5).hex6,
        squares=(squares[0].hex6, squares[1].hex6),
        steps=tuple(colour.hex6 for colour in steps),
        paper=(squares[0].blend(back, 0.55).hex6, squares[1].blend(back, 0.55).hex6),
        strokes=tuple(colour.blend(text, 0.25).hex6 for colour in steps),
        visited=(visited(squares[0], strengths[0]), visited(squares[1], strengths[1])),
        heat=tuple(colour.hex6 for colour in _ramp(dim.blend(secondary, 0.45), error, accent)),
        knight=accent.hex6,
        letter=(accent if is_dark else text).hex6,
        keyword=primary.hex6,
        good=success.hex6,
        bad=error.hex6,
        warning=warning.hex6,
        reachable=tinted(accent, 0.2) if is_dark else _PALE_YELLOWS,
        cut_off=tinted(warning, 0.34),
        clue=back.blend(text, 0.36).hex6,
        abandoned=tinted(error, 0.3),
    )


def _ramp(*stops: Color) -> list[Color]:
    gradient = Gradient.from_colors(*stops)
    return [gradient.get_color(shade / (SHADES - 1)) for shade in range(SHADES)]


@lru_cache(512)
def ink_on(paper: str) -> str:
    """Black or white, whichever reads better. That one always has the least contrast or more."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, paper))


@lru_cache(4096)
def _readable(ink: str, paper: str, truecolor: bool) -> str:
    *attributes, colour = ink.split()
    paper = as_shown(paper, truecolor)
    start = Color.parse(colour)
    end = Color.parse(ink_on(paper))
    for step in range(_STEPS_TOWARDS_READABLE + 1):
        colour = start.blend(end, step / _STEPS_TOWARDS_READABLE).hex6
        if contrast(as_shown(colour, truecolor), paper) >= LEAST_CONTRAST:
            break
    return " ".join([*attributes, colour])


def as_shown(colour: str, truecolor: bool) -> str:
    """A terminal with 256 colours shows the nearest of them."""
    if truecolor:
        return colour
    return Color.parse(colour).rich_color.downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex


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
