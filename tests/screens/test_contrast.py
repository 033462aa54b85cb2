import pytest

from knight_tui.themes import DARK, LIGHT
from knight_tui.widgets.palette import as_shown, contrast
from tests.screens.driving import press
from tests.screens.scenes import SCENES

NAMES = "welcome overlay backtrack inside recursion heap finished fault heat race scanned"
DIALOGS = "help words form dropdown lessons lesson"


def test_the_ratio_is_that_of_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", [DARK.name, LIGHT.name])
@pytest.mark.parametrize(
    ("name", "truecolor"),
    [(name, True) for name in f"{NAMES} {DIALOGS}".split()]
    + [(name, False) for name in ("welcome", "inside", "dropdown", "lesson")],
)
async def test_all_text_can_be_read(name, truecolor, theme, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor" * truecolor)
    monkeypatch.setenv("TEXTUAL_THEME", theme)
    scene = SCENES[name]
    async with scene.app().run_test(size=scene.sizes[0]) as pilot:
        await scene.act(pilot)
        await press(pilot)
        assert pilot.app.has_class("-few-colours") != truecolor
        screen = pilot.app.screen
        # What a dialog has dimmed is not for reading.
        area = next(iter(screen.query(".dialog")), screen).region
        ratios = {
            segment.text: contrast(
                *(
                    as_shown(each.name, truecolor)
                    for each in (segment.style.color, segment.style.bgcolor)
                )
            )
            for strip in screen._compositor.render_strips()[area.y : area.bottom]
            for segment in strip.crop(area.x, area.right)
            if any(map(str.isalnum, segment.text))
        }
    assert ratios and {text: ratio for text, ratio in ratios.items() if ratio < 4.5} == {}
