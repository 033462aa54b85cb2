import sys

import pytest

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
