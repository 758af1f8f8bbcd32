"""Batalla. The public API is `game.engine`, `game.content`, `game.ai` and `game.match`."""

__version__ = "2.0.0"
__all__ = ["__version__"]
