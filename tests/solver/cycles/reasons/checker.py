"""Proves a reason for no tour from its data, and then holds its words to that proof.

Neither it, nor the facts and proofs that it uses, import anything from knight_tui.
"""

import re

from .facts import Facts, require
from .proofs import PROOFS, listed, said


def proofs_of(problem, reason):
    """The proofs that the reason's data allows, by name, each with a pattern for its words."""
    facts = Facts(problem, reason)
    facts.replay(reason.moves, reason.ends)
    found = {proof.__name__: proof(facts, reason.squares) for proof in PROOFS[reason.cause]}
    return {name: pattern for name, pattern in found.items() if pattern}


def check(problem, reason):
    """Return the name of the proof that the words describe, or raise Unproved."""
    proofs = proofs_of(problem, reason)
    require(proofs, "the data proves nothing")
    described = [name for name, pattern in proofs.items() if re.search(pattern, reason)]
    require(described, f"the words describe none of {list(proofs)}")
    _check_premises_in_words(Facts(problem, reason), reason)
    return described[0]


def _check_premises_in_words(facts, reason):
    if reason.closed:
        require(re.search("closed|way back|return to", reason), "it does not say closed")
    if reason.by_colour:
        require("colour" in reason, "it does not speak of colour")
    if "commoner colour" in reason:
        require(facts.colour and facts.area % 2 == 1, "no colour is commoner")
    if "differ in colour" in reason:
        require(facts.colour and facts.area % 2 == 0, "the ends need not differ")
    if "fixed" in reason:
        require(re.search(_fixed_in_words(facts), reason), "those are not the fixed steps")
    elif reason.steps:
        mentions = "[Ss]tep|start|the end|used|free square|given|tour from"
        require(re.search(mentions, reason), "it does not speak of the fixed steps")
    for end in reason.ends:
        require(re.search(f"{said(end)}[^.]* must be (an end|ends)", reason), "an end is unsaid")

    if "only one way in" in reason:
        require(all(len(facts.usable(end)) == 1 for end in reason.ends), "there are more ways")

    sources = list(dict.fromkeys(source for source, _ in reason.moves))
    passed = [square for square in sources if square not in reason.ends]
    if "only one way through" in reason:
        require(re.search(f"{listed(sorted(sources))} (has|each have) only", reason), "not those")
        require(all(len(facts.usable(square)) == 2 for square in sources), "there are more ways")
        require(not any(map(facts.may_end, sources)), "it might be an end instead")
    elif passed:
        require(re.search(f"forced at {listed(passed)}", reason), "moves are unsaid")


def _fixed_in_words(facts):
    steps = sorted(facts.steps)
    require(steps, "no step is fixed")
    forms = [f"(^| ){len(steps):,} steps are"]
    if steps == list(range(steps[0], steps[-1] + 1)):
        forms.append(f"Steps {steps[0]:,} to {steps[-1]:,} are")
    forms.append(f"Steps? {' and '.join(f'{step:,}' for step in steps)} (is|are)")
    names = {1: "start", facts.area: "end"}
    if all(step in names for step in steps):
        forms.append(f"The {' and '.join(names[step] for step in steps)} (is|are)")
    return f"({'|'.join(forms)}) fixed"
