"""What happens after an unexpected error: save, write a report, and say where it is."""

import contextlib
import platform
import traceback
from collections.abc import Sequence
from pathlib import Path

import pygame

from game import __version__
from game.storage.backlog import backlog_of
from game.storage.crashes import write_report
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
    backlog = backlog_of(data_dir)
    backlog.catch_up()
    saved = _("Your last save is safe.") if faults[1:] or backlog.writers else _("Your progress is saved.")
    if folder := write_report(data_dir, "\n".join(lines), replay):
        return "\n".join([saved, _("A report is in:"), str(folder)])
    return "\n".join([saved, _("No report could be written."), repr(error)])


class CrashScene(Dialog):
    def __init__(self, app: App, message: str) -> None:
        def copy() -> None:
            app.copy(message.splitlines()[-1])
            app.push(self)

        choices = [(_("Title screen"), None), (_("Copy"), copy), (_("Quit"), app.quit)]
        super().__init__(app, _("Batalla has met an error"), message, choices)
