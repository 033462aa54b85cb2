import pytest

from tests import marks
from tests.screens.test_snapshots import CASES


@pytest.mark.parametrize(
    "path", [*marks.SEARCHING_PATHS, marks.SNAPSHOTS, marks.COMPARES_BOTH_ENGINES]
)
def test_a_path_that_is_named_still_holds_tests(path):
    place = marks.TESTS / path
    assert place.is_file() or list(place.glob("**/test_*.py"))


@pytest.mark.parametrize("scene", marks.SEARCHING_SCENES)
def test_a_scene_that_is_named_still_has_a_snapshot(scene):
    assert any(case.startswith(f"{scene}-") for case in CASES)
