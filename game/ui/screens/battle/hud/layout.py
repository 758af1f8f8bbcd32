"""Where the HUD's pieces stand, and the sizes of its type."""

from functools import cache
from typing import NamedTuple

from pygame import Rect

from game.ui import theme

TURNS = Rect(430, 6, 790, 108)
CLOCK = Rect(1246, 22, 184, 72)
RELICS = Rect(1452, 26, 456, 64)
BANNER = Rect(560, 126, 800, 50)
NOTES = Rect(24, 108, 1160, 180)  # over the heroes' heads, and around the banner
# These are at the usual size of text. `places` has them at any.
MENU = Rect(40, 872, 350, 164)
FORECAST = Rect(412, 872, 608, 164)
PARTY = Rect(1042, 872, 838, 164)
LOG_LINE = Rect(400, 843, 1120, 27)
ROLE = Rect(1526, 843, 346, 26)

NAME = theme.LABEL._replace(size=24)
DIGITS = theme.LABEL._replace(size=22)
NOTE = theme.SMALL._replace(size=21)
TAG = theme.SMALL_STRONG._replace(size=21)
LOG = theme.BODY._replace(size=24)
ENTRY = theme.STRONG._replace(size=24)
ACTION = theme.LABEL._replace(size=28)
CRY = theme.TITLE._replace(size=38)


class Places(NamedTuple):
    menu: Rect
    forecast: Rect
    party: Rect
    log_line: Rect
    role: Rect
    dusk: Rect  # where the field fades into the dark under the panels
    plates_bottom: int
    underfoot_top: int
    rise: int  # how far the field moves up, out of the HUD's way


@cache
def places(text_scale: float) -> Places:
    """The panels keep their widths and grow upwards with their text."""

    def grown(box: Rect, bottom: int) -> Rect:
        return box.move_to(height=round(box.height * text_scale), bottom=bottom)

    menu, forecast, party = (grown(box, box.bottom) for box in (MENU, FORECAST, PARTY))
    log_line, role = grown(LOG_LINE, menu.top - 2), grown(ROLE, menu.top - 3)
    dusk, rise = Rect(0, menu.top - 72, theme.WIDTH, 64), round(248 * (text_scale - 1))
    return Places(menu, forecast, party, log_line, role, dusk, log_line.top - 1, 780 - rise, rise)
