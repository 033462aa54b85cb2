"""The form that asks for a step to jump to."""

from ...formats.notation import parse_whole
from .forms import Answers, Form, text_field


def step_form(step: int) -> Form[int]:
    def accept(answers: Answers) -> int:
        return parse_whole(answers["step"].replace(",", ""), least=1)

    field = text_field("step", "Step", step, "Each move and each backtrack is one step")
    return Form("Jump to a step", "Jump", [field], accept)
