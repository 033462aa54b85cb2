"""From a command's words to the one line of text that Windows starts a program with."""

import os
import re
from collections.abc import Sequence
from subprocess import list2cmdline

from ..formats.notation import quoted
from ..solver.problem.errors import InputError

_BATCH_ENDINGS = (".bat", ".cmd")
_ENDINGS = (".com", ".exe", *_BATCH_ENDINGS)
_NEEDS_NO_QUOTES = re.compile(r"[\w.:/\\+-]+")
_UNSAFE_EVEN_IN_QUOTES = re.compile(r'["%\r\n]')


def command_line_for(command: Sequence[str]) -> str:
    program = _program_called(command[0])
    words = [program, *command[1:]]
    if not program.lower().endswith(_BATCH_ENDINGS):
        return list2cmdline(words)
    # Only cmd.exe can run a batch file. /d leaves out its start-up script, /v:off makes ! plain
    # text, and /s has it take off just the outer quotes.
    shell = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
    line = " ".join(_as_text_for_cmd(word) for word in words)
    return f'{list2cmdline([shell])} /d /v:off /s /c "{line}"'


def endings_to_try(name: str) -> Sequence[str]:
    """List the endings that a command prompt would add to this name, in the order that it would."""
    return ("",) if name.lower().endswith(_ENDINGS) else _ENDINGS


def _program_called(name: str) -> str:
    """Return the file that a command prompt would run for a name that the user typed.

    Left alone, Windows would look only for an .exe, and shutil.which adds the endings in a
    different way in each version of Python.
    """
    folders = [os.curdir] if os.path.dirname(name) else [os.curdir, *os.get_exec_path()]
    for folder in folders:
        path = os.path.abspath(os.path.join(folder, name))
        for ending in endings_to_try(path):
            if os.path.isfile(path + ending):
                return path + ending
    return name


def _as_text_for_cmd(word: str) -> str:
    """Quote a word for cmd.exe, which would otherwise take & or > for part of a command."""
    if _UNSAFE_EVEN_IN_QUOTES.search(word):
        raise InputError(
            f'a batch file cannot be given {quoted(word)}, since Windows would act on a %, a " '
            "or a line's end. Give the command that the batch file runs"
        )
    if _NEEDS_NO_QUOTES.fullmatch(word):
        return word
    # The program that is given the word would take \" for a quote within it.
    last_backslashes = word[len(word.rstrip("\\")) :]
    return f'"{word}{last_backslashes}"'
