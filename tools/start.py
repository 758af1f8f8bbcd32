"""Set up `.venv` and use it, with nothing but Python.

python tools/start.py [ARGUMENTS OF batalla]
python tools/start.py test [ARGUMENTS OF pytest]
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
# After an upgrade, an environment's Python is gone, or is a newer one that finds no folder of packages.
_SOUND = "import os, sysconfig; os.listdir(sysconfig.get_path('purelib'))"


def prepare(extra: str = "", root: Path = ROOT) -> Path:
    """The Python of `.venv`, with the project installed in it. It installs only when something changed."""
    folder = root / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # The install is editable, so it also goes stale when the checkout moves.
    wanted = hashlib.sha256((root / "pyproject.toml").read_bytes() + os.fsencode(root)).hexdigest()
    stamp = folder / f"batalla{extra and '-'}{extra}.stamp"
    sound = _runs(python, "-I", "-c", _SOUND)
    if sound and stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Setting up {folder}. This is needed only once.", file=sys.stderr)
    if not (sound and _runs(python, "-m", "pip", "-V")):
        _step(
            [sys.executable, "-m", "venv", *([] if sound else ["--clear"]), folder],
            "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv.",
        )
    project = f"{root}[{extra}]" if extra else root
    _step(
        [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project],
        "The packages could not be installed; pip says why above. The first run needs the internet.",
    )
    stamp.write_text(wanted)
    return python


def _runs(python: Path, *arguments: str) -> bool:
    try:
        return not subprocess.run([python, *arguments], capture_output=True).returncode
    except OSError:
        return False


def _step(command: "list[str | Path]", advice: str) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(advice)


def main(arguments: "list[str]") -> int:
    # The annotations are quoted so that an old Python gets this far.
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Batalla needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        in_parallel = ["--numprocesses=auto", "--maxprocesses=8"]
        child = subprocess.Popen([prepare("dev"), "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    else:
        child = subprocess.Popen([prepare(), "-P", "-m", "game", *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the child gets Ctrl-C too, and may need time to save
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
