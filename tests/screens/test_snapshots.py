import pytest

from tests.screens.scenes import SCENES, SMALL

CASES = {
    f"{name}-{w}x{h}": (scene, (w, h)) for name, scene in SCENES.items() for w, h in scene.sizes
}


@pytest.mark.parametrize(("scene", "size"), CASES.values(), ids=CASES)
def test_scene(snap_compare, scene, size):
    assert snap_compare(scene.app(), terminal_size=size, run_before=scene.act)


@pytest.mark.parametrize("name", ["start", "dead-end", "finished", "scanning"])
@pytest.mark.parametrize(
    ("theme", "colours"), [("knight-light", "truecolor"), ("knight-dark", "256")]
)
def test_other_colours(snap_compare, name, theme, colours, monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", colours)
    monkeypatch.setenv("TEXTUAL_THEME", theme)
    scene = SCENES[name]
    assert snap_compare(scene.app(), terminal_size=SMALL, run_before=scene.act)
