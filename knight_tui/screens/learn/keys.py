"""The keys of the list of lessons, and of a lesson's card."""

from ..common.keys import EVERYWHERE, KeyGroups, key

LEARN: KeyGroups = {
    "Lessons": [
        key("down", "choose(1)", "Choose a lesson", "↑↓", "Choose"),
        key("up", "choose(-1)"),
        key("enter", "begin", "Begin it", "enter", "Begin"),
    ],
    "Everywhere": EVERYWHERE,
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

LESSON: KeyGroups = {**CARD, "Everywhere": EVERYWHERE}
