"""Explore's forms: a new search, and a jump to a step."""

from ...formats.notation import parse_whole
from ...playback.setup import Setup
from ...solver.solving import Feature, has_feature
from ..common.forms import Answers, Form, text_field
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

    fields = [*problem_fields(before), *strategy_fields.fields(), closed_field(before)]
    return Form("New search", "Start", fields, accept)


def step_form(step: int) -> Form[int]:
    def accept(answers: Answers) -> int:
        return parse_whole(answers["step"].replace(",", ""), least=1)

    field = text_field("step", "Step", step, "Each move and each backtrack is one step")
    return Form("Jump to a step", "Jump", [field], accept)
