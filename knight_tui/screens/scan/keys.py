"""The keys of Scan, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, LOOKING, KeyGroups, key

SCAN_RANKING = (
    *("Next", "Finish", "Answer", "Choose", "Begin", "Pause", "Play", "Explore", "Skip", "Stop"),
    *("Previous", "Lessons", "Scans", "Results", "Numbers", "New", "Again"),
)

SCAN: KeyGroups = {
    "Scan": [
        key("space", "pause", "Pause search and clock", footer="Pause"),
        key("space", "resume", footer="Play"),
        key("right", "skip", "Skip this attempt", shown_as="→", footer="Skip"),
        key("escape", "stop", "Stop", shown_as="esc", footer="Stop"),
        key("escape", "presets", "Then, the first page", shown_as="esc", footer="Scans"),
        key("escape", "results", shown_as="esc", footer="Results"),
        key("r", "restart", "Run again", footer="Again"),
        key("n", "set_up", "New sizes, limit or ties", footer="New"),
    ],
    "Attempts": [
        key("down", "preset(1)", shown_as="↑↓", footer="Choose"),
        key("up", "preset(-1)"),
        key("enter", "begin", shown_as="enter", footer="Begin"),
        key("up", "select(-1)", "Select (or click)", shown_as="↑↓"),
        key("down", "select(1)"),
        key("pageup", "select_size(-1)", "A size at a time", shown_as="pgup pgdn"),
        key("pagedown", "select_size(1)"),
        key("less_than_sign,home", "select_edge(-1)", "First, or follow the last", shown_as="< >"),
        key("greater_than_sign,end", "select_edge(1)"),
        key("enter", "explore", "Open it in Explore", shown_as="enter", footer="Explore"),
    ],
    "Look": LOOKING,
    "Everywhere": EVERYWHERE,
}
