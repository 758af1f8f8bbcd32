"""The places behind battles, the road and menus, and the props that stand in them."""

from game.ui.render.places.backdrop import Backdrop, backdrop
from game.ui.render.places.loading import read_ahead
from game.ui.render.places.props import draw_prop

__all__ = ["Backdrop", "backdrop", "draw_prop", "read_ahead"]
