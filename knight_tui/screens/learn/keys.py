"""The keys of the list of lessons, and of a lesson's card."""

from ..common.keys import EVERYWHERE, KeyGroups, key

LEARN: KeyGroups = {
    "Lessons": [
        key("down", "choose(1)", "Choose a lesson", shown_as="↑↓", footer="Choose"),
        key("up", "choose(-1)"),
        key("enter", "begin", "Begin it", shown_as="enter", footer="Begin"),
    ],
    "Everywhere": EVERYWHERE,
}

CARD: KeyGroups = {
    "Lesson": [
        key("enter", "next", "Answer, or go on", shown_as="enter", footer="Next"),
        key("enter", "finish", shown_as="enter", footer="Finish"),
        key("enter", "answer", shown_as="enter", footer="Answer"),
        key("enter", "accuse", shown_as="enter", footer="Answer"),
        key("down", "choose_in_a_stack(1)", shown_as="↑↓", footer="Choose"),
        key("up", "choose_in_a_stack(-1)"),
        key("right,enter", "choose(1)", "Choose an answer", shown_as="←→", footer="Choose"),
        key("left", "choose(-1)"),
        *(key(f"{name.lower()},{name}", f"candidate('{name}')") for name in "ABCDEFG"),
        key("h", "candidate('H')"),
        key(
            "pageup,less_than_sign,backspace",
            "turn(-1)",
            "The page before",
            shown_as="pgup",
            footer="Previous",
        ),
        key(
            "pagedown,greater_than_sign",
            "turn(1)",
            "Skip this page",
            shown_as="pgdn",
            footer="Skip",
        ),
        key("r", "restart", "Begin this page again"),
        key("escape", "leave", "The list of lessons", shown_as="esc", footer="Lessons"),
    ],
}

LESSON: KeyGroups = {**CARD, "Everywhere": EVERYWHERE}
