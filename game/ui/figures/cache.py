"""The stores, bounded in bytes, for the pictures of figures.

One swing of a giant turns more pixels than they all hold, so it has a store of its own to flood.
"""

from game.ui.drawing.cache import SurfaceCache

PICTURES = SurfaceCache(megabytes=14)  # loaded or scaled
PASSING = SurfaceCache(megabytes=16)  # turned
LASTING = SurfaceCache(megabytes=26)  # turned, and shown again and again


def forget_turns() -> None:
    """For a change of scene, after which they would only take up room."""
    PASSING.clear()
    LASTING.clear()
