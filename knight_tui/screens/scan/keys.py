"""The keys of Scan, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, LOOKING, KeyGroups, key

SCAN: KeyGroups = {
    "Scan": [
        key("space", "pause", "Pause search and clock", footer="Pause"),
        key("space", "resume", footer="Play"),
        key("right", "skip", "Skip this attempt", shown_as="→", footer="Skip"),
        key("s", "stop", "Stop", footer="Stop"),
        key("r", "again", "Run again", footer="Again"),
        key("n", "set_up", "New sizes, limit or ties", footer="New"),
    ],
    "Attempts": [
        key("up", "select(-1)", "Select (or click)", shown_as="↑↓"),
        key("down", "select(1)"),
        key("pageup", "page(-1)", "A page at a time", shown_as="pgup pgdn"),
        key("pagedown", "page(1)"),
        key("less_than_sign,home", "select_edge(-1)", "First, or follow the last", shown_as="< >"),
        key("greater_than_sign,end", "select_edge(1)"),
        key("enter", "explore", "Open it in Explore", shown_as="enter", footer="Explore"),
    ],
    "Look": LOOKING,
    "Everywhere": EVERYWHERE,
}
