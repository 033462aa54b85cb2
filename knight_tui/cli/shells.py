"""Making up for what a shell on Windows does, or does not do, to the words that were typed."""

import os
import re
import sys

from ..formats import options
from ..formats.notation import printable
from ..solver.problem.errors import InputError

GIT_BASH_ADVICE = "Git Bash may not count as a terminal: use PowerShell, or put winpty first"

_TAKE_A_PAIR = [each.flag for each in (options.START, options.END, options.HOLE, options.LEAPER)]
_SPLIT_PAIR = r"\(?([0-9]{1,9}),? ([0-9]{1,9})\)?"


def is_git_bash() -> bool:
    return sys.platform == "win32" and "MSYSTEM" in os.environ


def refuse_a_split_pair(words: list[str]) -> None:
    """PowerShell turns (0, 2) into the words 0 and 2, and cmd.exe into (0, and 2)."""
    for index, flag in enumerate(words):
        if flag in _TAKE_A_PAIR:
            pair = re.fullmatch(_SPLIT_PAIR, " ".join(words[index + 1 : index + 3]))
            if pair and " " not in words[index + 1]:
                raise InputError(
                    f"{flag} takes one word: write {pair[1]},{pair[2]} with no space or brackets"
                )


def with_wildcards_expanded(words: list[str]) -> list[str]:
    """Elsewhere the shell does this. No name on Windows can have a * or a ? of its own."""
    expanded = []
    for word in words:
        has_a_wildcard = "*" in word or "?" in os.path.splitdrive(word)[1]
        if has_a_wildcard and not word.startswith("-"):
            expanded += _names_like(word)
        else:
            expanded.append(word)
    return expanded


def _names_like(word: str) -> list[str]:
    from glob import glob

    from ..formats.files import is_clutter

    pattern = os.path.expanduser(word).replace("[", "[[]")  # a bracket is part of a name
    names = [name for name in glob(pattern) if not is_clutter(os.path.basename(name))]
    if names:
        return sorted(names)
    if re.search(r"[./\\]", word):
        raise InputError(f"no file matches {printable(word)}")
    return [word]  # such as 5*6, which is better refused as a size
