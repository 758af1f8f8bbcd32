"""The stores, bounded in bytes, for the pictures of figures.

Each kind has its own, because one giant's atlas, or one swing of it, would flood a shared one.
"""

from game.ui.drawing.cache import SurfaceCache

ATLASES = SurfaceCache(megabytes=20)  # a figure is often measured first, and made again to be drawn
PICTURES = SurfaceCache(megabytes=14)  # loaded or scaled
PASSING = SurfaceCache(megabytes=16)  # turned
LASTING = SurfaceCache(megabytes=26)  # turned, and shown again and again


def forget_figures() -> None:
    """For a change of scene, after which they would only take up room."""
    for cache in (ATLASES, PASSING, LASTING):
        cache.clear()
