"""Every screen's keys, in the groups that the help shows.

A binding's description is its label in the footer, and its tooltip is its line in the help. One
with no tooltip shares the line before it.
"""

from textual.binding import Binding, BindingType

KeyGroups = dict[str, list[Binding]]


def key(
    keys: str, action: str, help: str = "", shown_as: str | None = None, footer: str = ""
) -> Binding:
    return Binding(keys, action, footer, show=bool(footer), key_display=shown_as, tooltip=help)


def bindings_of(groups: KeyGroups) -> list[BindingType]:
    return [binding for group in groups.values() for binding in group]


FOOTER_RANKING = (
    *("Help", "Quit", "Next", "Finish", "Answer", "Choose", "Begin", "Pause", "Play"),
    *("Go", "Start", "Done", "Step", "Line", "Call", "Heap", "Panels", "Rewind", "Speed", "Skip"),
    *("Previous", "Lessons", "Stop", "Again", "Explore", "New", "View", "Move", "Degrees"),
    *("Dead end", "Ends", "Restart", "Backwards", "Hint", "Undo", "Open", "Save", "Zoom"),
    "Commands",
)
"""Every label of the footer. The later ones show only in a wider terminal."""

PLAY_RANKING = (
    *("Help", "Quit", "Next", "Go back", "Jump", "Go", "Hole", "Start", "End", "Closed", "Done"),
    *("Hint", "Undo", "Redo", "Puzzles", "Edit", "Restart", "New", "Open", "Save", "View"),
    *("Zoom", "Commands"),
)

_PLAYING = [
    key("space", "pause", "Play or pause", footer="Pause"),
    key("space", "play", footer="Play"),
    key("right", "step(1)", "One step back or on", "←→", "Step"),
    key("left", "step(-1)"),
    key("plus,equals_sign,add", "speed(1)", "Faster or slower", "+-", "Speed"),
    key("minus,underscore,subtract", "speed(-1)"),
    key("w", "rewind", "Play backwards", footer="Backwards"),
    key("r", "restart", "Restart", footer="Restart"),
]

_LOOKING = [
    key("v", "next_view", "Next view of the board", footer="View"),
    key("z", "zoom(1)", "Zoom in or out (or wheel)", "z x", "Zoom"),
    key("x", "zoom(-1)"),
    key("H,shift+left", "pan(0, -0.25)", "Pan (shift+arrows, drag)", "HJKL"),
    key("J,shift+down", "pan(0.25, 0)"),
    key("K,shift+up", "pan(-0.25, 0)"),
    key("L,shift+right", "pan(0, 0.25)"),
    key("k", "follow", "Keep the knight in view"),
]

_EVERYWHERE = [
    key("1", "app.show('explore')", "Go to that tab", "1-5"),
    key("2", "app.show('scan')"),
    key("3", "app.show('race')"),
    key("4", "app.show('learn')"),
    key("5", "app.show('play')"),
    key("colon", "app.command_palette", "Commands and themes", ":", "Commands"),
    key("q", "app.quit", "Quit", footer="Quit"),
    key("question_mark", "help", "This help", "?", "Help"),
]

EXPLORE: KeyGroups = {
    "Time": [
        *_PLAYING,
        key("less_than_sign,home", "seek_start", "Jump to the start or end", "< >", "Ends"),
        key("greater_than_sign,end", "seek_end"),
        key("left_square_bracket", "dead_end(-1)", "Previous, next dead end", "[ ]", "Dead end"),
        key("right_square_bracket", "dead_end(1)"),
        key("p", "pocket", "Show, then go to, a pocket"),
        key("j", "ask_step", "Jump to a step number"),
    ],
    "Panels": [
        key("tab", "next_panel(1)", "Code, recursion, heap", footer="Panels"),
        key("shift+tab", "next_panel(-1)"),
        key("down", "run_line(1)", "Step within that panel", "↑↓", "Line"),
        key("up", "run_line(-1)"),
        key("up", "choose_call(-1)", "", "↑↓", "Call"),
        key("down", "choose_call(1)"),
        key("pageup", "choose_call(-10)"),
        key("pagedown", "choose_call(10)"),
        key("down", "step_heap(1)", "", "↑↓", "Heap"),
        key("up", "step_heap(-1)"),
        key("enter", "rewind_to_call", "Rewind the call or heap", "enter", "Rewind"),
        key("enter", "restart_heap", "", "enter", "Rewind"),
    ],
    "By hand": [
        key("m", "take_cursor", "Cursor (arrows, or click)", footer="Move"),
        key("right", "cursor(0, 1)"),
        key("left", "cursor(0, -1)"),
        key("up", "cursor(-1, 0)"),
        key("down", "cursor(1, 0)"),
        key("enter", "move_here", "Move the knight there", "enter", footer="Go"),
        key("t", "start_here", "Start there (right click)", footer="Start"),
        key("a,A", "candidate('A')", "Move to that candidate", "a-h"),
        *(key(f"{name.lower()},{name}", f"candidate('{name}')") for name in "BCDEFG"),
        key("h", "candidate('H')"),
        key("u", "undo", "Undo a move", footer="Undo"),
        key("i", "hint", "Hint", footer="Hint"),
        key("escape", "drop_cursor", "Drop cursor, stop a jump", "esc", "Done"),
        key("escape", "escape"),
    ],
    "Board": [
        key("n", "set_up", "New size, start, algorithm", footer="New"),
        key("l", "load", "Open a tour", footer="Open"),
        key("s", "save", "Save the tour", footer="Save"),
    ],
    "Look": [
        key("o", "degrees", "Show every degree", footer="Degrees"),
        *_LOOKING,
        key("H", "candidate('H')"),  # only where it does not pan: in a lesson
        key("full_stop", "toggle_panel('side')", "Hide the panels; the chart", ". ,"),
        key("comma", "toggle_panel('chart')"),
    ],
    "Everywhere": _EVERYWHERE,
}

