"""Builds the optional C engine. Everything else about the package is in pyproject.toml."""

import sys
from pathlib import Path
from sysconfig import get_config_var

from setuptools import Extension, setup

SOURCE = "knight_tui/solver/search/_loop.c"
CHECKSUM = int.from_bytes(Path(SOURCE).read_bytes()) % 1_000_000_007  # c_loop.py compares it

engine = Extension(
    "knight_tui.solver.search._loop",
    [SOURCE],
    define_macros=[("SOURCE_CHECKSUM", str(CHECKSUM))],
    extra_compile_args=[] if sys.platform == "win32" else ["-O3"],  # -O2 is much slower here
    py_limited_api=True,
    optional=True,  # without a compiler the install still succeeds, and the search runs in Python
)

if get_config_var("Py_GIL_DISABLED"):  # a free-threaded Python has no limited API
    setup()
else:
    setup(ext_modules=[engine], options={"bdist_wheel": {"py_limited_api": "cp311"}})
