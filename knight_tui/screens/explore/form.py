"""Explore's forms: a new search, and a jump to a step."""

from functools import partial

from ...formats.notation import parse_whole
from ...playback.setup import Setup
from ...solver.search.strategy import Strategy
from ...solver.search.ties import TIE_RULES
from ...solver.solving import ALGORITHMS, Feature
from ..common.forms import Answers, Form, choice_field, text_field, tick_field
from ..common.settings import (
    CLOSED,
    HOW,
    PRUNE,
    SEED,
    TIES,
    described,
    heeds,
    problem_fields,
    problem_from,
)


def explore_form(setup: Setup) -> Form[Setup]:
    def accept(answers: Answers) -> Setup:
        problem, before = problem_from(answers, setup.problem), setup.problem
        strategy = Strategy(
            answers["algorithm"],
            answers["ties"],
            parse_whole(answers["seed"], None),
            bool(answers["prune"]),
        )
        is_same_place = (problem.shape, problem.start) == (before.shape, before.first_square)
        given = before.given if is_same_place and heeds(answers, Feature.PUZZLES) else ()
        problem = problem.replace(given=given, closed=bool(answers["closed"]))
        return Setup(problem, strategy, setup.limits)

    def has_ties(answers: Answers) -> bool:
        return heeds(answers, Feature.TIES)

    def has_seed(answers: Answers) -> bool:
        return has_ties(answers) and TIE_RULES[answers["ties"]].uses_seed

    strategy = setup.strategy
    fields = [
        *problem_fields(setup.problem),
        choice_field("algorithm", "Algorithm", strategy.algorithm, described(ALGORITHMS), HOW),
        choice_field("ties", "Ties", strategy.ties, described(TIE_RULES), TIES).only_if(has_ties),
        text_field("seed", "Seed", strategy.seed, SEED).only_if(has_seed),
        tick_field("prune", "Prune", strategy.prune, PRUNE).only_if(
            partial(heeds, option=Feature.PRUNING)
        ),
        tick_field("closed", "Closed", setup.problem.closed, CLOSED),
    ]
    return Form("New search", "Start", fields, accept)


def step_form(step: int) -> Form[int]:
    def accept(answers: Answers) -> int:
        return parse_whole(answers["step"].replace(",", ""), 1)

    return Form(
        "Jump to a step",
        "Jump",
        [text_field("step", "Step", step, "Each move and each backtrack is one step")],
        accept,
    )
