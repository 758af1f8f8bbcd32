"""The battlefield: fighters on a backdrop, acting out the engine's events."""

from game.ui.stage.stage import Stage

__all__ = ["Stage"]
