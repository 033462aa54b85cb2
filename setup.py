"""Builds the optional C engine. Everything else about the package is in pyproject.toml.

This file must run on a Python that is too old for the package, so that pip can go on to say so.
"""

import re
import sys
from pathlib import Path
from sysconfig import get_config_var

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

SOURCE = "knight_tui/solver/search/_loop.c"
CHECKSUM = int.from_bytes(Path(SOURCE).read_bytes(), "big") % 1_000_000_007  # c_loop.py compares it

engine = Extension(
    "knight_tui.solver.search._loop",
    [SOURCE],
    define_macros=[("SOURCE_CHECKSUM", str(CHECKSUM))],
    extra_compile_args=[] if sys.platform == "win32" else ["-O3"],  # -O2 is much slower here
    py_limited_api=True,
    optional=True,  # without a compiler the install still succeeds, and the search runs in Python
)


class BuildEngine(build_ext):
    def get_ext_filename(self, fullname: str) -> str:
        """Python 3.15 would name it _loop.abi3-x86_64-linux-gnu.so, which older ones never find."""
        return re.sub(r"\.abi3-[\w-]+\.so$", ".abi3.so", super().get_ext_filename(fullname))


class BuildWheel(bdist_wheel):
    """It is tagged for one platform only if the engine is really in it."""

    def run(self) -> None:
        built = Path(self.get_finalized_command("build_ext").get_ext_fullpath(engine.name))
        built.unlink(missing_ok=True)  # an earlier build must not pass for this one
        self.run_command("build_ext")
        if not built.exists():
            self.distribution.ext_modules = []
            self.root_is_pure = True
        super().run()


if get_config_var("Py_GIL_DISABLED"):  # a free-threaded Python has no limited API
    setup()
else:
    setup(
        ext_modules=[engine],
        cmdclass={"build_ext": BuildEngine, "bdist_wheel": BuildWheel},
        options={"bdist_wheel": {"py_limited_api": "cp311"}},
    )
