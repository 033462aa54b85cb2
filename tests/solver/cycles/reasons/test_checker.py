"""A checker that accepted everything would prove nothing, so here it is given false reasons."""

import ast
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from knight_tui.solver import Cause, InputError, Problem, Reason, why_no_tour

from .checker import check, proofs_of
from .facts import Unproved
from .proofs import PROOFS
from .puzzles import EXAMPLES, impossible_puzzles, settled


def changed(reason, words=None, **changes):
    data = vars(reason) | changes
    return Reason(words or str(reason), data.pop("cause"), *data.pop("squares"), **data)


def proofs(problem, reason):
    try:
        return proofs_of(problem, reason)
    except Unproved:
        return {}


@pytest.mark.parametrize("name", ["checker.py", "facts.py", "proofs.py"])
def test_it_shares_no_code_with_the_solver(name):
    tree = ast.parse(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {ast.unparse(node).split()[1] for node in imports}
    assert modules <= {"re", "collections", ".facts", ".proofs"}


def test_every_proof_has_an_example():
    assert EXAMPLES.keys() == {proof.__name__ for kind in PROOFS.values() for proof in kind}


def easier_puzzles(problem, chance):
    """The same but for one demand, or one hole."""
    changes = [{"closed": False}, {"end": None}, {"clues": ()}, {"start": None, "given": ()}]
    changes.append({"given": problem.given[:-1]})
    for hole in chance.sample(sorted(problem.holes), min(3, len(problem.holes))):
        changes.append({"holes": problem.holes - {hole}})
    for change in changes:
        with suppress(InputError):
            yield problem.replace(**change)


def test_no_argument_is_accepted_for_a_puzzle_that_has_a_tour():
    chance = Random(1)
    rejected = 0
    for problem, reason in impossible_puzzles(chance, 300):
        if reason.cause is Cause.EXHAUSTED:
            continue
        for easier in easier_puzzles(problem, chance):
            if not settled(easier).tour:
                continue
            # It claims every premise that does hold, so only the argument itself can be at fault.
            steps = easier.fixed_steps.items()
            for cause in PROOFS:
                claim = changed(reason, cause=cause, steps=steps, closed=easier.closed)
                assert not proofs(easier, claim), (easier, claim)
                assert not proofs(easier, changed(claim, by_colour=True)), (easier, claim)
            rejected += 1
    assert rejected > 50


@pytest.mark.parametrize("proof", EXAMPLES)
def test_each_premise_of_the_examples_is_needed(proof):
    problem = EXAMPLES[proof]
    reason = why_no_tour(problem)
    for name, nothing in [("steps", ()), ("closed", False), ("by_colour", False), ("moves", ())]:
        if getattr(reason, name):
            assert proof not in proofs(problem, changed(reason, **{name: nothing})), name


def test_a_premise_that_the_puzzle_lacks_is_rejected():
    problem = EXAMPLES["short_loop"]
    with pytest.raises(Unproved, match="not fixed"):
        check(problem.replace(end=None), why_no_tour(problem))
    with pytest.raises(Unproved, match="need not be closed"):
        check(Problem(5), why_no_tour(Problem(5, closed=True)))


def test_a_move_that_is_not_forced_is_rejected():
    problem = EXAMPLES["short_loop"]
    reason = why_no_tour(problem)
    with pytest.raises(Unproved, match="move to spare"):
        check(problem, changed(reason, moves=[((2, 2), (0, 1)), *reason.moves]))


@pytest.mark.parametrize(
    ("proof", "true", "false"),
    [
        ("short_loop", "The start and end are fixed. ", ""),
        ("short_loop", "The start and end are", "The start is"),
        ("short_loop", "(0, 4)", "(0, 3)"),
        ("short_loop", "close a loop", "join the two ends"),
        ("too_few_neighbours", "The two ends must differ in colour. ", ""),
        ("too_few_neighbours", "The two ends must differ in", "Both ends must have the commoner"),
        ("too_few_neighbours", "only 10", "only 9"),
        ("too_few_neighbours", "3 more", "2 more"),
        ("one_gate", "The tour must be closed. ", ""),
    ],
)
def test_words_that_stray_from_the_data_are_rejected(proof, true, false):
    reason = why_no_tour(EXAMPLES[proof])
    assert true in reason
    with pytest.raises(Unproved):
        check(EXAMPLES[proof], changed(reason, reason.replace(true, false)))