SCAN: KeyGroups = {
    "Scan": [
        key("space", "pause", "Pause search and clock", footer="Pause"),
        key("space", "resume", footer="Play"),
        key("right", "skip", "Skip this attempt", "→", "Skip"),
        key("s", "stop", "Stop", footer="Stop"),
        key("r", "again", "Run again", footer="Again"),
        key("n", "set_up", "New sizes, limit or ties", footer="New"),
    ],
    "Attempts": [
        key("up", "select(-1)", "Select (or click)", "↑↓"),
        key("down", "select(1)"),
        key("pageup", "page(-1)", "A page at a time", "pgup pgdn"),
        key("pagedown", "page(1)"),
        key("less_than_sign,home", "select_edge(-1)", "First, or follow the last", "< >"),
        key("greater_than_sign,end", "select_edge(1)"),
        key("enter", "explore", "Open it in Explore", "enter", footer="Explore"),
    ],
    "Look": _LOOKING,
    "Everywhere": _EVERYWHERE,
}

RACE: KeyGroups = {
    "Race": [*_PLAYING, key("n", "set_up", "New board or rivals", footer="New")],
    "Look": _LOOKING,
    "Everywhere": _EVERYWHERE,
}

PLAY: KeyGroups = {
    "Play": [
        key("a,A", "move('A')", "Make that move (or click)", "a-h", "Jump"),
        *(key(f"{name.lower()},{name}", f"move('{name}')") for name in "BCDEFG"),
        key("h", "move('H')"),
        key("right", "cursor(0, 1)", "Move the cursor", "arrows"),
        key("left", "cursor(0, -1)"),
        key("up", "cursor(-1, 0)"),
        key("down", "cursor(1, 0)"),
        key("enter", "next_puzzle", "", "enter", "Next"),
        key("enter,space", "move_here", "Go to the cursor", "enter", "Go"),
        key("t", "start_here", "Start there (right click)"),
        key("u,backspace", "undo", "Undo anything", "u", "Undo"),
        key("y", "redo", "Redo", footer="Redo"),
        key("r", "restart", "Restart", footer="Restart"),
    ],
    "Hints": [
        key("i", "hint", "Hint; again for more", footer="Hint"),
        key("j", "go_back", "Undo the move that lost", footer="Go back"),
    ],
    "Puzzles": [
        key("p", "choose_puzzle", "The list of puzzles", footer="Puzzles"),
        key("n", "set_up", "New size or piece", footer="New"),
        key("l", "load", "Open a puzzle", footer="Open"),
        key("s", "save", "Save this position", footer="Save"),
    ],
    "Editor": [
        key("m", "edit", "Make your own puzzle", footer="Edit"),
        key("enter,space", "flip_hole", "Cut or mend a hole (click)", "enter", "Hole"),
        key("t", "flip_start", "The start (right click)", footer="Start"),
        key("e", "flip_end", "The end", footer="End"),
        key("c", "flip_closed", "Closed tour or open", footer="Closed"),
        key("escape,m", "stop_editing", "Play it", "esc", "Done"),
        key("escape", "dismiss_hint"),
    ],
    "Look": _LOOKING[:-1],
    "Everywhere": _EVERYWHERE,
}

LEARN: KeyGroups = {
    "Lessons": [
        key("down", "choose(1)", "Choose a lesson", "↑↓", "Choose"),
        key("up", "choose(-1)"),
        key("enter", "begin", "Begin it", "enter", "Begin"),
    ],
    "Everywhere": _EVERYWHERE,
}

CARD: KeyGroups = {
    "Lesson": [
        key("enter", "next", "Answer, or go on", "enter", "Next"),
        key("enter", "finish", "", "enter", "Finish"),
        key("enter", "answer", "", "enter", "Answer"),
        key("right,enter", "choose(1)", "Choose an answer", "←→", "Choose"),
        key("left", "choose(-1)"),
        *(key(f"{name.lower()},{name}", f"answer_with('{name}')") for name in "ABCDEFGH"),
        key("backspace", "turn(-1)", "The page before", "bksp", "Previous"),
        key("n", "turn(1)", "Skip this page"),
        key("r", "turn(0)", "Begin this page again"),
        key("escape", "leave", "The list of lessons", "esc", "Lessons"),
    ],
}

LESSON: KeyGroups = {**CARD, "Everywhere": _EVERYWHERE}
