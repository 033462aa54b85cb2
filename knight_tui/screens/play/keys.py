"""The keys of Play, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, VIEWING, KeyGroups, key

PLAY_RANKING = (
    *("Next", "Go back", "Jump", "Go", "Hole", "Start", "End", "Closed", "Done", "Numbers"),
    *("Hint", "Undo", "Puzzles", "Edit", "Restart"),
)

PLAY: KeyGroups = {
    "Play": [
        key("a,A", "candidate('A')", "Make that move (or click)", shown_as="a-h", footer="Jump"),
        *(key(f"{name.lower()},{name}", f"candidate('{name}')") for name in "BCDEFG"),
        key("h", "candidate('H')"),
        key("right", "cursor(0, 1)", "Move the cursor", shown_as="arrows"),
        key("left", "cursor(0, -1)"),
        key("up", "cursor(-1, 0)"),
        key("down", "cursor(1, 0)"),
        key("enter", "next_puzzle", shown_as="enter", footer="Next"),
        key("enter,space", "move_here", "Go to the cursor", shown_as="enter", footer="Go"),
        key("t", "start_here", "Start there (right click)"),
        key("u", "undo", "Undo anything", footer="Undo"),
        key("y", "redo", "Redo"),
        key("r", "restart", "Restart", footer="Restart"),
    ],
    "Hints": [
        key("i", "hint", "Hint; again for more", footer="Hint"),
        key("backspace", "go_back", "Undo the move that lost", shown_as="bksp", footer="Go back"),
    ],
    "Puzzles": [
        key("n", "set_up", "Another puzzle or board", footer="Puzzles"),
        key("l", "load", "Open a puzzle"),
        key("s", "save", "Save this position"),
    ],
    "Editor": [
        key("number_sign", "edit", "Make your own puzzle", shown_as="#", footer="Edit"),
        key(
            "enter,space",
            "flip_hole",
            "Cut or mend a hole (click)",
            shown_as="enter",
            footer="Hole",
        ),
        key("t", "flip_start", "The start (right click)", footer="Start"),
        key("dollar_sign", "flip_end", "The end", shown_as="$", footer="End"),
        key("at", "flip_closed", "Closed tour or open", shown_as="@", footer="Closed"),
        key("escape,number_sign", "stop_editing", "Play it", shown_as="esc", footer="Done"),
        key("escape", "dismiss_hint"),
    ],
    "Look": VIEWING,
    "Everywhere": EVERYWHERE,
}
