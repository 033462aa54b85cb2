"""Our two themes, and the file that remembers which was chosen. Textual's own themes work too."""

from contextlib import suppress
from pathlib import Path

from textual.theme import Theme

DARK = Theme(
    name="knight-dark",
    background="#17181b",
    surface="#202226",
    panel="#2b2d32",
    foreground="#e8e8e6",
    secondary="#6558d3",
    primary="#3fa7dc",
    success="#86e3b0",
    accent="#ffc857",
    warning="#ff9a52",
    error="#f2596b",
    dark=True,
    variables={"text-muted": "#b4b5b4", "text-disabled": "#a0a1a1"},
)

LIGHT = Theme(
    name="knight-light",
    background="#fafafa",
    surface="#ededed",
    panel="#dedede",
    foreground="#24262b",
    secondary="#a99cf5",
    primary="#2b8fc7",
    success="#13795b",
    accent="#9c4a00",
    warning="#b8430a",
    error="#bd2238",
    dark=False,
    variables={"text-muted": "#505257", "text-disabled": "#5a5c60"},
)


def remembered_theme(file: Path | None) -> str:
    """Return the name of the theme that was last chosen, or "" if there is none to read."""
    with suppress(OSError, UnicodeError):
        if file and file.is_file():
            return file.read_text(encoding="utf-8").strip()
    return ""


def remember_theme(file: Path | None, name: str) -> None:
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{name}\n", encoding="utf-8")
