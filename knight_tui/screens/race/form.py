"""The form that sets up a race."""

from ..common.forms import Answers, Form
from ..common.settings import SearchFields, problem_fields, problem_from
from .race import Contest


def race_form(contest: Contest) -> Form[Contest]:
    left = SearchFields(contest.strategies[0], "left", "Left")
    right = SearchFields(contest.strategies[1], "right", "Right")

    def accept(answers: Answers) -> Contest:
        problem = problem_from(answers, contest.problem)
        chosen = Contest(problem, (left.strategy(answers), right.strategy(answers)))
        chosen.setups()  # refuses a board that is too large
        return chosen

    fields = [*problem_fields(contest.problem), *left.fields(), *right.fields()]
    return Form("New race", "Race", fields, accept)
