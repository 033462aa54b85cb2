import pytest

from tests.screens.scenes import SCENES

CASES = {
    f"{name}-{w}x{h}": (scene, (w, h)) for name, scene in SCENES.items() for w, h in scene.sizes
}


@pytest.mark.parametrize(("scene", "size"), CASES.values(), ids=CASES)
def test_scene(snap_compare, scene, size):
    assert snap_compare(scene.app(), terminal_size=size, run_before=scene.act)
