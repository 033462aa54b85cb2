import sys

import pytest

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and fork")
