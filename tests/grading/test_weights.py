import pytest

from knight_tui.grading.weights import STATED_WEIGHTS, weights_in
from knight_tui.solver import InputError
from tests.grading.helpers import marked


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "weights.toml").write_text(text, encoding=encoding)
    return weights_in(str(tmp_path / "weights.toml"))


def test_the_stated_weights_add_up_to_ten():
    assert sum(STATED_WEIGHTS.values()) == pytest.approx(10) and marked().mark == 10


def in_both(*topics):
    return [f"{program}.{topic}" for program in ("deluxe", "scan") for topic in topics]


@pytest.mark.parametrize(
    ("failed", "lowest", "highest"),
    [
        pytest.param(in_both("order", "queue", "speed"), 0, 5.5, id="plain search"),
        pytest.param(in_both("order", "speed"), 5, 7.5, id="a wrong order that never finishes"),
        pytest.param(["scan.giving_up", "scan.speed"], 6.5, 8.5, id="no clock"),
        pytest.param(["scan.giving_up", "scan.answers"], 6.5, 8.5, id="false tours"),
        pytest.param(in_both("answers"), 6, 8.5, id="one square short in both"),
        pytest.param(["deluxe.answers"], 7.5, 9, id="one square short"),
        pytest.param(["scan.triangle"], 9, 9.9, id="a few needless starts"),
        pytest.param(["deluxe.output"], 9, 9.9, id="columns that run together"),
    ],
)
def test_the_stated_weights_rank_faults_by_what_they_spoil(failed, lowest, highest):
    assert lowest <= marked(failed=failed).mark <= highest


@pytest.mark.parametrize("name", STATED_WEIGHTS)
def test_every_check_counts_and_nothing_untested_earns_a_mark(name):
    failed, untested = marked(failed=[name]), marked(untested=[name])
    assert failed.mark == untested.mark < 10
    assert (failed.verdict, untested.verdict) == ("wrong", "undecided")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_changes_the_weights_that_it_names(tmp_path, encoding):
    weights = read(tmp_path, "[deluxe]\norder = 11\n", encoding)
    assert marked(failed=["deluxe.order"], weights=weights).mark == 4.5


def test_the_least_fault_is_never_rounded_up_to_full_marks(tmp_path):
    weights = read(tmp_path, "scan.speed = 0.001")
    assert marked(failed=["scan.speed"], weights=weights).mark == 9.9


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("order = 1", "'order' is not a check: use deluxe.file"),
        ("[scan]\nspeed = -1", "from 0 up"),
        ("[scan]\nspeed = nan", "from 0 up"),
        ("[scan]\nspeed = true", "from 0 up"),
        ("[scan]\nspeed = 1,5", "not TOML.*line 2"),
        ("\n".join(f"{name} = 0" for name in STATED_WEIGHTS), "every weight is 0"),
    ],
)
def test_a_bad_file(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)
