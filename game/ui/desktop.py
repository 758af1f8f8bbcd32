"""Asking the desktop to show a folder."""

import os
import subprocess
import sys
from pathlib import Path


def show_folder(folder: Path) -> bool:
    """Whether a file manager was started."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            # A frozen build points this at its own libraries, which would break the file manager.
            env = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False
    return True
