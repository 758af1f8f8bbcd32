"""Heroes and monsters as jointed cut-outs, with their portraits and the gear that they hold."""

from game.ui.render.figures.figure import Easing, Figure, Loading
from game.ui.render.figures.stills import draw_gear, draw_portrait, forget, is_held

__all__ = ["Easing", "Figure", "Loading", "draw_gear", "draw_portrait", "forget", "is_held"]
