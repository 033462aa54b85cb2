"""The form that sets up a race."""

from ..common.forms import Answers, Form
from ..common.settings import problem_fields, problem_from, search_fields, search_from
from .race import Contest


def race_form(contest: Contest) -> Form[Contest]:
    def accept(answers: Answers) -> Contest:
        chosen = Contest(
            problem_from(answers, contest.problem),
            (search_from(answers, "left"), search_from(answers, "right")),
        )
        chosen.setups()
        return chosen

    fields = [
        *problem_fields(contest.problem),
        *search_fields("left", "Left", contest.strategies[0]),
        *search_fields("right", "Right", contest.strategies[1]),
    ]
    return Form("New race", "Race", fields, accept)
