"""Things that stand beside the road."""

from pygame import Rect, Surface
from pygame.typing import Point

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.picture import Picture
from game.ui.render.places.loading import find_picture, read_picture, resized

FALLBACK = "waystone"
FOOT_MARGIN = 30  # a prop's ground point is in the middle, this far above the bottom of its picture
_WAVE = 14  # how far the hem of a banner swings

_cloths: dict[tuple[str, int, float], Rect | None] = {}  # where each prop's cloth hangs on it, in pixels


def draw_prop(canvas: Canvas, name: str, feet: Point, size: float, seconds: float = 0) -> Rect:
    """With its shadow; at size 1 it suits heroes 430 units tall. Returns the box that it covers."""
    scale = size * canvas.scale
    picture = canvas.cached(
        ("prop", name, size), lambda: _scaled(name, scale) or _scaled(FALLBACK, scale) or shapes.blank((1, 1))
    )
    area = Rect((0, 0), picture.size).move_to(midbottom=canvas.point((feet[0], feet[1] + FOOT_MARGIN * size)))
    canvas.backend.copy([(picture, None, area, 255)])
    if hanging := _cloth(canvas, name, size):
        cloth, place = hanging
        canvas.backend.cloth(cloth, place.move(area.topleft), _WAVE * scale, seconds * 2.2)
    return Rect([side / canvas.scale for side in area])


def _scaled(name: str, scale: float) -> Surface | None:
    if (picture := read_picture(f"art/props/{name}")) is None:
        return None
    return resized(picture, (max(1, round(picture.width * scale)), max(1, round(picture.height * scale))))


def _cloth(canvas: Canvas, name: str, size: float) -> tuple[Picture, Rect] | None:
    """The part that sways, unless a mod has replaced the prop and brought none of its own."""

    def whole() -> Surface:
        return _scaled(f"{name}_cloth", size * canvas.scale) or shapes.blank((1, 1))

    if (key := (name, canvas.edition, size)) not in _cloths:
        files = [find_picture(f"art/props/{name}{part}") for part in ("", "_cloth")]
        together = files[0] and files[1] and files[0].parent == files[1].parent
        _cloths[key] = whole().get_bounding_rect() if together else None
    if not (place := _cloths[key]):
        return None
    return canvas.cached(("cloth", name, size), lambda: whole().subsurface(place).copy()), place
