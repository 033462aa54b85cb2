import pytest
from rich.color import ColorSystem

from knight_tui.themes import DARK, LIGHT
from knight_tui.widgets.board_colours import board_colours
from knight_tui.widgets.palette import as_shown, colour_system_of, contrast, ink_on
from tests.screens.driving import press
from tests.screens.scenes import SCENES

NAMES = "start overlay backtrack inside recursion heap finished fault heat race scanned won"
DIALOGS = "help words form dropdown lessons lesson"


def test_the_ratio_is_that_of_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", [DARK.name, LIGHT.name])
@pytest.mark.parametrize(
    ("name", "truecolor"),
    [(name, True) for name in f"{NAMES} {DIALOGS}".split()]
    + [(name, False) for name in ("start", "numbers", "inside", "dropdown", "lesson")],
)
async def test_all_text_can_be_read(name, truecolor, theme, monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor" if truecolor else "256")
    monkeypatch.setenv("TEXTUAL_THEME", theme)
    scene = SCENES[name]
    async with scene.app().run_test(size=scene.sizes[0]) as pilot:
        await scene.act(pilot)
        await press(pilot)
        assert pilot.app.has_class("-few-colours") != truecolor
        screen = pilot.app.screen
        system = colour_system_of(pilot.app)
        # What a dialog has dimmed is not for reading.
        area = next(iter(screen.query(".dialog")), screen).region
        ratios = {
            segment.text: contrast(
                *(
                    as_shown(each.name, system)
                    for each in (segment.style.color, segment.style.bgcolor)
                )
            )
            for strip in screen._compositor.render_strips()[area.y : area.bottom]
            for segment in strip.crop(area.x, area.right)
            if any(map(str.isalnum, segment.text))
        }
    assert ratios and {text: ratio for text, ratio in ratios.items() if ratio < 4.5} == {}


@pytest.mark.parametrize("is_dark", [True, False])
@pytest.mark.parametrize(
    "system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT, ColorSystem.STANDARD]
)
def test_the_board_is_a_chequer_and_its_path_is_never_grey(system, is_dark):
    colours = board_colours(system, is_dark)
    assert contrast(*(as_shown(colour, system) for colour in colours.free)) >= 1.4
    assert len({as_shown(colour, system) for colour in colours.clue}) == 2
    for colour in (*colours.steps, *colours.visited, *colours.lines):
        shown = as_shown(colour, system)
        assert len({shown[1:3], shown[3:5], shown[5:7]}) > 1


@pytest.mark.parametrize("is_dark", [True, False])
@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
def test_numbers_have_one_ink_on_a_gradient_and_candidates_stand_out(system, is_dark):
    colours = board_colours(system, is_dark)
    assert len({ink_on(paper) for paper in colours.visited}) == 1
    assert len({as_shown(paper, system) for paper in colours.visited}) >= 6
    for candidate, free in zip(colours.candidate, colours.free, strict=True):
        assert contrast(candidate, free) >= 1.9
