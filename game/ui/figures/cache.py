"""The stores, bounded in bytes, for the pictures of figures.

One swing of a giant turns more pixels than they all hold, so it has a store of its own to flood.
"""

from game.ui.drawing.cache import SurfaceCache

PICTURES = SurfaceCache(megabytes=16)  # loaded or scaled
PASSING = SurfaceCache(megabytes=24)  # turned
LASTING = SurfaceCache(megabytes=28)  # turned, and shown again and again
