from collections import defaultdict

from knight_tui.screens.common.forms import Confirm, Dialog
from knight_tui.screens.common.help import HelpScreen
from knight_tui.screens.common.keys import FOOTER_RANKING
from knight_tui.screens.explore.screen import ExploreScreen
from knight_tui.screens.explore.watch.screen import ProgramScreen
from knight_tui.screens.learn.card import LessonCard
from knight_tui.screens.learn.screen import LearnScreen
from knight_tui.screens.play.screen import PlayScreen
from knight_tui.screens.race.screen import RaceScreen
from knight_tui.screens.scan.screen import ScanScreen

SCREENS = [ExploreScreen, ProgramScreen, ScanScreen, RaceScreen, LearnScreen, PlayScreen]
OTHERS = [LessonCard, HelpScreen, Dialog, Confirm]

# These differ only in when the footer offers them, or in whether a puzzle is being edited.
SAME_MEANING = {
    "pocket_when_stuck": "pocket",
    "show_numbers": "next_view",
    "flip_start": "start_here",
}


def test_no_letter_or_digit_has_two_meanings():
    meanings = defaultdict(set)
    for owner in SCREENS + OTHERS:
        for binding in owner.BINDINGS:
            for key in binding.key.split(","):
                if len(key) == 1:
                    meanings[key].add(SAME_MEANING.get(binding.action, binding.action))
    assert meanings["s"] == {"save"}
    assert {key: actions for key, actions in meanings.items() if len(actions) > 1} == {}


def test_every_label_for_the_footer_has_a_rank():
    for screen in (ExploreScreen, ProgramScreen, ScanScreen, RaceScreen, PlayScreen):
        labels = {binding.description for binding in screen.BINDINGS if binding.show}
        assert labels - {*screen.RANKING, *FOOTER_RANKING} == {"Help", "Commands", "Quit"}
