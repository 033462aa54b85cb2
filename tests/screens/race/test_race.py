from knight_tui.screens.race.race import Contest, Race
from knight_tui.solver import Problem, Strategy
from tests.helpers import Clock


def steps(race):
    return [counts.steps for _, counts in race.frame().lanes]


def test_step_for_step_both_ways():
    race = Race(Contest(Problem(5)), Clock())
    race.advance(9)
    assert steps(race) == [10, 10]
    race.advance(90)
    assert steps(race) == [100, 25]
    assert race.frame().sentence == "Deluxe wins, in 25 steps. Plain is still searching."
    race.advance(-80)
    assert steps(race) == [20, 20]
    assert not race.advance(10**6)
    assert race.frame().sentence.endswith("Plain took 17,655: 706 times as many.")


def test_a_dead_heat():
    race = Race(Contest(Problem(8), (Strategy("deluxe", "centre"), Strategy("deluxe"))), Clock())
    race.advance(100)
    assert race.frame().sentence == "A dead heat: both found a tour in 64 steps."


def test_a_chosen_speed_stays_for_another_race_on_the_same_board():
    race = Race(Contest(Problem(5)), Clock())
    race.pace.speed = 100
    race.open(Contest(Problem(5, (2, 2))))
    assert race.pace.speed == 100
