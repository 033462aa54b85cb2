"""The fields that several screens' forms share. A Strategy's come from the table of options."""

from functools import partial
from typing import Any

from ...formats import options
from ...formats.notation import parse_size, parse_square
from ...formats.option_kinds import Flags, Option
from ...playback.setup import describe
from ...solver.problem.board import Board
from ...solver.problem.problem import Problem
from ...solver.search.strategy import DELUXE, Strategy
from ...solver.search.ties import TIE_RULES
from ...solver.solving import ALGORITHMS, Feature, has_feature, searches
from .forms import Answers, Field, choice_field, text_field, tick_field


def size_field(board: Board) -> Field:
    size = board.rows if board.rows == board.cols else board
    return text_field("size", "Size", size, "8 for 8x8, or rows by columns like 5x6")


def closed_field(problem: Problem) -> Field:
    meaning = "The tour must end a knight's move from its start"
    return tick_field("closed", "Closed", problem.closed, meaning)


def problem_fields(problem: Problem) -> list[Field]:
    row, col = problem.first_square
    meaning = "Row and column like 0,0, or a chess name like a8"
    return [size_field(problem.board), text_field("start", "Start", f"{row},{col}", meaning)]


def problem_from(answers: Answers, before: Problem) -> Problem:
    """The holes, the end and the clues stay for as long as the size does. The piece stays."""
    board = parse_size(answers["size"])
    start = parse_square(answers["start"].strip() or "0,0", board)
    if board == before.board:
        return before.replace(start=start, given=())
    return Problem(board, start, leaper=before.leaper)


class StrategyFields:
    """A field for each part of a strategy. One that would make no difference is dimmed."""

    def __init__(self, strategy: Strategy) -> None:
        self._before = strategy

    def fields(self) -> list[Field]:
        return [self._field_for(option) for option in self._options()]

    def strategy(self, answers: Answers) -> Strategy:
        flags = self._dropdowns(answers)
        for option in self._options():
            answer = answers[self._name_of(option)]
            if self._matters(option, answers):
                flags[option] = option.parse(answer) if option.parse else bool(answer)
        return options.strategy_from(flags, self._before)

    def _options(self) -> list[Option[Any]]:
        return options.settings()

    def _name_of(self, option: Option[Any]) -> str:
        return option.name

    def _dropdowns(self, answers: Answers) -> Flags:
        """The algorithm and the tie rule. Unlike typed text, these always make sense."""
        flags = Flags()
        for option in (options.ALGORITHM, options.TIES):
            flags[option] = answers[option.name]
        return flags

    def _matters(self, option: Option[Any], answers: Answers) -> bool:
        strategy = options.strategy_from(self._dropdowns(answers), self._before)
        return option.needs is None or has_feature(strategy, option.needs)

    def _field_for(self, option: Option[Any]) -> Field:
        setting = option.setting
        assert setting is not None
        name = self._name_of(option)
        value = setting.get(self._before)
        if option.table:
            field = choice_field(name, setting.label, value, option.descriptions(), setting.meaning)
        elif option.parse:
            field = text_field(name, setting.label, value, setting.meaning)
        else:
            field = tick_field(name, setting.label, value, setting.meaning)
        return field.only_if(partial(self._matters, option))


class SearchFields(StrategyFields):
    """A shorter form, for a search: one dropdown has both the algorithm and the tie rule.

    There is no field for the seed, which stays as it was.
    """

    def __init__(self, strategy: Strategy, name: str, label: str) -> None:
        super().__init__(strategy)
        self._name = name
        self._label = label

    def fields(self) -> list[Field]:
        assert options.ALGORITHM.setting is not None
        descriptions = {title: _description_of(flags) for title, flags in _searches().items()}
        dropdown = choice_field(
            name=self._name,
            label=self._label,
            value=_title_of(self._before),
            options=descriptions,
            meaning=options.ALGORITHM.setting.meaning,
        )
        return [dropdown, *super().fields()]

    def _options(self) -> list[Option[Any]]:
        left_out = (options.ALGORITHM, options.TIES, options.SEED)
        return [option for option in options.settings() if option not in left_out]

    def _name_of(self, option: Option[Any]) -> str:
        return f"{self._name} {option.name}"

    def _dropdowns(self, answers: Answers) -> Flags:
        return _searches()[answers[self._name]]


def _searches() -> dict[str, Flags]:
    """By its title, each search under each tie rule that makes a difference to it."""
    found = {}
    for algorithm in searches():
        for ties in TIE_RULES:
            flags = Flags()
            flags[options.ALGORITHM] = algorithm
            if Feature.TIES in ALGORITHMS[algorithm].features:
                flags[options.TIES] = ties
            found[_title_of(options.strategy_from(flags, DELUXE))] = flags
    return found


def _title_of(strategy: Strategy) -> str:
    """Such as "plain", or "deluxe, centre ties"."""
    return ", ".join(describe(Strategy(strategy.algorithm, strategy.ties), in_full=True))


def _description_of(search: Flags) -> str:
    if options.TIES in search:
        return TIE_RULES[search[options.TIES]].description
    return ALGORITHMS[search[options.ALGORITHM]].description
