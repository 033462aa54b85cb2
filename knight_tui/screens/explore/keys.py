"""The keys of Explore, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, FOOTER_RANKING, LOOKING, PLAYING, SEEKING, KeyGroups, key

EXPLORE_RANKING = tuple(
    label for label in FOOTER_RANKING if label not in ("Speed", "Restart", "View")
)
"""The footer leaves out Speed, Restart and View, to keep room for the chosen panel's keys."""

JUMPING = [
    *SEEKING,
    key("left_square_bracket", "dead_end(-1)", "Previous, next dead end", shown_as="[ ]"),
    key("right_square_bracket", "dead_end(1)"),
    key("p", "pocket_when_stuck", footer="Pocket"),
    key("p", "pocket", "Show, then go to, a pocket"),
]

EXPLORE: KeyGroups = {
    "Time": [
        *PLAYING,
        *JUMPING,
        key("enter", "next_chapter", shown_as="enter", footer="Next"),
    ],
    "Panels": [
        key("tab", "next_panel(1)", "Code, recursion, heap", footer="Panels"),
        key("shift+tab", "next_panel(-1)"),
        key("down", "run_line(1)", "Step within that panel", shown_as="↑↓", footer="Line"),
        key("up", "run_line(-1)"),
        key("up", "choose_call(-1)", shown_as="↑↓", footer="Call"),
        key("down", "choose_call(1)"),
        key("pageup", "choose_call(-10)"),
        key("pagedown", "choose_call(10)"),
        key("down", "step_heap(1)", shown_as="↑↓", footer="Heap"),
        key("up", "step_heap(-1)"),
        key(
            "enter", "rewind_to_call", "Rewind the call or heap", shown_as="enter", footer="Rewind"
        ),
        key("enter", "restart_heap", shown_as="enter", footer="Rewind"),
        key("slash", "heap_arrays", "Heap's arrays, all 8 moves", shown_as="/"),
    ],
    "By hand": [
        key("m", "take_cursor", "Cursor (arrows, or click)"),
        key("right", "cursor(0, 1)"),
        key("left", "cursor(0, -1)"),
        key("up", "cursor(-1, 0)"),
        key("down", "cursor(1, 0)"),
        key("enter", "move_here", "Move the knight there", shown_as="enter", footer="Go"),
        key("t", "start_here", "Start there (right click)", footer="Start"),
        key("a,A", "candidate('A')", "Move to that candidate", shown_as="a-h"),
        *(key(f"{name.lower()},{name}", f"candidate('{name}')") for name in "BCDEFG"),
        key("h", "candidate('H')"),
        key("u", "undo", "Undo a move"),
        key("i", "hint", "Hint"),
        key("escape", "drop_cursor", "Drop cursor, stop a jump", shown_as="esc", footer="Done"),
        key("escape", "escape"),
    ],
    "Board": [
        key("n", "set_up", "New size, start, algorithm", footer="New"),
        key("l", "load", "Open a tour"),
        key("s", "save", "Save the tour"),
    ],
    "Look": [
        key("o", "degrees", "Show every degree"),
        *LOOKING,
        key("full_stop", "toggle_panel('side')", "Hide the panels; the chart", shown_as=". ,"),
        key("comma", "toggle_panel('chart')"),
    ],
    "Everywhere": EVERYWHERE,
}
