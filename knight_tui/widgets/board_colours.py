"""The colours of a chessboard: wood where it is free, and violet to green along the path.

A terminal with 256 or 16 colours shows the nearest that it has, and that is often a grey. So each
kind of terminal has a set of its own, made of colours that it really has.
"""

from dataclasses import dataclass, replace

from rich.color import ColorSystem
from textual.color import Color, Gradient

SHADES = 32
"""Steps in each ramp: few enough for their styles to be cached, and for neighbours to merge."""

Ramp = tuple[str, ...]
Chequer = tuple[str, str]
"""For a light square, and for a dark one."""


def blended(*stops: str) -> Ramp:
    gradient = Gradient.from_colors(*map(Color.parse, stops))
    return tuple(gradient.get_color(shade / (SHADES - 1)).hex6 for shade in range(SHADES))


def banded(*bands: str) -> Ramp:
    """With no colour but these."""
    return tuple(bands[shade * len(bands) // SHADES] for shade in range(SHADES))


@dataclass(frozen=True)
class BoardColours:
    free: Chequer
    visited: Ramp  # it has no chequer, which would hide the order of the squares
    candidate: Chequer
    taken_back: Chequer
    pocket: Chequer
    clue: Chequer
    knight: str
    fault: str
    better: str
    cursor: str
    trail: str  # the line of the latest move
    lines: Ramp  # the whole path, in the lines view
    under_lines: Chequer
    # These are for squares too small to have numbers.
    ground: Chequer
    steps: Ramp
    heat: Ramp


_DARK = BoardColours(
    free=("#a98760", "#80603f"),
    visited=blended("#5236b4", "#1c64b4", "#0b7a5c"),
    candidate=("#fbf0c4", "#f3e6b4"),
    taken_back=("#a83a44", "#822a33"),
    pocket=("#f59a5c", "#e07f3e"),
    clue=("#dde4ee", "#a3b0c4"),
    knight="#ffc233",
    fault="#f2596b",
    better="#86e3b0",
    cursor="#ffffff",
    trail="#ffe27a",
    lines=blended("#b79cff", "#5cc4ff", "#8cf5b8"),
    under_lines=("#25272e", "#1c1e24"),
    ground=("#3b2f25", "#2b231c"),
    steps=blended("#6558d3", "#3fa7dc", "#86e3b0"),
    heat=blended("#423c79", "#f2596b", "#ffc857"),
)


def _light() -> BoardColours:
    """Its ramps take a moment to blend, so they wait until they are needed."""
    return replace(
        _DARK,
        free=("#f0dfc0", "#cfae82"),
        visited=blended("#bfb0fa", "#8ecbf5", "#8fe3ba"),
        candidate=("#7a3b00", "#6b3300"),
        taken_back=("#f3b0b0", "#e08a8a"),
        clue=("#5c687e", "#343c4b"),
        knight="#ffb81f",
        fault="#bd2238",
        better="#13795b",
        cursor="#24262b",
        trail="#3d1600",
        lines=blended("#5a2fd0", "#0a5cb8", "#06703f"),
        under_lines=("#f3f1ea", "#e6e3d8"),
        ground=("#f3e8d6", "#e6d5ba"),
        steps=blended("#a99cf5", "#2b8fc7", "#13795b"),
        heat=blended("#cdc7f0", "#e2566a", "#6b1d00"),
    )


_DARK_256 = BoardColours(
    free=("#d7af87", "#af875f"),
    # White digits read better than black ones on all of these, so the ink never alternates.
    visited=banded("#5f00af", "#5f00d7", "#5f5fd7", "#005fd7", "#005faf", "#005f87", "#005f5f"),
    candidate=("#ffffd7", "#ffffd7"),
    taken_back=("#af0000", "#870000"),
    pocket=("#ff875f", "#ff8700"),
    clue=("#eeeeee", "#afafd7"),
    knight="#ffd700",
    fault="#ff5f5f",
    better="#87ffaf",
    cursor="#ffffff",
    trail="#ffff5f",
    lines=banded("#af87ff", "#87afff", "#5fd7ff", "#5fffd7", "#87ffaf"),
    under_lines=("#262626", "#1c1c1c"),
    ground=("#3a3a3a", "#262626"),
    steps=banded("#5f5fd7", "#5f87d7", "#5fafd7", "#5fd7d7", "#5fd7af", "#87ffaf"),
    heat=banded("#5f00af", "#8700af", "#af0087", "#d7005f", "#ff5f5f", "#ff875f", "#ffd75f"),
)

_LIGHT_256 = replace(
    _DARK_256,
    free=("#ffd7af", "#d7af87"),
    visited=banded("#d7afff", "#afafff", "#87afff", "#87d7ff", "#87d7d7", "#87d7af"),
    candidate=("#5f0000", "#5f0000"),
    taken_back=("#ffafaf", "#d78787"),
    clue=("#5f5f87", "#303030"),
    fault="#af0000",
    better="#00875f",
    cursor="#262626",
    trail="#5f0000",
    lines=banded("#5f00d7", "#0000d7", "#005faf", "#005f5f", "#005f00"),
    under_lines=("#eeeeee", "#e4e4e4"),
    ground=("#eeeeee", "#dadada"),
    steps=banded("#afafff", "#87afff", "#5fafd7", "#0087d7", "#0087af", "#00875f"),
    heat=banded("#d7d7ff", "#d7afd7", "#d787af", "#d75f87", "#d7005f", "#af0000", "#5f0000"),
)

# These are the values by which Rich knows the sixteen. Each terminal has its own shades of them.
_BLACK, _GREY, _SILVER, _WHITE = "#000000", "#555555", "#aaaaaa", "#ffffff"
_RED, _GREEN, _BLUE, _MAGENTA, _CYAN = "#aa0000", "#00aa00", "#0000aa", "#aa00aa", "#00aaaa"
_BRIGHT_RED, _BRIGHT_GREEN, _BRIGHT_BLUE = "#ff5555", "#55ff55", "#5555ff"
_BRIGHT_YELLOW, _BRIGHT_MAGENTA, _BRIGHT_CYAN = "#ffff55", "#ff55ff", "#55ffff"

_DARK_16 = BoardColours(
    free=(_SILVER, _GREY),
    visited=banded(_BLUE),
    candidate=(_BRIGHT_CYAN, _BRIGHT_CYAN),
    taken_back=(_RED, _RED),
    pocket=(_BRIGHT_MAGENTA, _BRIGHT_MAGENTA),
    clue=(_GREEN, _MAGENTA),
    knight=_BRIGHT_YELLOW,
    fault=_BRIGHT_RED,
    better=_BRIGHT_GREEN,
    cursor=_WHITE,
    trail=_BRIGHT_YELLOW,
    lines=banded(_BRIGHT_MAGENTA, _BRIGHT_CYAN, _BRIGHT_GREEN),
    under_lines=(_BLACK, _BLACK),
    ground=(_GREY, _GREY),
    steps=banded(_BLUE, _BRIGHT_BLUE, _CYAN, _GREEN),
    heat=banded(_BLUE, _MAGENTA, _BRIGHT_RED, _BRIGHT_YELLOW),
)

_LIGHT_16 = replace(_DARK_16, cursor=_BLACK, ground=(_SILVER, _SILVER))


def board_colours(system: ColorSystem, is_dark: bool) -> BoardColours:
    if system is ColorSystem.TRUECOLOR:
        return _DARK if is_dark else _light()
    if system is ColorSystem.EIGHT_BIT:
        return _DARK_256 if is_dark else _LIGHT_256
    return _DARK_16 if is_dark else _LIGHT_16
