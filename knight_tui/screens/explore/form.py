"""The "New search" dialog, which asks for a size, a start and an algorithm."""

from ...playback.setup import Setup
from ...solver.search.strategy import Strategy
from ...solver.solving import Feature, has_feature
from ..common.forms import Answers, Form
from ..common.settings import StrategyFields, closed_field, problem_fields, problem_from


def explore_form(setup: Setup) -> Form[Setup]:
    before = setup.problem
    strategy_fields = StrategyFields(setup.strategy)

    def accept(answers: Answers) -> Setup:
        problem = problem_from(answers, before)
        strategy = strategy_fields.strategy(answers)
        is_same_place = problem.shape == before.shape and problem.start == before.first_square
        keeps_given_moves = is_same_place and has_feature(strategy, Feature.PUZZLES)
        given = before.given if keeps_given_moves else ()
        problem = problem.replace(given=given, closed=bool(answers["closed"]))
        return Setup(problem, strategy, setup.limits)

    algorithm, *others = [*strategy_fields.fields(), closed_field(before)]
    # The rarer fields are hidden only while all of them have their default values.
    if setup.strategy == Strategy(setup.strategy.algorithm) and not before.closed:
        others = [field.only_on_request() for field in others]
    return Form("New search", "Start", [*problem_fields(before), algorithm, *others], accept)
