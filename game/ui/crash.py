"""What happens after an unexpected error: save, write a report, and say where it is."""

import contextlib
import platform
import tempfile
import traceback
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.storage.files import StorageError, write_bytes
from game.storage.replays import SUFFIX
from game.text.translate import _
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog


def report_crash(error: Exception, scenes: Sequence[Scene], data_dir: Path) -> str:
    """Let the scenes save, and write the report. Returns what to tell the player."""
    faults, replay = [error], None
    for scene in reversed(scenes):
        # The scene that failed may fail again, and the others must still get their turn.
        try:
            scene.save()
        except Exception as further:
            faults.append(further)
        with contextlib.suppress(Exception):
            replay = replay or scene.replay()
    lines = [
        f"Batalla {__version__}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}",
        platform.platform(),
        "Scenes: " + " > ".join(type(scene).__name__ for scene in scenes),
        *("".join(traceback.format_exception(fault)) for fault in faults),
    ]
    saved = _("Your progress is saved.") if len(faults) == 1 else _("Your last save is safe.")
    for home in (data_dir / "crashes", Path(tempfile.gettempdir()) / "batalla-crashes"):
        folder = home / f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]
        with contextlib.suppress(StorageError):
            write_bytes(folder / "report.txt", "\n".join(lines).encode(errors="backslashreplace"))
            if replay:
                write_bytes(folder / f"battle{SUFFIX}", replay)
            return "\n".join([saved, _("A report is in:"), str(folder)])
    return "\n".join([saved, _("No report could be written."), repr(error)])


class CrashScene(Dialog):
    def __init__(self, app: App, message: str) -> None:
        def copy() -> None:
            app.copy(message.splitlines()[-1])
            app.push(self)

        choices = [(_("Title screen"), None), (_("Copy"), copy), (_("Quit"), app.quit)]
        super().__init__(app, _("Batalla has met an error"), message, choices)
