import pygame

from game.ui.render.canvas import Canvas
from game.ui.render.software import Software


def canvas_of(size, color=(0, 0, 0, 0)):
    """A canvas with no window; `canvas.backend.surface` is what was drawn."""
    pygame.font.init()
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    return Canvas(Software(surface))
