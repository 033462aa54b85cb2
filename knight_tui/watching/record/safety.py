"""Choosing how to confine a student's Java: by the list of what it may use, and by a sandbox."""

from typing import NamedTuple

from ...formats.notation import printable, quoted
from ...running.confinement import Confinement
from ...running.runner import open_runner
from ...running.tools import find_tool
from .jdk import Jdk

_SECONDS_TO_START_JAVA = 10
_LONGEST_QUOTE = 120


class Safety(NamedTuple):
    confinement: Confinement
    words: str
    """A sentence that tells the user how each run is confined."""
    is_unconfined: bool = False

    @property
    def runs_any_program(self) -> bool:
        """Whether a program that uses something outside the list may still be run."""
        return self.is_unconfined or self.confinement is Confinement.SANDBOX


def safety_for(jdk: Jdk, is_unconfined: bool = False) -> Safety:
    """Choose the sandbox if it works on this machine, unless the user gave --unconfined."""
    if is_unconfined:
        words = "With --unconfined, a program can reach your files and the network."
        return Safety(Confinement.LIMITS, words, is_unconfined=True)
    if trouble := _why_there_is_no_sandbox(jdk):
        words = (
            "A program is run only if it keeps to a list of Java's classes, "
            f"with no files, network or processes. There is no sandbox around it, since {trouble}."
        )
        return Safety(Confinement.LIMITS, words)
    words = "Each run is in bubblewrap's sandbox, with no network and none of your files"
    if jdk.classpath:
        shown = ", ".join(printable(str(path)) for path in jdk.classpath)
        words += f" but those of --classpath. It can read all of {shown}"
    return Safety(Confinement.SANDBOX, f"{words}.")


def _why_there_is_no_sandbox(jdk: Jdk) -> str:
    """Try to start Java in the sandbox. Return what went wrong, or "" if nothing did."""
    if not find_tool("bwrap"):
        return "bubblewrap is not installed"
    with open_runner(Confinement.SANDBOX, lambda: None) as runner, runner.run_dir() as run_dir:
        # With -fullversion, Java loads its library and answers without starting a virtual machine.
        command = [jdk.java, "-fullversion"]
        run = runner.run(command, run_dir, seconds=_SECONDS_TO_START_JAVA, readable=[jdk.home])
    if run.status == 0:
        return ""
    complaint = run.errors.decode(errors="replace").strip()
    return f"bubblewrap said {quoted(complaint, _LONGEST_QUOTE)}"
