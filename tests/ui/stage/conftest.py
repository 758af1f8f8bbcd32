from types import SimpleNamespace

import pygame
import pytest

from game.storage.settings import Settings
from game.ui.render.canvas import Canvas
from game.ui.stage import Stage


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.font.init()
    return Canvas(pygame.display.set_mode((480, 270)))


@pytest.fixture
def stage_of(canvas):
    """Make a stage, with settings. It notes what it reports in `landed`, and what it plays in `heard`."""

    def make(state, **settings):
        landed, heard = [], []
        app = SimpleNamespace(settings=Settings(**settings), audio=SimpleNamespace(play=heard.append))
        stage = Stage(app, state, lambda event, _before: landed.append(event))
        stage.landed, stage.heard = landed, heard
        return stage

    return make
