"""The keys that several screens share. Each screen lists its own, in the groups of its help.

A binding's description is its label in the footer, and its tooltip is its line in the help. One
with no tooltip shares the line before it.
"""

from textual.binding import Binding, BindingType

KeyGroups = dict[str, list[Binding]]


def key(
    keys: str, action: str, help: str = "", *, shown_as: str | None = None, footer: str = ""
) -> Binding:
    return Binding(keys, action, footer, show=bool(footer), key_display=shown_as, tooltip=help)


def bindings_of(groups: KeyGroups) -> list[BindingType]:
    return [binding for group in groups.values() for binding in group]


FOOTER_RANKING = (
    *("Next", "Finish", "Answer", "Choose", "Begin", "Pause", "Play", "Go", "Start", "Done"),
    *("Step", "Numbers", "New", "Panels", "Pocket", "Line", "Call", "Heap", "Rewind"),
    *("Previous", "Lessons", "Speed", "Skip", "Restart", "View"),
)
"""The labels of the footer. It shows the first few whose keys would work now."""

PLAYING = [
    key("space", "pause", "Play or pause", footer="Pause"),
    key("space", "play", footer="Play"),
    key("right", "step(1)", "One step back or on", shown_as="←→", footer="Step"),
    key("left", "step(-1)"),
    key("plus,equals_sign,add", "speed(1)", "Faster or slower", shown_as="+-", footer="Speed"),
    key("minus,underscore,subtract", "speed(-1)"),
    key("w", "rewind", "Play backwards"),
    key("r", "restart", "Restart", footer="Restart"),
]

SEEKING = [
    key("less_than_sign,home", "seek_start", "Jump to the start or end", shown_as="< >"),
    key("greater_than_sign,end", "seek_end"),
    key("j", "ask_step", "Jump to any step"),
]

VIEWING = [
    key("v", "show_numbers", footer="Numbers"),
    key("v", "next_view", "Next view of the board", footer="View"),
    key("z", "zoom(1)", "Zoom in or out (or wheel)", shown_as="z x"),
    key("x", "zoom(-1)"),
    key("H,shift+left", "pan(0, -0.25)", "Pan (shift+arrows, drag)", shown_as="HJKL"),
    key("J,shift+down", "pan(0.25, 0)"),
    key("K,shift+up", "pan(-0.25, 0)"),
    key("L,shift+right", "pan(0, 0.25)"),
]

LOOKING = [*VIEWING, key("k", "follow", "Keep the knight in view")]

EVERYWHERE = [
    key("1", "app.show('explore')", "Go to that tab", shown_as="1-5"),
    key("2", "app.show('scan')"),
    key("3", "app.show('race')"),
    key("4", "app.show('learn')"),
    key("5", "app.show('play')"),
    key("colon", "app.command_palette", "Every command, by name", shown_as=":", footer="Commands"),
    key("q", "app.quit", "Quit", footer="Quit"),
    key("question_mark", "help", "This help", shown_as="?", footer="Help"),
]
