"""One store, bounded in bytes, for every picture that figures load, scale or turn."""

from game.ui.drawing.cache import SurfaceCache

PICTURES = SurfaceCache(megabytes=48)
