from knight_tui.playback.pace import READABLE, Pace
from tests.helpers import Clock


def speeds_gathered(pace, is_filling):
    """The speeds that it goes through in two minutes of play."""
    speeds = [pace.speed]
    for _ in range(60):
        pace.gather(int(2 * pace.speed), is_filling)
        if pace.speed != speeds[-1]:
            speeds.append(pace.speed)
    return speeds


def test_a_board_that_is_filling_stays_slow_enough_to_follow():
    assert speeds_gathered(Pace(Clock()), is_filling=True) == [0.5, 1, 2, 4, 8, 15]


def test_a_search_that_backtracks_gets_fast_but_never_runs_flat_out_unasked():
    assert speeds_gathered(Pace(Clock()), is_filling=False)[-1] == 100_000


def test_a_key_chooses_the_speed_even_if_it_can_go_no_slower():
    pace = Pace(Clock())
    pace.shift(-1)
    assert speeds_gathered(pace, is_filling=False) == [READABLE]


def test_a_chosen_speed_neither_eases_off_nor_begins_again():
    pace = Pace(Clock())
    pace.speed = 30
    pace.ease_off()
    pace.begin_again()
    assert pace.speed == 30
