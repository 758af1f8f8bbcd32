"""Heroes and monsters as jointed cut-outs, with their portraits and the gear that they hold."""

from game.ui.figures.figure import Figure
from game.ui.figures.stills import gear_picture, portrait

__all__ = ["Figure", "gear_picture", "portrait"]
