"""Finding a tool, such as javac, without ever taking one from the current folder.

The current folder may hold a student's files. On Windows, shutil.which and cmd.exe both look there
first, so a student's javac.bat would run with the lecturer's rights. A tool that is found may be
only a launcher, which looks for the real tool by name, so run a launcher in its own folder.
"""

import os
import sys

from .windows_commands import endings_to_try


def find_tool(name: str) -> str | None:
    """Return the full path of the first tool of this name on the PATH, or None if there is none."""
    endings = endings_to_try(name) if sys.platform == "win32" else ("",)
    # An entry such as "." or "bin", or an empty one, depends on the current folder.
    for folder in filter(os.path.isabs, os.get_exec_path()):
        for ending in endings:
            path = os.path.join(folder, name + ending)
            if os.path.isfile(path) and os.access(path, os.X_OK):
                return path
    return None
