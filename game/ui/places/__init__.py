"""The places behind battles, the road and menus, and the props that stand in them."""

from game.ui.places.backdrop import Backdrop, backdrop, still
from game.ui.places.props import Prop, prop

__all__ = ["Backdrop", "Prop", "backdrop", "prop", "still"]
