"""Opens the window and runs the game in it."""

import logging
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.storage.settings import Renderer
from game.ui.app import App
from game.ui.render.display import NoDisplay
from game.ui.render.places import read_ahead
from game.ui.screens.start.entrances import open_duel, open_file, review_of, to_outpost
from game.ui.screens.start.scene import PLACE, StartScene

if TYPE_CHECKING:
    from game.ai.bots import Bot

__all__ = ["NoDisplay", "run"]

log = logging.getLogger(__name__)


def run(
    data_dir: Path,
    *,
    language: str | None = None,
    seed: int | None = None,
    file: Path | None = None,
    renderer: Renderer | None = None,
    bot: "Bot | None" = None,
) -> int:
    """Play until the window closes, and return the exit status. Raises `NoDisplay`."""
    read_ahead(PLACE)  # while the window opens
    try:
        app = App(data_dir, language=language, seed=seed, renderer=renderer)
        app.bot = bot
        begin(app, file)
        status = play_guarded(app)
    finally:
        pygame.quit()
    return status


def connect(app: App) -> None:
    """Give the screens the ways to a review and to the Expedition, which lead back to them."""
    app.to_outpost = partial(to_outpost, app)
    app.review_of = partial(review_of, app)


def begin(app: App, file: Path | None = None) -> None:
    """Show the title, and on top of it the battle file, the replay or the duel with a bot."""
    app.on_drop = partial(open_file, app)
    connect(app)
    app.push(StartScene(app))
    if app.bot:
        open_duel(app)
    if file:
        # As a drop, so that the crash guard covers it.
        pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(file)))


def play_guarded(app: App) -> int:
    """Run to the end. After an unexpected error the player is told, and can go on from the title."""
    status = 0
    while True:
        try:
            app.run()
            app.close()
        except Exception as error:
            from game.ui.screens.crash import CrashScene, report_crash

            status, scenes = 1, app.stack.scenes
            message = report_crash(error, scenes, app.data_dir)
            log.error("%s", message)
            if not app.running:
                return status
            if any(isinstance(scene, CrashScene) for scene in scenes):
                # The game cannot even draw the news.
                pygame.display.message_box("Batalla", message, "error")
                return status
            scenes.clear()  # without `leave`, which a broken scene might not survive
            app.input.capture = None
            app.push(StartScene(app))
            app.push(CrashScene(app, message))
        else:
            return status
