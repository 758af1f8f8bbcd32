"""Where the HUD's pieces stand, and the sizes of its type."""

from pygame import Rect

from game.ui import theme

TURNS = Rect(430, 6, 790, 108)
CLOCK = Rect(1246, 22, 184, 72)
BANNER = Rect(560, 126, 800, 50)
PLATES_BOTTOM = 842
LOG_LINE = Rect(400, 843, 1120, 27)
ROLE = Rect(1526, 843, 346, 26)
PARTS = Rect(412, 843, 1108, 26)  # over the log's line
UNDERFOOT_TOP = 780
ADVICE = LOG_LINE.move_to(top=BANNER.bottom + 14)
MENU = Rect(40, 872, 350, 164)
FORECAST = Rect(412, 872, 608, 164)
PARTY = Rect(1042, 872, 838, 164)
DUSK = Rect(0, 800, theme.WIDTH, 64)  # where the field fades into the dark under the panels

NAME = theme.LABEL._replace(size=24)
DIGITS = theme.LABEL._replace(size=22)
NOTE = theme.SMALL._replace(size=21)
TAG = theme.SMALL_STRONG._replace(size=20)
