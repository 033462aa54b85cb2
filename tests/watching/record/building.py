"""Building a Java program from its text, without examining it."""

from contextlib import contextmanager

from knight_tui.running.confinement import Confinement
from knight_tui.running.runner import open_runner
from knight_tui.watching.record.java_program import JavaProgram
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.safety import Safety
from knight_tui.watching.record.sources import Role, Source
from knight_tui.watching.record.trials import Trial


@contextmanager
def runnable(text, classpath=""):
    with open_runner(Confinement.LIMITS, lambda: None) as runner:
        safety = Safety(Confinement.LIMITS, "", is_unconfined=True)
        sources = [Source("Tour.java", text)]
        java = JavaProgram(sources, Role.OTHER, runner, find_jdk(classpath), safety)
        java.build()
        yield java


def built(text, classpath=""):
    with runnable(text, classpath) as java:
        return java


def printed_by(text, classpath=""):
    with runnable(text, classpath) as java:
        execution = java.run(Trial(5)).execution
    assert execution.status == 0, execution.errors
    return execution.output.decode().split()


def with_main(statements, heading="", members=""):
    return (
        f"{heading}\npublic class Tour {{\n{members}\n"
        f"public static void main(String[] args) throws Exception {{\n{statements}\n}}\n}}\n"
    )
