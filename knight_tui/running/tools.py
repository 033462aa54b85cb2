"""Finding a tool, such as javac, without ever taking one from the current folder.

The current folder may hold a student's files. On Windows, shutil.which and cmd.exe both look there
first, so a student's javac.bat would run with the lecturer's rights.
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


def environment_for_tools() -> dict[str, str]:
    """Return our environment, changed so that commands are never found in the current folder.

    A tool on the PATH may be only a script, which looks for the real tool by its name.
    """
    path = os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))
    return {**os.environ, "PATH": path, "NODEFAULTCURRENTDIRECTORYINEXEPATH": "1"}
