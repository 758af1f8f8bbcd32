"""The colours, type and measures that every screen shares."""

from typing import Literal, NamedTuple

Color = tuple[int, int, int]
Tint = Color | tuple[int, int, int, int]

WIDTH, HEIGHT = 1920, 1080
MARGIN = 40
FLOOR = 1040  # the legend bar lives below this line
SMALLEST_TEXT = 21  # 14 pixels in a window 1280 wide

INK = (23, 13, 33)
NIGHT = (10, 10, 28)
PANEL = (34, 38, 72)
PANEL_DEEP = (18, 20, 46)
LINE = (84, 86, 130)
GOLD = (226, 180, 92)
PALE_GOLD = (255, 224, 150)
TEXT = (244, 234, 210)
MUTED = (176, 176, 208)
DISABLED = (128, 128, 158)
WHITE = (255, 255, 255)
ORANGE = (255, 164, 72)
SELECTED = (214, 100, 32)
GREEN = (112, 208, 104)
RED = (236, 88, 84)
BLUE = (104, 168, 248)
VIOLET = (196, 148, 244)
TEAL = (96, 220, 208)
HERO = (164, 208, 255)
ENEMY = (255, 146, 132)

ELEMENT_COLORS = {
    "fire": (255, 140, 56),
    "ice": (140, 216, 255),
    "wind": (140, 232, 176),
    "lightning": (255, 228, 96),
}

Face = Literal["display", "title", "body", "bold"]


class Style(NamedTuple):
    """A way to set text. Vary one with `_replace(size=30)`."""

    face: Face
    size: int
    color: Color = TEXT
    gilded: bool = False  # shaded from white to its colour and outlined in ink, to stand on a picture


BANNER = Style("display", 132, GOLD, gilded=True)
TITLE = Style("title", 54, GOLD, gilded=True)
HEADING = Style("title", 32)
LABEL = Style("title", 26)
CAPTION = Style("title", 22, GOLD)
NUMBER = Style("title", 40)
BODY = Style("body", 27)
STRONG = Style("bold", 26)
SMALL = Style("body", 23, MUTED)
SMALL_STRONG = Style("bold", 22)


def mix(one: Color, other: Color, share: float) -> Color:
    """`one`, moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
