import pytest

from knight_tui.watching.record.recording import Step


@pytest.mark.parametrize(
    ("numbers", "written"),
    [
        (["i=2", "j=1", ".n=8"], "go(i=2, j=1)"),
        (["at[0]=2", "at[1]=-10", "step=3"], "go(at=(2, -10), step=3)"),
        (["at[0]=2", "at[1]=10", "at[2]=3"], "go(at[0]=2, at[1]=10, at[2]=3)"),
    ],
)
def test_a_call_is_shown_with_its_arguments(numbers, written):
    assert Step((2, 1), None, "go", " ".join(numbers)).call == written
