"""The keys of Play, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, VIEWING, KeyGroups, key

PLAY_RANKING = (
    *("Help", "Quit", "Next", "Go back", "Jump", "Go", "Hole", "Start", "End", "Closed", "Done"),
    *("Hint", "Undo", "Redo", "Puzzles", "Edit", "Restart", "New", "Open", "Save", "View"),
    *("Zoom", "Commands"),
)

PLAY: KeyGroups = {
    "Play": [
        key("a,A", "move('A')", "Make that move (or click)", shown_as="a-h", footer="Jump"),
        *(key(f"{name.lower()},{name}", f"move('{name}')") for name in "BCDEFG"),
        key("h", "move('H')"),
        key("right", "cursor(0, 1)", "Move the cursor", shown_as="arrows"),
        key("left", "cursor(0, -1)"),
        key("up", "cursor(-1, 0)"),
        key("down", "cursor(1, 0)"),
        key("enter", "next_puzzle", shown_as="enter", footer="Next"),
        key("enter,space", "move_here", "Go to the cursor", shown_as="enter", footer="Go"),
        key("t", "start_here", "Start there (right click)"),
        key("u,backspace", "undo", "Undo anything", shown_as="u", footer="Undo"),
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
        key(
            "enter,space",
            "flip_hole",
            "Cut or mend a hole (click)",
            shown_as="enter",
            footer="Hole",
        ),
        key("t", "flip_start", "The start (right click)", footer="Start"),
        key("e", "flip_end", "The end", footer="End"),
        key("c", "flip_closed", "Closed tour or open", footer="Closed"),
        key("escape,m", "stop_editing", "Play it", shown_as="esc", footer="Done"),
        key("escape", "dismiss_hint"),
    ],
    "Look": VIEWING,
    "Everywhere": EVERYWHERE,
}
